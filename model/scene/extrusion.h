#pragma once

#include "model/curve/unknown_keys.h"
#include "model/scene/collision.h"
#include "model/scene/coverage.h"
#include "model/scene/edge_rule.h"
#include "model/scene/surface.h"

#include <string>
#include <vector>

namespace batten {

/// Makes an extrusion a cable from copy to copy of a placement. Its offset is then in each copy's frame.
struct Hang {
    std::string between; ///< The placement's name.
    double sag = 0.04;   ///< A share of the span.

    bool operator==(const Hang&) const = default;
};

/// A profile swept along a spline.
struct Extrusion {
    std::string name;
    /// Metres to the right and up. The surface faces left of the way they are listed: up when they run left to
    /// right, and outward when a loop runs clockwise.
    std::vector<Vec2> profile;
    double spacing = 1;              ///< Metres between rings.
    bool loop = false;               ///< Joins the profile's last point to its first.
    std::optional<double> tolerance; ///< Metres that the mesh may stray from the true surface; overrides `spacing`.
    Vec2 offset{0};                  ///< Added to every profile point.
    bool upright = false;            ///< The profile stays vertical on slopes and banks, as a wall does.
    Coverage coverage;
    bool caps = false;       ///< Fills the profile at open ends.
    double smoothAngle = 40; ///< Degrees. The profile is shaded as a hard edge where it turns by more.
    double mitreLimit = 4;   ///< A corner that would stretch the profile by more, at least 1, is bevelled.
    Vec2 tileSize{1};        ///< Metres that one repeat of a texture covers, across and along.
    bool wholeTiles = false; ///< Stretches the tiles along so that a whole number fit, which hides a loop's seam.
    Surface surface;
    bool enabled = true;
    UnknownKeys unknown;
    std::string group; ///< Parts of one group are listed together.
    EdgeRule edge;
    std::optional<Vec2> dashes;           ///< Metres on, and off.
    std::vector<std::vector<Vec2>> holes; ///< Closed profiles that are cut out of this one, wound either way.
    std::optional<Hang> hang;
    /// The shared material of the edge that starts at each point of the profile. Empty or absent means `surface`.
    std::vector<std::string> edgeMaterials;
    Paint paint;
    Collision collision = Collision::Auto;

    bool operator==(const Extrusion&) const = default;
};

} // namespace batten
