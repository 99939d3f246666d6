#pragma once

#include "io/format.h"

namespace batten::io {

/// Metres within which two places are parts of one map.
inline constexpr double sameRegion = 200'000;

/// Gives a scene another origin. If it had one in the same region, it moves and turns so as to stay where it is on
/// Earth. Returns false if it had one elsewhere, and so has been carried to a new place.
bool lineUp(Scene& scene, const GeoOrigin& origin);

/// For a scene that is in Batten's space, but not yet recentred: applies the options' geo origin, or forgets the
/// scene's own if it is `distorted` by a scale or another up axis.
void applyGeoOrigin(Scene& scene, const ImportOptions& options, bool distorted, Notes& notes);

/// For options that scale, turn or move a map.
void forgetGeoOrigin(Scene& scene, Notes& notes);

} // namespace batten::io
