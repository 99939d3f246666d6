#pragma once

#include "viewport/preview/lit_pipeline.h"
#include "viewport/stage/stage.h"

namespace Qt3DRender {
class QAbstractTexture;
class QMaterial;
} // namespace Qt3DRender

namespace batten {

/// Keeps Qt3D entities in step with a stage: one instanced entity for each submesh of each part.
class LitEntities {
public:
    LitEntities(Qt3DCore::QEntity& root, const LitPipeline& pipeline) : root_(root), pipeline_(pipeline) {}

    /// Makes entities only for what is new.
    void show(const Stage& stage, const Vec3& origin);

private:
    struct Group {
        Qt3DCore::QEntity* entity = nullptr;
        Qt3DRender::QParameter* placing = nullptr;
        Qt3DRender::QParameter* normalPlacing = nullptr;
    };

    Group groupFor(const StagedMesh& mesh);
    Qt3DRender::QMaterial* materialFor(const Material& material);
    Qt3DRender::QAbstractTexture* textureFor(const std::shared_ptr<const Texture>& texture);

    Qt3DCore::QEntity& root_;
    const LitPipeline& pipeline_;
    std::multimap<std::shared_ptr<const Patches>, Group> groups_; ///< Two references may show one file.
    std::map<std::shared_ptr<const Texture>, Qt3DRender::QAbstractTexture*> textures_;
};

} // namespace batten
