#include "model/shaping/gauges.h"

#include <algorithm>
#include <cmath>

namespace batten {

double peakCurvature(const Cubic& cubic) {
    constexpr int samples = 24;
    constexpr int halvings = 8;
    if (cubic.isStraight())
        return 0;
    double where = 0;
    double peak = 0;
    const auto look = [&](double t) {
        if (const double curvature = glm::length(bendAt(cubic, t)); curvature > peak) {
            peak = curvature;
            where = std::clamp(t, 0.0, 1.0);
        }
    };
    for (int sample = 0; sample <= samples; ++sample)
        look(double(sample) / samples);
    for (int halving = 1; halving <= halvings; ++halving) {
        const double step = std::ldexp(1.0 / samples, -halving);
        for (const double t : {where - step, where + step})
            look(t);
    }
    return peak;
}

Vec3 feltForce(const Vec3& bend, double speed, const Vec3& skyward) {
    return bend * (speed * speed / standardGravity) + skyward;
}

Gauges gaugesAt(const Rider& rider, const Frame& frame) {
    const Path& path = rider.curve().path();
    const Place place = path.placeAtKey(frame.key);
    const RiderState state = rider.atFrame(frame);
    // Straight up or down there is no horizontal to lean from, and the roll is all there is to give.
    const bool plumb = std::abs(frame.tangent.y) > 1 - 1e-9;
    return {{frame.position.y, glm::degrees(std::asin(std::clamp(frame.tangent.y, -1.0, 1.0))),
             1 / glm::length(bendAt(path.cubics[place.segment], place.t)),
             plumb ? frame.roll : glm::degrees(angleAbout(frame.tangent, squareTo(frame.tangent, axisY), frame.up)),
             state.speed, state.g.y, state.g.x, state.g.z}};
}

} // namespace batten
