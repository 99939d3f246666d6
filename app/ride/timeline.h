#pragma once

#include "app/ride/ride_actions.h"

namespace batten::app {

class Ride;

/// The strip under the viewport, which is on show while the ride is in use.
void installTimeline(Ride& ride, const RideActions& actions);

} // namespace batten::app
