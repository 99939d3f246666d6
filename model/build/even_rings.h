#pragma once

#include "model/build/held_rings.h"

namespace batten {

/// The rings of a sweep in equal steps, from the vector path.
class EvenRings {
public:
    /// The curve and the stretch must outlive it.
    EvenRings(const Curve& curve, const Stretch& stretch, const SweepSettings& settings, std::size_t steps);

    /// The end of step `index`; indices must rise. False where the vector path leaves it open.
    bool take(std::size_t index, Place& place, MovingFrame& frame);
    /// Adds calm rings that follow the one just taken and lie before the distance `end`. Returns their number.
    std::size_t addCalm(std::size_t index, double end, HeldRings& rings);
    /// For a ring between two of them, on the first lap. Nothing where it hangs on a fine decision.
    std::optional<Place> placeAt(double distance) const;

private:
    const Curve& curve_;
    const Stretch& stretch_;
    const std::size_t steps_;
    std::optional<lanes::CalmRule> rule_; ///< Nothing if sections are not simply the frames, scaled.
    EvenFrames frames_;
    std::unique_ptr<lanes::FrameRates> rates_ = std::make_unique<lanes::FrameRates>();
    std::size_t firstFrame_ = 0;
    double lap_ = 0; ///< What the frames' distances lack.
};

} // namespace batten
