#pragma once

#include "model/scene/scene.h"
#include "model/terrain/height_field.h"

namespace batten {

/// Lifts onto the land the splines of a map that has no elevations, and so lies at height zero. A stretch that is
/// raised or sunk, as a bridge is, takes no shape from the land between its ends. Junctions stay together. Returns how
/// many splines moved.
std::size_t layMapOnLand(std::span<SceneSpline> splines, const HeightField& land);

/// The note on that many.
std::string laidOnLandNote(std::size_t splines);

} // namespace batten
