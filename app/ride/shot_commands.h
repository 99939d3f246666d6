#pragma once

#include "app/ride/ride_actions.h"

namespace batten::app {

class PlaceEditing;
class Ride;

/// The commands that edit a spline's speed and its camera, and that write frames. They are put in `actions`.
void installShotCommands(Ride& ride, PlaceEditing& places, RideActions& actions);

} // namespace batten::app
