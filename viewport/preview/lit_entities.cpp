#include "viewport/preview/lit_entities.h"

#include "model/build/drawing.h"
#include "viewport/stage/decoding.h"
#include "viewport/stage/surface_uniforms.h"

#include <QPainter>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTexture>

#include <set>

namespace batten {
namespace {

using Qt3DCore::QAttribute;

class DecodedImage : public Qt3DRender::QPaintedTextureImage {
public:
    explicit DecodedImage(QImage image) : image_(std::move(image)) {
        setSize(image_.size().boundedTo({4096, 4096}));
        update(); // Qt3D crashes on an image that was never painted.
    }

private:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(QRect(QPoint(), size()), image_);
    }

    QImage image_;
};

template <typename Item>
Qt3DCore::QBuffer* bufferOf(const std::vector<Item>& items, Qt3DCore::QNode* owner) {
    auto* buffer = new Qt3DCore::QBuffer(owner);
    buffer->setData(QByteArray(reinterpret_cast<const char*>(items.data()), std::ssize(items) * sizeof(Item)));
    return buffer;
}

struct FloatAttribute {
    const char* name;
    uint size;
};

template <typename Record>
void describeRecords(Qt3DCore::QGeometry& geometry, Qt3DCore::QBuffer* buffer, uint divisor,
                     std::initializer_list<FloatAttribute> attributes) {
    const auto count = uint(buffer->data().size() / sizeof(Record));
    uint offset = 0;
    for (const auto& [name, size] : attributes) {
        auto* attribute = new QAttribute(buffer, name, QAttribute::Float, size, count, offset, sizeof(Record));
        attribute->setDivisor(divisor);
        geometry.addAttribute(attribute);
        offset += size * sizeof(float);
    }
}

/// What patches show of one submesh, which in a drag may be less than all of it.
struct ShownRuns {
    std::vector<std::uint32_t> indices;
    std::vector<Copy> copies;
};

std::map<std::pair<std::size_t, std::size_t>, ShownRuns> runsBySubmesh(const Drawable& drawable) {
    std::map<std::pair<std::size_t, std::size_t>, ShownRuns> all;
    for (const Patch& patch : *drawable.patches) {
        const BuiltPart& part = drawable.built->parts[patch.part];
        const std::span indices = std::span(part.model->submeshes[patch.submesh].mesh.indices)
                                      .subspan(patch.indices.first, patch.indices.count);
        const std::span copies = std::span(part.copies).subspan(patch.copies.first, patch.copies.count);
        ShownRuns& runs = all[{patch.part, patch.submesh}];
        if (runs.indices.empty() || part.copies.size() == 1)
            runs.indices.insert(runs.indices.end(), indices.begin(), indices.end());
        if (runs.copies.empty() || part.copies.size() > 1)
            runs.copies.insert(runs.copies.end(), copies.begin(), copies.end());
    }
    return all;
}

Qt3DRender::QGeometryRenderer* rendererFor(const Mesh& mesh, const ShownRuns& runs) {
    auto* geometry = new Qt3DCore::QGeometry;
    describeRecords<Vertex>(*geometry, bufferOf(mesh.vertices, geometry), 0,
                            {{"vertexPosition", 3}, {"normal", 3}, {"uv", 2}});
    if (!mesh.colors.empty())
        describeRecords<glm::vec4>(*geometry, bufferOf(mesh.colors, geometry), 0, {{"vertexColor", 4}});
    describeRecords<CopyRecord>(*geometry, bufferOf(copyRecords(runs.copies), geometry), 1,
                                {{"copyPosition", 3}, {"copyRotation", 4}, {"copyScale", 3}});
    auto* indices = new QAttribute(bufferOf(runs.indices, geometry), QAttribute::UnsignedInt, 1, runs.indices.size());
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);
    auto* renderer = unculledRenderer(geometry);
    renderer->setInstanceCount(int(runs.copies.size()));
    return renderer;
}

} // namespace

