#pragma once

#include "model/motion/course.h"

namespace batten {

/// Metres a second squared that friction and drag take from a rider. `bend` is as `bendAt` gives it.
double resistance(const Motion& motion, const Vec3& tangent, const Vec3& bend, double speed);

/// Under gravity, from the start to the end or a stall. The curve must have some length.
Course coast(const Motion& motion, const Curve& curve);

} // namespace batten
