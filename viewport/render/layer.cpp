#include "viewport/render/layer.h"

#include "model/base/error.h"

namespace batten {

void Layer::bind(const glm::ivec2& size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glViewport(0, 0, size.x, size.y);
    if (size == size_)
        return;
    const auto attach = [&](const gpu::TextureObject& texture, GLint storage, GLenum format, GLenum attachment) {
        texture.bind(0);
        glTexImage2D(GL_TEXTURE_2D, 0, storage, size.x, size.y, 0, format, GL_FLOAT, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.id(), 0);
    };
    attach(colors_, kind_ == Kind::FineColor ? GL_RGBA16 : GL_RGBA8, GL_RGBA, GL_COLOR_ATTACHMENT0);
    if (kind_ == Kind::ColorAndDepth)
        attach(depths_, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_DEPTH_ATTACHMENT);
    glBindTexture(GL_TEXTURE_2D, 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error(Text::tr("the graphics driver cannot make a picture of {0} by {1} pixels", size.x, size.y));
    size_ = size;
}

void Layer::copy(GLbitfield buffers, const glm::ivec2& corner) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glBlitFramebuffer(0, 0, size_.x, size_.y, corner.x, corner.y, corner.x + size_.x, corner.y + size_.y, buffers,
                      GL_NEAREST);
}

void Layer::copy(GLbitfield buffers, const Area& area) const {
    const auto& [low, high] = area;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glBlitFramebuffer(low.x, low.y, high.x, high.y, low.x, low.y, high.x, high.y, buffers, GL_NEAREST);
}

float Layer::depthAt(const glm::ivec2& pixel) const {
    float depth = 1;
    if (glm::any(glm::lessThan(pixel, glm::ivec2(0))) || glm::any(glm::greaterThanEqual(pixel, size_)))
        return depth;
    GLint before = 0;
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &before);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glReadPixels(pixel.x, pixel.y, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, GLuint(before));
    return depth;
}

} // namespace batten
