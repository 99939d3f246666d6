#pragma once

#include "model/build/build_site.h"
#include "model/game/cuts.h"

#include <map>

namespace batten {

/// One extrusion in one chunk.
struct SweptChunk {
    std::vector<std::shared_ptr<const Model>> levels; ///< None if it has no triangles there.
    Mesh surface; ///< The positions of the full level, without any caps that a wheel would catch on.
};

/// Sweeps a spline's extrusions again, apart from cables, with a ring on each cut: at full detail, and then at `lods`
/// coarser levels, which have the same borders. Gives each one's chunks, by the index of its part.
std::map<std::size_t, std::vector<SweptChunk>> sweptLevels(const SceneSpline& spline, BuildSite site, const Cuts& cuts,
                                                           int lods, double headroom, const BuildOptions& options);

} // namespace batten
