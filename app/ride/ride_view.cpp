#include "app/ride/ride_view.h"

#include "app/ride/ride.h"
#include "app/workbench/workbench.h"
#include "viewport/tools/shot_view.h"
#include "viewport/viewport.h"

#include <QEvent>
#include <QScopedValueRollback>

namespace batten::app {
namespace {

class ViewportRider : public QObject {
public:
    explicit ViewportRider(Ride& ride) : QObject(&ride), viewport_(ride.workbench().viewport()), ride_(ride) {
        connect(&ride, &Ride::changed, this, &ViewportRider::follow);
        connect(&viewport_, &Viewport::cameraChanged, this, &ViewportRider::yield);
        viewport_.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize && parked_)
            refitFrame();
        return false;
    }

private:
    void refitFrame() { QMetaObject::invokeMethod(this, &ViewportRider::follow, Qt::QueuedConnection); }

    /// Whoever else moves the camera takes it over. A tab that is left gets its own back.
    void yield() {
        if (!parked_ || moving_)
            return;
        Camera now = viewport_.panes().camera(0);
        const bool sameTab = ridden_ == &ride_.document();
        if (sameTab && now.eye() == placed_.eye() && now.forward() == placed_.forward()) {
            refitFrame();
            return;
        }
        if (const int left = ride_.workbench().tabs().indexOf(*ridden_); left >= 0 && !sameTab)
            ride_.workbench().tabs().at(left).panes->setCamera(0, *parked_);
        parked_.reset();
        const Camera asTaken = now;
        now.setFieldOfView(Camera::usualFieldOfView);
        if (now != asTaken)
            place(now);
        ride_.camera = RideCamera::Off;
        ride_.announce();
    }

    void follow() {
        viewport_.setRidden({});
        const bool moved = std::exchange(drawnTime_, ride_.time()) != ride_.time();
        if (const std::optional<Pose> eye = ride_.eyeIn(RideCamera::Viewport)) {
            Camera camera = viewport_.panes().camera(0);
            if (!parked_) {
                parked_ = camera;
                ridden_ = &ride_.document();
            }
            aim(camera, *eye);
            place(camera);
            if (moved)
                viewport_.showMotion();
        } else if (parked_) {
            place(*std::exchange(parked_, std::nullopt));
        } else if (moved || ride_.pose() != drawn_) {
            viewport_.update();
        }
        drawn_ = ride_.pose();
    }

    void aim(Camera& camera, const Pose& eye) {
        camera.setFieldOfView(Camera::usualFieldOfView);
        if (ride_.isFlat()) {
            camera.setView(View::Top);
            camera.pan(camera.size() / 2.0 - camera.project(ride_.pose()->position).value_or(camera.size() / 2.0));
        } else if (const Shot* shot = ride_.shot()) {
            const CameraPose pose = shot->at(ride_.time());
            const Region frame = frameWithin(camera.size(), shot->aspect());
            lookThrough(camera, pose, frame.high.y - frame.low.y);
            const QString name = QString::fromStdString(ride_.document().activeSpline()->name).simplified().left(40);
            const QString caption = name + "  ·  " + Ride::tr("%1°").arg(pose.fov, 0, 'f', 0);
            viewport_.setRidden(
                [aspect = shot->aspect(), caption](Overlay& overlay) { drawFrameBorders(overlay, aspect, caption); });
        } else {
            camera.lookFrom(eye.position, eye.forward, eye.up, 20);
            viewport_.setRidden([](Overlay&) {});
        }
    }

    void place(const Camera& camera) {
        const QScopedValueRollback guard(moving_, true);
        Panes panes = viewport_.panes();
        panes.setCamera(0, placed_ = camera);
        viewport_.setPanes(panes);
    }

    Viewport& viewport_;
    Ride& ride_;
    std::optional<Camera> parked_;
    Camera placed_;
    const Document* ridden_ = nullptr; ///< Open for as long as a camera is parked.
    std::optional<Pose> drawn_;
    double drawnTime_ = 0;
    bool moving_ = false;
};

} // namespace

void installRideView(Ride& ride) {
    new ViewportRider(ride);
}

} // namespace batten::app
