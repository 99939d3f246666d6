#pragma once

class QAction;

namespace batten::app {

/// The commands that the timeline and the Motion panel have buttons for.
struct RideActions {
    QAction* play = nullptr;
    QAction* rewind = nullptr;
    QAction* loop = nullptr;
    QAction* look = nullptr;
    QAction* pickStart = nullptr;
    QAction* send = nullptr;

    QAction* speedCurve = nullptr;
    QAction* steadySpeed = nullptr;
    QAction* addFromView = nullptr;
    QAction* lookAt = nullptr;
    QAction* aimAgain = nullptr;
    QAction* keyZoom = nullptr;
    QAction* writeFrames = nullptr;
};

} // namespace batten::app
