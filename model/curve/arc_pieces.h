#pragma once

#include "model/curve/path.h"

#include <span>

namespace batten {

// The vector counterpart of `ArcLength`, for many cubics at once. Each is halved until its speed is a polynomial on
// every piece. Lengths are good to about 1e-11 of a cubic's size. They are the same to the bit on every instruction
// set, and however the cubics are grouped. A straight one gets its exact length, so that round distances land on its
// ends.

void measureLengths(std::span<const Cubic> cubics, std::span<double> lengths);
double lengthOf(const Cubic& cubic);

/// Sets the lengths of these segments, and gives them new pieces.
void measureSegments(Path& path, std::size_t first, std::size_t end);
/// Gives a segment the length and the pieces of one with the same shape in another path.
void copyMeasures(const Path& from, std::size_t source, Path& to, std::size_t segment);
/// Closes the gaps that edits have left between a path's pieces, if it has no room for more.
void makeRoomForPieces(Path& path);

} // namespace batten
