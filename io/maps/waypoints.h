#pragma once

#include "model/scene/scene.h"

namespace batten::io {

struct Waypoint {
    std::string name;
    Vec3 position{0}; ///< Its height plays no part.
};

inline constexpr double waypointReach = 25; ///< Metres in plan.

/// Makes each waypoint a marker at the nearest place on any of the splines, which must be untransformed. Returns how
/// many were out of reach.
std::size_t markWaypoints(std::span<SceneSpline> splines, std::span<const Waypoint> waypoints);

} // namespace batten::io