void LitEntities::show(const Stage& stage, const Vec3& origin) {
    decltype(groups_) kept;
    for (const StagedMesh& mesh : stage) {
        auto known = groups_.extract(mesh.full.patches);
        const Group& group = kept.emplace(mesh.full.patches, known ? known.mapped() : groupFor(mesh))->second;
        const Mat4 placing = mesh.placing(mesh.full, origin);
        group.placing->setValue(uniformValue(placing));
        group.normalPlacing->setValue(uniformValue(normalPlacing(placing)));
    }
    const auto gone = std::exchange(groups_, std::move(kept));
    if (gone.empty())
        return;
    for (const auto& [patches, group] : gone)
        delete group.entity;

    std::set<const Texture*> used;
    for (const StagedMesh& mesh : stage) {
        for (const BuiltPart& part : mesh.full.built->parts) {
            for (const Submesh& submesh : part.model->submeshes) {
                for (const auto member : materialTextures)
                    used.insert((submesh.material.*member).get());
            }
        }
    }
    std::erase_if(textures_, [&](const auto& entry) {
        const bool unused = entry.first && !used.contains(entry.first.get());
        if (unused)
            delete entry.second;
        return unused;
    });
}

LitEntities::Group LitEntities::groupFor(const StagedMesh& mesh) {
    // It joins the scene only when whole. Qt3D 6.4 loses buffers that are added to a new entity that has joined.
    const Group group{new Qt3DCore::QEntity, new Qt3DRender::QParameter("placing", QVariant()),
                      new Qt3DRender::QParameter("normalPlacing", QVariant())};
    group.placing->setParent(group.entity);
    group.normalPlacing->setParent(group.entity);
    for (const auto& [which, runs] : runsBySubmesh(mesh.full)) {
        const Submesh& submesh = mesh.full.built->parts[which.first].model->submeshes[which.second];
        Qt3DRender::QMaterial* material = materialFor(submesh.material);
        material->addParameter(group.placing);
        material->addParameter(group.normalPlacing);
        material->addParameter(new Qt3DRender::QParameter("oneSided", mesh.role == StagedMesh::Role::Parts &&
                                                                          !submesh.material.doubleSided));
        material->addParameter(new Qt3DRender::QParameter("painted", !submesh.mesh.colors.empty()));
        auto* entity = new Qt3DCore::QEntity(group.entity);
        entity->addComponent(material);
        entity->addComponent(rendererFor(submesh.mesh, runs));
    }
    group.entity->setParent(&root_);
    return group;
}

Qt3DRender::QMaterial* LitEntities::materialFor(const Material& material) {
    auto* result = new Qt3DRender::QMaterial;
    result->setEffect(pipeline_.effect(material.blended));
    setSurfaceUniforms(material, [&](const char* name, const auto& value) {
        result->addParameter(new Qt3DRender::QParameter(name, uniformValue(value)));
    });
    for (const auto& [name, map] : surfaceMaps(material))
        result->addParameter(new Qt3DRender::QParameter(name, textureFor(map)));
    return result;
}

Qt3DRender::QAbstractTexture* LitEntities::textureFor(const std::shared_ptr<const Texture>& texture) {
    Qt3DRender::QAbstractTexture*& result = textures_[texture];
    if (result)
        return result;
    result = new Qt3DRender::QTexture2D(&root_);
    result->setGenerateMipMaps(true);
    result->setMinificationFilter(Qt3DRender::QAbstractTexture::LinearMipMapLinear);
    const Sampling sampling = texture ? texture->sampling : Sampling();
    result->setMagnificationFilter(sampling.magFilter == Sampling::nearest ? Qt3DRender::QAbstractTexture::Nearest
                                                                           : Qt3DRender::QAbstractTexture::Linear);
    // Qt3D's modes have OpenGL's numbers.
    result->wrapMode()->setX(Qt3DRender::QTextureWrapMode::WrapMode(sampling.wrapU));
    result->wrapMode()->setY(Qt3DRender::QTextureWrapMode::WrapMode(sampling.wrapV));
    result->addTextureImage(new DecodedImage(imageToDraw(texture.get())));
    return result;
}

} // namespace batten
