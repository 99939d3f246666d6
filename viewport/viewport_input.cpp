// How the viewport answers the mouse and the keys.

#include "viewport/camera_drag.h"
#include "viewport/frame_pacer.h"
#include "viewport/render/renderer.h"
#include "viewport/tools/axis_widget.h"
#include "viewport/tools/place_tool.h"
#include "viewport/tools/transform_gesture.h"
#include "viewport/viewport.h"

#include <QKeyEvent>

namespace batten {
namespace {

std::optional<Vec2> arrowDirection(int key) {
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        return Vec2(key == Qt::Key_Left ? -1 : 1, 0);
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return Vec2(0, key == Qt::Key_Up ? -1 : 1);
    return std::nullopt;
}

/// Qt rounds a widget's mouse position to logical pixels, which are coarse on a dense screen, but not the window's.
QPointF finePosition(const QSinglePointEvent& event) {
    return event.position().toPoint() + (event.scenePosition() - event.scenePosition().toPoint());
}

} // namespace

void Viewport::track(const QPointF& position, Qt::KeyboardModifiers modifiers) {
    const Vec2 pixel(position.x(), position.y());
    const bool mayChangePane = !navigation_ && (!gesture_ || gesture_->crossesPanes());
    const std::size_t before = std::exchange(active_, mayChangePane ? panes_.nearestTo(pixel) : active_);
    pointer_ = {pixel - panes_.region(active_).low, modifiers.testFlag(Qt::ShiftModifier),
                modifiers.testFlag(Qt::ControlModifier)};
    if (active_ != before) {
        camera_ = panes_.camera(active_);
        Q_EMIT activePaneChanged();
    }
}

bool Viewport::isOverAxes() {
    return pointer_ && showsOverlays(active_) && AxisWidget(camera_, toolContext().flat()).covers(pointer_->pixel);
}

std::optional<Vec3> Viewport::surfaceUnder(const Vec2& pixel) {
    if (!renderer_)
        return std::nullopt;
    makeCurrent();
    const std::optional<Vec3> surface = renderer_->pointUnder(active_, pixel);
    doneCurrent();
    return surface;
}

std::optional<Vec3> Viewport::aimOfCursor() {
    return aimAtCursor(toolContext(), pointer_->pixel, surfaceUnder(pointer_->pixel));
}

void Viewport::startNavigating(const QMouseEvent& event) {
    const bool byAxes = event.button() == Qt::LeftButton && isOverAxes();
    Navigation navigation =
        byAxes ? Navigation::Orbit : navigationFor(settings_.navigation, event.button(), event.modifiers());
    if (navigation == Navigation::None && event.button() != Qt::RightButton)
        return;
    const bool mayTurn = byAxes || !(toolContext().flat() || panes_.isLinked(active_));
    if (!mayTurn && (navigation == Navigation::Orbit || navigation == Navigation::Look))
        navigation = Navigation::Pan;
    beforeNavigating_ = panes_;
    navigation_ = std::make_unique<CameraDrag>(toolContext(), navigation, event.button(), pointer_->pixel,
                                               byAxes ? camera_.target() : aimOfCursor().value_or(camera_.target()),
                                               [this](const Camera& camera) { navigateTo(camera); });
}

void Viewport::stopNavigating() {
    navigation_.reset();
    refresh();
}

void Viewport::navigateTo(const Camera& camera) {
    Panes panes = panes_;
    panes.setCamera(active_, camera);
    pacer_->endEase();
    pacer_->cameraMoves();
    place(panes);
}

void Viewport::zoomAtCursor(double factor) {
    Camera camera = camera_;
    // Taking the depth of what is aimed at lets a zoom arrive there. Linked panes would show that as a jump.
    if (const std::optional<Vec3> aim = panes_.isLinked(active_) ? std::nullopt : aimOfCursor())
        camera.focusAt(*aim);
    camera.zoom(factor, camera.unproject(pointer_->pixel, camera.target()));
    navigateTo(camera);
}

bool Viewport::event(QEvent* event) {
    // A drag takes every key, so that no command can pull the document from under it. A key that outlasts a flight
    // goes on repeating, and is still no command.
    if (event->type() == QEvent::ShortcutOverride &&
        (gesture_ || navigation_ || std::ranges::count(flownKeys_, static_cast<QKeyEvent*>(event)->key()) > 0)) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Resize) {
        panes_.resize(Vec2(width(), height()));
        camera_ = panes_.camera(active_);
    } else if (event->type() == QEvent::FocusOut) {
        flownKeys_.clear();
        if (navigation_)
            navigation_->steer({}, false);
        if (gesture_)
            cancelGesture();
    } else if (event->type() == QEvent::UngrabMouse) {
        if (std::exchange(navigation_, nullptr))
            setPanes(beforeNavigating_);
        cancelGesture();
    } else if (event->type() == QEvent::Leave && !gesture_ && !navigation_) {
        pointer_.reset();
        refresh();
    } else if (event->type() == QEvent::NativeGesture && !gesture_) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture) {
            track(pinch->position(), pinch->modifiers());
            zoomAtCursor(std::exp(-pinch->value()));
            return true;
        }
    }
    return QOpenGLWidget::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    pacer_->endEase();
    track(finePosition(*event), event->modifiers());
    if (navigation_)
        return;
    if (gesture_) {
        if (event->button() == Qt::LeftButton)
            finishGesture();
        else
            cancelGesture();
        return;
    }
    startNavigating(*event);
    if (!navigation_ && event->button() == Qt::LeftButton && !(ridden_ && active_ == 0)) {
        for (Tool* tool : tools_) {
            if (tool && !gesture_)
                gesture_ = tool->press(toolContext(), *pointer_);
        }
    }
    refresh();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (navigation_ && !event->buttons().testFlag(navigation_->button()))
        navigation_.reset();
    track(finePosition(*event), event->modifiers());
    if (navigation_)
        navigation_->move(pointer_->pixel);
    else if (gesture_)
        gesture_->move(*pointer_);
    refresh();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (!navigation_ && event->button() == Qt::LeftButton)
        finishGesture();
    if (!navigation_ || event->button() != navigation_->button())
        return;
    const bool clicked = navigation_->isClick();
    const Vec2 pixel = navigation_->start();
    navigation_->finish();
    stopNavigating();
    if (clicked && event->button() == Qt::RightButton) {
        Q_EMIT menuRequested(event->globalPosition().toPoint());
    } else if (clicked && event->button() == Qt::LeftButton && isOverAxes()) {
        if (const std::optional<View> view = AxisWidget(camera_, false).viewAt(pixel))
            setView(*view);
        refresh();
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    const Vec2 notches = Vec2(event->angleDelta().x(), event->angleDelta().y()) / 120.0;
    if (navigation_ || gesture_) {
        if (navigation_)
            navigation_->scroll(notches.y);
        if (navigation_ || gesture_->scroll(notches.y))
            refresh();
        return;
    }
    track(finePosition(*event), event->modifiers());
    if (pointer_->shift || std::abs(notches.x) > std::abs(notches.y)) {
        Camera camera = camera_;
        camera.pan(notches * 50.0);
        navigateTo(camera);
    } else {
        zoomAtCursor(std::pow(0.85, notches.y));
    }
}

