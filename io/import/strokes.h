#pragma once

#include "model/base/progress.h"
#include "model/curve/spline.h"

#include <functional>
#include <vector>

namespace batten::io {

/// What a `Pen` drew, without the weight of a spline's settings.
struct Stroke {
    std::vector<Point> points; ///< Two or more.
    bool closed = false;
    std::size_t group = 0; ///< Only strokes of one group are joined.
};

/// Joins strokes whose ends are within `gap`, in linear time. A chain stops where more than two ends meet, and runs
/// the way of its earliest stroke. `take` gets each in that order, with that stroke's index. An open stroke that lies
/// wholly within `gap` of its start is dropped, and their number is returned.
std::size_t chainStrokes(std::vector<Stroke> strokes, double gap, const std::function<void(Spline, std::size_t)>& take,
                         const Progress& progress);

} // namespace batten::io
