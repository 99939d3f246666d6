#include "app/ride/ride_feature.h"

#include "app/ride/ride.h"
#include "app/ride/ride_panel.h"
#include "app/widgets/icons.h"
#include "app/workbench/workbench.h"
#include "viewport/tools/picking.h"
#include "viewport/viewport.h"

#include <QDockWidget>
#include <QScopedValueRollback>

namespace batten::app {
namespace {

constexpr Ink followerInk = inkOf(0xff6a3d);

class FollowerPass : public Pass {
public:
    explicit FollowerPass(const Ride& ride) : ride_(ride) {}

    void annotate(const DrawContext& context, Overlay& overlay) override {
        if (!ride_.pose() || (ride_.camera == RideCamera::Viewport && !context.camera.orthographic()))
            return;
        const Pose& pose = *ride_.pose();
        const double size = 16 * context.camera.metresPerPixel(pose.position);
        const Vec3 nose = pose.position + pose.forward * (2 * size);
        const Vec3 tail = pose.position - pose.forward * size;
        const std::array dart{tail, tail - pose.right() * size, nose, tail + pose.right() * size,
                              tail, tail + pose.up * size,      nose};
        overlay.polyline(dart, palette::outline, 5);
        overlay.polyline(dart, followerInk, 2.5);
        overlay.marker(pose.position, Overlay::Kind::Disc, 4, followerInk);
    }

private:
    const Ride& ride_;
};

/// Follows the cursor until a click: over a curve, then a reference mesh, then the ground.
class StartPicker : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(StartPicker)

public:
    StartPicker(const ToolContext& context, RidePanel& panel) : context_(context), panel_(panel) {}

    void move(const Pointer& pointer) override {
        const Ray ray = context_.camera.rayAt(pointer.pixel);
        const std::optional<CurveHit> hit = pickCurve(context_.document, context_.camera, pointer.pixel);
        position_ = hit ? hit->position : context_.surfaceAt(ray);
        if (!position_)
            position_ = ray.hitPlane(Vec3(0), axisY);
        if (!position_)
            position_ = context_.camera.unproject(pointer.pixel, context_.camera.target());
    }
    bool crossesPanes() const override { return true; }
    void finish() override {
        if (position_)
            panel_.startNear(*position_);
    }
    void draw(Overlay& overlay) const override {
        if (position_)
            overlay.marker(*position_, Overlay::Kind::Ring, 7, followerInk);
    }
    QString hint() const override { return tr("Click near where the ride should start. Esc cancels."); }

private:
    ToolContext context_;
    RidePanel& panel_;
    std::optional<Vec3> position_;
};

/// Lends the camera of the viewport's first pane to the ride, and gives it back afterwards.
class ViewportRider : public QObject {
public:
    ViewportRider(Workbench& workbench, Ride& ride) : QObject(&ride), viewport_(workbench.viewport()), ride_(ride) {
        connect(&ride, &Ride::changed, this, &ViewportRider::follow);
        connect(&viewport_, &Viewport::cameraChanged, this, [this, &workbench] {
            // Whoever else moves the camera takes it over. A tab that is left gets its own back.
            const Camera& now = viewport_.panes().camera(0);
            const bool sameTab = ridden_ == &workbench.document();
            if (!parked_ || moving_ || (sameTab && now.eye() == placed_.eye() && now.forward() == placed_.forward()))
                return;
            if (const int left = workbench.tabs().indexOf(*ridden_); left >= 0 && !sameTab)
                workbench.tabs().at(left).panes->setCamera(0, *parked_);
            parked_.reset();
            ride_.camera = RideCamera::Off;
            ride_.announce();
        });
    }

private:
    void follow() {
        viewport_.setRidden({});
        if (const std::optional<Pose> eye = ride_.eyeIn(RideCamera::Viewport)) {
            Camera camera = viewport_.panes().camera(0);
            if (!parked_) {
                parked_ = camera;
                ridden_ = &viewport_.toolContext().document;
            }
            if (ride_.isFlat()) {
                camera.setView(View::Top);
                camera.pan(camera.size() / 2.0 - camera.project(ride_.pose()->position).value_or(camera.size() / 2.0));
            } else {
                camera.lookFrom(eye->position, eye->forward, eye->up, 20);
            }
            place(camera);
            if (ride_.isPlaying())
                viewport_.showMotion();
        } else if (parked_) {
            place(*std::exchange(parked_, std::nullopt));
        } else if (ride_.pose() != drawn_) {
            viewport_.update();
        }
        drawn_ = ride_.pose();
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
    bool moving_ = false;
};

} // namespace

Ride& installRide(Workbench& workbench) {
    Ride& ride = *new Ride(workbench);
    new ViewportRider(workbench, ride);
    workbench.viewport().addPass([&ride] { return std::make_unique<FollowerPass>(ride); });

    const auto canRide = [&workbench] {
        const SceneSpline* spline = workbench.document().activeSpline();
        return spline && spline->points.size() > 1;
    };
    QAction* play = workbench.addCommand(
        onlyLooking({"ride.play",
                     Ride::tr("P&lay or Pause the Ride"),
                     "play",
                     {Qt::Key_Space},
                     Ride::tr("Send a follower along the active spline.")}),
        [&ride] { ride.setPlaying(!ride.isPlaying()); }, canRide);
    QAction* look = workbench.addToggle(
        onlyLooking(
            {"ride.camera", Ride::tr("Ride &Camera"), "camera", {Qt::Key_0}, Ride::tr("Look from the follower.")}),
        false, [&ride](bool on) {
            ride.camera = on ? RideCamera::Viewport : RideCamera::Off;
            ride.announce();
        });
    auto* panel = new RidePanel(ride, play);
    QAction* pick = workbench.addCommand(
        onlyLooking(
            {"ride.pick", Ride::tr("Pick the Ride's Start"), {}, {}, Ride::tr("Click a position in the viewport.")}),
        [&workbench, panel] {
            Viewport& viewport = workbench.viewport();
            viewport.startGesture(std::make_unique<StartPicker>(viewport.toolContext(), *panel));
        },
        canRide);
    panel->addStart(pick);
    QObject::connect(&ride, &Ride::changed, play, [&ride, play, look, wasPlaying = false]() mutable {
        if (std::exchange(wasPlaying, ride.isPlaying()) != ride.isPlaying())
            play->setIcon(icon(ride.isPlaying() ? "pause" : "play"));
        look->setChecked(ride.camera != RideCamera::Off);
    });
    for (QAction* action : {play, look}) {
        workbench.menus().add(Menu::View, 60, action);
        workbench.menus().addToToolBar(80, action);
    }
    workbench.menus().add(Menu::View, 60, pick);

    QDockWidget* dock = workbench.addPanel("ride", Ride::tr("Ride"), scrolling(panel), Qt::RightDockWidgetArea);
    // A dock behind another's tab is not hidden as a widget is, so only it can tell.
    QObject::connect(dock, &QDockWidget::visibilityChanged, &ride, [&ride](bool visible) {
        ride.watched = visible;
        ride.announce();
    });
    return ride;
}

} // namespace batten::app
