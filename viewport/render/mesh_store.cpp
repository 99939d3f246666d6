#include "viewport/render/mesh_store.h"

#include "model/build/drawing.h"
#include "viewport/stage/decoding.h"

namespace batten {
namespace {

/// The top row goes first, which puts it at v = 0.
void uploadImage(const QImage& rgba, const Sampling& sampling) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, rgba.width(), rgba.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 rgba.constBits());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    sampling.magFilter == Sampling::nearest ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, sampling.wrapU);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, sampling.wrapV);
}

} // namespace

template <typename Item, typename Convert>
const gpu::Buffer& MeshStore::bufferOfRun(std::map<RunKey, gpu::Buffer>& buffers, std::size_t owner,
                                          const std::vector<Item>& items, const Patch::Run& run,
                                          const Convert& convert) {
    const auto [entry, isNew] = buffers.try_emplace({owner, run.first, run.count});
    if (isNew) {
        const auto records = convert(std::span(items).subspan(run.first, run.count));
        entry->second.upload(GL_COPY_WRITE_BUFFER, std::span(records), GL_STATIC_DRAW);
        bytesUploaded_ += std::span(records).size_bytes();
    }
    return entry->second;
}

void MeshStore::draw(const std::shared_ptr<const Built>& built, const Patch& patch) {
    constexpr GLuint copyLocation = 3;
    constexpr GLuint colorLocation = 6;
    const BuiltPart& part = built->parts[patch.part];
    const Mesh& mesh = part.model->submeshes[patch.submesh].mesh;
    ModelBuffers& buffers = models_[part.model];
    const auto rebased = [&](std::span<const std::uint32_t> indices) {
        std::vector<std::uint32_t> own(indices.begin(), indices.end());
        for (std::uint32_t& index : own)
            index -= std::uint32_t(patch.vertices.first);
        return own;
    };
    array_.describe(bufferOfRun(buffers.vertices, patch.submesh, mesh.vertices, patch.vertices, std::identity()),
                    {3, 3, 2});
    array_.describe(bufferOfRun(copies_[built], patch.part, part.copies, patch.copies, copyRecords), {3, 4, 3}, 1,
                    copyLocation);
    if (mesh.colors.empty()) {
        glDisableVertexAttribArray(colorLocation);
    } else {
        array_.describe(bufferOfRun(buffers.colors, patch.submesh, mesh.colors, patch.vertices, std::identity()), {4},
                        0, colorLocation);
    }
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER,
                 bufferOfRun(buffers.indices, patch.submesh, mesh.indices, patch.indices, rebased).id());
    glDrawElementsInstanced(GL_TRIANGLES, GLsizei(patch.indices.count), GL_UNSIGNED_INT, nullptr,
                            GLsizei(patch.copies.count));
    trianglesDrawn_ += patch.triangleCount();
}

void MeshStore::bindTexture(const std::shared_ptr<const Texture>& texture, GLuint unit) {
    const auto [entry, isNew] = textures_.try_emplace(texture ? texture : blank_);
    entry->second.bind(unit);
    if (isNew) {
        uploadImage(imageToDraw(texture.get()).convertToFormat(QImage::Format_RGBA8888),
                    texture ? texture->sampling : Sampling());
    }
}

void MeshStore::bindImage(const std::shared_ptr<const QImage>& image) {
    const auto [entry, isNew] = images_.try_emplace(image);
    entry->second.bind(0);
    if (isNew) {
        GLint largest = 0;
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
        uploadImage(image->scaled(image->size().boundedTo({largest, largest})),
                    {.magFilter = Sampling::nearest, .wrapU = Sampling::clamp, .wrapV = Sampling::clamp});
    }
}

void MeshStore::dropUnused(bool inAHurry) {
    if (inAHurry && copies_.size() <= keptAtLastDrop_ + keptAtLastDrop_ / 16)
        return;
    const auto expired = [](const auto& entry) { return entry.first.expired(); };
    std::erase_if(models_, expired);
    std::erase_if(copies_, expired);
    std::erase_if(textures_, expired);
    std::erase_if(images_, expired);
    keptAtLastDrop_ = copies_.size();
}

} // namespace batten
