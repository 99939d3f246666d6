#pragma once

#include "model/terrain/height_field.h"

namespace batten {

/// Grass, rock or bare earth at a column and row, in linear light, for a terrain without an image.
glm::vec3 groundColorAt(const HeightField& field, const glm::ivec2& at, const glm::vec3& normal);

} // namespace batten
