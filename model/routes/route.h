#pragma once

#include "model/routes/network.h"

namespace batten {

/// A stretch of one spline, with no junction between its ends.
struct RouteLeg {
    SplineId spline = 0;
    double from = 0;
    double to = 0;                     ///< Less than `from` to go backwards. On a loop it may be past the seam.
    std::optional<Network::Move> move; ///< On to the next leg.

    double length() const { return std::abs(to - from); }
};

/// The first leg starts at the start, and the last ends at the goal, even if it has no length.
struct Route {
    double length = 0;
    std::vector<RouteLeg> legs;
};

/// Measured along the splines, from one junction's point to the next. The runtime readers do the same.
std::optional<Route> shortestRoute(const Network& network, NetworkPlace from, NetworkPlace to);

} // namespace batten
