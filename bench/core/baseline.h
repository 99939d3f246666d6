#pragma once

#include "model/curve/table.h"

/// The method that game engines use, in float, written with ordinary care for speed. It knows only Auto points and a
/// reference up of +Y, and skips a roll of zero.
namespace batten::bench::baseline {

/// Walks 64 chords a segment, then resamples the cubics evenly by the distances that gives.
SampleRecords bake(const Spline& spline);

/// The nearest point on any chord of the table.
glm::vec3 nearest(std::span<const SampleRecord> table, const glm::vec3& query);

} // namespace batten::bench::baseline
