#include "model/build/train.h"

#include "model/build/built_in_models.h"
#include "model/build/prop.h"

namespace batten {
namespace {

std::shared_ptr<const Model> plainCar() {
    const Vec3 size(1.4, 1, 2.4);
    Mesh box = boxMesh(size);
    for (Vertex& vertex : box.vertices)
        vertex.position.y += float(size.y / 2);
    return std::make_shared<const Model>(Model{{{std::move(box), {.name = "Car", .color = {0.6, 0.08, 0.05, 1}}}}});
}

} // namespace

std::shared_ptr<const Model> carModel(const Train& train, const Assets& assets) {
    std::shared_ptr<const Model> source = builtInModel(train.model, assets);
    if (!source)
        source = train.model.empty() || !assets.model ? plainCar() : assets.model(train.model);
    if (train.forward == ForwardAxis::PlusZ && train.size == 1)
        return source;
    const glm::mat3 facing(Prop(source, {.forward = train.forward}, false).facing);
    Model model = *source;
    for (Submesh& submesh : model.submeshes) {
        for (Vertex& vertex : submesh.mesh.vertices) {
            vertex.position = facing * vertex.position * float(train.size);
            vertex.normal = facing * vertex.normal;
        }
    }
    return std::make_shared<const Model>(std::move(model));
}

Copy carPlacing(const Frame& frame) {
    return {frame.position, glm::normalize(glm::quat_cast(Mat3(-frame.right(), frame.up, frame.tangent)))};
}

} // namespace batten
