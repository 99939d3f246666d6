#pragma once

#include "model/curve/spline.h"
#include "model/scene/placement.h"

namespace batten {

inline constexpr double usualRideSpeed = 6; ///< Metres a second, on a spline that has no motion.

enum class MotionKind : std::uint8_t {
    Speed,    ///< Keeps `speed`, or that of the speed channel.
    Duration, ///< Takes `duration`. The speed channel sets the pace in proportion.
    Gravity,  ///< Coasts from `startSpeed`.
};

/// A lift, a launch or a brake. In its range the rider heads for its speed, whatever the slope and the friction.
struct Drive {
    PlaceRange range;
    double speed = 4;        ///< Metres a second, above zero.
    double acceleration = 8; ///< Metres a second squared, above zero.
    UnknownKeys unknown;

    bool operator==(const Drive&) const = default;
};

/// In g. Only those that are set are checked.
struct ForceLimits {
    std::optional<double> up;    ///< The most that presses into the seat.
    std::optional<double> down;  ///< The least, which is negative where it lifts out of the seat. Below `up`.
    std::optional<double> side;  ///< Either way, and above zero.
    std::optional<double> ahead; ///< Likewise.
    UnknownKeys unknown;

    bool operator==(const ForceLimits&) const = default;
};

/// The models that a rider carries. The first is where the rider is, and the others follow it along the curve.
struct Train {
    std::string model;  ///< A path relative to the document, or a built-in model. Empty for a plain box.
    int count = 1;      ///< From 1 to `limits::cars`.
    double spacing = 3; ///< Metres along the curve from one to the next, above zero.
    ForwardAxis forward = ForwardAxis::PlusZ;
    double size = 1; ///< Multiplies the model's.
    Vec2 offset{0};  ///< Metres to the right and up.
    UnknownKeys unknown;

    bool operator==(const Train&) const = default;
};

/// How a spline's rider moves. Only the settings of its kind have an effect.
struct Motion {
    MotionKind kind = MotionKind::Speed;
    double speed = usualRideSpeed; ///< Metres a second, above zero.
    double duration = 12;          ///< Seconds, above zero.
    double easeIn = 0;             ///< Seconds. Eases that together outlast the duration shrink in proportion.
    double easeOut = 0;
    double startSpeed = 0;     ///< Metres a second; 0 starts from rest.
    double friction = 0;       ///< A share of the force on the track.
    double drag = 0;           ///< Per metre: it slows the rider by this times the square of its speed.
    std::vector<Drive> drives; ///< Of two that overlap, the later counts.

    // For every kind.
    ForceLimits limits;
    std::optional<Train> train;
    UnknownKeys unknown;

    bool operator==(const Motion&) const = default;
};

/// Something that a camera looks at while it is in a range, which may have no length.
struct CameraTarget {
    PlaceRange range;
    Vec3 position{0};    ///< In the world.
    SplineId spline = 0; ///< If not 0, that spline's rider is looked at instead.
    double ease = 1;     ///< Seconds of turning, before the range and after it.
    UnknownKeys unknown;

    bool operator==(const CameraTarget&) const = default;
};

/// Makes a spline's rider a camera.
struct CameraRig {
    static constexpr double narrowestFov = 1;
    static constexpr double widestFov = 179;

    double fov = 50;                   ///< Vertical degrees, where no channel gives them.
    double aspect = 16.0 / 9;          ///< The frame's width over its height.
    std::vector<CameraTarget> targets; ///< Of two that overlap, the one that starts later counts.
    UnknownKeys unknown;

    bool operator==(const CameraRig&) const = default;
};

} // namespace batten
