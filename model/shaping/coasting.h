#pragma once

#include "model/curve/ruler.h"
#include "model/motion/rider.h"

namespace batten {

enum class DriveKind : std::uint8_t { Lift, Launch, Brake };

/// By what it does to the rider, since a document keeps only its numbers. `ruler` is on the rider's curve.
DriveKind kindOf(const Drive& drive, const Timing& timing, Ruler& ruler);

/// Adds the usual drive of that kind between two distances, as `paintRange` takes them. It is the last in the list, and
/// the others give way to it.
void paintDrive(Motion& motion, DriveKind kind, double from, double to, Ruler& ruler);

/// The stretch in metres where a lift would take a rider who stalls on to the next descent. Nothing if it does not
/// stall, or the track is upside down there.
std::optional<std::pair<double, double>> stretchToLift(const Rider& rider);

/// Paints a lift there. Returns false if there is no such stretch.
bool addLift(SceneSpline& spline);

/// The metres that the usual brakes are given, for a rider at this speed.
double brakingRun(double speed);
/// Brings a rider who coasts round a loop back to the speed that it starts with. Returns false if there is no need.
bool addLastBrakes(SceneSpline& spline);

/// Makes the spline's motion gravity. A first time it gains the usual friction and limits, a lift on the first climb if
/// that is needed, and on a loop brakes before the start.
void startCoasting(SceneSpline& spline);

} // namespace batten
