#include "model/motion/rider.h"

#include "model/curve/bend_vector.h"
#include "model/curve/sampler.h"
#include "model/motion/coast.h"

#include <algorithm>

namespace batten {

Rider::Rider(const SplineContents& contents, Curve curve)
    : curve_(std::move(curve)), motion_(contents.motion.value_or(Motion())), heartline_(contents.heartline),
      timing_(contents, curve_) {}

RiderState Rider::stateAt(const Moment& moment, const Frame& frame) const {
    RiderState state{moment, frame};
    state.distance = frame.distance;
    Vec3 bend(0);
    if (curve_.length() > 0) {
        const Place place = curve_.path().withLength(curve_.path().placeAtKey(frame.key));
        bend = bendAt(curve_.path().cubics[place.segment], place.t);
    }
    if (moment.coasting)
        state.acceleration =
            -standardGravity * frame.tangent.y - resistance(motion_, frame.tangent, bend, moment.speed);
    const Vec3 felt =
        (bend * (moment.speed * moment.speed) + frame.tangent * state.acceleration) / standardGravity + axisY;
    state.g = withoutMinusZero(felt * Mat3(frame.right(), frame.up, frame.tangent));
    return state;
}

RiderState Rider::atTime(double time) const {
    const Moment moment = timing_.atTime(time);
    return stateAt(moment, curve_.frameAtDistance(moment.distance));
}

RiderState Rider::atDistance(double distance) const {
    return stateAt(timing_.atDistance(distance), curve_.frameAtDistance(distance));
}

std::vector<RiderState> Rider::atDistances(std::span<const double> distances) const {
    Sampler sampler(curve_);
    std::vector<RiderState> states;
    states.reserve(distances.size());
    for (const double distance : distances)
        states.push_back(stateAt(timing_.atDistance(distance), sampler.frameAtDistance(distance)));
    return states;
}

Frame Rider::carAt(double time, int car) const {
    const double spacing = motion_.train ? motion_.train->spacing : 0;
    const Vec2 offset = motion_.train ? motion_.train->offset : Vec2(0);
    double distance = timing_.atTime(time).distance - car * spacing;
    if (distance < 0 && curve_.closed())
        distance = wrapped(distance, curve_.length());
    Frame frame = curve_.frameAtDistance(distance);
    frame.position +=
        frame.tangent * std::min(distance, 0.0) + frame.right() * offset.x + frame.up * (offset.y - heartline_);
    return frame;
}

} // namespace batten
