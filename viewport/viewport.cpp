// The viewport's document, cameras and tools.

#include "viewport/viewport.h"

#include "viewport/camera_drag.h"
#include "viewport/frame_pacer.h"
#include "viewport/render/renderer.h"
#include "viewport/tools/axis_widget.h"
#include "viewport/tools/framing.h"

#include <QGuiApplication>
#include <QOpenGLContext>

namespace batten {

Viewport::Viewport(QWidget* parent) : QOpenGLWidget(parent), pacer_(std::make_unique<FramePacer>(*this)) {
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setMinimumSize(200, 120);
    setAccessibleName(tr("3D view"));
}

Viewport::~Viewport() {
    gesture_.reset();
    if (context())
        context()->disconnect(this);
    releaseRenderer();
}

void Viewport::setDocument(Document* document) {
    gesture_.reset();
    navigation_.reset();
    disconnect(repaintOnChange_);
    document_ = document;
    if (document) {
        repaintOnChange_ = connect(document, &Document::changed, this, [this](const Change& change) {
            // The drag may be in a panel.
            const bool dragged = gesture_ || QGuiApplication::mouseButtons() != Qt::NoButton;
            if (dragged && change.kind != Change::Kind::Selection && document_->inTransaction())
                pacer_->sceneMoves();
            else
                pacer_->changes();
        });
    }
    refresh();
}

void Viewport::place(const Panes& panes) {
    if (panes.count() != panes_.count()) {
        gesture_.reset();
        navigation_.reset();
        pointer_.reset();
        active_ = 0;
    }
    panes_ = panes;
    panes_.resize(Vec2(width(), height()));
    camera_ = panes_.camera(active_);
    Q_EMIT cameraChanged();
}

void Viewport::setPanes(const Panes& panes) {
    pacer_->endEase();
    pacer_->changes();
    place(panes);
}

void Viewport::easeTo(const Panes& panes) {
    if (panes != panes_ && isVisible())
        pacer_->easeFrom(drawnPanes());
    place(panes);
}

Panes Viewport::drawnPanes() const {
    return pacer_->drawnOnTheWayTo(panes_);
}

void Viewport::settle() {
    pacer_->endEase();
    pacer_->comeToRest();
}

void Viewport::showMotion() {
    pacer_->cameraMoves();
}

void Viewport::setCamera(const Camera& camera) {
    Panes panes = panes_;
    panes.setCamera(active_, camera);
    setPanes(panes);
}

void Viewport::split(std::size_t count) {
    if (count == panes_.count())
        return;
    const bool showedAll = document_ && showsAllCurves(panes_.camera(0), *document_);
    Panes panes = panes_;
    panes.setCount(count);
    setPanes(panes);
    if (showedAll)
        frameAll();
    settle();
}

void Viewport::setView(View view) {
    Camera camera = camera_;
    if (document_)
        turnToView(camera, view, *document_);
    else
        camera.setView(view);
    // A pane that joins the linked ones takes their place, and leaves them as they are.
    for (std::size_t pane = 0; pane < panes_.count() && camera.orthographic(); ++pane) {
        if (pane != active_ && panes_.isLinked(pane))
            camera.aimAt(panes_.camera(pane).target(), panes_.camera(pane).distance());
    }
    Panes panes = panes_;
    panes.setCamera(active_, camera);
    easeTo(panes);
}

void Viewport::frameEach(const std::function<void(Camera&)>& fit) {
    Panes panes = panes_;
    double widest = 0; // Linked panes share the zoom of the one that needs most room.
    for (std::size_t pane = 0; pane < panes.count(); ++pane) {
        Camera camera = panes_.camera(pane);
        fit(camera);
        if (panes.isLinked(pane) && camera.distance() <= std::exchange(widest, std::max(widest, camera.distance())))
            continue;
        panes.setCamera(pane, camera);
    }
    easeTo(panes);
}

void Viewport::frame(const Box& box) {
    frameEach([&](Camera& camera) { camera.frame(box); });
}

void Viewport::frameAll() {
    if (document_ && !visibleBounds(*document_).empty())
        frameEach([this](Camera& camera) { frameCurves(camera, *document_); });
    else
        frame(options_.surroundings);
}

void Viewport::frameSelection() {
    if (document_ && document_->selection().reference)
        return frame(selectedReferenceBounds(toolContext()));
    const Box box = document_ ? selectionBounds(*document_) : Box();
    const auto selectedIfVisible = [this](const SceneSpline& spline) {
        return spline.visible == document_->selection().contains(spline.id);
    };
    if (box.empty() || std::ranges::all_of(document_->scene().splines, selectedIfVisible))
        frameAll();
    else
        frame(box);
}

void Viewport::setMainTool(Tool* tool) {
    gesture_.reset();
    tools_.back() = tool;
    refresh();
}

void Viewport::refresh() {
    update();
    QString hint = navigation_ ? navigation_->hint() : gesture_ ? gesture_->hint() : QString();
    if (document_ && !gesture_ && (!navigation_ || navigation_->isClick()) && isOverAxes())
        hint = AxisWidget(camera_, false).hint(pointer_->pixel);
    for (const Tool* tool : tools_) {
        if (hint.isEmpty() && tool && document_)
            hint = tool->hint(toolContext(), pointer_);
    }
    Q_EMIT hintChanged(hint);
}

void Viewport::startGesture(std::unique_ptr<Gesture> gesture) {
    pacer_->endEase();
    gesture_ = std::move(gesture);
    setFocus();
    refresh();
}

void Viewport::finishGesture() {
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_))
        gesture->finish();
    refresh();
}

void Viewport::cancelGesture() {
    gesture_.reset();
    refresh();
}

} // namespace batten
