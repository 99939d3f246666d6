#pragma once

namespace batten::app {

class Ride;

/// Asks which camera's frames to write and where, and has `batten render` draw them. The document needs a camera.
void writeFrames(Ride& ride);

} // namespace batten::app
