#include "model/curve/bend_vector.h"

#include <algorithm>

namespace batten {

Vec3 bendAt(const Cubic& cubic, double t) {
    // A zero handle has endless curvature over no distance, so the very ends are left out.
    t = std::clamp(t, cubic.leave == Vec3(0) ? 0.02 : 0.0, cubic.arrive == Vec3(0) ? 0.98 : 1.0);
    const Vec3 velocity = cubic.derivative(t);
    const double squared = lengthSquared(velocity);
    if (squared < 1e-100 || cubic.isStraight())
        return Vec3(0);
    return glm::cross(glm::cross(velocity, cubic.secondDerivative(t)), velocity) / (squared * squared);
}

} // namespace batten
