#pragma once

namespace batten::app {

class Ride;

/// Draws each rider as a dart or a frustum, the follower's trip, and a tick at each of its seconds.
void installRiderMarks(Ride& ride);

/// Seconds from one mark to the next: 1, 2, 5, 10, 30 or 60, or such a count of minutes, and no less than `least`.
double roundSeconds(double least);

} // namespace batten::app
