#pragma once

#include "io/mesh/gltf_builder.h"

namespace batten::io {

/// If the scene has junctions, adds the root `Junctions`, with an empty node for each and under that one for each turn.
/// Call it last, so that it renames no other node. `lineMaterial` is asked for only if there are lines to hide.
void addGltfNetwork(GltfBuilder& gltf, const Target& target, const Paving& paving,
                    const std::function<int()>& lineMaterial);

} // namespace batten::io
