#pragma once

#include "model/motion/shot.h"

namespace batten {

/// Pan, tilt and roll in radians, about a spline's reference up. Blending these keeps the horizon level.
class Tripod {
public:
    explicit Tripod(const Vec3& up) : up_(up), north_(anyPerpendicular(up)), west_(glm::cross(up, north_)) {}

    Vec3 anglesOf(const CameraPose& pose) const {
        const Vec3 level = squareTo(up_, pose.look, glm::dot(pose.look, up_) < 0 ? pose.up : -pose.up);
        const double tilt = std::atan2(glm::dot(pose.look, up_), glm::dot(pose.look, level));
        return {std::atan2(glm::dot(level, west_), glm::dot(level, north_)), tilt,
                angleAbout(pose.look, up_ * std::cos(tilt) - level * std::sin(tilt), pose.up)};
    }

    CameraPose poseOf(const Vec3& angles) const {
        const Vec3 level = north_ * std::cos(angles.x) + west_ * std::sin(angles.x);
        const Vec3 look = level * std::cos(angles.y) + up_ * std::sin(angles.y);
        return {.look = look, .up = turnAbout(look, up_ * std::cos(angles.y) - level * std::sin(angles.y), angles.z)};
    }

    CameraPose lookingAt(const Vec3& target, const Frame& frame) const {
        const Vec3 look = unitOr(target - frame.position, frame.tangent);
        const Vec3 up = squareTo(look, up_, frame.tangent * -glm::dot(look, up_));
        return {.look = look, .up = turnAbout(look, up, glm::radians(frame.roll))};
    }

private:
    Vec3 up_;
    Vec3 north_;
    Vec3 west_;
};

} // namespace batten
