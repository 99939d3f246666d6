#pragma once

#include "model/base/progress.h"
#include "model/ground/ground.h"
#include "model/shaping/shaped.h"

#include <functional>
#include <span>

namespace batten {

struct LayingOptions {
    /// Of a spline, by its index, at a key. Where two cross and these differ by over 2, the greater passes over the
    /// other. Without it, they are the heights that the splines have.
    std::function<double(std::size_t, double)> rank;
    Progress progress;
};

/// Sets the heights of a whole network at once, junctions included, and keeps its shape as seen from above. Ways follow
/// the ground, and lean with it where they have neighbours; bridges and tunnels run straight from end to end; and
/// whatever crosses another way is brought clear of it on ramps. An empty `ground` is level, at height 0.
std::vector<Shaped> layOnGround(std::span<const SceneSpline> splines, const Ground& ground,
                                const LayingOptions& options = {});

/// Throws an Error if there is nothing to lay splines on.
void requireGround(const Ground& ground);

} // namespace batten
