#pragma once

#include "model/curve/cubic.h"
#include "model/lanes/kernels.h"

namespace batten {

// The vector path carries a normal as an angle from the frame that stays level about some axis. That angle is a plain
// integral, and is zero on a flat curve whose plane the axis is square to.

/// A unit vector that the heading keeps clear of between two parameters, as far as it can: square to the plane in which
/// it turns the most.
inline Vec3 windingAxis(const Heading& heading, double from, double to) {
    const Vec3 first = heading.at(from);
    const Vec3 middle = heading.at((from + to) / 2);
    const Vec3 early = glm::cross(first, middle);
    const Vec3 late = glm::cross(middle, heading.at(to));
    const Vec3 normal = early + (glm::dot(early, late) < 0 ? -late : late);
    const double squared = lengthSquared(normal);
    if (squared > 1e-24 * lengthSquared(middle) * lengthSquared(middle) + 1e-300)
        return normal / std::sqrt(squared);
    return anyPerpendicular(heading.unit(from));
}

inline lanes::Winding windingAbout(const Heading& heading, const Vec3& axis) {
    const auto& [a, b, c] = heading;
    const Vec3 sideA = glm::cross(axis, a);
    const Vec3 sideB = glm::cross(axis, b);
    const Vec3 sideC = glm::cross(axis, c);
    return {{{{sideA.x, sideA.y, sideA.z}, {sideB.x, sideB.y, sideB.z}, {sideC.x, sideC.y, sideC.z}}},
            {glm::dot(axis, a), glm::dot(axis, b), glm::dot(axis, c)},
            {glm::dot(sideA, b), 2 * glm::dot(sideA, c), glm::dot(sideB, c)}};
}

} // namespace batten
