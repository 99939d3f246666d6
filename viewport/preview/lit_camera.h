#pragma once

#include "model/build/follower.h"

namespace batten {

/// The lit view's camera: it orbits a target, unless it is riding.
struct LitCamera {
    Vec3 target{0};
    double distance = 20;
    double yaw = 30; ///< This and the next are degrees.
    double pitch = 17;
    std::optional<Pose> ride;
    std::optional<double> lens; ///< The field of view of a ride that is a camera.

    Pose pose() const;
    /// Degrees across the shorter side of the view.
    double fieldOfView() const { return ride ? lens.value_or(65) : 40; }
    /// From positions relative to `origin` to clip space. Everything in `scene` is within its depth range.
    Mat4 viewProjection(const Vec3& origin, double aspect, const Box& scene) const;

    void orbit(const Vec2& degrees);
    /// By fractions of the view's shorter side.
    void pan(const Vec2& fractions);
    void zoom(double factor);
    void frame(std::span<const Vec3> points, double aspect);
};

} // namespace batten
