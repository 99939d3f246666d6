#include "viewport/frame_pacer.h"

#include <QGuiApplication>
#include <QWidget>

#include <algorithm>

namespace batten {
namespace {

constexpr qint64 easeMilliseconds = 200;
constexpr int restMilliseconds = 60;
constexpr int restInDragMilliseconds = 180; // A hand that pauses with a button down is likely to go on.

} // namespace

FramePacer::FramePacer(QWidget& widget) : widget_(widget) {
    rest_.setSingleShot(true);
    rest_.callOnTimeout([this] { comeToRest(); });
}

void FramePacer::easeFrom(const Panes& drawn) {
    easingFrom_ = drawn;
    easeClock_.start();
    widget_.update();
}

Panes FramePacer::drawnOnTheWayTo(const Panes& goal) const {
    if (!easingFrom_)
        return goal;
    return Panes::between(*easingFrom_, goal,
                          glm::smoothstep(0.0, double(easeMilliseconds), double(easeClock_.elapsed())));
}

void FramePacer::endEase() {
    if (std::exchange(easingFrom_, std::nullopt))
        widget_.update();
}

void FramePacer::cameraMoves() {
    disturb(Unrest::Camera);
}

void FramePacer::sceneMoves() {
    disturb(Unrest::Scene);
}

void FramePacer::changes() {
    disturb(Unrest::Change);
}

void FramePacer::disturb(Unrest unrest) {
    unrest_ = std::max(unrest_, unrest);
    rest_.stop();
    widget_.update();
}

void FramePacer::comeToRest() {
    rest_.stop();
    if (std::exchange(unrest_, Unrest::None) != Unrest::None)
        widget_.update();
}

bool FramePacer::isMoving(const Panes& drawn, std::size_t pane) const {
    return unrest_ == Unrest::Scene ||
           ((easingFrom_ || unrest_ == Unrest::Camera) && drawn.camera(pane) != still_.camera(pane));
}

void FramePacer::frameDrawn(const Panes& drawn, bool wantsAnother, bool isDrafting) {
    if (!easingFrom_ && unrest_ <= Unrest::Change) {
        still_ = drawn;
        if (!wantsAnother)
            unrest_ = Unrest::None;
    }
    // The rest is counted from here and not from the input, since a frame may take longer than it.
    const bool inDrag = unrest_ == Unrest::Scene || QGuiApplication::mouseButtons() != Qt::NoButton;
    if (isDrafting)
        rest_.stop();
    else if (unrest_ != Unrest::None && !rest_.isActive())
        rest_.start(inDrag ? restInDragMilliseconds : restMilliseconds);
    if (easingFrom_ || isDrafting || (wantsAnother && unrest_ == Unrest::None))
        widget_.update();
    if (easingFrom_ && easeClock_.hasExpired(easeMilliseconds))
        easingFrom_.reset();
}

} // namespace batten
