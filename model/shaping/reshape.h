#pragma once

#include "model/shaping/shaped.h"

#include <span>

namespace batten {

// Operations that change the shape. Those that take `points`, which are sorted, work on all if none is given.

enum class Axis : std::uint8_t { X, Y, Z };

/// Few points, within `tolerance` metres of the curve and it of them. Corners stay, roll to about 1° and scale to about
/// 2%. A spline that cannot do with fewer is returned as it is, with a note. Given `points`, it changes only the
/// segments between two of them.
Shaped simplify(const SceneSpline& spline, double tolerance, std::span<const std::size_t> points = {});

/// Points at equal distances along the curve, at most `spacing` metres apart, with handles that follow it. With
/// `keepCorners`, a corner of over 30° keeps a point and the distances are equal between corners. `points` are as for
/// `simplify`.
Shaped resample(const SceneSpline& spline, double spacing, bool keepCorners = true,
                std::span<const std::size_t> points = {});

/// Evens out wobbles, with little shrinking. The ends of an open spline stay.
Shaped smoothOut(const SceneSpline& spline, int passes, std::span<const std::size_t> points = {});

/// Moves points and their handles onto the plane where this world coordinate is `level`.
Shaped flatten(const SceneSpline& spline, Axis axis, double level, std::span<const std::size_t> points = {});

/// Onto the ground plane, as 2D mode needs it. Returns whether it lost any height.
bool layFlat(SceneSpline& spline);

/// The mirror image in the plane where this world coordinate is `level`. An up that would be turned over is kept.
Shaped mirror(const SceneSpline& spline, Axis axis, double level);

/// Replaces corners by arcs of this radius, or of the largest that there is room for.
Shaped roundCorners(const SceneSpline& spline, double radius, std::span<const std::size_t> points = {});

/// The parallel curve this many metres to the right and up in the spline's frames, within `tolerance` metres. Corners
/// are mitred, and the loop that would form inside a bend tighter than the offset is cut out.
Shaped offsetCurve(const SceneSpline& spline, const Vec2& offset, double tolerance = 0.01);

struct Banking {
    double speed = 15;      ///< Metres a second, on a spline that has no motion to give the speed at each place.
    double steepest = 30;   ///< Degrees.
    double transition = 0;  ///< The metres over which a sudden change of bend is spread.
    bool addPoints = false; ///< Wherever the bank between points would be over 2° out. It needs a transition.

    static Banking ofCoaster() { return {.steepest = 85, .transition = 10, .addPoints = true}; }
};

/// Sets roll so that a rider is pressed straight into the road. The curve stays as it is, and the blend becomes smooth.
Shaped autoBank(const SceneSpline& spline, const Banking& banking, std::span<const std::size_t> points = {});

} // namespace batten
