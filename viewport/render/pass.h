#pragma once

#include "model/document/document.h"
#include "viewport/stage/stage.h"
#include "viewport/tools/overlay.h"

// No OpenGL header is included here, nor should be in a pass's own header: libepoxy's and Qt's cannot meet.

namespace batten {
namespace gpu {
class Program;
}

/// Checker shows how textures will lie.
enum class Shading : std::uint8_t { Solid, Daylight, Wireframe, Checker };

struct ViewOptions {
    Shading shading = Shading::Solid;
    bool overlays = true; ///< Everything that is not solid: curves, points, labels, the grid and the tools.
    bool grid = true;
    bool indices = true;
    bool names = true;
    bool lightBackdrop = false;
    bool moving = false; ///< The next frame will differ, so this one is not worth refining.
    Box surroundings;    ///< Round the references and the terrain: never clipped, and framed when there is no curve.
    std::vector<StageSource> stage;
};

struct DrawContext {
    const Document& document; ///< Differs from one frame to the next when the tab does.
    const Camera& camera;
    ViewOptions options;
    double pixelRatio = 1;
    Mat4 viewProjection{1}; ///< For positions relative to the camera's target.

    /// Makes the program current and sets the uniforms of view.glsl.
    void use(const gpu::Program& program) const;
};

/// One layer of the picture. It is made, used and destroyed with the GL context current.
class Pass {
public:
    virtual ~Pass() = default;

    /// Draws over the stage and under the curves. Depth testing, blending and culling start off; the framebuffer and
    /// the viewport must be left as they were.
    virtual void draw(const DrawContext& /*context*/) {}
    /// True if the next `draw` may leave a mark. While no pass does, a frame repaints only what has changed.
    virtual bool mayDraw() const { return false; }
    /// Adds lines, markers and labels, over the curves and under their points.
    virtual void annotate(const DrawContext& /*context*/, Overlay& /*overlay*/) {}
};

} // namespace batten
