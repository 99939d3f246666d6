#pragma once

#include "io/format.h"

namespace batten::io {

/// NoLimits 2's track spline: evenly spaced frames, in a file for each spline. It is read as a point list.
void writeNoLimitsTrack(const Target& target);

} // namespace batten::io
