#pragma once

#include "model/build/budget.h"
#include "model/build/build.h"
#include "model/scene/deck.h"

namespace batten {

/// What building one part has to hand.
struct BuildSite {
    const Deck& deck;
    const Copy& placing; ///< The spline's own frame, which results are given in.
    Budget& budget;
    const Progress& progress;
    std::span<const double> cuts; ///< This and the next are as in `SweepSettings`.
    std::span<const double> stations;
    const Curve& curve = deck.curve();

    Vec3 localDirection(const Vec3& world) const { return glm::conjugate(placing.rotation) * world; }
    Vec3 localPosition(const Vec3& world) const { return localDirection(world - placing.position); }
};

} // namespace batten
