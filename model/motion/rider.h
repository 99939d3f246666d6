#pragma once

#include "model/motion/timing.h"

namespace batten {

struct RiderState : Moment {
    Frame frame;
    Vec3 g{0, 1, 0}; ///< The force felt, in g, along the frame's right, up and tangent.
};

/// What moves along a spline: the one source of time, speed and force. It keeps no reference to the spline, and const
/// use is safe across threads.
class Rider {
public:
    explicit Rider(const SceneSpline& spline) : Rider(spline, Curve(spline)) {}
    Rider(const SplineContents& contents, Curve curve);

    const Curve& curve() const { return curve_; }
    const Timing& timing() const { return timing_; }
    /// The spline's, or else the usual one.
    const Motion& motion() const { return motion_; }

    // These throw an Error if there are no points. Past a stall, a state is at its distance, and at rest.
    RiderState atTime(double time) const;
    RiderState atDistance(double distance) const;
    /// At one of the curve's frames.
    RiderState atFrame(const Frame& frame) const { return stateAt(timing_.atDistance(frame.distance), frame); }
    /// Quicker than one at a time, if the distances are in order.
    std::vector<RiderState> atDistances(std::span<const double> distances) const;

    /// Where a model of the train stands, counting from 0: on the track under the heartline, and moved by the train's
    /// offset. Before an open curve's start it is on the line of the tangent.
    Frame carAt(double time, int car) const;

private:
    RiderState stateAt(const Moment& moment, const Frame& frame) const;

    Curve curve_;
    Motion motion_;
    double heartline_;
    Timing timing_;
};

} // namespace batten
