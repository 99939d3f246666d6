#pragma once

#include "model/curve/cubic.h"

#include <cstdint>
#include <span>
#include <vector>

namespace batten {

struct ParameterRange {
    double from = 0;
    double to = 1;
};

// A tangent is steep within 30° of the unit vector `up` or its opposite.

inline constexpr std::size_t cubicsInASieve = 64;

/// A bit for each of up to that many cubics, which is clear if it is plainly steep nowhere.
std::uint64_t maybeSteep(std::span<const Cubic> cubics, const Vec3& up);

/// A cubic's steep parts, in order.
std::vector<ParameterRange> steepRanges(const Cubic& cubic, const Vec3& up);

} // namespace batten
