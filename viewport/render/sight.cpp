#include "viewport/render/sight.h"

#include "viewport/stage/daylight.h"

#include <glm/gtc/matrix_access.hpp>

#include <algorithm>

namespace batten {
namespace {

Vec3 cornerTowards(const Box& box, const Vec3& direction) {
    return glm::mix(box.low, box.high, glm::greaterThan(direction, Vec3(0)));
}

/// 1, 2 or 5 times a power of ten: some 25 lines over the whole relief, and more when zoomed in.
double contourStepFor(const Stage& stage, const Camera& camera) {
    Box land;
    for (const StagedMesh& mesh : stage) {
        if (mesh.role == StagedMesh::Role::Terrain && camera.view() == View::Top)
            land.add(boundsOf({mesh}));
    }
    if (land.empty())
        return 0;
    const double least = std::max(std::min(land.size().y / 30, 3 * camera.metresPerPixel(camera.target())), 0.1);
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

} // namespace

Sight Sight::of(const DrawContext& context, const Stage& stage, const Box& solid) {
    const ViewOptions& options = context.options;
    const Camera& camera = context.camera;
    Sight sight{camera,
                context.pixelRatio,
                options.shading,
                options.overlays && options.grid && !context.document.scene().settings.flat,
                options.lightBackdrop ? palette::lightBackground : palette::background,
                options.shading == Shading::Daylight ? plainUnder(solid) : 0,
                options.overlays ? contourStepFor(stage, camera) : 0,
                context.viewProjection};

    const auto depthAt = [&](double beyondTarget) {
        const Vec4 clip = sight.toClip * Vec4(camera.forward() * beyondTarget, 1);
        return (clip.z / clip.w + 1) / 2;
    };
    const double clear = solid.empty() || camera.orthographic()
                             ? 0
                             : glm::dot(cornerTowards(solid, -camera.forward()) - camera.eye(), camera.forward());
    if (clear > 8 * camera.nearest()) {
        // In steps, so that an edit seldom changes it.
        const double start = depthAt(std::exp2(std::floor(std::log2(std::min(clear, camera.distance()) / 2))) -
                                     glm::distance(camera.eye(), camera.target()));
        const Vec4 depths = (glm::row(sight.toClip, 2) - start * glm::row(sight.toClip, 3)) / (1 - start);
        sight.toClip = glm::row(sight.toClip, 2, depths);
    }
    const double scale = (nearnessOf(camera, camera.target() + camera.forward() * camera.distance()) - 1) /
                         (depthAt(camera.distance()) - depthAt(0));
    sight.depthToNearness = {scale, 1 - scale * depthAt(0)};
    return sight;
}

PixelSize pixelSizeIn(const Camera& camera) {
    return [&camera, frustum = Frustum(camera.viewProjection({}), camera.target())](const Box& box) {
        const double gap = std::sqrt(box.gapSquared(camera.eye()));
        return frustum.touches(box) ? camera.metresPerPixel(camera.eye() + camera.forward() * gap) : infinity;
    };
}

Frustum::Frustum(const Mat4& toClip, const Vec3& origin) : origin_(origin) {
    for (int side = 0; side < 4; ++side)
        sides_.at(side) = glm::row(toClip, 3) + glm::row(toClip, side / 2) * (side % 2 == 0 ? 1.0 : -1.0);
}

bool Frustum::touches(const Box& box) const {
    return std::ranges::all_of(
        sides_, [&](const Vec4& side) { return glm::dot(side, Vec4(cornerTowards(box, side) - origin_, 1)) >= 0; });
}

} // namespace batten
