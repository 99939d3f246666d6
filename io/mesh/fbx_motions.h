#pragma once

#include "io/assimp/wire.h"
#include "io/mesh/movers.h"

namespace batten::io {

/// The movers of every spline as one take, baked, in the file's units. Returns each spline's figures.
std::vector<Figures> writeFbxMotions(WireWriter& wire, const std::vector<std::vector<Mover>>& movers,
                                     double unitsPerMetre, const Progress& progress);

} // namespace batten::io
