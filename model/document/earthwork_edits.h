#pragma once

#include "model/build/spans.h"
#include "model/document/document.h"

namespace batten {

/// Completes an edit of the contents of a spline: `id`, or else the active one. On a terrain, a spline that becomes a
/// road gets earthworks. A bridge or a tunnel and the range that the earthworks leave out for it change together,
/// whichever was edited.
void keepEarthworksInStep(const Document& document, const SplineContents& before, SplineContents& after,
                          std::optional<SplineId> id = {});

} // namespace batten
