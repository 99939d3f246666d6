#pragma once

#include "io/export_report.h"
#include "io/mesh/ride_keys.h"

namespace batten::io {

/// How far a rider who blends between the keys is from the track's pose at each instant. The angle leaves out the
/// steps in which that pose jumps.
Figures rideError(const RideTrack& track, const RideKeys& keys, const Progress& progress);

/// The keys that Godot 4 makes of them on import: one for each frame, and one at the end.
RideKeys resampledByGodot(const RideKeys& keys, double frameRate);

/// The most frames a second at which Godot 4 can hold this ride.
double highestGodotFrameRate(const RideKeys& keys);

/// The lowest of 30, 60, 120 and so on that keeps Godot's ride within the tolerances, or past which little is gained.
double godotFrameRateFor(const RideTrack& track, const RideKeys& keys, const EngineTolerance& tolerance,
                         const Progress& progress);

} // namespace batten::io
