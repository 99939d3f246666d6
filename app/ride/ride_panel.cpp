#include "app/ride/ride_panel.h"

#include "app/ride/ride.h"
#include "app/widgets/buttons.h"
#include "model/curve/nearest.h"

#include <QLabel>

namespace batten::app {

RidePanel::RidePanel(Ride& ride, const RideActions& actions) : ride_(ride) {
    Follower& follower = ride.follower;
    number(tr("Distance"), {[this] { return reached(); }, [&ride](double to) { ride.moveTo(to); }},
           {0, 1e12, 0.1, tr(" m"), 2});
    number(tr("Ratio"),
           {[this] { return ride_.path().length() > 0 ? reached() / ride_.path().length() : 0; },
            [&ride](double to) { ride.moveTo(to * ride.path().length()); }},
           {0, 1, 0.001})
        .tip(tr("0 at the start and 1 at the end"));
    position_ = addReadout("ridePosition", tr("Position"));
    number(tr("Play at"), ride.rate, {-1000, 1000, 0.01, tr("×"), 2})
        .tip(tr("Under 1 is slow motion, and a negative rate plays backwards"));

    QStringList views{tr("Off"), tr("In the viewport")};
#ifdef BATTEN_QT3D
    views << tr("In the lit preview");
#endif
    choice(tr("Look from it"), ride.camera, views);
    const auto isFollower = [&ride] { return !ride.shot(); };
    number(tr("Eye height"), ride.eyeHeight, {-1e4, 1e4, 0.01, tr(" m")})
        .tip(tr("Above the follower. Use 0 to see exactly what a camera on this path would."))
        .when([&ride] { return !ride.shot() && (!ride.isFlat() || ride.camera == RideCamera::Preview); });
    check(tr("Rotate with the curve"), follower.rotate).tip(tr("Otherwise it always faces +Z")).when(isFollower);
    numbers(tr("Offset"), {follower.offset.x, follower.offset.y, follower.offset.z}, {-1e6, 1e6, 0.01, tr(" m")},
            {tr("Right"), tr("Up"), tr("Ahead")})
        .when([&ride] { return !ride.shot() && !ride.isFlat(); });
    numbers(tr("Offset"), {follower.offset.x, follower.offset.z}, {-1e6, 1e6, 0.5, tr(" m")},
            {tr("Right"), tr("Ahead")})
        .when([&ride] { return ride.isFlat(); });
    choice(tr("Sampling"), ride.sampling, {tr("Exact"), tr("Baked table")})
        .tip(tr("The baked table gives the ride that an engine reading it would"))
        .when(isFollower);
    addStart(actions);

    connect(this, &BoundForm::edited, &ride, &Ride::announce);
    connect(this, &BoundForm::editCancelled, &ride, &Ride::announce);
    connect(&ride, &Ride::changed, this, &RidePanel::showRide);
}

double RidePanel::reached() const {
    return ride_.timing()->atTime(ride_.time()).distance;
}

void RidePanel::addStart(const RideActions& actions) {
    const auto axis = [this](int index) {
        return NumberBinding([this, index] { return start_[index]; },
                             [this, index](double value) {
                                 start_[index] = value;
                                 startRideNear(ride_, start_);
                             });
    };
    const QString tip = tr("Start from the nearest point");
    numbers(tr("Near"), {axis(0), axis(1), axis(2)}, {-1e9, 1e9, 0.1, {}, 3}, {"X", "Y", "Z"}).tip(tip).when([this] {
        return !ride_.isFlat();
    });
    numbers(tr("Near"), {axis(0), axis(2)}, {-1e9, 1e9, 1, {}, 3}, {"X", "Y"}).tip(tip).when([this] {
        return ride_.isFlat();
    });
    addWide(rowOfButtons({buttonFor(actions.pickStart), buttonFor(actions.send)}));
}

void RidePanel::showRide() {
    if (!ride_.watched)
        return;
    setEnabled(ride_.pose().has_value());
    refresh();
    const Vec3 at = ride_.pose().value_or(Pose()).position;
    QStringList parts;
    for (int axis = 0; axis < 3; axis += ride_.isFlat() ? 2 : 1)
        parts << QString::number(at[axis], 'f', 2);
    position_->setText(parts.join(", "));
}

void startRideNear(Ride& ride, const Vec3& position) {
    ride.moveTo(ride.path().empty() ? 0 : nearest(ride.path(), position).distance);
}

} // namespace batten::app
