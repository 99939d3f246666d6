#pragma once

#include "model/scene/measured_channel.h"

#include <span>

namespace batten {

/// Few keys of a linear speed channel by which a rider is at these distances at these times, within `tolerance` metres.
/// Both rise strictly. None if one speed will do.
std::vector<MeasuredChannel::Key> fitPace(std::span<const double> times, std::span<const double> distances,
                                          double tolerance);

} // namespace batten
