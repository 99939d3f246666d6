#pragma once

#include "io/format.h"

namespace batten::io {

/// A spline for each line, and each ring of a polygon.
Reading readGeoJson(Source& source);
bool isGeoJson(const Source& source);

/// A LineString for each spline, and a Point for each marker.
void writeGeoJson(const Target& target);

} // namespace batten::io
