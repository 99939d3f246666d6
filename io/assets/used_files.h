#pragma once

#include "model/scene/scene.h"

#include <QStringList>

namespace batten::io {

/// The absolute paths, sorted, of the files that a scene's meshes may be made from: models and what they name, images,
/// the heightmap and reference meshes. They need not exist. It reads the models, and one that cannot be read adds its
/// folder, where what it lacks may yet arrive.
QStringList usedFiles(const Scene& scene);

/// Differs whenever the contents do. Empty for what is not a file that can be read.
QByteArray fileDigest(const QString& path);

} // namespace batten::io
