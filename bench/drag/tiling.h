#pragma once

#include "model/scene/scene.h"

#include <QString>

namespace batten::bench {

/// A scene that has a terrain, repeated side by side with all its splines and junctions. The original stays where it
/// is, and comes first. The heights are written to `heightmap`, a path that ends in .r16.
Scene tiled(const Scene& scene, int across, int down, const QString& heightmap);

} // namespace batten::bench
