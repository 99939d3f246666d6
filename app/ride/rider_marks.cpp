#include "app/ride/rider_marks.h"

#include "app/ride/ride.h"
#include "app/workbench/workbench.h"
#include "viewport/tools/place_marks.h"
#include "viewport/tools/shot_view.h"
#include "viewport/viewport.h"

#include <QAction>

namespace batten::app {
namespace {

constexpr double mostSecondTicks = 600;

void drawDart(const Pose& pose, const Ink& ink, Overlay& overlay) {
    const double size = 16 * overlay.camera().metresPerPixel(pose.position);
    const Vec3 nose = pose.position + pose.forward * (2 * size);
    const Vec3 tail = pose.position - pose.forward * size;
    const std::array dart{tail, tail - pose.right() * size, nose, tail + pose.right() * size,
                          tail, tail + pose.up * size,      nose};
    overlay.polyline(dart, palette::outline, 5);
    overlay.polyline(dart, ink, 2.5);
    overlay.marker(pose.position, Overlay::Kind::Disc, 4, ink);
}

class RiderPass : public Pass {
public:
    RiderPass(const Ride& ride, const QAction& showsSeconds) : ride_(ride), showsSeconds_(showsSeconds) {}

    void annotate(const DrawContext& context, Overlay& overlay) override {
        if (!ride_.isInUse() && !ride_.pose())
            return;
        const SceneSpline* active = context.document.activeSpline();
        const double time = ride_.time();
        if (ride_.isOnTrip())
            drawRanges(ride_.path(), {{0, double(ride_.path().segmentCount())}}, palette::rider, 3, overlay);
        if (showsSeconds_.isChecked() && active && active->visible &&
            (active->motion || active->camera || ride_.watched || time > 0))
            drawSeconds(overlay);
        for (const SceneSpline& spline : context.document.scene().splines) {
            const bool isFollowed = &spline == active && !ride_.isOnTrip();
            const float strength = isFollowed ? 1 : 0.6F;
            if (!hasRider(spline))
                continue;
            if (spline.camera && !ride_.isFlat()) {
                const Shot& shot = ride_.shotOf(spline.id);
                drawFrustum(overlay, shot.at(time), shot.aspect(), faded(palette::lens, strength));
            } else if (!isFollowed && !carries(spline)) {
                const Frame frame = ride_.riderOf(spline.id)->atTime(time).frame;
                drawDart({frame.position, frame.tangent, frame.up}, faded(palette::rider, strength), overlay);
            }
        }
        // A plain spline's follower stays out of the way until it is asked for.
        const bool isAskedFor = ride_.watched || time > 0 || ride_.camera != RideCamera::Off;
        if (ride_.pose() && active && !ride_.shot() &&
            (ride_.isOnTrip() || (hasRider(*active) ? !carries(*active) : isAskedFor)))
            drawDart(*ride_.pose(), palette::rider, overlay);
    }

private:
    struct Tick {
        double time = 0;
        Vec3 position{0};
        Vec3 tangent{0};
    };

    static bool carries(const SceneSpline& spline) { return spline.motion && spline.motion->train; }

    void measureSeconds() {
        const std::shared_ptr<const Timing> timing = ride_.timing();
        if (std::exchange(measured_, timing) == timing)
            return;
        ticks_.clear();
        const double step = roundSeconds(timing->duration() / mostSecondTicks);
        for (int index = 1; index * step < timing->duration() + 1e-6 && !ride_.path().empty(); ++index) {
            const Frame frame = ride_.path().frameAtDistance(timing->atTime(index * step).distance);
            ticks_.push_back({index * step, frame.position, frame.tangent});
        }
    }

    void drawSeconds(Overlay& overlay) {
        measureSeconds();
        const Camera& camera = overlay.camera();
        Vec2 lastTick(infinity);
        Vec2 lastLabel(infinity);
        for (const Tick& tick : ticks_) {
            const auto pixel = camera.project(tick.position);
            const auto ahead = camera.project(tick.position + tick.tangent * camera.metresPerPixel(tick.position));
            if (!pixel || !ahead || !camera.region().contains(*pixel) || glm::distance(*pixel, lastTick) < 4)
                continue;
            const Vec2 along = *ahead - *pixel;
            const Vec2 across = glm::length(along) > 1e-6 ? glm::normalize(Vec2(-along.y, along.x)) : Vec2(0, 1);
            overlay.standAt(tick.position, tick.position);
            overlay.line(*pixel - across * 5.0, *pixel + across * 5.0, faded(palette::outline, 0.6F), 3.5);
            overlay.line(*pixel - across * 5.0, *pixel + across * 5.0, palette::rider, 1.5);
            lastTick = *pixel;
            if (glm::distance(*pixel, lastLabel) < 70)
                continue;
            overlay.label({*pixel + across * 9.0, Ride::tr("%1 s").arg(tick.time),
                           glm::mix(palette::rider, palette::text, 0.5F), 0.5 - glm::clamp(across * 0.8, -0.5, 0.5),
                           true});
            lastLabel = *pixel;
        }
        overlay.standInFront();
    }

    const Ride& ride_;
    const QAction& showsSeconds_;
    std::shared_ptr<const Timing> measured_;
    std::vector<Tick> ticks_;
};

} // namespace

void installRiderMarks(Ride& ride) {
    Workbench& workbench = ride.workbench();
    QAction* seconds = workbench.addToggle(onlyLooking({.name = "view.seconds",
                                                        .text = Ride::tr("Seconds on the Curve"),
                                                        .tip = Ride::tr("Show where the rider is at each second.")}),
                                           true, [&workbench](bool) { workbench.viewport().update(); });
    workbench.menus().add(Menu::View, 30, seconds);
    workbench.viewport().addPass([&ride, seconds] { return std::make_unique<RiderPass>(ride, *seconds); });
}

double roundSeconds(double least) {
    for (double unit = 1;; unit *= 60) {
        for (const double count : {1, 2, 5, 10, 30}) {
            if (!(unit * count < least))
                return unit * count;
        }
    }
}

} // namespace batten::app
