#pragma once

#include "model/base/progress.h"
#include "model/terrain/height_field.h"

namespace batten {

/// At a column and a row within the field, which need not be whole. NaN in a hole.
float valueAmongSamples(const HeightField& source, const Vec2& at);

/// The same land on a grid that starts at `corner`, an X and a Z. Past its edges, it is carried on level.
std::shared_ptr<const HeightField> resampled(const HeightField& source, int columns, int rows, const Vec2& corner,
                                             double cell, const Progress& progress = {});

} // namespace batten
