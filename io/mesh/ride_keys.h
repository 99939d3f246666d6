#pragma once

#include "io/engines/engine.h"
#include "model/base/error.h"
#include "model/base/progress.h"
#include "model/curve/sampler.h"
#include "model/scene/motion.h"

namespace batten::io {

/// Something that faces +Z along a curve, with +Y up.
struct RidePose {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};

    static RidePose of(const Frame& frame);
    RidePose blendedTo(const RidePose& other, double share) const;
    double degreesTo(const RidePose& other) const;
};

/// Keyframes, as flat arrays.
struct RideKeys {
    double speed = usualRideSpeed;
    std::vector<float> times;     ///< Seconds, strictly rising.
    std::vector<float> positions; ///< x, y, z.
    std::vector<float> rotations; ///< x, y, z, w.
    /// The spans of time, in order, in which the curve's frame jumps, as it does at a corner.
    std::vector<std::pair<double, double>> jumps;

    /// Does nothing unless the time is later than the last, as a float.
    void append(double time, const RidePose& pose);
    RidePose pose(std::size_t key) const;
};

/// Blending linearly between the keys gives the curve's frame at `speed` × time, within the tolerances, except over the
/// last instant before a corner. The curve must have some length. Throws an Error if the ride's time is out of range.
RideKeys rideKeys(const Curve& curve, double speed, const EngineTolerance& tolerance, const Progress& progress);

} // namespace batten::io
