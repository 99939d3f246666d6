#pragma once

#include "model/shaping/shaped.h"

namespace batten {

enum class JoinAt : std::uint8_t { Nearest, Start, End };

/// One spline from two open ones, with the settings and the direction of the first. Ends within 1e-6 m merge; others
/// get a new segment between them. If the far ends meet as well, the result is a loop. Each part stays on its own
/// stretch, unless the other spline has no parts, or has that one too.
Shaped join(const SceneSpline& first, const SceneSpline& second, JoinAt firstAt = JoinAt::Nearest,
            JoinAt secondAt = JoinAt::Nearest);

struct Joined {
    Shaped whole;
    std::vector<SplineId> absorbed;
};

/// Joins the others to the first, the nearest each time, until none is left or the result is a loop. There are two or
/// more, all open and with points.
Joined joinAll(std::span<const SceneSpline* const> splines);

} // namespace batten
