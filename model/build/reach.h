#pragma once

#include "model/build/settled_spline.h"

namespace batten {

/// The stretches of a long spline whose shape or look an edit has changed. Beyond them things may still slide along, or
/// turn with a frame that is carried, so what is made from these alone is only a draft.
class Reach {
public:
    /// By the points, channels, markers and spans. Both must outlive it.
    Reach(const SettledSpline& was, const SettledSpline& now);

    void add(const Parts& was, const Parts& now);
    void add(const std::vector<PlaceRange>& was, const std::vector<PlaceRange>& now);

    /// In order and apart, with a margin, and ending between points unless at an end of the spline. Nothing if the edit
    /// reaches most of it.
    std::optional<std::vector<PlaceRange>> windows() const;

private:
    void addChannel(const Channel& was, const Channel& now);

    const SettledSpline& was_;
    const SettledSpline& now_;
    double segments_;
    double lap_;
    bool reachesAll_ = false;
    std::vector<PlaceRange> reached_; ///< They run forwards, past the ends if need be.
};

} // namespace batten
