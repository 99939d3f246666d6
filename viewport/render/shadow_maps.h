#pragma once

#include "gpu/texture.h"
#include "viewport/render/draw_list.h"
#include "viewport/stage/daylight.h"

namespace batten {

class StagePainter;

/// What the sun sees of a stage: closely round the camera's target, and more coarsely far from it. Maps that are out
/// of date still lie right on whatever has not moved.
class ShadowMaps {
public:
    /// Chooses what the maps should hold. It costs little if they do already.
    void aim(const std::shared_ptr<const Stage>& stage, const Camera& camera, std::size_t budget);
    /// Brings maps that hold `before` up to `stage`, which differs from it only within `changed`. Returns where in the
    /// world the light may differ, down to the height `floor`, or nothing if the maps need more than `budget` allows.
    /// It changes the framebuffer.
    std::optional<std::vector<Box>> mend(StagePainter& painter, const Stage& before,
                                         const std::shared_ptr<const Stage>& stage, std::vector<Box> changed,
                                         const Camera& camera, double floor, std::size_t budget);
    bool isUpToDate() const;
    /// How many are still to be drawn.
    std::size_t triangles() const;
    /// Draws what `budget` allows, and returns whether the maps are up to date. It changes the framebuffer.
    bool draw(StagePainter& painter, std::size_t& budget);
    /// Sets the uniforms of scene/daylight.glsl, for positions relative to `origin`.
    void bind(const gpu::Program& program, const Vec3& origin) const;
    /// Before the first `bind`. Until they are drawn, nothing is in shadow.
    void allocate();

private:
    void bindLayer(std::size_t layer) const;

    gpu::TextureObject depths_;
    gpu::Framebuffer framebuffer_;
    bool allocated_ = false;
    std::shared_ptr<const Stage> stage_;
    Vec3 origin_{0}; ///< Keeps positions small.
    std::array<SunView, 2> wanted_;
    std::array<SunView, 2> drawn_;
    std::vector<DrawList> lists_; ///< One for each map that is needed.
};

} // namespace batten
