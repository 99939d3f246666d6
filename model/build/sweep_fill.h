#pragma once

#include "model/build/polygon_fill.h"

namespace batten {

/// `fillPolygon` in n log n time, by a line that sweeps across the outline. Its triangles may be thin. Nothing if lines
/// cross, and perhaps if they touch.
std::optional<FillTriangles> fillBySweep(std::span<const Vec2> points, std::span<const std::size_t> holeStarts);

} // namespace batten
