#pragma once

#include "model/motion/timing.h"

namespace batten {

/// A stretch of time in which a camera looks at one thing.
struct Gaze {
    double from = 0;
    double to = 0;
    std::optional<std::size_t> target; ///< It looks ahead without one.
    double ease = 0;
    bool resumed = false; ///< It starts because another, within its range, has ended.

    /// A target whose range has no length, which the view only passes through.
    bool isGlance() const { return target && from == to; }
};

/// In order, and apart by the time for turning from each to the next. They reach past both ends of the timing, so on a
/// loop they hold those of the laps before and after. Only the targets that are `usable` count.
std::vector<Gaze> planGazes(const CameraRig& camera, const std::vector<bool>& usable, const Timing& timing,
                            const Curve& curve);

} // namespace batten
