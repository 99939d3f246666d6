#pragma once

#include "model/build/mesh.h"

namespace batten {

/// Texels between a lightmap's islands, and round its rim.
inline constexpr int lightmapGap = 2;

struct Lightmapped {
    Model model;
    int size = 0; ///< Texels on a side. At this size or more the islands are `lightmapGap` apart.
};

/// The same triangles with `secondUvs` that lay all of them out in one square, without overlaps. A model whose texture
/// coordinates are `inMetres`, as Batten's own are, is unrolled along them, so that a winding road becomes straight.
Lightmapped withLightmapUvs(const Model& model, bool inMetres);

} // namespace batten
