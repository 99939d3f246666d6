#pragma once

#include "io/format.h"
#include "model/curve/curve.h"

namespace batten::io {

// What the writers of engines' own curves share.

/// What a format holds besides the shape.
struct Carried {
    bool roll = false;
    bool scale = false;
    bool places = false; ///< Channels and markers.
    bool junctions = false;
    bool meshes = false; ///< And the terrain, which is then enough to export.
};

/// The enabled splines that have points. Notes those left out, and whatever the rest lose in `format`. Throws an
/// Error if there are none.
std::vector<const SceneSpline*> curvesToExport(const Target& target, std::string_view format, Carried carried);

/// For a format that holds one curve: the target's path, and then files beside it that are named after the splines.
std::vector<QString> pathForEach(const Target& target, const std::vector<const SceneSpline*>& splines,
                                 const QString& extension);

/// For a format that holds neither: one note if any enabled spline has channels or markers.
void notePlacesLeftOut(const Target& target);

/// Adds a spline to the report, with a note if it is outside the tolerances or its up jumps. `float32` says
/// whether the engine holds its points in 32 bits, which may then be the cause.
void reportCurve(const Target& target, const Curve& curve, const SplineReport& report, std::size_t jumps = 0,
                 bool float32 = true);

} // namespace batten::io
