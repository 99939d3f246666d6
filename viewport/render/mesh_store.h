#pragma once

#include "gpu/texture.h"
#include "viewport/stage/stage.h"

#include <map>

namespace batten {

/// Meshes, copies and textures on the GPU. Each patch is uploaded when it is first drawn, so a long road costs only
/// what has been in view.
class MeshStore {
public:
    /// Draws with the attributes of scene/surface.vert.
    void draw(const std::shared_ptr<const Built>& built, const Patch& patch);
    /// White for a null texture.
    void bindTexture(const std::shared_ptr<const Texture>& texture, GLuint unit);
    /// To unit 0. Its pixels stay square when it is magnified, so that a path can be fitted to them.
    void bindImage(const std::shared_ptr<const QImage>& image);

    /// Frees what was made from things that no longer exist. In a hurry it waits until enough has been replaced to
    /// repay the search.
    void dropUnused(bool inAHurry);

    std::size_t bytesUploaded() const { return bytesUploaded_; } ///< Of meshes and copies, so far.
    std::size_t trianglesDrawn() const { return trianglesDrawn_; }

private:
    template <typename Source, typename Value>
    using Cache = std::map<std::weak_ptr<const Source>, Value, std::owner_less<>>;
    using RunKey = std::array<std::size_t, 3>; ///< A submesh or a part, and a run of it.

    struct ModelBuffers {
        std::map<RunKey, gpu::Buffer> vertices;
        std::map<RunKey, gpu::Buffer> colors;
        std::map<RunKey, gpu::Buffer> indices;
    };

    /// The buffer for a run of `items`, filled on first use with what `convert` makes of that run.
    template <typename Item, typename Convert>
    const gpu::Buffer& bufferOfRun(std::map<RunKey, gpu::Buffer>& buffers, std::size_t owner,
                                   const std::vector<Item>& items, const Patch::Run& run, const Convert& convert);

    gpu::VertexArray array_;
    Cache<Model, ModelBuffers> models_;
    Cache<Built, std::map<RunKey, gpu::Buffer>> copies_;
    Cache<Texture, gpu::TextureObject> textures_;
    Cache<QImage, gpu::TextureObject> images_;
    std::shared_ptr<const Texture> blank_ = std::make_shared<Texture>();
    std::size_t keptAtLastDrop_ = 0;
    std::size_t bytesUploaded_ = 0;
    std::size_t trianglesDrawn_ = 0;
};

} // namespace batten
