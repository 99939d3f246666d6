#pragma once

#include "io/format.h"

namespace batten::io {

/// As `ImportOptions::clean`: each spline gets the tolerance that suits its own noise.
inline constexpr double autoCleaning = 0;

/// Whether a scene was read from a receiver's recording, which is better cleaned.
bool holdsNoisyTrace(const Scene& scene);
std::string noisyTraceNote();

/// The tolerance that suits the spline with the most points.
double suitableCleaning(const Scene& scene);

/// The splines must have ids.
void cleanTraces(Scene& scene, double tolerance, Notes& notes, const Progress& progress);

} // namespace batten::io
