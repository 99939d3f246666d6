#pragma once

#include "io/osm/way_traits.h"

namespace batten::io::osm {

/// Positions of a file's nodes, as x and z.
using Spots = std::vector<Vec2>;

/// A way, or a part of one whose nodes are all in the file. It has two at least, and runs with its traffic.
struct Piece {
    std::vector<std::size_t> nodes;
    Traits traits;
};

/// The part of a street that one piece gave.
struct Leg {
    Traits traits;
    double from = 0; ///< Metres along the street's nodes.
    double to = 0;
    std::array<bool, 2> pavements{}; ///< On the left and right.
};

/// Pieces that carry each other on. Paths and tracks count as streets too.
struct Street {
    std::vector<std::size_t> nodes; ///< A loop repeats its first.
    std::vector<double> along;      ///< Metres to each.
    std::vector<Leg> legs;
    bool closed = false;

    Family family() const { return legs.front().traits.family(); }
    double length() const { return along.back(); }
    /// At a joint, the later.
    const Leg& legAt(double metres) const;
};

std::vector<Street> chainPieces(std::vector<Piece> pieces, const Spots& spots, const Progress& progress);

} // namespace batten::io::osm
