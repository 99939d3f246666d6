#pragma once

#include "model/junctions/rounding.h"
#include "model/junctions/way.h"

namespace batten::paving {

/// Metres of each way, before its mouth, that are paved between its own two edges.
inline constexpr double lipLength = 0.2;

/// A junction as seen from above: the outline of all its ways together, with its hollows rounded.
struct Footprint {
    /// From the right edge of one way's lip to the left edge of the next's, with the paving on its right. Round an
    /// island it is closed, and both are the way that it lies beside.
    struct Corner {
        std::size_t from = 0;
        std::size_t to = 0;
        bool isIsland = false;
        Spots spots;
        double radius = 0;
        std::optional<Rounded::Arc> arc;
    };

    PlanView view;
    std::vector<double> setBacks; ///< Metres, for each way. Infinite for one that has no room before the next junction.
    std::vector<Corner> corners;  ///< None if any is.
    std::vector<bool> bays;       ///< For each way: it ends before it is clear of the others, and is paved whole.
};

/// Throws an Error that gives the cause. Ways of one junction must stand together.
Footprint footprintOf(std::span<const Way> ways);

} // namespace batten::paving
