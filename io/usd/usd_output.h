#pragma once

#include "io/engines/engine.h"
#include "io/sink.h"
#include "io/unique_names.h"
#include "model/base/progress.h"
#include "model/build/build.h"

#include <functional>

namespace batten::io::usd {

/// In quotes, with whatever could end the text or the line escaped.
std::string inQuotes(std::string_view text);
/// "(1, 2, 3)", in 32 bits.
std::string tupleOf(const Vec3& v);

struct PrimName {
    std::string identifier;
    std::string shown; ///< The user's own text.
};

/// Names for the children of one prim, in the letters that every version of USD takes.
class PrimNames {
public:
    PrimName take(const std::string& wanted);

private:
    UniqueNames taken_{""};
};

/// Writes nested prims in a stage's axes and units.
class Output {
public:
    /// `progress` must outlive it.
    Output(Sink& sink, const EngineSpace& space, const Progress& progress)
        : sink_(sink), space_(space), progress_(progress) {}

    const EngineSpace& space() const { return space_; }
    /// Reported now, and again within long arrays so that they can be cancelled.
    void setDone(double fraction);

    /// `kind` is such as "def Mesh", and each of `metadata` is a line.
    void open(std::string_view kind, const PrimName& name, std::vector<std::string> metadata = {});
    void close();
    void line(std::string_view text);

    /// `item` writes the one at each index. `interpolation` may be empty.
    void array(std::string_view declaration, std::size_t count, std::string_view interpolation,
               const std::function<void(Sink&, std::size_t)>& item);
    /// These two take Batten's axes and metres.
    void points(std::size_t count, double margin, const std::function<Vec3(std::size_t)>& point);
    void normals(std::size_t count, std::string_view interpolation, const std::function<Vec3(std::size_t)>& normal);
    /// Only the operations that do something.
    void placing(const Copy& placing);

    /// The same turn, acting on the stage's coordinates.
    Quat rotation(const Quat& ours) const { return {ours.w, space_.direction({ours.x, ours.y, ours.z})}; }

private:
    Sink& sink_;
    EngineSpace space_;
    const Progress& progress_;
    double done_ = 0;
    std::string indent_;
};

} // namespace batten::io::usd
