#pragma once

#include "app/cli/arguments.h"
#include "io/load.h"

namespace batten::cli {

/// The options that say how files are read. The window takes them too.
void declareImportOptions(Arguments& arguments);
io::ImportOptions importOptions(const Arguments& arguments);

/// How a verb reads its files: the import options, and `--spline`.
class Input {
public:
    static void declare(Arguments& arguments);
    explicit Input(const Arguments& arguments);

    /// The file with only the splines that were asked for. Throws a FileError.
    io::Loaded load(const QString& path) const;
    /// The same, but a map is projected about the origin of `other`, if that has one.
    io::Loaded loadBeside(const QString& path, const Scene& other) const;
    /// The two steps of `load`. The second returns whether it left any spline out.
    io::Loaded loadWhole(const QString& path) const { return io::load(path, options_); }
    bool narrow(Scene& scene, const QString& path) const;
    /// The one spline of a verb that takes one: the first unless another is named. Prints the file's notes, and
    /// throws a FileError unless the spline has points.
    SceneSpline loadOne(const QString& path) const { return std::move(loadForOne(path).splines.front()); }
    /// The same, as the first of its scene.
    Scene loadForOne(const QString& path) const;

private:
    io::ImportOptions options_;
    std::optional<std::string> splineName_;
};

} // namespace batten::cli
