#pragma once

#include "model/routes/route.h"

namespace batten {

/// A route as it is ridden.
struct Journey {
    /// A leg of the route, with half of the turn at each end.
    struct Stage {
        double end = 0; ///< Metres along the journey.
        NetworkPlace start;
        double travel = 0; ///< Metres along the spline; negative backwards.
        double lap = 0;    ///< The length of a loop, or 0.
    };

    Route route;
    /// Open and in world space. It heads the way of travel and takes the turns, with their heights and bank. It has one
    /// point if there is nowhere to go.
    Spline spline;
    std::vector<Stage> stages;

    /// What is being passed so many metres along `spline`.
    NetworkPlace placeAt(double metres) const;
};

/// The shortest way among these splines. Nothing if there is none, or if a place is not on one of them that has points.
std::optional<Journey> journeyBetween(std::span<const SceneSpline* const> splines, NetworkPlace from, NetworkPlace to);

} // namespace batten
