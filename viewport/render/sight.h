#pragma once

#include "viewport/render/pass.h"

namespace batten {

/// Everything but the stage that decides how a pane's solid things look.
struct Sight {
    Camera camera;
    double pixelRatio = 1;
    Shading shading = Shading::Solid;
    bool grid = false; ///< Under the meshes.
    Ink background{0};
    double plain = 0;       ///< In daylight, the height of the endless ground.
    double contourStep = 0; ///< Metres between the terrain's contours; 0 for none.
    /// As the context's, but with its depths spent on the stage, so that paint on a far road does not flicker.
    Mat4 toClip{1};
    glm::vec2 depthToNearness{0}; ///< A scale and an offset, from the depth buffer to `nearnessOf`.

    /// `solid` is the bounds of the stage.
    static Sight of(const DrawContext& context, const Stage& stage, const Box& solid);

    glm::ivec2 size() const { return glm::round(camera.size() * pixelRatio); }

    bool operator==(const Sight&) const = default;
};

/// For choosing levels of detail. The camera must outlive it.
PixelSize pixelSizeIn(const Camera& camera);

/// The four sides of what a matrix shows.
class Frustum {
public:
    /// The matrix takes positions relative to `origin`.
    Frustum(const Mat4& toClip, const Vec3& origin);

    bool touches(const Box& box) const;

private:
    std::array<Vec4, 4> sides_{};
    Vec3 origin_;
};

} // namespace batten
