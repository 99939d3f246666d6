#pragma once

#include "model/curve/curve.h"

#include <span>

namespace batten {

/// Metres of height between two curves, beyond which one flies over the other.
inline constexpr double mostJunctionRise = 2;
/// The same for roads on uneven land, whose heights are partly chance. No lorry would pass under a lower flyover.
inline constexpr double mostRiseOnLand = 4.5;

struct Spot {
    SplineId spline = 0;
    double key = 0;
};

/// Two spots that belong in one junction.
struct Meeting {
    Spot one;
    Spot other;
    bool crosses = false; ///< Else `one` is an end that is near the other.
};

/// Where a cubic passes over or under a curve, as seen from above.
struct PlanCrossing {
    double t = 0;
    double key = 0;   ///< On the curve.
    Vec3 position{0}; ///< Likewise.
    double rise = 0;  ///< Metres from there up to the cubic.

    bool isLevel() const { return std::abs(rise) <= mostJunctionRise; }
};

std::vector<PlanCrossing> crossingsOf(const Cubic& cubic, const Curve& curve);

/// Where the splines cross, and where an end comes within `reach` metres of a curve as seen from above, within
/// `rise` metres of height. It takes n log n in their segments. Throws an Error if they would make too many junctions.
std::vector<Meeting> findMeetings(std::span<const Spline* const> splines, double reach, double rise = mostJunctionRise);

} // namespace batten
