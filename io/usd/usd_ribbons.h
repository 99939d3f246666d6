#pragma once

#include "io/usd/usd_output.h"
#include "model/scene/deck.h"

namespace batten::io::usd {

/// A curve as USD holds one: cubics, along each of which the normal and the width are blended evenly by parameter.
struct Ribbon {
    struct Knot {
        Vec3 normal = axisY;
        Vec2 edges{0}; ///< Metres to the left and to the right.
    };

    std::vector<Cubic> cubics;
    std::vector<Knot> knots; ///< At the start of each cubic, and at an open end.
    bool allStraight = true;
    double upError = 0; ///< Degrees, outside the jumps.
    std::size_t jumps = 0;
};

/// Splits the deck's curve exactly, wherever that blend would miss its up or its edges. The curve needs some length.
/// Throws an Error on passing the limit on points.
Ribbon ribbonOf(const Deck& deck, const EngineTolerance& tolerance, const Progress& progress);

/// The attributes of a `BasisCurves`.
void writeRibbon(Output& out, const Ribbon& ribbon);

} // namespace batten::io::usd
