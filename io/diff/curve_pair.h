#pragma once

#include "model/curve/ruler.h"

namespace batten::io {

/// Two versions of a spline, measured against each other. They must outlive it.
class CurvePair {
public:
    /// Gaps up to the `tolerance`, in metres, are in no stretch.
    CurvePair(const Spline& older, const Spline& newer, double tolerance);
    CurvePair(const CurvePair&) = delete;

    /// Keys of the newer curve, a few to each segment of either.
    std::vector<double> keysToSample() const;
    /// The older curve's key that a newer one stands for, unless it has nothing like that spot.
    std::optional<double> olderKey(double newerKey) const;

    const Curve before;
    const Curve after;
    Ruler beforeRuler{before};
    Ruler afterRuler{after};
    double gap = 0;              ///< The farthest that any spot of either is from the other, in metres.
    double gapAt = 0;            ///< Metres along the newer.
    std::vector<Vec2> stretches; ///< Likewise.
    bool reversed = false;
    /// Its points are others, so a key does not mean the same place on both. Places are then the same within `slack`.
    bool redrawn = false;
    double slack = 0;

private:
    void measure(double tolerance);
};

} // namespace batten::io
