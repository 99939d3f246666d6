#pragma once

#include "model/terrain/height_field.h"
#include "viewport/stage/stage.h"

namespace batten {

/// The ground from the column and row `low` to `high`, with a vertex every `stride` samples. However coarse, it stays
/// under the decks that were carved into it, and a skirt closes the cracks beside a neighbour of another stride.
/// The sides of the field reach down to the height `floor`.
Drawable terrainMesh(const HeightField& field, const glm::ivec2& low, glm::ivec2 high, int stride, double floor,
                     const std::shared_ptr<const Texture>& colors);

} // namespace batten
