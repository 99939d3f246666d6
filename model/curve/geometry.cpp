#include "model/curve/geometry.h"

#include <cmath>
#include <initializer_list>
#include <numbers>

namespace batten {

Vec3 anyPerpendicular(const Vec3& unit) {
    const Vec3 seed = std::abs(unit.y) < 0.9 ? axisY : axisX;
    return glm::normalize(seed - unit * glm::dot(seed, unit));
}

Vec3 squareTo(const Vec3& unit, const Vec3& v, const Vec3& fallback) {
    // Two cross products stay square to `unit` however short the result; subtracting a projection does not.
    Vec3 side = glm::cross(unit, v);
    const auto isClear = [&](const Vec3& candidate) {
        return lengthSquared(side) > 1e-24 * lengthSquared(candidate) + 1e-300;
    };
    if (!isClear(v)) {
        side = glm::cross(unit, fallback);
        if (!isClear(fallback))
            return anyPerpendicular(unit);
    }
    return glm::normalize(glm::cross(side, unit));
}

Vec3 swing(const Vec3& normal, const Vec3& from, const Vec3& to) {
    const Vec3 between = from + to;
    const double squared = lengthSquared(between);
    if (squared < 1e-14)
        return squareTo(to, normal);
    return squareTo(to, normal - between * (2 * glm::dot(between, normal) / squared));
}

Vec3 turnAbout(const Vec3& axis, const Vec3& normal, double radians) {
    if (radians == 0)
        return normal;
    return normal * std::cos(radians) + glm::cross(axis, normal) * std::sin(radians);
}

double angleAbout(const Vec3& axis, const Vec3& from, const Vec3& to) {
    const double angle = std::atan2(glm::dot(glm::cross(from, to), axis), glm::dot(from, to));
    // Rounding must not choose the direction of a half turn.
    return angle < -std::numbers::pi + 1e-9 ? std::numbers::pi : angle;
}

} // namespace batten
