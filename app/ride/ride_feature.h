#pragma once

namespace batten::app {

class PlaceEditing;
class Ride;

/// The Motion panel, the timeline and their commands, and the riders and cameras in the viewport.
Ride& installRide(PlaceEditing& places);

} // namespace batten::app
