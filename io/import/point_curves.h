#pragma once

#include "io/import/findings.h"

namespace batten::io {

/// One curve of a point list.
struct PointRun {
    std::string name; ///< Empty for the file's own.
    std::vector<Vec3> positions;
    bool closed = false;           ///< The file says so.
    std::vector<Channel> channels; ///< Their places are indices of the positions. Some may have no key.
    Attitudes attitudes;           ///< Values for the first so many positions, or for none.
};

/// Adds a spline of Auto points for each, closed if its last point repeats its first. A point that repeats the one
/// before would make a corner, so it is merged, with a note. Returns the attitudes, for the `Reading`.
std::vector<Attitudes> addPointRuns(std::vector<PointRun> runs, Findings& findings);

/// For samples without coordinates. `firstPlace` is such as "line 4".
std::string lostSamplesNote(const std::string& firstPlace, std::size_t count);

} // namespace batten::io
