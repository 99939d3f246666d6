#pragma once

#include "model/curve/spline.h"

#include <cstddef>

namespace batten {
namespace limits {

inline constexpr std::size_t inputBytes = std::size_t{512} << 20;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t points = 1'000'000;
inline constexpr std::size_t keysAndMarkers = 1'000'000;
inline constexpr std::size_t junctions = 100'000;
inline constexpr std::size_t junctionArms = 16; ///< An end counts as one, and any other point as two.
inline constexpr std::size_t tableEntries = 32'000'000;
inline constexpr std::size_t triangles = 50'000'000;
inline constexpr std::size_t copies = 1'000'000;
inline constexpr std::size_t frames = 100'000;
inline constexpr int cars = 100; ///< In one train.
inline constexpr double coordinate = 1e9;
inline constexpr int closingTurns = 1'000'000;
inline constexpr int fewestSamplesPerSegment = 2;
inline constexpr int mostSamplesPerSegment = 256;

/// False for infinities and NaN too.
inline bool inRange(double value) {
    return value >= -coordinate && value <= coordinate;
}

inline bool inRange(const Vec3& v) {
    return inRange(v.x) && inRange(v.y) && inRange(v.z);
}

} // namespace limits

/// Throws an Error if `count` is over the limit on points.
void requirePointRoom(std::size_t count);

/// The first point whose position, locally or in the world, or whose handles pass the limit on coordinates.
std::optional<std::size_t> firstPointOutOfRange(const Spline& spline);

} // namespace batten
