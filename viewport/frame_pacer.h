#pragma once

#include "viewport/tools/panes.h"

#include <QElapsedTimer>
#include <QTimer>

class QWidget;

namespace batten {

/// Decides when the viewport draws again without being asked: while a view eases, when motion comes to rest, and to
/// refine a still picture. After those no timer runs.
class FramePacer {
public:
    explicit FramePacer(QWidget& widget);

    void easeFrom(const Panes& drawn);
    bool isEasing() const { return easingFrom_.has_value(); }
    Panes drawnOnTheWayTo(const Panes& goal) const;
    void endEase();

    /// A step of a drag or of an animation. More are likely to follow.
    void cameraMoves();
    void sceneMoves();
    /// A change that may be the only one. It holds refining back for a moment.
    void changes();
    void comeToRest();

    /// True if speed matters more than looks for this frame of a pane.
    bool isMoving(const Panes& drawn, std::size_t pane) const;
    /// A draft goes on at once, while refining waits for rest.
    void frameDrawn(const Panes& drawn, bool wantsAnother, bool isDrafting);

private:
    enum class Unrest { None, Change, Camera, Scene };

    void disturb(Unrest unrest);

    QWidget& widget_;
    std::optional<Panes> easingFrom_;
    QElapsedTimer easeClock_;
    Unrest unrest_ = Unrest::None;
    QTimer rest_;
    Panes still_; ///< As last drawn at rest.
};

} // namespace batten
