#include "viewport/stage/stage.h"

#include "model/build/framing.h"

#include <algorithm>

namespace batten {

Drawable Drawable::of(Built built, const Progress& progress) {
    auto patches = std::make_shared<const Patches>(patchesOf(built, progress));
    return {std::make_shared<const Built>(std::move(built)), std::move(patches)};
}

Drawable Drawable::of(std::shared_ptr<const Model> model, const Vec3& position) {
    return of(Built{.placing = {position}, .parts = {{.model = std::move(model), .copies = {Copy()}}}});
}

Mat4 StagedMesh::placing(const Drawable& drawable, const Vec3& origin) const {
    Mat4 matrix = transform * drawable.built->placing.matrix();
    matrix[3] -= Vec4(origin, 0);
    return matrix;
}

Stage gatherStage(std::span<const StageSource> sources, const PixelSize& pixelSize) {
    Stage stage;
    for (const StageSource& source : sources)
        source(pixelSize, stage);
    if (std::ranges::is_sorted(stage, {}, &StagedMesh::role))
        return stage;
    // There may be thousands, so each is moved only once.
    Stage sorted;
    sorted.reserve(stage.size());
    using Role = StagedMesh::Role;
    for (const Role role : {Role::Terrain, Role::Reference, Role::Image, Role::Parts}) {
        for (StagedMesh& mesh : stage) {
            if (mesh.role == role)
                sorted.push_back(std::move(mesh));
        }
    }
    return sorted;
}

Box boundsOf(const Stage& stage) {
    Box all;
    for (const StagedMesh& mesh : stage) {
        Box own;
        for (const Patch& patch : *mesh.full.patches)
            own.add(patch.bounds);
        all.add(placedBounds(own, mesh.transform));
    }
    return all;
}

std::vector<Vec3> outlineOfStage(const Stage& stage) {
    // With many pieces their boxes outline the whole closely enough, and their vertices would be too many.
    constexpr std::size_t mostOutlinedByVertices = 200;
    BuiltScene parts;
    std::vector<Box> boxes;
    for (const StagedMesh& mesh : stage) {
        if (mesh.role == StagedMesh::Role::Parts && mesh.transform == Mat4(1)) { // A car is on its curve.
            parts.push_back(mesh.full.built);
            boxes.push_back(boundsOf({mesh}));
        }
    }
    std::vector<Vec3> points;
    if (parts.size() <= mostOutlinedByVertices) {
        points = outlineOf(parts);
        boxes.assign(points.empty() ? 1 : 0, boundsOf(stage));
    }
    for (const Box& box : boxes) {
        for (int corner = 0; corner < 8 && !box.empty(); ++corner)
            points.push_back(glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4)));
    }
    return points;
}

Mat4 normalPlacing(const Mat4& placing) {
    const Mat3 axes(placing);
    const Mat3 across(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1]));
    const double size = glm::length(across[0]) + glm::length(across[1]) + glm::length(across[2]);
    return {across * std::copysign(1 / std::max(size, 1e-300), glm::determinant(axes))};
}

} // namespace batten
