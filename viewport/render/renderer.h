#pragma once

#include "viewport/render/pass.h"

#include <functional>

namespace batten {

class PanePicture;
class StagePainter;

/// How much work a picture gets.
struct Effort {
    std::size_t trianglesAFrame = 0;
    std::size_t trianglesAPicture = 0; ///< Past this, a picture makes do with fewer samples.
    int samplesAFrame = 1;             ///< With only one, each change is first shown as a draft.
    int samples = 16;

    /// About 30 ms a frame, on the driver of the current context.
    static Effort ofDriver();
    /// The whole picture in one frame.
    static Effort atOnce(int samples);
};

/// One of the views that share a framebuffer. Each keeps its own picture.
struct Pane {
    std::size_t index = 0;
    glm::ivec2 corner{0}; ///< Its bottom left, in device pixels from the framebuffer's.
};

/// Draws a document into the bound framebuffer. It needs GL 3.3 and, for text, a QGuiApplication, but no widget. It is
/// made, used and destroyed with its context current.
class Renderer {
public:
    /// Throws an Error if the driver refuses the shaders.
    explicit Renderer(const Effort& effort = Effort::ofDriver());
    ~Renderer();

    void addPass(std::unique_ptr<Pass> pass) { passes_.push_back(std::move(pass)); }

    /// The pane is the camera's size times `pixelRatio`. `drawTools` adds what lies over everything else. Returns true
    /// while another frame would improve the picture.
    bool draw(const Document& document, const Camera& camera, const ViewOptions& options = {}, double pixelRatio = 1,
              const std::function<void(Overlay&)>& drawTools = {}, const Pane& pane = {});

    /// True while a pane has yet to show all that it was last given, even plainly.
    bool isDrafting(std::size_t pane) const;

    /// The point of a mesh or of the ground that a pane last showed at a pixel.
    std::optional<Vec3> pointUnder(std::size_t pane, const Vec2& pixel) const;

    /// What all frames so far have asked of the driver for meshes.
    struct Tally {
        std::size_t bytesUploaded = 0;
        std::size_t trianglesDrawn = 0;
    };
    Tally tally() const;

private:
    Effort effort_;
    std::unique_ptr<StagePainter> painter_;
    std::vector<std::unique_ptr<PanePicture>> pictures_;
    std::vector<std::unique_ptr<Pass>> passes_;
};

} // namespace batten
