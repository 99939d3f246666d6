#pragma once

#include "io/mesh/mesh_scene.h"
#include "io/usd/usd_output.h"

namespace batten::io::usd {

/// Writes a `UsdPreviewSurface` for each of the scene's materials into the open prim, whose path is `scope`, and their
/// images beside the target. Returns the materials' paths.
std::vector<std::string> writeMaterials(Output& out, const Target& target, const MeshScene& scene,
                                        const std::string& scope);

} // namespace batten::io::usd
