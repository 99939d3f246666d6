#pragma once

#include "io/mesh/movers.h"
#include "io/usd/usd_output.h"

namespace batten::io::usd {

inline constexpr int timeCodesPerSecond = 30;

/// The attributes that move a prim for these seconds, with its lens if it is a camera. Returns the count of its keys
/// and, unless it is a car, how far they stray.
Figures writeMotion(Output& out, const Mover& mover, double seconds, const EngineTolerance& tolerance,
                    const Progress& progress);

} // namespace batten::io::usd
