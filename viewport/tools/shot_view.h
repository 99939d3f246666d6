#pragma once

#include "model/motion/shot.h"
#include "viewport/tools/overlay.h"

namespace batten {

/// The largest rectangle of that width over height which a view holds in its middle.
Region frameWithin(const Vec2& viewSize, double aspect);

/// Makes the view show what the shot does, over the middle `frameHeight` of its pixels.
void lookThrough(Camera& camera, const CameraPose& pose, double frameHeight);

/// Dims all that lies outside the frame.
void drawFrameBorders(Overlay& overlay, double aspect, const QString& caption);

/// A pyramid of a steady size on screen, with a fin on its upper side.
void drawFrustum(Overlay& overlay, const CameraPose& pose, double aspect, const Ink& ink);

} // namespace batten
