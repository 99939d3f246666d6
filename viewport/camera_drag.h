#pragma once

#include "viewport/navigation.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTimer>

namespace batten {

/// Lasts while a button that moves the camera is down. With the right button the keys fly too, and from the first of
/// them the mouse looks about.
class CameraDrag {
    Q_DECLARE_TR_FUNCTIONS(CameraDrag)

public:
    /// `setCamera` must change the camera that the context refers to.
    CameraDrag(const ToolContext& context, Navigation navigation, Qt::MouseButton button, const Vec2& pixel,
               const Vec3& aim, std::function<void(const Camera&)> setCamera);

    Qt::MouseButton button() const { return button_; }
    /// True until the mouse, the wheel or a key has done something.
    bool isClick() const { return !threshold_.passed(); }
    const Vec2& start() const { return threshold_.start(); }

    void move(const Vec2& pixel);
    /// Takes all the keys that are down.
    void steer(std::span<const int> keys, bool fast);
    void scroll(double notches);
    void finish();

    void draw(Overlay& overlay) const;
    QString hint() const;

private:
    void fly();
    /// Metres a second.
    double speed() const;

    ToolContext context_;
    Navigation navigation_;
    Qt::MouseButton button_;
    DragThreshold threshold_;
    Vec2 pixel_;
    Vec3 aim_;
    std::function<void(const Camera&)> setCamera_;

    bool flown_ = false;
    Vec3 thrust_{0};   ///< To the right, up and ahead, in multiples of the speed.
    Vec3 velocity_{0}; ///< The same; it follows the thrust smoothly.
    QTimer flight_;
    QElapsedTimer sinceStep_;
};

} // namespace batten
