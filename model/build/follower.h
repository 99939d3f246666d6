#pragma once

#include "model/curve/curve.h"

#include <optional>

namespace batten {

/// Where a follower is and how it is turned. One that does not rotate faces +Z, with +Y up.
struct Pose {
    Vec3 position{0};
    Vec3 forward = axisZ;
    Vec3 up = axisY;

    Vec3 right() const { return glm::cross(forward, up); }
    bool operator==(const Pose&) const = default;
};

/// How something is carried along a curve, as by an engine's path follower.
struct Follower {
    bool rotate = true;
    Vec3 offset{0}; ///< Metres to the right, up and ahead in the curve's frame.
    /// If given, it blends between the entries of a baked table of this size, as an engine does.
    std::optional<std::size_t> tableEntries;

    /// Clamps to the ends. Throws an Error if the curve has no points.
    Pose poseAt(const Curve& curve, double distance) const;
};

} // namespace batten
