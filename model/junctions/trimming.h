#pragma once

#include "model/build/settled_spline.h"
#include "model/junctions/paving.h"

namespace batten::paving {

/// The same parts in the same order, with ranges that leave out what junctions have claimed. Nothing if they have
/// claimed nothing.
std::optional<Parts> partsKeptOut(const SettledSpline& road, std::span<const Paving::Claim> all);

} // namespace batten::paving
