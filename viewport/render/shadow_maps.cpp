#include "viewport/render/shadow_maps.h"

#include "viewport/render/stage_painter.h"

#include <algorithm>

namespace batten {
namespace {

std::array<SunView, 2> sunViewsOf(const Stage& stage, const Camera& camera) {
    const Box scene = boundsOf(stage);
    const double across = glm::length(camera.size()) * camera.metresPerPixel(camera.target());
    const double reach = across * (camera.orthographic() ? 0.6 : 0.9);
    return {SunView::around(camera.target(), reach, scene), SunView::around(camera.target(), 9 * reach, scene)};
}

DrawList castersIn(const Frustum& frustum, const SunView& view, const std::shared_ptr<const Stage>& stage,
                   std::size_t budget) {
    return {stage, [&](const Box& box) { return frustum.touches(box) ? view.metresPerTexel() : infinity; },
            DrawList::Detail::Full, budget};
}

} // namespace

void ShadowMaps::aim(const std::shared_ptr<const Stage>& stage, const Camera& camera, std::size_t budget) {
    const std::array views = sunViewsOf(*stage, camera);
    const std::shared_ptr<const Stage> before = std::exchange(stage_, stage);
    if (before && views == wanted_ && std::ranges::equal(*stage, *before, hasSameShape))
        return;
    wanted_ = views;
    origin_ = camera.target();
    lists_.clear();
    for (const SunView& view : std::span(views).first(views[0] == views[1] ? 1 : 2))
        lists_.push_back(castersIn({view.toClip(origin_), origin_}, view, stage, budget));
}

std::optional<std::vector<Box>> ShadowMaps::mend(StagePainter& painter, const Stage& before,
                                                 const std::shared_ptr<const Stage>& stage, std::vector<Box> changed,
                                                 const Camera& camera, double floor, std::size_t budget) {
    if (stage_.get() != &before || !isUpToDate() || sunViewsOf(*stage, camera) != drawn_)
        return std::nullopt;
    const glm::ivec2 size(shadowTexels);
    std::array<Area, 2> areas;
    std::array<DrawList, 2> casters;
    for (std::size_t layer = 0; layer < lists_.size(); ++layer) {
        const Mat4 toClip = drawn_.at(layer).toClip(origin_);
        areas.at(layer) = Area::covering(changed, toClip, origin_, size);
        casters.at(layer) = castersIn({areas.at(layer).cropping(size) * toClip, origin_}, drawn_.at(layer), stage,
                                      DrawList::budgetForPart(lists_[layer].isCrowded()));
    }
    if (casters[0].triangles() + casters[1].triangles() >= budget)
        return std::nullopt;
    for (std::size_t layer = 0; layer < lists_.size(); ++layer) {
        bindLayer(layer);
        const Scissor scissor(areas.at(layer));
        glClear(GL_DEPTH_BUFFER_BIT);
        painter.drawShadows(drawn_.at(layer).toClip(origin_), origin_, casters.at(layer).take(budget));
    }
    stage_ = stage;

    const double blur = 4 * drawn_[1].metresPerTexel(); // See `sunlightAt` in scene/daylight.glsl.
    for (Box& box : changed) {
        const Vec3 fall = towardsSun() * ((floor - box.high.y) / towardsSun().y);
        box.add(Box{box.low + fall, box.high + fall});
        box = {box.low - blur, box.high + blur};
        box.low.y = std::max(box.low.y, floor - blur);
    }
    return changed;
}

bool ShadowMaps::isUpToDate() const {
    return std::ranges::all_of(lists_, &DrawList::isDone);
}

std::size_t ShadowMaps::triangles() const {
    std::size_t count = 0;
    for (const DrawList& list : lists_)
        count += list.isDone() ? 0 : list.triangles();
    return count;
}

void ShadowMaps::bindLayer(std::size_t layer) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depths_.id(), 0, GLint(layer));
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, shadowTexels, shadowTexels);
}

void ShadowMaps::allocate() {
    if (std::exchange(allocated_, true))
        return;
    depths_.bind(0, GL_TEXTURE_2D_ARRAY);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT24, shadowTexels, shadowTexels, GLsizei(drawn_.size()), 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    for (const auto& [name, value] : {std::pair(GL_TEXTURE_MIN_FILTER, GL_LINEAR),
                                      {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
                                      {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE},
                                      {GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE}})
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GLenum(name), value);
    glBindTexture(GL_TEXTURE_2D_ARRAY, 0);
    bindLayer(0);
    glClear(GL_DEPTH_BUFFER_BIT);
}

bool ShadowMaps::draw(StagePainter& painter, std::size_t& budget) {
    for (std::size_t layer = 0; layer < lists_.size() && lists_[layer].isFresh(); ++layer) {
        bindLayer(layer);
        glClear(GL_DEPTH_BUFFER_BIT);
        std::size_t none = 0;
        lists_[layer].take(none);
    }
    drawn_ = wanted_;
    for (std::size_t layer = 0; layer < lists_.size(); ++layer) {
        if (!lists_[layer].isDone()) {
            bindLayer(layer);
            painter.drawShadows(drawn_.at(layer).toClip(origin_), origin_, lists_[layer].take(budget));
        }
    }
    return isUpToDate();
}

void ShadowMaps::bind(const gpu::Program& program, const Vec3& origin) const {
    constexpr int unit = 4; // After a material's maps.
    const auto& [close, wide] = drawn_;
    depths_.bind(unit, GL_TEXTURE_2D_ARRAY);
    program.set("shadowMap", unit);
    program.set("worldToSun", glm::mat4(close.toClip(origin)));
    program.set("shadowTexel", float(close.metresPerTexel()));
    program.set("nearToFar", glm::vec3(Vec3(Vec2(close.centre - wide.centre), close.radius) / wide.radius));
}

} // namespace batten
