#pragma once

#include "model/document/document.h"
#include "model/motion/timing.h"

#include <QCoreApplication>

namespace batten {

/// Where someone stands, and what is in the middle of their view. Both are in the world.
struct Viewpoint {
    Vec3 eye{0};
    Vec3 aim{0};
    double fov = 45; ///< Vertical degrees.
};

/// Builds a camera's path from views. Each function is one undo step.
class ShotSteps {
    Q_DECLARE_TR_FUNCTIONS(ShotSteps)

public:
    explicit ShotSteps(Document& document) : document_(document) {}

    /// To the active spline if it is a camera or has no points, or else to the last camera, or else to a new one.
    /// That becomes active. From where the last point is, it only aims that point again.
    void addPoint(const Viewpoint& view);
    void movePoint(const PointRef& point, const Viewpoint& view);

private:
    Document& document_;
};

/// The spline's own, which is made if there is none.
Motion& motionOf(SplineContents& contents);
/// Keeps the time that the ride takes, where the new kind can. `timing` is the spline's as it was.
void setMotionKind(SplineContents& contents, MotionKind kind, const Timing& timing, const Curve& curve);

/// The nearest value that a key of this channel can have without stopping the rider or blinding the camera.
double soundKeyValue(const SplineContents& contents, std::size_t channel, double value);

/// Adds a level `speed` channel with a few keys to drag, unless there is one. Returns its index.
std::size_t startSpeedCurve(SplineContents& contents, const Timing& timing, const Curve& curve);
/// Gives the camera this field of view at a place: by the key that is there, or by a new one.
PlaceRef keyFieldOfView(SplineContents& contents, double place, double degrees);

/// Makes the spline a camera that looks at a position while it passes nearest, or follows another spline's rider, if
/// one is named, all the way.
PlaceRef addTarget(SplineContents& contents, const Vec3& position, SplineId followed, const Timing& timing,
                   const Curve& curve);

} // namespace batten
