#pragma once

namespace batten::app {

class Ride;

/// Lends the camera of the viewport's first pane to the ride, and gives it back afterwards.
void installRideView(Ride& ride);

} // namespace batten::app
