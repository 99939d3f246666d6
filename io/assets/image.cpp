#include "io/assets/image.h"

#include "io/file_names.h"
#include "io/files.h"
#include "model/build/pattern.h"

#include <QFileInfo>

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include <algorithm>
#include <array>

namespace batten::io {
namespace {

constexpr int largestImageSide = 16'384;

struct RgbImage {
    explicit RgbImage(const Texture& texture) {
        const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
            stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(texture.bytes.data()),
                                  static_cast<int>(texture.bytes.size()), &width, &height, nullptr, 3),
            stbi_image_free);
        if (!decoded) // It has been decoded once before.
            throw std::bad_alloc();
        const auto* first = reinterpret_cast<const Pixel*>(decoded.get());
        pixels.assign(first, first + std::ptrdiff_t(width) * height);
    }

    using Pixel = std::array<stbi_uc, 3>;
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;
};

} // namespace

std::string pngOf(const std::uint8_t* pixels, int width, int height, int channels) {
    const auto append = [](void* png, void* block, int count) {
        static_cast<std::string*>(png)->append(static_cast<const char*>(block), static_cast<std::size_t>(count));
    };
    std::string png;
    if (!stbi_write_png_to_func(append, &png, width, height, channels, pixels, 0))
        throw std::bad_alloc();
    return png;
}

bool isOfferedImage(std::string_view bytes) {
    return std::ranges::none_of(std::array{"GIF8", "8BPS", "\x53\x80\xF6\x34", "#?", "P5", "P6"},
                                [&](const char* start) { return bytes.starts_with(start); });
}

Texture textureFromImage(std::string name, std::string bytes) {
    Texture texture{std::move(name), std::move(bytes)};
    const auto* data = reinterpret_cast<const stbi_uc*>(texture.bytes.data());
    const auto size = static_cast<int>(texture.bytes.size());
    const bool offered = isOfferedImage(texture.bytes);
    int width = 0;
    int height = 0;
    int channels = 0;
    if (offered && stbi_info_from_memory(data, size, &width, &height, &channels) &&
        std::max(width, height) > largestImageSide)
        throw Error(Text::tr("the image is over the limit of {0} pixels a side", Text::count(largestImageSide)));
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        offered ? stbi_load_from_memory(data, size, &width, &height, &channels, 0) : nullptr, stbi_image_free);
    if (!pixels)
        throw Error(Text::tr("the image is damaged, or is not a PNG, JPEG, TGA or BMP"));

    if (!texture.isPng() && !texture.isJpeg())
        texture.bytes = pngOf(pixels.get(), width, height, channels);
    return texture;
}

std::shared_ptr<const Texture> channelAsGrey(const std::shared_ptr<const Texture>& texture, int channel) {
    const RgbImage image(*texture);
    if (std::ranges::all_of(image.pixels,
                            [](const RgbImage::Pixel& rgb) { return rgb[0] == rgb[1] && rgb[1] == rgb[2]; }))
        return texture;
    std::vector<stbi_uc> grey(image.pixels.size());
    std::ranges::transform(image.pixels, grey.begin(),
                           [&](const RgbImage::Pixel& rgb) { return rgb.at(std::size_t(channel)); });
    return std::make_shared<const Texture>(Texture{texture->name + (channel == 0 ? "_red" : "_green"),
                                                   pngOf(grey.data(), image.width, image.height, 1),
                                                   texture->sampling});
}

std::shared_ptr<const Texture> packedRoughness(const Texture& roughness) {
    RgbImage image(roughness);
    for (RgbImage::Pixel& rgb : image.pixels)
        rgb = {255, rgb[1], 255};
    return std::make_shared<const Texture>(Texture{roughness.name + "_packed",
                                                   pngOf(image.pixels.front().data(), image.width, image.height, 3),
                                                   roughness.sampling});
}

Texture textureOfPattern(Pattern pattern) {
    const PatternImage image = drawPattern(pattern);
    return {std::string(patternNames.at(std::size_t(pattern))), pngOf(image.pixels.data(), image.side, image.side, 3)};
}

Texture readTextureFile(const QString& path) {
    const QFileInfo file(path);
    if (!isFile(path))
        throw FileError(path, Text::tr("there is no such image file"));
    return withFile(path, [&] { return textureFromImage(file.completeBaseName().toStdString(), readFile(path)); });
}

Vec2 sizeOf(const Texture& texture) {
    glm::ivec2 size(0);
    stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(texture.bytes.data()),
                          static_cast<int>(texture.bytes.size()), &size.x, &size.y, nullptr);
    return size;
}

} // namespace batten::io
