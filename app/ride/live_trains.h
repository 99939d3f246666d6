#pragma once

namespace batten::app {

class Ride;

/// Puts the models that riders carry on the viewport's stage. They are read on a worker.
void installTrains(Ride& ride);

} // namespace batten::app
