#pragma once

#include "io/mesh/mesh_scene.h"
#include "io/usd/usd_output.h"

namespace batten::io::usd {

/// Opens a `Mesh` and writes it, with a subset for each material if it has several. The caller closes it.
/// `materialPaths` has one for each of the scene's materials.
void openMesh(Output& out, const PrimName& name, const SharedMesh& mesh, const MeshScene& scene,
              std::span<const std::string> materialPaths, bool isCollider);

} // namespace batten::io::usd
