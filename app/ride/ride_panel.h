#pragma once

#include "app/ride/ride_actions.h"
#include "app/widgets/bound_form.h"

namespace batten::app {

class Ride;

/// How the ride is played and watched, none of which is saved.
class RidePanel : public BoundForm {
    Q_OBJECT

public:
    RidePanel(Ride& ride, const RideActions& actions);

private:
    void addStart(const RideActions& actions);
    void showRide();
    double reached() const;

    Ride& ride_;
    QLabel* position_ = nullptr;
    Vec3 start_{0};
};

/// Moves the follower to the point of its path that is nearest this position.
void startRideNear(Ride& ride, const Vec3& position);

} // namespace batten::app
