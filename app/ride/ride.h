#pragma once

#include "app/workbench/after_drag.h"
#include "model/build/follower.h"
#include "model/motion/shot.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <map>

namespace batten::app {

class Workbench;

enum class RideCamera : std::uint8_t { Off, Viewport, Preview };
enum class RideSampling : std::uint8_t { Exact, Table };

/// True for a spline that has a rider whether or not it is active.
bool hasRider(const SceneSpline& spline);

/// The clock that moves every rider, and the follower: the active spline's rider, or one sent on a trip through the
/// junctions. None of it is part of the document.
class Ride : public QObject {
    Q_OBJECT

public:
    explicit Ride(Workbench& workbench);
    ~Ride() override;

    // Call `announce` after changing these.
    Follower follower;
    RideSampling sampling = RideSampling::Exact;
    RideCamera camera = RideCamera::Off;
    double eyeHeight = 1.6; ///< Metres above a follower that is no camera.
    double rate = 1;        ///< Seconds of the ride in one of the clock. Negative plays backwards.
    bool loop = true;
    bool watched = false; ///< Its panel is on show.

    Workbench& workbench() const { return workbench_; }
    Document& document() const;
    /// The active spline's, or an empty one.
    const Curve& curve() const;
    /// True in a 2D document, where the viewport follows from above.
    bool isFlat() const;

    // Of a spline that exists, and kept until it changes. A shot needs a point.
    std::shared_ptr<const Timing> timingOf(SplineId id) const;
    std::shared_ptr<const Rider> riderOf(SplineId id) const;
    const Shot& shotOf(SplineId id) const;

    /// The follower's.
    std::shared_ptr<const Timing> timing() const;
    const Curve& path() const;

    /// That of the follower's trip or shot, or else of the longest ride.
    double duration() const;
    double time() const { return std::min(time_, duration()); }
    void setTime(double seconds);
    /// To the time when the follower is so far along its path.
    void moveTo(double distance) { setTime(timing()->atDistance(distance).time); }

    bool isPlaying() const { return clock_.isActive(); }
    void setPlaying(bool playing);
    void advance(double seconds);
    /// Stops, and ends any trip.
    void rewind();
    /// True while anything moves, or has been moved.
    bool isInUse() const;

    /// Starts a trip from where the follower is. Returns false if there is no way.
    bool sendTo(SplineId spline, double distance);
    bool isOnTrip() const { return trip() != nullptr; }

    /// Nothing while no one is riding or watching, or there is no curve.
    const std::optional<Pose>& pose() const { return pose_; }
    /// The same in metres along the active spline, if it is on that.
    std::optional<double> distance() const;
    /// Null unless the follower is a camera.
    const Shot* shot() const;
    /// Where the camera is, if it rides in that view.
    std::optional<Pose> eyeIn(RideCamera view) const;

    void announce();

Q_SIGNALS:
    void changed();

private:
    struct Trip;
    struct Kept {
        std::uint64_t revision = 0;
        std::shared_ptr<const Timing> timing;
        std::shared_ptr<const Rider> rider; ///< It has a copy of the curve, so it is made only when asked for.
    };

    Kept& keptFor(SplineId id) const;
    const Trip* trip() const;
    bool wraps() const { return loop && !trip(); }
    void planSampling();

    Workbench& workbench_;
    QTimer clock_;
    QElapsedTimer sinceTick_;
    double time_ = 0;
    std::optional<Pose> pose_;
    std::unique_ptr<Trip> trip_;
    std::uint64_t plannedRevision_ = 0;

    mutable std::map<SplineId, Kept> kept_;
    mutable std::map<SplineId, std::pair<std::uint64_t, Shot>> shots_; ///< With the scene's revision.
    mutable AfterDrag afterDrag_;
};

} // namespace batten::app
