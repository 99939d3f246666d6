#pragma once

#include "io/format.h"

#include <map>

namespace batten::io {

/// Gathers the curves that a reader finds in another program's file, and counts what it passes over.
class Findings {
public:
    /// Splines without a name take the file's.
    explicit Findings(const QString& path);

    /// Numbers a name that is taken. Throws an Error on passing the limit on points.
    void add(SceneSpline spline, std::string_view name);
    void add(Spline spline, std::string_view name) { add(SceneSpline{std::move(spline)}, name); }
    std::size_t size() const { return reading_.scene.splines.size(); }
    Scene& scene() { return reading_.scene; }
    bool empty() const { return size() == 0; }

    /// `kind` is a plural, such as "faces".
    void skip(const std::string& kind, std::size_t count = 1);
    /// A note that is given already is not repeated, and only the first few dozen are kept.
    void note(std::string text);

    /// With no curves, throws an Error that says what the file holds instead, followed by `advice`.
    Reading finish(const std::string& advice) &&;

private:
    Reading reading_;
    std::string fileName_;
    std::map<std::string, std::size_t> nameUses_;
    std::map<std::string, std::size_t> skipped_;
    std::size_t points_ = 0;
};

/// Runs `work`, and starts the message of any Error with the line.
template <typename Work>
auto atLine(std::size_t line, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(Text::tr("line {0}: {1}", line, error.what()));
    }
}

} // namespace batten::io
