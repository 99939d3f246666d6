#pragma once

#include "io/format.h"
#include "io/godot/godot_resources.h"
#include "model/junctions/paving.h"

namespace batten::io {

/// Writes the meshes and shapes of the scene's carved terrain, and their nodes, as children of the node `parent`.
void writeGodotTerrain(const Target& target, const Paving& paving, GodotResources& resources, Sink& nodes,
                       const std::string& parent, const Progress& progress);

} // namespace batten::io
