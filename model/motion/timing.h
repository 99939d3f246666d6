#pragma once

#include "model/curve/curve.h"
#include "model/scene/scene.h"

namespace batten {

inline constexpr double standardGravity = 9.80665; ///< Metres a second squared, down the world's Y.

/// Where a rider is at one time, and how fast.
struct Moment {
    double time = 0;
    double distance = 0;
    double speed = 0;
    double acceleration = 0; ///< Along the curve.
    bool coasting = false;   ///< Under gravity, and in no drive.
};

/// When a rider is where. Between two keys, distance is the cubic in time that has their distances and speeds.
class Timing {
public:
    struct Key {
        double time = 0;
        double distance = 0;
        double speed = 0;
        bool coasting = false; ///< On the way here from the key before.
    };

    Timing() = default;
    /// By the spline's motion. Without one it keeps `usualRideSpeed`. The curve may be empty.
    Timing(const SplineContents& contents, const Curve& curve);

    /// Seconds to the end, or to the stall.
    double duration() const { return keys_.back().time; }
    /// The distance at which the rider stops short of the end, if it does.
    std::optional<double> stall() const { return stall_; }
    /// True for a closed spline that the rider gets round. Every lap is like the first.
    bool loops() const { return loops_; }

    /// Past the duration it goes round again if it loops, and otherwise stays at the end.
    Moment atTime(double time) const;
    /// Clamped to the ends. Past a stall it is the moment of stalling.
    Moment atDistance(double distance) const;

    /// At least one, from time 0. Times never fall; two keys at one time are a jump in speed, to the later.
    const std::vector<Key>& keys() const { return keys_; }
    /// As few of them as give the same distances within these metres, and the same speeds within these metres a second.
    std::vector<Key> fewKeys(double metres = 1e-4, double metresASecond = 1e-3) const;

private:
    std::vector<Key> keys_{Key()};
    std::optional<double> stall_;
    bool loops_ = false;
};

/// On the cubic between two keys, whose times differ.
Moment momentBetween(const Timing::Key& from, const Timing::Key& to, double time);

} // namespace batten
