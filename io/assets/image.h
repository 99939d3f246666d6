#pragma once

#include "model/build/mesh.h"

#include <QString>

namespace batten::io {

/// Width and height, in pixels.
Vec2 sizeOf(const Texture& texture);

/// A PNG file of rows from the top, with a byte for each channel.
std::string pngOf(const std::uint8_t* pixels, int width, int height, int channels);

/// stb picks its decoder by content, and those of the kinds that we do not offer are the least tried.
bool isOfferedImage(std::string_view bytes);

/// Checks that the bytes are a whole image. PNG and JPEG stay as they are; TGA, BMP and GIF become PNG, which every
/// output format takes. Throws an Error.
Texture textureFromImage(std::string name, std::string bytes);

/// The same for a file. Throws a FileError.
Texture readTextureFile(const QString& path);

/// One channel of an image, 0 for red or 1 for green, as a grey image. An image that is grey is returned as it is.
std::shared_ptr<const Texture> channelAsGrey(const std::shared_ptr<const Texture>& texture, int channel);
/// glTF's image for a roughness map: roughness in green, and a full blue that leaves the material's metal as it is.
std::shared_ptr<const Texture> packedRoughness(const Texture& roughness);

Texture textureOfPattern(Pattern pattern);

} // namespace batten::io
