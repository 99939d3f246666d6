#pragma once

#include "model/curve/geometry.h"

#include <span>
#include <vector>

namespace batten {

// Filters for measured positions, by which a trace is cleaned.

/// The standard deviation of the error along each of the `axes`, which are ones and zeros. It is judged from the shape
/// over up to `reach` metres, since a receiver's error changes little from one position to the next.
double jitterOf(std::span<const Vec3> positions, const Vec3& axes, double reach);

/// Where up to three positions leap over `least` metres along the `axes` and back, puts them in line with the rest.
void removeSpikes(std::span<Vec3> positions, const Vec3& axes, double least);

/// Puts a height in line where it is over `least` metres above or below both its neighbours, and over 45° from each.
/// No way is that steep, so this holds among other bad heights too, where a leap does not stand out.
void removeSteepPeaks(std::span<Vec3> positions, double least);

/// The means of a polyline over `cells + 1` even cells of its parameter `along`, which never falls. The ends stay.
std::vector<Vec3> evenMeans(std::span<const Vec3> positions, std::span<const double> along, std::size_t cells);

/// Takes waves shorter than about six times `scale` samples out of the `axes` of evenly spaced samples, but gives way
/// wherever that would leave them over `tolerance` away, as in a hairpin. A loop's last sample repeats its first.
void smoothSamples(std::vector<Vec3>& samples, const Vec3& axes, double scale, double tolerance, bool closed);

/// The distance along a polyline to each of its points.
std::vector<double> distancesAlong(std::span<const Vec3> positions);

} // namespace batten
