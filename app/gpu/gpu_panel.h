#pragma once

namespace batten::app {

class Ride;

/// The GPU panel, and the preview that it controls.
void installGpu(Ride& ride);

} // namespace batten::app