void Viewport::trackModifiers(const QKeyEvent& event) {
    if (!pointer_ || (event.key() != Qt::Key_Shift && event.key() != Qt::Key_Control))
        return;
    (event.key() == Qt::Key_Shift ? pointer_->shift : pointer_->control) = event.type() == QEvent::KeyPress;
    if (gesture_)
        gesture_->move(*pointer_);
    refresh();
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    trackModifiers(*event);
    const int key = event->key();
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool flown = std::ranges::count(flownKeys_, key) > 0;
    if (navigation_) {
        if (!flown && key != Qt::Key_Shift)
            flownKeys_.push_back(key);
        navigation_->steer(flownKeys_, pointer_->shift);
    } else if (flown) {
        return;
    } else if (!gesture_) {
        if (const auto direction = arrowDirection(key))
            (document_->selection().place ? nudgePlace : nudge)(toolContext(), *direction, shift);
        else
            QOpenGLWidget::keyPressEvent(event);
    } else if (key == Qt::Key_Escape || event->matches(QKeySequence::Undo)) {
        cancelGesture();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finishGesture();
    } else if (key >= Qt::Key_X && key <= Qt::Key_Z) {
        // By key and not by text, so that Control and Caps Lock do not hide it.
        gesture_->type(shift ? QChar(key) : QChar(key).toLower());
        refresh();
    } else if (key == Qt::Key_Backspace || !event->text().isEmpty()) {
        gesture_->type(key == Qt::Key_Backspace ? QChar('\b') : event->text().front());
        refresh();
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    trackModifiers(*event);
    if (!event->isAutoRepeat())
        std::erase(flownKeys_, event->key());
    if (navigation_)
        navigation_->steer(flownKeys_, pointer_->shift);
    QOpenGLWidget::keyReleaseEvent(event);
}

} // namespace batten
