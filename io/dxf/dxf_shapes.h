#pragma once

#include "io/dxf/dxf_records.h"
#include "io/import/findings.h"
#include "io/import/pen.h"
#include "io/import/strokes.h"

namespace batten::io::dxf {

/// The axes of the record's object coordinate system, which its extrusion direction sets.
Mat3 objectAxes(const Records& record);

/// A writer may leave out a z, but an entity without x and y has lost lines, and is refused.
Vec3 requiredPoint(const Records& record, int code);

/// Draws a polyline a vertex at a time, in its own coordinate system.
class PolylinePen {
public:
    /// `bulge` is the tangent of a quarter of the angle that the segment after this vertex turns left by, and
    /// `widths` are those at its start and end.
    void add(const Vec3& vertex, double bulge, const Vec2& widths);
    bool empty() const { return !pen_; }
    Stroke finish(bool closed, const Mat3& axes) &&;

private:
    std::optional<Pen> pen_;
    double bulge_ = 0;
    Vec2 nextWidths_{0};
    double segments_ = 0;
    std::vector<ChannelKey> widths_;
};

/// The curve of an entity that is a single record, or nothing if it is of another type. One without length may have
/// fewer than two points.
std::optional<Stroke> shapeOf(const Records& record, Findings& findings);

} // namespace batten::io::dxf
