#pragma once

#include "io/import/point_curves.h"
#include "io/json/json_parser.h"

namespace batten::io {

/// Gives the run's last position the up vector or quaternion in its object, which has the names that a CSV file's
/// columns would, or is a member such as `"up": [0, 1, 0]`. Returns how many members that took.
std::size_t addAttitude(PointRun& run, const Json& point);

} // namespace batten::io
