#pragma once

#include "model/curve/cubic.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace batten {

/// A parameter on one segment.
struct Place {
    std::size_t segment = 0;
    double t = 0;

    double key() const { return double(segment) + t; }
};

/// The end of a *piece*: a part of a segment that is short enough for its speed to be a polynomial.
struct PieceEnd {
    double t = 1;
    double metres = 0; ///< From the start of the segment.
};

/// A curve's segments in world space with their lengths, as flat arrays.
struct Path {
    std::vector<Cubic> cubics;
    std::vector<double> lengths;
    std::vector<double> starts{0.0}; ///< The distance to each segment, then the whole length.
    bool closed = false;

    struct PieceRange {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };
    /// As measuring found them, so that sampling need not. Each segment has a range, and an edit leaves gaps between.
    std::vector<PieceEnd> pieces;
    std::vector<PieceRange> pieceRanges;

    std::size_t size() const { return cubics.size(); }
    double length() const { return starts.back(); }
    std::span<const PieceEnd> piecesOf(std::size_t segment) const {
        return {pieces.data() + pieceRanges[segment].first, pieceRanges[segment].count};
    }

    /// Brings `starts` up to date from this segment on.
    void sumFrom(std::size_t segment);

    /// Clamped. A whole key belongs to the outgoing segment. These two need a segment.
    Place placeAtKey(double key) const;
    /// The segment with length that holds this distance; the outgoing one on a point.
    std::size_t segmentAt(double distance) const;

    /// The nearest segments with length, wrapping round a loop.
    std::optional<std::size_t> before(std::size_t segment) const;
    std::optional<std::size_t> after(std::size_t segment) const;

    /// `place`, or on a segment of no length the neighbouring place that lends it a frame. Needs some length.
    Place withLength(const Place& place) const;
};

} // namespace batten
