// How the viewport has its panes drawn.

#include "model/base/error.h"
#include "viewport/camera_drag.h"
#include "viewport/frame_pacer.h"
#include "viewport/render/renderer.h"
#include "viewport/tools/axis_widget.h"
#include "viewport/viewport.h"

#include <QOpenGLContext>

namespace batten {
namespace {

/// Round one of several panes. The lines of two that meet make a divider.
void drawPaneEdge(Overlay& overlay, bool active) {
    const auto outline = [&](double inset, const Ink& ink, double width) {
        const Region box = overlay.camera().region().grown(-inset);
        const std::array corners{box.low, Vec2(box.high.x, box.low.y), box.high, Vec2(box.low.x, box.high.y), box.low};
        overlay.polyline(corners, ink, width);
    };
    outline(0, inkOf(0x0e1014), 2);
    if (active)
        outline(1.5, faded(palette::selected, 0.45F), 1);
}

} // namespace

void Viewport::requestFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    QSurfaceFormat::setDefaultFormat(format);
}

bool Viewport::isSupported() {
    QOpenGLContext probe;
    return probe.create() && probe.format().version() >= std::pair(3, 3);
}

void Viewport::addPass(PassFactory factory) {
    passFactories_.push_back(std::move(factory));
    update();
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
    passesMade_ = 0;
    try {
        renderer_ = std::make_unique<Renderer>();
    } catch (const Error& error) {
        Q_EMIT failed(QString::fromUtf8(error.what()));
    }
}

void Viewport::releaseRenderer() {
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

void Viewport::paintGL() {
    if (!renderer_ || !document_)
        return;
    const Panes drawn = drawnPanes();
    const double ratio = devicePixelRatioF();
    bool wantsAnother = false;
    bool isDrafting = false;
    try {
        while (passesMade_ < passFactories_.size())
            renderer_->addPass(passFactories_[passesMade_++]());
        for (std::size_t pane = 0; pane < drawn.count(); ++pane) {
            ViewOptions options = options_;
            options.moving = pacer_->isMoving(drawn, pane);
            options.overlays = showsOverlays(pane);
            const Region region = drawn.region(pane);
            const Pane where{pane, glm::round(Vec2(region.low.x, height() - region.high.y) * ratio)};
            wantsAnother |= renderer_->draw(
                *document_, drawn.camera(pane), options, ratio, [&](Overlay& overlay) { drawTools(pane, overlay); },
                where);
            isDrafting |= renderer_->isDrafting(pane);
        }
    } catch (const Error& error) {
        wantsAnother = isDrafting = false;
        Q_EMIT failed(QString::fromUtf8(error.what()));
    }
    pacer_->frameDrawn(drawn, wantsAnother, isDrafting);
}

bool Viewport::showsOverlays(std::size_t pane) const {
    return options_.overlays && !(ridden_ && pane == 0);
}

void Viewport::drawTools(std::size_t pane, Overlay& overlay) {
    const bool active = pane == active_;
    const bool hovering = active && !gesture_ && (!navigation_ || navigation_->isClick());
    const bool overAxes = hovering && isOverAxes();
    const ToolContext context = contextFor(overlay.camera());
    for (auto tool = tools_.rbegin(); tool != tools_.rend() && showsOverlays(pane); ++tool) {
        if (*tool)
            (*tool)->draw(context, hovering && !overAxes && !pacer_->isEasing() ? pointer_ : std::nullopt, overlay);
    }
    if (ridden_ && pane == 0)
        ridden_(overlay);
    if (active && gesture_)
        gesture_->draw(overlay);
    if (active && navigation_)
        navigation_->draw(overlay);

    if (panes_.count() > 1)
        drawPaneEdge(overlay, active);
    if (!showsOverlays(pane))
        return;
    AxisWidget(overlay.camera(), context.flat())
        .draw(overlay, overAxes ? std::optional(pointer_->pixel) : std::nullopt);
    if (!context.flat())
        overlay.label(
            {Vec2(10, 7), AxisWidget::nameOf(panes_.camera(pane).view()), palette::text, Vec2(0), false, true});
}

} // namespace batten
