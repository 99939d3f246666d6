#include "io/engines/unity_spline.h"

#include <algorithm>

namespace batten::io {
namespace {

constexpr std::size_t unityCarrySteps = 15;
constexpr std::size_t unityTableSteps = 29;
/// Metres. For its up, Unity takes a shorter handle to lie along the chord.
constexpr float unityShortestHandle = 0.0008F;

/// Unity weighs the control points themselves, so its rounding grows with their distance from the origin.
struct UnityCurve {
    std::array<glm::vec3, 4> points;

    Vec3 weighed(float a, float b, float c, float d) const {
        return points[0] * a + points[1] * b + points[2] * c + points[3] * d;
    }
    Vec3 position(float t) const {
        const float square = t * t;
        const float cube = square * t;
        return weighed(3 * square - cube - 3 * t + 1, 3 * cube - 6 * square + 3 * t, 3 * square - 3 * cube, cube);
    }
    Vec3 derivative(float t) const {
        const float square = t * t;
        return weighed(6 * t - 3 * square - 3, 9 * square - 12 * t + 3, 6 * t - 9 * square, 3 * square);
    }
};

/// Not a number if `normal` is zero, as in Unity.
Vec3 mirroredIn(const Vec3& normal, const Vec3& v) {
    return v - normal * (2 * glm::dot(normal, v) / lengthSquared(normal));
}

/// Unity carries up by double reflection and turns it evenly to meet the next knot's. It does not bring its tangents to
/// unit length first, so the result drifts wherever the pace changes.
std::array<Vec3, unityCarrySteps + 1> carriedLikeUnity(UnityCurve curve, const Vec3& firstUp, const Vec3& lastUp) {
    auto& [start, first, second, end] = curve.points;
    if (glm::distance(start, first) < unityShortestHandle)
        first = start + (end - start) / 3.0F;
    if (glm::distance(end, second) < unityShortestHandle)
        second = end - (end - start) / 3.0F;

    std::array<Vec3, unityCarrySteps + 1> ups{firstUp};
    std::array<Vec3, unityCarrySteps + 1> tangents{Vec3(first - start)};
    Vec3 position = start;
    Vec3 side = glm::normalize(glm::cross(tangents[0], firstUp));
    for (std::size_t i = 1; i <= unityCarrySteps; ++i) {
        const float t = float(i) / unityCarrySteps;
        const Vec3 step = curve.position(t) - position;
        position += step;
        tangents[i] = curve.derivative(t);
        side = mirroredIn(tangents[i] - mirroredIn(step, tangents[i - 1]), mirroredIn(step, side));
        ups[i] = glm::normalize(glm::cross(side, tangents[i]));
    }
    const double twist =
        std::copysign(angleBetween(ups.back(), lastUp), angleAbout(tangents.back(), ups.back(), lastUp));
    for (std::size_t i = 1; i <= unityCarrySteps; ++i)
        ups[i] = turnAbout(glm::normalize(tangents[i]), ups[i], twist * double(i) / unityCarrySteps);
    ups.back() = lastUp;
    return ups;
}

} // namespace

void UnitySpline::setKnots(const std::vector<EngineKnot>& knots, bool /*closed*/) {
    const EngineSpace space = EngineSpace::of(Engine::Unity);
    knots_.clear();
    distances_.clear();
    for (const EngineKnot& knot : knots) {
        distances_.push_back(knot.frame.distance);
        const Vec3 forward = space.direction(knot.frame.tangent);
        const Vec3 up = space.direction(knot.frame.up);
        const Mat3 axes(glm::cross(up, forward), up, forward);
        const auto local = [&](const Vec3& handle) {
            const Vec3 turned = glm::transpose(axes) * space.point(handle);
            return glm::mix(turned, Vec3(0), glm::lessThan(glm::abs(turned), Vec3(1e-9 * glm::length(turned))));
        };
        knots_.push_back({space.point(knot.frame.position), local(knot.arrive / -3.0), local(knot.leave / 3.0),
                          glm::quat_cast(axes), knot.frame.scale, degreesBetween(knot.arrive, knot.leave) < 1e-6});
    }
}

std::vector<EnginePose> UnitySpline::follow(std::size_t segment) const {
    const EngineSpace toOurs = EngineSpace::of(Engine::Unity).inverse();
    const UnityKnot& from = knots_[segment];
    const UnityKnot& to = knots_[(segment + 1) % knots_.size()];
    const UnityCurve curve{
        {from.position, from.position + from.rotation * from.out, to.position + to.rotation * to.in, to.position}};
    const auto carried = carriedLikeUnity(curve, Quat(from.rotation) * axisY, Quat(to.rotation) * axisY);

    // It keeps a table of ups for each segment, and blends between the entries.
    const auto entry = [&](std::size_t index) {
        const double steps = double(index * unityCarrySteps) / unityTableSteps;
        const std::size_t before = std::min(static_cast<std::size_t>(steps), unityCarrySteps - 1);
        return glm::normalize(glm::mix(carried[before], carried[before + 1], steps - double(before)));
    };
    std::vector<EnginePose> poses;
    for (std::size_t half = 0; half <= 2 * unityTableSteps; ++half) {
        poses.push_back({toOurs.point(curve.position(float(half) / (2 * unityTableSteps))),
                         toOurs.direction(entry(half / 2) + entry((half + 1) / 2))});
    }
    return poses;
}

} // namespace batten::io
