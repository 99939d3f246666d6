#include "viewport/render/renderer.h"

#include "viewport/render/curve_marks.h"
#include "viewport/render/grid.h"
#include "viewport/render/pane_picture.h"
#include "viewport/render/point_marks.h"

#include <algorithm>
#include <limits>

namespace batten {
namespace {

/// The visible splines that the view may show. `bounds` grows to hold the rest of them too.
std::vector<const SceneSpline*> splinesInSight(const Document& document, const Camera& camera, Box& bounds) {
    const Frustum frustum(camera.viewProjection({}), camera.target());
    std::vector<const SceneSpline*> splines;
    for (const SceneSpline& spline : document.scene().splines) {
        if (!spline.visible)
            continue;
        const Box own = document.curve(spline.id).bounds();
        bounds.add(own);
        if (own.empty() || frustum.touches(own))
            splines.push_back(&spline);
    }
    return splines;
}

} // namespace

void DrawContext::use(const gpu::Program& program) const {
    program.use();
    program.set("viewProjection", glm::mat4(viewProjection));
    program.set("viewSize", glm::vec2(glm::round(camera.size() * pixelRatio)));
    program.set("pixelRatio", float(pixelRatio));
}

Effort Effort::ofDriver() {
    const std::string_view name(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    const bool software = name.starts_with("llvmpipe") || name.starts_with("softpipe");
    return software ? Effort{150'000, 8'000'000, 1} : Effort{4'000'000, 200'000'000, 4};
}

Effort Effort::atOnce(int samples) {
    return {std::numeric_limits<std::size_t>::max() / 4, ofDriver().trianglesAPicture, samples + 1, samples};
}

Renderer::Renderer(const Effort& effort) : effort_(effort), painter_(std::make_unique<StagePainter>()) {}

Renderer::~Renderer() = default;

bool Renderer::draw(const Document& document, const Camera& camera, const ViewOptions& options, double pixelRatio,
                    const std::function<void(Overlay&)>& drawTools, const Pane& pane) {
    Stage stage = gatherStage(options.stage, pixelSizeIn(camera));
    const Box solid = boundsOf(stage);
    Box contents = solid;
    contents.add(options.surroundings);
    const std::vector<const SceneSpline*> splines = splinesInSight(document, camera, contents);
    const DrawContext context{document, camera, options, pixelRatio, camera.viewProjection(contents)};
    const Sight sight = Sight::of(context, stage, solid);
    const bool hasMeshes = !stage.empty();

    GLint screen = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
    glDisable(GL_SCISSOR_TEST);
    while (pictures_.size() <= pane.index)
        pictures_.push_back(std::make_unique<PanePicture>(*painter_, effort_));
    PanePicture& picture = *pictures_[pane.index];
    const Area changed = picture.update(sight, std::move(stage), options.moving);
    if (!changed.empty())
        painter_->store().dropUnused(options.moving);
    const auto showOnScreen = [&](const Layer& layer) {
        glBindFramebuffer(GL_FRAMEBUFFER, GLuint(screen));
        layer.copy(GL_COLOR_BUFFER_BIT, pane.corner);
        glBindFramebuffer(GL_FRAMEBUFFER, GLuint(screen));
        glViewport(pane.corner.x, pane.corner.y, sight.size().x, sight.size().y);
    };
    const bool paintsAll = changed == Area::ofPicture(sight.size()) || std::ranges::any_of(passes_, &Pass::mayDraw);
    if (paintsAll) {
        picture.composite().forget();
        showOnScreen(picture.shown());
    }

    for (const auto& pass : passes_) {
        glDisable(GL_BLEND);
        pass->draw(context);
    }
    Overlay over(camera);
    const bool flat = document.scene().settings.flat;
    if (options.overlays) {
        if (options.grid && flat)
            drawGrid(over, flat, faded(palette::activeCurve, 0.7F)); // Over the image, to line points up on it.
        drawCurves(document, splines, options.names, over);
        for (const auto& pass : passes_)
            pass->annotate(context, over);
        drawPoints(document, splines, options.indices, over);
        if (options.grid)
            drawGridLabel(over, flat, sight.contourStep);
    }
    if (drawTools)
        drawTools(over);
    OverlayPainter& overlays = painter_->overlays();
    const std::vector<Overlay::Shape> shapes = overlays.layOut(sight, over);
    if (paintsAll) {
        overlays.paint(sight, shapes, hasMeshes ? &picture.shown() : nullptr);
    } else {
        picture.composite().update(overlays, sight, picture.shown(), changed, shapes, hasMeshes);
        showOnScreen(picture.composite().layer());
    }
    return picture.hasMoreToDo();
}

bool Renderer::isDrafting(std::size_t pane) const {
    return pictures_.at(pane)->isDrafting();
}

Renderer::Tally Renderer::tally() const {
    return {painter_->store().bytesUploaded(), painter_->store().trianglesDrawn()};
}

std::optional<Vec3> Renderer::pointUnder(std::size_t pane, const Vec2& pixel) const {
    if (pane >= pictures_.size())
        return std::nullopt;
    const Sight& sight = pictures_[pane]->sight();
    const Vec2 fromBottom(pixel.x, sight.camera.size().y - pixel.y);
    const double depth = pictures_[pane]->shown().depthAt(glm::floor(fromBottom * sight.pixelRatio));
    if (depth >= 1)
        return std::nullopt;
    const Vec4 point = glm::inverse(sight.toClip) * Vec4(2.0 * Vec3(fromBottom / sight.camera.size(), depth) - 1.0, 1);
    return sight.camera.target() + Vec3(point) / point.w;
}

} // namespace batten
