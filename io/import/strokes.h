#pragma once

#include "model/base/progress.h"
#include "model/curve/spline.h"
#include "model/scene/channel.h"

#include <functional>
#include <vector>

namespace batten::io {

/// What a `Pen` drew, without the weight of a spline's settings.
struct Stroke {
    std::vector<Point> points; ///< Two or more.
    bool closed = false;
    std::size_t group = 0;          ///< Only strokes of one group are joined.
    std::vector<ChannelKey> widths; ///< From edge to edge, with keys at both ends. Empty if it has no width.

    static Stroke of(Spline spline) { return {std::move(spline.points), spline.closed}; }
    std::size_t segmentCount() const { return points.size() - (closed ? 0 : 1); }
};

/// Adds a key to the end of a stroke's widths, and keeps only the first and last of a run of one width.
void addWidth(std::vector<ChannelKey>& widths, const ChannelKey& key);

/// Joins strokes whose ends are within `gap`, in linear time. A chain stops where more than two ends meet, and runs
/// the way of its earliest stroke. `take` gets each in that order, with that stroke's index. An open stroke that lies
/// wholly within `gap` of its start is dropped, and their number is returned.
std::size_t chainStrokes(std::vector<Stroke> strokes, double gap, const std::function<void(Stroke, std::size_t)>& take,
                         const Progress& progress);

} // namespace batten::io
