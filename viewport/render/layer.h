#pragma once

#include "gpu/texture.h"
#include "viewport/render/area.h"

namespace batten {

/// A picture out of sight, which takes no memory until it is first drawn into. It is made, used and destroyed with its
/// context current.
class Layer {
public:
    enum class Kind : std::uint8_t { ColorAndDepth, Color, FineColor };

    explicit Layer(Kind kind = Kind::ColorAndDepth) : kind_(kind) {}

    /// Makes it the framebuffer and the viewport. At a new size it holds nothing of use.
    void bind(const glm::ivec2& size);
    /// Into the bound framebuffer.
    void copy(GLbitfield buffers, const glm::ivec2& corner = glm::ivec2(0)) const;
    void copy(GLbitfield buffers, const Area& area) const;
    /// From 0 to 1, at a device pixel from the bottom left.
    float depthAt(const glm::ivec2& pixel) const;

    const gpu::TextureObject& colors() const { return colors_; }
    const gpu::TextureObject& depths() const { return depths_; }

private:
    Kind kind_;
    gpu::Framebuffer framebuffer_;
    gpu::TextureObject colors_;
    gpu::TextureObject depths_;
    glm::ivec2 size_{0};
};

} // namespace batten
