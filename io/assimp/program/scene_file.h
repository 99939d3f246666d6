#pragma once

#include "model/curve/geometry.h"

#include <QString>

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace batten::io::assimp {

/// Assimp believes the sizes that a damaged file states, and may go round in circles. A sound file needs a small part
/// of these allowances, even where it is compressed.
void limitEffort(std::size_t inputBytes);

/// What `importer` has just read. Throws an Error with its reason if that is nothing.
const aiScene& requireScene(const Assimp::Importer& importer, const aiScene* scene);

/// The scene in a file, which `importer` owns. `steps` are Assimp's post-processing flags. Throws an Error.
const aiScene& readScene(Assimp::Importer& importer, const QString& path, unsigned steps);

/// What goes above the root node to give +Y up and metres. Only FBX needs one: Assimp puts DAE's in the root itself.
Mat4 toBattenSpace(const aiScene& scene);

inline Vec3 toVec3(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

inline Mat4 toMat4(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

} // namespace batten::io::assimp
