#pragma once

#include "model/terrain/carving.h"

namespace batten::io {

/// The scene's terrain before any earthworks, or null if it has none. Throws an Error. The last one is kept until its
/// file changes, so asking again is cheap, with another origin, cell or height too. Safe on any thread.
std::shared_ptr<const HeightField> loadTerrain(const SceneSettings& settings, const Progress& progress = {});

/// The same after its earthworks; the fields are null if there is no terrain. The last result is kept, so only what
/// has changed since is carved. `paved` is as for `carve`.
Carving carvedTerrain(const Scene& scene, const Progress& progress = {}, const Paving* paved = nullptr);

/// What a user should know of a terrain's file, such as that 8 bits give steps. Throws an Error.
std::vector<std::string> terrainNotes(const SceneSettings& settings);

// For reports.
std::string describeGrid(const HeightGrid& grid);
std::string describeVolumes(const EarthVolumes& volumes);

} // namespace batten::io
