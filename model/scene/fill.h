#pragma once

#include "model/curve/unknown_keys.h"
#include "model/scene/collision.h"
#include "model/scene/coverage.h"
#include "model/scene/edge_rule.h"
#include "model/scene/surface.h"

#include <optional>
#include <string>

namespace batten {

/// Covers the inside of a closed spline, as seen from above: flat at a level, or else as a smooth skin on the curve.
struct Fill {
    std::string name;
    std::optional<double> level; ///< A world height.
    bool atLowest = false;       ///< Flat at the curve's lowest point, whatever `level` says.
    double lift = 0;             ///< Metres that are added to its height.
    bool island = false;         ///< Builds nothing, and is left out of the fills and basins that surround it.
    double spacing = 2;          ///< Metres between a skin's vertices.
    Vec2 tileSize{1};            ///< Metres that one repeat of a texture covers, along the spline's own X and Z.
    Surface surface;
    bool enabled = true;
    UnknownKeys unknown;
    std::string group; ///< As in `Extrusion`.
    // Every part has these two. A fill takes the whole curve, so they stay as they are.
    Coverage coverage;
    EdgeRule edge;
    Collision collision = Collision::Auto; ///< A wall or a box counts as its mesh.

    bool isFlat() const { return level || atLowest; }

    bool operator==(const Fill&) const = default;
};

} // namespace batten
