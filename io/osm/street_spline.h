#pragma once

#include "io/osm/neighbours.h"
#include "io/osm/street_kit.h"
#include "io/osm/street_line.h"

namespace batten::io::osm {

/// Where a street meets others, in metres along it.
struct Meetings {
    std::vector<double> junctions; ///< Those that are paved, in order.
    Stretches crossings;           ///< Where stripes lie across it.
    Stretches underRoads;          ///< Where a road hides all its width.
    Stretches onRoads;
};

/// With its points, widths, parts and earthworks. It is level, and has no name and no ties.
SceneSpline splineOf(const Street& street, const StreetLine& line, const Meetings& meetings, const StreetKit& kit);

} // namespace batten::io::osm
