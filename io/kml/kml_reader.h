#pragma once

#include "io/format.h"

namespace batten::io {

/// A spline for each line, ring and track of each placemark.
Reading readKml(Source& source);

} // namespace batten::io
