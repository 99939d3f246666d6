#pragma once

#include "model/curve/geometry.h"

#include <optional>
#include <span>
#include <vector>

namespace batten {

/// A circuit that a path goes round.
struct Laps {
    std::size_t first = 0;  ///< The sample at which its first lap starts.
    std::vector<Vec3> mean; ///< For each sample of that lap, the average of all. The last repeats the first.
    double count = 1;
    double strayed = 0; ///< Metres of the path that are off it, such as a pit lane.
};

/// Nothing unless the path, of smooth and evenly spaced samples, is mostly laps that run the same way within `reach`
/// metres of each other in plan, and about `heightReach` in height.
std::optional<Laps> findLaps(std::span<const Vec3> path, double reach, double heightReach);

} // namespace batten
