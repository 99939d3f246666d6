#pragma once

#include "model/curve/cubic.h"

namespace batten {

/// Towards the centre of the bend, and as long as the curvature in 1/metres. Always finite.
Vec3 bendAt(const Cubic& cubic, double t);

} // namespace batten
