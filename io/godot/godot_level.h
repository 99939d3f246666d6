#pragma once

#include "io/godot/godot_motion.h"
#include "model/junctions/paving.h"

namespace batten::io {

/// What makes a Godot 4 scene a whole level: the meshes, copies, terrain and colliders. Writes their sub-resources to
/// `sink`, and returns the text of their nodes, which go under the root. The report must have the curves already, for
/// which the first third of the progress is left.
std::string writeGodotLevel(Sink& sink, const Target& target, const Paving& paving, GodotMotionWriter& motion);

} // namespace batten::io
