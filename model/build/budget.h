#pragma once

#include "model/base/error.h"
#include "model/curve/size_limits.h"

namespace batten {

/// Counts triangles and copies, and throws an Error as soon as either passes its limit.
/// The counts are doubles because a tiny spacing can ask for more than an integer holds.
class Budget {
public:
    void spend(double triangles, double copies = 0) {
        triangles_ += triangles;
        copies_ += copies;
        if (!(copies_ <= limits::copies)) {
            throw Error(Text::tr("there would be more copies than the limit of {0}; space them further apart",
                                 Text::count(limits::copies)));
        }
        if (!(triangles_ <= limits::triangles)) {
            throw Error(Text::tr("there would be more triangles than the limit of {0}; use a wider spacing or "
                                 "tolerance, or a simpler shape",
                                 Text::count(limits::triangles)));
        }
    }

    void spend(const Budget& other) { spend(other.triangles_, other.copies_); }

private:
    double triangles_ = 0;
    double copies_ = 0;
};

} // namespace batten
