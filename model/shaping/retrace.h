#pragma once

#include "model/curve/curve.h"
#include "model/shaping/shaped.h"

namespace batten {

/// A spline to be traced over, measured. The spline must outlive this.
struct Original {
    explicit Original(const Spline& source) : spline(source), curve(source) {}

    const Spline& spline;
    Curve curve;
};

/// Part of one segment of an original. It runs backwards if `to` is below `from`.
struct Leg {
    const Original* original = nullptr;
    std::size_t segment = 0;
    double from = 0;
    double to = 1;
    bool bridge = false; ///< Only its shape counts: it carries roll and scale across from one neighbour to the other.
};

/// One leg for each segment, in order.
std::vector<Leg> legsOf(const Original& original);
/// The same way, walked from its end.
std::vector<Leg> backwards(std::vector<Leg> legs);

/// `t`, or a little past it if the cubic all but stops there: a point on a cusp would have no direction to keep.
double clearOfCusp(const Cubic& cubic, double t);

/// A spline whose segments are some legs.
struct Retraced {
    Spline spline;
    std::vector<Leg> legs;
    std::vector<std::string> notes;

    /// The original's legs must follow each other, and none come before `firstLeg`.
    PlaceMap placesOf(const Original& original, std::size_t firstLeg = 0) const;
};

/// Positions are kept to rounding error, up to 0.25° and scale to 0.5%: points keep their mode and roll where they can,
/// and otherwise become User, have their roll solved again or are added. There must be a leg, and three if closed.
Retraced retrace(const SplineSettings& settings, std::vector<Leg> legs);

/// `spline` traced over these legs of itself, with these settings. It is closed only if it was a loop.
Shaped retraced(const SceneSpline& spline, SplineSettings settings, std::vector<Leg> legs,
                PlaceMap::Rest rest = PlaceMap::Rest::Gathered);

} // namespace batten
