#pragma once

#include "io/format.h"

namespace batten::io {

/// One way in which two scenes differ.
struct Difference {
    enum class Change : std::uint8_t { Added, Removed, Renamed, Moved, Changed };

    Change change = Change::Changed;
    /// The saved form's keys, with an item of a list by its name, such as splines, Road, markers, Start. Under a
    /// spline there are also `curve`, `bank` and `scale`, and under the terrain `heights`.
    std::vector<std::string> path;
    std::string message;
    std::optional<double> amount; ///< The most by which it differs: metres for a move, and otherwise its own unit.
    std::string before;           ///< These two are JSON, with places as metres along the curve, or empty.
    std::string after;
    std::optional<double> at;    ///< Metres along the newer curve at which `amount` is found.
    std::vector<Vec2> stretches; ///< Of the newer curve, which moved by over a tenth of `amount`.
};

using Differences = std::vector<Difference>;

/// With a `tolerance` in metres, whatever moved by less counts as the same, however its curve is drawn. What could not
/// be compared goes in the notes.
Differences compareScenes(const Scene& before, const Scene& after, std::optional<double> tolerance, Notes& notes);

} // namespace batten::io
