#pragma once

#include "model/build/build.h"

namespace batten {

struct PlacedCollider {
    Mesh* mesh = nullptr; ///< Welded.
    Copy placing;         ///< From its frame to the world.
};

/// Moves each collider whose rim meets another's into the first of them, and welds them there. A physics engine rolls
/// a body smoothly only over edges inside one mesh: at the rim of the next it bumps, however exactly the two meet.
void joinColliders(std::span<const PlacedCollider> colliders);

} // namespace batten
