#pragma once

#include "viewport/tools/grab.h"
#include "viewport/tools/tool.h"

namespace batten {

/// The nearest multiple of `step`, as the number that typing it would give: 0.3, not 0.30000000000000004.
double roundedTo(double value, double step);

/// The point or curve under the cursor that snapping is set to take, other than those that `moving` carries along.
std::optional<Vec3> snapTargetAt(const ToolContext& context, const Pointer& pointer, const Grab* moving = nullptr);

/// Where a new point goes: on a snap target, on a surface, or else level with `near`. In a front or side view, and
/// above the horizon, it goes at the depth of `near`.
Vec3 placeUnderCursor(const ToolContext& context, const Pointer& pointer, const Vec3& near);

/// `to`, turned about `from` to a whole number of angle steps, if Shift is down or snapping is to angles and
/// `gridDecides` does not overrule that. The turn is about the vertical, or the line of sight of a front or side view.
Vec3 snappedInAngle(const ToolContext& context, const Pointer& pointer, const Vec3& from, const Vec3& to,
                    bool gridDecides);

/// True if a point that is dragged from `start` should land on the surface under the cursor: when snapping, and when
/// it was resting on one. So a road stays on the ground, and a bridge in the air.
bool landsOnSurfaces(const ToolContext& context, const Pointer& pointer, const Vec3& start);

/// The lifted surface straight above or below `place`, if that is no further from it than a cutting or an embankment.
std::optional<Vec3> groundNear(const ToolContext& context, const Vec3& place);

} // namespace batten
