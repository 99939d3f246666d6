#pragma once

#include "io/diff/curve_pair.h"
#include "io/diff/json_differences.h"

namespace batten::io {

/// One version of a spline, with its saved form less the points.
struct SavedSpline {
    const SceneSpline& spline;
    Json& saved;
};

/// Compares two versions of a spline, and spoils their saved forms. With `shapeOnly`, the points and settings that draw
/// the curve do not count.
void compareSplines(const SavedSpline& older, const SavedSpline& newer, CurvePair& curves, bool shapeOnly,
                    JsonComparison& comparison);

} // namespace batten::io
