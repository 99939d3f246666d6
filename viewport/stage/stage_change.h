#pragma once

#include "viewport/stage/stage.h"

#include <optional>

namespace batten {

/// How one stage differs from the one before it, outlines apart. Meshes are given by their indices.
struct StageChange {
    StageChange(const Stage& before, const Stage& after);

    bool isEmpty() const { return gone.empty() && come.empty() && recut.empty(); }

    std::vector<std::size_t> gone;
    std::vector<std::size_t> come;
    /// The bounds of patches that were taken from a mesh that stays, or given back to it, as when a stretch of a long
    /// road is dragged.
    std::vector<Box> recut;
    std::vector<std::optional<std::size_t>> formerly; ///< For each mesh of the later stage, its place in the earlier.
};

/// Adds the bounds of each of its patches, in the world.
void addPatchBounds(const StagedMesh& mesh, std::vector<Box>& boxes);

} // namespace batten
