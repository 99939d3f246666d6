#include "model/curve/transport.h"

#include "model/curve/polynomial.h"
#include "model/lanes/quadrature.h"

#include <utility>

namespace batten {
namespace {

/// The cosine, and the sine over its angle, by the square of an angle under 0.1: as much as a gentle step can sweep.
constexpr std::array smallCosine{1.0, -1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320};
constexpr std::array smallSine{1.0, -1.0 / 6, 1.0 / 120, -1.0 / 5040};

/// A heading about the middle of a range.
struct LocalHeading {
    Vec3 value;
    Vec3 slope;
    Vec3 bend;
    double half;
};

/// The area on the unit sphere between the tangent's track and the great circle through its ends. A carried normal
/// differs from a swung one by this angle.
double sweptArea(const LocalHeading& heading, const Vec3& first) {
    const auto& [value, slope, bend, half] = heading;
    // Along `first`, the cross product of the heading and its slope is a quadratic.
    const Vec3 side = glm::cross(first, value);
    const Vec3 swerve(glm::dot(side, slope), 2 * glm::dot(side, bend), glm::dot(first, glm::cross(slope, bend)));
    double sum = 0;
    for (const lanes::GaussNode& node : lanes::gaussNodes) {
        for (const double u : {-half * node.offset, half * node.offset}) {
            const Vec3 direction = value + (slope + bend * u) * u;
            const double squared = lengthSquared(direction);
            sum += node.weight * (swerve.x + (swerve.y + swerve.z * u) * u) /
                   (squared + std::sqrt(squared) * glm::dot(first, direction));
        }
    }
    return sum * half;
}

struct Carrier {
    const Heading& heading;
    double bendSize;
    Vec3 tangent;
    Vec3 normal;
    bool reversed = false;

    void advance(double from, double to) {
        const double middle = (from + to) / 2;
        const LocalHeading local{heading.at(middle), heading.slope(middle), heading.c, (to - from) / 2};
        // While the heading changes by under a third of itself, the integrand's poles are far enough for six nodes.
        const double change = (glm::length(local.slope) + bendSize * local.half) * local.half;
        if (9 * change * change < lengthSquared(local.value)) {
            const double area = sweptArea(local, tangent);
            const Vec3 last = glm::normalize(heading.at(to));
            const Vec3 between = std::exchange(tangent, last) + last;
            const Vec3 swung = normal - between * (2 * glm::dot(between, normal) / lengthSquared(between));
            normal = swung * evaluate(smallCosine, area * area) +
                     glm::cross(last, swung) * (evaluate(smallSine, area * area) * area);
        } else if (local.half > 1e-9) {
            advance(from, middle);
            advance(middle, to);
        } else {
            // A range that is still not gentle at this width holds a cusp, where the tangent reverses.
            const Vec3 last = heading.unit(to);
            reversed = reversed != (glm::dot(std::exchange(tangent, last), last) < 0);
            normal = squareTo(last, normal);
        }
    }
};

} // namespace

Vec3 carry(const Heading& heading, double from, double to, const Vec3& normal, bool* reversed) {
    Carrier carrier{heading, glm::length(heading.c), heading.unit(from), normal};
    carrier.advance(from, to);
    if (reversed && carrier.reversed)
        *reversed = !*reversed;
    return squareTo(carrier.tangent, carrier.normal);
}

} // namespace batten
