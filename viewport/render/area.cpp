#include "viewport/render/area.h"

#include "gpu/gl.h"
#include "viewport/render/sight.h"

namespace batten {
namespace {

/// For rounding, and for the width of a wire.
constexpr int spillPixels = 2;

} // namespace

Area Area::covering(std::span<const Box> boxes, const Mat4& toClip, const Vec3& origin, const glm::ivec2& size) {
    const Area all = ofPicture(size);
    const Frustum frustum(all.cropping(size) * toClip, origin);
    Region covered;
    for (const Box& box : boxes) {
        if (!frustum.touches(box))
            continue;
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 position = glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4));
            const Vec4 clip = toClip * Vec4(position - origin, 1);
            if (!(clip.w > 0))
                return all;
            covered.add(glm::clamp(Vec2(clip) / (2 * clip.w) + 0.5, 0.0, 1.0) * Vec2(size));
        }
    }
    if (covered.extent() < 0)
        return {};
    covered = covered.grown(spillPixels);
    return Area{glm::floor(covered.low), glm::ceil(covered.high)}.within(all);
}

void Area::add(const Area& other) {
    if (!other.empty())
        *this = empty() ? other : Area{glm::min(low, other.low), glm::max(high, other.high)};
}

Mat4 Area::cropping(const glm::ivec2& pictureSize) const {
    const Vec2 span(size() + 2 * spillPixels);
    const Vec2 scale = Vec2(pictureSize) / span;
    return {Vec4(scale.x, 0, 0, 0), Vec4(0, scale.y, 0, 0), Vec4(0, 0, 1, 0),
            Vec4(Vec2(pictureSize - low - high) / span, 0, 1)};
}

Scissor::Scissor(const std::optional<Area>& area) {
    if (area) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(area->low.x, area->low.y, area->size().x, area->size().y);
    }
}

Scissor::~Scissor() {
    glDisable(GL_SCISSOR_TEST);
}

} // namespace batten
