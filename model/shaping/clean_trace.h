#pragma once

#include "model/base/progress.h"
#include "model/shaping/shaped.h"

namespace batten {

/// What a spline's points tell of how well they were measured.
struct TraceNoise {
    double tolerance = 1; ///< Metres that suit cleaning it.
    bool isNoisy = false; ///< It jitters, as a receiver's positions do and a drawn line's do not.
};

TraceNoise noiseOfTrace(const Spline& spline);

/// A fair curve of few Auto points, within about `tolerance` metres of where the trace really went. Jitter, stray
/// positions and the tangles of standing still go. Laps of one circuit become their average, as a loop that keeps the
/// first lap's channels.
Shaped cleanTrace(const SceneSpline& spline, double tolerance, const Progress& progress = {});

} // namespace batten
