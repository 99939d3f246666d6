#pragma once

#include "model/curve/geometry.h"

#include <functional>
#include <vector>

namespace batten {

/// A place on a track that is being laid out, in world space. Angles are radians, and count on past a whole turn.
struct Waypoint {
    Vec3 position{0};
    double pitch = 0;
    double heading = 0; ///< From +X, turning right.
    double bank = 0;    ///< Positive lowers the right side.

    static Waypoint of(const Vec3& position, const Vec3& tangent, const Vec3& up);

    Vec3 tangent() const;
    /// These two are before the bank.
    Vec3 levelUp() const;
    Vec3 levelRight() const;
    Vec3 up() const { return turnAbout(tangent(), levelUp(), bank); }
};

/// Waypoints at equal steps of time or distance, `stepsPerSegment` for each cubic that is to stand for them.
using Flight = std::vector<Waypoint>;
inline constexpr int stepsPerSegment = 16;

/// What bends a rider's path at one time, in g along the level up and right, and the bank there.
struct Steering {
    double lift = 0;
    double side = 0;
    double bank = 0;
};
using Pilot = std::function<Steering(double seconds, double pitch)>;

/// Metres a second, after a rise without friction. It is never under a crawl, as if a lift took over.
double speedAfter(double speed, double rise);

/// The path of a rider who coasts from `start` and is steered so.
Flight fly(const Waypoint& start, double speed, const Pilot& pilot, double seconds, int segments);

struct Arrival {
    double seconds = infinity;
    double height = infinity;
};
/// When such a rider, who starts level, first brings `excess` up to 0 after `earliest` seconds. Infinite if never.
Arrival arrivalOf(double speed, const Pilot& pilot, double earliest,
                  const std::function<double(const Waypoint&)>& excess);

/// The shortest way from `start`, which has this bend, to a straight at `pitch` without bank, that is easy on a rider.
Flight easeTo(const Waypoint& start, const Vec3& bend, double speed, double pitch);

/// Where `excess`, which rises, passes 0; or else the nearer bound.
double solveBetween(double low, double high, const std::function<double(double)>& excess);

/// 0 up to 0, 1 from 1 on, and level at both.
double eased(double share);

struct FlightKnot {
    Vec3 position{0};
    Vec3 handle{0}; ///< Outgoing. The incoming one is its mirror image.
    Vec3 up = axisY;
};
/// The ends of at least three cubics that follow a flight without a jump in curvature. They start with exactly this
/// tangent and bend, and end straight.
std::vector<FlightKnot> knotsOf(const Flight& flight, const Vec3& tangent, const Vec3& bend);

} // namespace batten
