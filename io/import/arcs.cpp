#include "io/import/arcs.h"

#include <algorithm>
#include <numbers>

namespace batten::io {

int drawArc(Pen& pen, const EllipticArc& arc, const Vec3& end, double tolerance) {
    // A cubic strays from a circle by the radius times the sixth power of its angle, over 55,296.
    const double radius = std::max(glm::length(arc.outward), glm::length(arc.ahead));
    const double widest =
        std::min(std::pow(55'296 * std::max(1e-7, tolerance / radius), 1.0 / 6), std::numbers::pi / 4);
    // The margin keeps rounded coordinates from adding a piece to a quarter circle.
    const int pieces = std::max(1, int(std::ceil(std::abs(arc.sweep) / widest - 0.02)));
    const double step = arc.sweep / pieces;
    const double reach = 4 * std::tan(step / 4) / 3;
    const Vec3 start = pen.position();
    const Vec3 drift = (end - start - arc.offset(arc.sweep)) / double(pieces);
    for (int piece = 1; piece <= pieces; ++piece) {
        const double angle = step * piece;
        const Vec3 to = piece == pieces ? end : start + arc.offset(angle) + drift * double(piece);
        pen.cubicTo(pen.position() + arc.heading(angle - step) * reach + drift / 3.0,
                    to - arc.heading(angle) * reach - drift / 3.0, to);
    }
    return pieces;
}

} // namespace batten::io
