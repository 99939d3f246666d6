#pragma once

#include "model/shaping/flight.h"

namespace batten {

// Each starts at a level waypoint, which the rider passes at `speed`, and ends level. `way` is 1 for right and -1 for
// left. A shape that is too big or too small for the speed is laid out for the nearest that would do.

/// Only its two ends.
Flight straightFlight(const Waypoint& start, double length);
Flight turnFlight(const Waypoint& start, double speed, double radius, double angle, double way);
/// `crest` is the force from the seat on top, in g.
Flight hillFlight(const Waypoint& start, double speed, double height, double crest);
Flight loopFlight(const Waypoint& start, double speed, double height, double way);
Flight corkscrewFlight(const Waypoint& start, double speed, double height, double way);
/// `rise` and `pitch` are negative for a drop. A small one does not get as steep.
std::vector<Flight> slopeFlights(const Waypoint& start, double speed, double rise, double pitch);
/// The shortest turn, straight, slope and turn that lead to another level waypoint. Empty if there is none.
std::vector<Flight> flightsBetween(const Waypoint& start, double speed, const Waypoint& end, double radius);

} // namespace batten
