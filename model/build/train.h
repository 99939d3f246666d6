#pragma once

#include "model/build/build.h"

namespace batten {

/// One car, facing +Z with +Y up, at the train's size. Throws an Error if its file is missing or broken.
std::shared_ptr<const Model> carModel(const Train& train, const Assets& assets);

/// Where `carModel` stands for a frame from `Rider::carAt`.
Copy carPlacing(const Frame& frame);

} // namespace batten
