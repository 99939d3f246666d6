#pragma once

#include "model/curve/geometry.h"

#include <optional>

namespace batten {

struct Ray {
    Vec3 origin{0};
    Vec3 direction = axisZ; ///< Unit length.
    bool bothWays = false;  ///< An orthographic view also shows what is behind its eye.

    Vec3 at(double distance) const { return origin + direction * distance; }
    /// Nothing if the plane is behind the ray or edge on to it.
    std::optional<Vec3> hitPlane(const Vec3& point, const Vec3& normal) const;
};

/// A rectangle in pixels.
struct Region {
    Vec2 low{infinity};
    Vec2 high{-infinity};

    static Region around(const Vec2& centre, double reach) { return {centre - reach, centre + reach}; }
    static Region between(const Vec2& a, const Vec2& b) { return {glm::min(a, b), glm::max(a, b)}; }

    void add(const Vec2& pixel) { *this = {glm::min(low, pixel), glm::max(high, pixel)}; }
    bool contains(const Vec2& pixel) const { return overlaps({pixel, pixel}); }
    bool overlaps(const Region& other) const {
        return other.high.x >= low.x && other.low.x <= high.x && other.high.y >= low.y && other.low.y <= high.y;
    }
    double extent() const { return glm::max(high.x - low.x, high.y - low.y); }
    Region grown(double margin) const { return {low - margin, high + margin}; }
};

/// Side is from the right, +X. The numbers are kept in users' settings.
enum class View { Perspective, Top, Front, Side, Bottom, Back, Left };

/// Looks at a target from a distance. Pixels are logical ones, from the top left.
class Camera {
public:
    static constexpr double usualFieldOfView = 45;

    Camera();

    void resize(const Vec2& pixels) { size_ = glm::max(pixels, Vec2(1)); }
    const Vec2& size() const { return size_; }
    Region region() const { return {Vec2(0), size_}; }

    const Vec3& target() const { return target_; }
    double distance() const { return distance_; }
    Vec3 eye() const { return target_ - forward() * (distance_ / convergence_); }
    Vec3 right() const { return axes_[0]; }
    Vec3 up() const { return axes_[1]; }
    Vec3 forward() const { return -axes_[2]; }
    /// All but the perspective view are orthographic.
    View view() const { return view_; }
    bool orthographic() const { return view_ != View::Perspective; }
    /// Orthographic, from the front, the back or a side.
    bool isElevation() const { return orthographic() && up() == axisY; }

    /// Vertical degrees. Only a view through a shot's camera has another than the usual.
    double fieldOfView() const;
    void setFieldOfView(double degrees);

    /// What is drawn `amount` of the way from one to the other. It has the size of the second.
    static Camera between(const Camera& from, const Camera& to, double amount);

    void setView(View view);
    /// A perspective view from `eye`, with its target `distance` metres ahead.
    void lookFrom(const Vec3& eye, const Vec3& forward, const Vec3& up, double distance);
    /// Turns about the target as on a turntable, which leaves an orthographic view.
    void orbit(const Vec2& pixels);
    /// The same about `pivot`, which stays where it is on screen.
    void orbit(const Vec2& pixels, const Vec3& pivot);
    /// Keeps the direction of the view.
    void aimAt(const Vec3& target, double distance);
    void pan(const Vec2& pixels);
    /// Multiplies the distance by `factor`, keeping `anchor` where it is on screen.
    void zoom(double factor, const Vec3& anchor);
    /// Moves the target along the line of sight to the depth of `point`. A perspective view looks the same after.
    void focusAt(const Vec3& point);
    /// Fits the box to the view. A single point is centred from no more than a working distance.
    void frame(const Box& box);

    /// (x w, y w, w) for the pixel (x, y). It is linear in the position, so lines can be clipped before dividing.
    /// Anything with w under `nearest()` is behind the view.
    Vec3 toScreen(const Vec3& world) const;
    double nearest() const { return orthographic() ? 0 : distance_ / 200; }
    std::optional<Vec2> project(const Vec3& world) const;
    Ray rayAt(const Vec2& pixel) const;
    /// Where that ray meets the plane through `point` that faces the camera.
    Vec3 unproject(const Vec2& pixel, const Vec3& point) const;
    double metresPerPixel(const Vec3& at) const;

    /// For positions relative to the target, with the depth range to hold `contents`.
    Mat4 viewProjection(const Box& contents) const;

    bool operator==(const Camera&) const = default;

private:
    double focalLength() const { return size_.y / (2 * opening_); }
    void setAngles(double yaw, double pitch);
    void setDistance(double distance);

    Vec2 size_{800, 600};
    Vec3 target_{0};
    double distance_ = 30;
    Mat3 axes_{1};
    View view_ = View::Perspective;
    double opening_ = 0;     ///< The tangent of half the field of view.
    double convergence_ = 1; ///< How much of the perspective is left, on the way to or from an orthographic view.
};

} // namespace batten
