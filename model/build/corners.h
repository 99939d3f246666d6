#pragma once

#include "model/build/section.h"

namespace batten {

/// A place where a sweep must have a ring: an end of its stretch, a corner, a cut, or a key of a width.
struct Joint {
    double distance = 0;
    Place arrivingPlace;
    Place leavingPlace;
    Section arriving;
    Section leaving;
    std::vector<Vec3> arrivingPoints; ///< The profile on each side. They differ only at a bevel or a step.
    std::vector<Vec3> leavingPoints;
    double angle = 0; ///< Radians that the curve turns by.
    bool bevelled = false;
    bool crowded = false; ///< The inside of the corner has no room for the profile's width.
    double reach = 0;     ///< Metres that the mitre extends along the curve.
    double clearance = 0; ///< Metres beyond that which the corner's twist needs, to ease out.
    double twist = 0;     ///< Radians, between the sides as they were before they turned to meet.
    double skew = 0;      ///< Metres along the curve between the mitre's furthest points.
    bool stepped = false; ///< The width jumps, so the two sides do not meet.
};

/// The first and last are the stretch's ends. The stretch must have some length.
std::vector<Joint> findJoints(const Curve& curve, const Stretch& stretch, const SweepSettings& settings);

/// The distances strictly inside a stretch of the cuts and, if it is on an edge, of the keys of a width.
std::vector<double> widthKeysOn(const Curve& curve, const Stretch& stretch, const SweepSettings& settings);

/// The number of corners between the ends, found without building them.
std::size_t countCorners(const Curve& curve, const Stretch& stretch);

} // namespace batten
