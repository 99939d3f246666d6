#pragma once

#include "model/build/build_site.h"
#include "model/build/prop.h"

namespace batten {

/// A placement, with all that placing it reads. These must outlive it.
struct PlaceRules {
    const SceneSpline& spline;
    const Placement& placement;
    std::span<const Prop> props; ///< At least one.
    const Assets& assets;
};

/// The copies or bent repeats of a placement, or about that many, found without building them.
double expectedRepeats(const Deck& deck, const PlaceRules& rules);

/// Where a copy stands in the world, for things that hang from it.
struct Stand {
    Vec3 position{0};
    Vec3 right = axisX; ///< Both are scaled as the copy is.
    Vec3 up = axisY;
    double distance = 0;
};

struct Placed {
    /// What end-to-end copies leave empty at the end of a range.
    struct Gap {
        double metres = 0;
        double from = 0; ///< Distances on the curve.
        double to = 0;
    };

    /// The copies of one stretch, in order.
    struct Line {
        std::vector<Stand> stands;
        bool closed = false;
    };

    std::vector<std::vector<Copy>> copies;     ///< For each prop.
    std::vector<std::vector<float>> distances; ///< Of each of those, along the curve.
    std::vector<Line> lines;                   ///< Only if asked for.
    std::vector<Gap> gaps;
    std::size_t withoutGround = 0; ///< Copies that needed ground, and found none.
};

/// For every mode but Bend.
Placed placeCopies(const BuildSite& site, const PlaceRules& rules, bool withLines);

} // namespace batten
