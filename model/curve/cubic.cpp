#include "model/curve/cubic.h"

#include <algorithm>

namespace batten {
namespace {

/// Below this fraction of a segment's size, squared, a derivative is rounding error and has no direction.
constexpr double negligibleSquared = 1e-24;

} // namespace

Vec3 Cubic::tangent(double t) const {
    const Vec3 velocity = derivative(t);
    const double squared = lengthSquared(velocity);
    if (squared > 1e-8 * (lengthSquared(chord) + lengthSquared(leave) + lengthSquared(arrive)) + 1e-300)
        return velocity / glm::sqrt(squared);
    return Heading(*this).unit(t);
}

double Cubic::curvature(double t) const {
    const Vec3 velocity = derivative(t);
    const double speed = glm::length(velocity);
    const double cubed = speed * speed * speed;
    if (cubed == 0)
        return isStraight() ? 0 : infinity;
    return glm::length(glm::cross(velocity, secondDerivative(t))) / cubed;
}

Cubic Cubic::part(double from, double to) const {
    const Vec3 first = offset(from);
    return {start + first, offset(to) - first, derivative(from) * (to - from), derivative(to) * (to - from)};
}

Box Cubic::bounds() const {
    const Vec3 second = leave * (1.0 / 3);
    const Vec3 third = chord - arrive * (1.0 / 3);
    return {start + glm::min(glm::min(second, third), glm::min(chord, Vec3(0))),
            start + glm::max(glm::max(second, third), glm::max(chord, Vec3(0)))};
}

double Cubic::polygonLength() const {
    return (glm::length(leave) + glm::length(middleVelocity()) + glm::length(arrive)) / 3;
}

bool Cubic::isStraight() const {
    const double squared = lengthSquared(chord);
    // Tangents of 0 to 3 chords keep a cubic monotone.
    const auto alongChord = [&](const Vec3& v) {
        return lengthSquared(glm::cross(v, chord)) <= negligibleSquared * squared * squared &&
               glm::dot(v, chord) >= 0 && glm::dot(v, chord) <= 3.000000001 * squared;
    };
    return squared > 0 && alongChord(leave) && alongChord(arrive);
}

bool Cubic::isPoint() const {
    if (lengthSquared(chord) > 1e-28 * lengthSquared(start) + 1e-58)
        return false;
    const double size = std::max({largestComponent(chord), largestComponent(leave), largestComponent(arrive)});
    return size <= 1e-15 * largestComponent(start) + 1e-30;
}

Heading::Heading(const Cubic& cubic) {
    const Vec3 middle = cubic.middleVelocity();
    const double zero =
        negligibleSquared * std::max({lengthSquared(cubic.leave), lengthSquared(middle), lengthSquared(cubic.arrive)});
    const bool stillAtStart = lengthSquared(cubic.leave) <= zero;
    const bool stillAtEnd = lengthSquared(cubic.arrive) <= zero;
    if (!stillAtStart && !stillAtEnd) {
        a = cubic.leave;
        b = (middle - cubic.leave) * 2.0;
        c = cubic.leave - middle * 2.0 + cubic.arrive;
    } else if (stillAtStart && stillAtEnd) {
        a = middle;
    } else if (lengthSquared(middle) <= zero) {
        a = stillAtStart ? cubic.arrive : cubic.leave;
    } else {
        a = stillAtStart ? middle * 2.0 : cubic.leave;
        b = (stillAtStart ? cubic.arrive : middle * 2.0) - a;
    }
}

Vec3 Heading::unit(double t) const {
    const double zero = 1e-2 * negligibleSquared * (lengthSquared(a) + lengthSquared(b) + lengthSquared(c));
    if (const Vec3 direction = at(t); lengthSquared(direction) > zero)
        return unitOr(direction, axisX);
    const Vec3 direction = t < 1 ? slope(t) : -slope(t);
    return unitOr(lengthSquared(direction) > zero ? direction : c, axisX);
}

} // namespace batten
