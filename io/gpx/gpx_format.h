#pragma once

#include "io/format.h"

namespace batten::io {

/// A spline for each route, and each segment of a track.
Reading readGpx(Source& source);

/// A track for each spline, and a waypoint for each marker.
void writeGpx(const Target& target);

} // namespace batten::io
