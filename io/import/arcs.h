#pragma once

#include "io/import/pen.h"

namespace batten::io {

/// Part of a circle or an ellipse. It has no centre, which for a nearly straight one would be too far off to be exact.
struct EllipticArc {
    Vec3 outward{0};  ///< From the centre to the start.
    Vec3 ahead{0};    ///< The derivative by angle at the start.
    double sweep = 0; ///< Radians.

    /// From the start to the point at this angle.
    Vec3 offset(double angle) const {
        return ahead * std::sin(angle) - outward * (2 * std::pow(std::sin(angle / 2), 2));
    }
    Vec3 heading(double angle) const { return ahead * std::cos(angle) - outward * std::sin(angle); }
};

/// Draws it from the pen's position, in cubics of an eighth of a turn, or less to stay within `tolerance`. Whatever it
/// misses `end` by is spread along it. Returns how many cubics it took.
int drawArc(Pen& pen, const EllipticArc& arc, const Vec3& end, double tolerance = infinity);

} // namespace batten::io
