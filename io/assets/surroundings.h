#pragma once

#include "model/build/build.h"
#include "model/ground/ground.h"

namespace batten {
class Paving;
}

namespace batten::io {

/// The terrain before any earthworks, and every reference mesh, on show or not. Throws an Error. Safe on any thread.
Ground untouchedGround(const SceneSettings& settings, const Progress& progress = {});

/// `assetsOf`, with the ground and the decks of the scene, which must outlive the result. Those are read and indexed
/// only when a part asks. The ground is the carved terrain and every reference mesh, on show or not, or without any
/// the plane at height 0. `paved` is as for `carve`, and must outlive it too.
Assets assetsWithGround(const Scene& scene, const Progress& progress = {}, const Paving* paved = nullptr);

} // namespace batten::io
