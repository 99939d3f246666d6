#pragma once

#include "model/junctions/paving_memory.h"

namespace batten::paving {

/// Lays out the stale junctions again. Returns the sites that go, and those that come in their place.
std::pair<Paving::Sites, Paving::Sites> planStale(Paving::Memory& memory, const Progress& progress);

} // namespace batten::paving
