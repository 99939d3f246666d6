#pragma once

#include "model/shaping/shaped.h"

namespace batten {

/// A piece of a coaster. Each starts and ends level, straight and without bank.
struct TrackShape {
    enum class Kind : std::uint8_t { Straight, Climb, Drop, Turn, Hill, Loop, Corkscrew, Return };

    static constexpr double usualSpeed = 20;

    Kind kind = Kind::Loop;
    double speed = usualSpeed; ///< Metres a second, at the end of the track that it joins.
    /// Metres: a straight's length, the radius of a turn or of those of a return, and otherwise the height. If absent,
    /// one that suits the speed.
    std::optional<double> size;
    /// Degrees: of a turn, up to 360, or the steepest of a climb or a drop, up to 90. If absent, the usual one.
    std::optional<double> angle;
    bool left = false;   ///< The way that a turn or a corkscrew goes, or the side on which a loop comes out.
    double crest = -0.3; ///< The force from the seat over a hill, in g, from -1.5 to 0.2.
};

/// That of its motion. Nothing if it has none, or if its rider does not get there.
std::optional<double> speedAtEnd(const SceneSpline& spline);

/// The shape with its size and angle filled in, for the end of an open spline that has a point.
TrackShape suitedTo(const SceneSpline& spline, TrackShape shape);

/// Carries an open spline on from its last point, with no jump in direction, bank or curvature. An end that slopes,
/// bends or leans is levelled out first. The curve so far keeps its shape. A return closes the spline. Under gravity, a
/// climb gets a lift and a return gets brakes, if they are needed.
Shaped appendShape(const SceneSpline& spline, const TrackShape& shape);

} // namespace batten
