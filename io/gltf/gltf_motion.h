#pragma once

#include "io/gltf/gltf_lenses.h"
#include "io/gltf/gltf_nodes.h"
#include "io/import/findings.h"

namespace batten::io {

/// Adds the path through the world of each node whose translation is animated, and of each camera that its parents
/// carry. If that finds no curve at all, it adds the paths of whatever else they carry. With `lenses`, a camera
/// keeps its timing and aim.
void addGltfMotion(const tinygltf::Model& model, const GltfNodes& nodes, const GltfLenses* lenses,
                   const ImportOptions& options, Findings& findings);

} // namespace batten::io
