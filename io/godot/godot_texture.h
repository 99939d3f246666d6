#pragma once

#include "model/build/mesh.h"

namespace batten::io {

/// An image and its mipmaps, as the `_data` of a PortableCompressedTexture2D. A small one loses nothing. A large one is
/// compressed for the graphics card, as Godot's importer would have it.
std::string godotTextureData(const Texture& texture, bool isNormalMap);

} // namespace batten::io
