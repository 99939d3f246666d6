#pragma once

#include "viewport/stage/stage.h"

namespace batten {

class Rider;

/// A box stands in for a model that cannot be read, and `fault` then says why.
Drawable drawableCar(Train train, const Assets& assets, std::string& fault);

/// Puts `car` wherever the rider's train has one at that time.
void addCars(Stage& stage, const Drawable& car, const Rider& rider, double time);

} // namespace batten
