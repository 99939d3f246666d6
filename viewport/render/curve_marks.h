#pragma once

#include "model/document/document.h"
#include "viewport/tools/overlay.h"

namespace batten {

/// Each of the curves in its colour, with arrows for its direction. One that has no parts shows its bank.
void drawCurves(const Document& document, std::span<const SceneSpline* const> splines, bool names, Overlay& overlay);

} // namespace batten
