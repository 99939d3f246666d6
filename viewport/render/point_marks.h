#pragma once

#include "model/document/document.h"
#include "viewport/tools/overlay.h"

namespace batten {

/// Their points, thinned where they crowd, with the selection's handles. The active spline's points are numbered.
void drawPoints(const Document& document, std::span<const SceneSpline* const> splines, bool indices, Overlay& overlay);

} // namespace batten
