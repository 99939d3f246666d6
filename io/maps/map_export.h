#pragma once

#include "io/format.h"
#include "io/maps/projection.h"

namespace batten::io {

struct MapSpot {
    GeoPlace place;
    double elevation = 0;
};

/// A spline as a map holds it.
struct MapLine {
    const SceneSpline& spline;
    std::vector<MapSpot> spots;     ///< A loop ends with its first again.
    std::vector<MapSpot> markers;   ///< One for each of the spline's.
    std::vector<std::string> times; ///< In ISO 8601, one for each spot. Empty unless a channel gives them.
};

/// Ten decimals of a degree are a hundredth of a millimetre.
std::string degreesText(double degrees);
std::string elevationText(double metres);

/// The enabled splines as lines within the tolerance, with their report. Throws an Error if the scene has no place on
/// Earth.
std::vector<MapLine> mapLines(const Target& target, std::string_view format);

} // namespace batten::io
