#pragma once

#include "io/engines/engine.h"
#include "model/base/error.h"
#include "model/base/progress.h"
#include "model/curve/curve.h"

#include <functional>

namespace batten::io {

/// Something that faces +Z along a curve, with +Y up; or a camera, which looks down its -Z.
struct RidePose {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    double fov = 0; ///< A camera's, in vertical degrees.

    static RidePose of(const Frame& frame);
    RidePose blendedTo(const RidePose& other, double share) const;
    double degreesTo(const RidePose& other) const;
};

/// Poses along a measure that grows evenly with time: the metres of a steady ride, or else the seconds themselves.
/// One thread uses it.
struct RideTrack {
    /// Where a key is needed, since the motion is not smooth there.
    struct Stop {
        double at = 0;
        bool corner = false; ///< The pose jumps.
    };

    /// Between keys that follow a motion. Blender makes one of keys within a hundredth of a frame.
    static constexpr double closestSeconds = 5e-4;

    /// At one speed. The curve must have some length. Throws an Error if the ride's time is out of range.
    static RideTrack steady(Curve curve, double speed);

    double seconds() const { return end() / perSecond; }
    double end() const { return stops.back().at; }
    /// One that loops goes round again until then, or for a hundred laps.
    RideTrack lasting(double seconds) const;

    std::function<RidePose(double)> poseAt; ///< It goes round again past a loop's end.
    std::vector<Stop> stops;                ///< In order, and the last is the end.
    double perSecond = 1;
    bool isSteady = false;
    bool loops = false;
};

/// Keyframes, as flat arrays.
struct RideKeys {
    std::vector<float> times;     ///< Seconds, strictly rising.
    std::vector<float> positions; ///< x, y, z.
    std::vector<float> rotations; ///< x, y, z, w.
    std::vector<float> fovs;
    /// The spans of time, in order, in which the pose jumps, as it does at a corner.
    std::vector<std::pair<double, double>> jumps;

    /// Does nothing unless the time is later than the last, as a float.
    void append(double time, const RidePose& pose);
    RidePose pose(std::size_t key) const;
};

/// Blending linearly between the keys gives the track's poses, within the tolerances, except over the last instant
/// before a corner.
RideKeys rideKeys(const RideTrack& track, const EngineTolerance& tolerance, const Progress& progress);

} // namespace batten::io
