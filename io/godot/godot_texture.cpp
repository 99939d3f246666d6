#include "io/godot/godot_texture.h"

#include "io/assets/image.h"
#include "io/sink.h"

#include <stb/stb_dxt.h>
#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>

#include <algorithm>

namespace batten::io {
namespace {

/// Values of Godot's Image.Format.
enum class GodotPixels : std::uint32_t { Rgb = 4, Rgba = 5, Dxt1 = 17, Dxt5 = 19, TwoChannelBlocks = 21 };

struct MipLevel {
    glm::ivec2 size{0};
    int channels = 3;
    std::vector<std::uint8_t> pixels;

    static MipLevel of(const Texture& texture) {
        const auto* bytes = reinterpret_cast<const stbi_uc*>(texture.bytes.data());
        MipLevel level;
        stbi_info_from_memory(bytes, int(texture.bytes.size()), nullptr, nullptr, &level.channels);
        level.channels = level.channels % 2 == 0 ? 4 : 3;
        const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(stbi_load_from_memory(bytes, int(texture.bytes.size()),
                                                                                      &level.size.x, &level.size.y,
                                                                                      nullptr, level.channels),
                                                                stbi_image_free);
        if (!decoded) // It has been decoded once before.
            throw std::bad_alloc();
        level.pixels.assign(decoded.get(), decoded.get() + level.offsetOf(0, level.size.y));
        return level;
    }

    std::size_t offsetOf(int x, int y) const { return (std::size_t(y) * size.x + x) * channels; }

    MipLevel halved() const {
        MipLevel half{glm::max(size / 2, 1), channels};
        half.pixels.resize(half.offsetOf(0, half.size.y));
        if (!stbir_resize_uint8_generic(pixels.data(), size.x, size.y, 0, half.pixels.data(), half.size.x, half.size.y,
                                        0, channels, STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_CLAMP, STBIR_FILTER_BOX,
                                        STBIR_COLORSPACE_LINEAR, nullptr))
            throw std::bad_alloc();
        return half;
    }

    void writeBlock(Sink& sink, int left, int top, GodotPixels format) const {
        const int taken = format == GodotPixels::TwoChannelBlocks ? 2 : 4;
        std::array<std::uint8_t, 64> block{};
        block.fill(255);
        for (int i = 0; i < 16; ++i) {
            std::copy_n(&pixels[offsetOf(std::min(left + i % 4, size.x - 1), std::min(top + i / 4, size.y - 1))],
                        std::min(channels, taken), &block.at(std::size_t(i) * taken));
        }
        std::array<std::uint8_t, 16> packed{};
        if (format == GodotPixels::TwoChannelBlocks)
            stb_compress_bc5_block(packed.data(), block.data());
        else
            stb_compress_dxt_block(packed.data(), block.data(), int(format == GodotPixels::Dxt5), STB_DXT_NORMAL);
        sink.writeRecords<std::uint8_t>(std::span(packed).first(format == GodotPixels::Dxt1 ? 8 : 16));
    }
};

} // namespace

std::string godotTextureData(const Texture& texture, bool isNormalMap) {
    constexpr int mostLosslessPixels = 512 * 512;
    std::vector levels{MipLevel::of(texture)};
    while (levels.back().size != glm::ivec2(1))
        levels.push_back(levels.back().halved());
    const glm::uvec2 size = levels.front().size;
    const bool hasAlpha = levels.front().channels == 4;
    const bool inBlocks = size.x * size.y > mostLosslessPixels && size % 4U == glm::uvec2(0);
    GodotPixels format = hasAlpha ? GodotPixels::Rgba : GodotPixels::Rgb;
    if (inBlocks)
        format = isNormalMap ? GodotPixels::TwoChannelBlocks : hasAlpha ? GodotPixels::Dxt5 : GodotPixels::Dxt1;

    // The mode is Lossless or S3TC. Godot tells a PNG by its content.
    const std::uint32_t mode = inBlocks ? 3 : 0;
    Sink sink;
    sink.writeRecords<std::uint32_t>(
        std::array{mode, std::uint32_t(format), std::uint32_t(levels.size()), size.x, size.y});
    for (const MipLevel& level : levels) {
        if (inBlocks) {
            for (int top = 0; top < level.size.y; top += 4) {
                for (int left = 0; left < level.size.x; left += 4)
                    level.writeBlock(sink, left, top, format);
            }
        } else {
            const std::string png = pngOf(level.pixels.data(), level.size.x, level.size.y, level.channels);
            sink.writeRecords<std::uint32_t>(std::array{std::uint32_t(png.size())});
            sink.write(png);
        }
    }
    return sink.take();
}

} // namespace batten::io
