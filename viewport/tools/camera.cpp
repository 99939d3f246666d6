#include "viewport/tools/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace batten {
namespace {

constexpr double quarterTurn = std::numbers::pi / 2;
constexpr double orbitRadiansPerPixel = 0.006;

} // namespace

std::optional<Vec3> Ray::hitPlane(const Vec3& point, const Vec3& normal) const {
    const double facing = glm::dot(direction, normal);
    if (std::abs(facing) < 1e-4)
        return std::nullopt;
    const double distance = glm::dot(point - origin, normal) / facing;
    if (distance < 0 && !bothWays)
        return std::nullopt;
    // Taking out what rounding left makes a hit on an axis plane exact.
    const Vec3 hit = at(distance);
    return hit - normal * glm::dot(hit, normal) + normal * glm::dot(point, normal);
}

Camera::Camera() {
    setView(View::Perspective);
    setFieldOfView(usualFieldOfView);
}

double Camera::fieldOfView() const {
    return glm::degrees(2 * std::atan(opening_));
}

void Camera::setFieldOfView(double degrees) {
    opening_ = std::tan(glm::radians(std::clamp(degrees, 0.01, 179.0)) / 2);
}

void Camera::setView(View view) {
    view_ = view;
    switch (view) {
    case View::Perspective:
        setAngles(glm::radians(30.0), glm::radians(32.0));
        break;
    case View::Top:
        axes_ = Mat3(axisX, -axisZ, axisY);
        break;
    case View::Front:
        axes_ = Mat3(1);
        break;
    case View::Side:
        axes_ = Mat3(-axisZ, axisY, axisX);
        break;
    case View::Bottom:
        axes_ = Mat3(axisX, axisZ, -axisY);
        break;
    case View::Back:
        axes_ = Mat3(-axisX, axisY, -axisZ);
        break;
    case View::Left:
        axes_ = Mat3(axisZ, axisY, -axisX);
        break;
    }
}

Camera Camera::between(const Camera& from, const Camera& to, double amount) {
    if (amount >= 1 || from == to)
        return to;
    Camera drawn = to;
    drawn.distance_ = from.distance_ * std::pow(to.distance_ / from.distance_, amount);
    // The target travels as the distance does, so that a zoom heads straight for where it ends.
    const double closing = to.distance_ - from.distance_;
    drawn.target_ =
        glm::mix(from.target_, to.target_,
                 std::abs(closing) > 1e-6 * to.distance_ ? (drawn.distance_ - from.distance_) / closing : amount);
    if (to.orthographic() && from.view_ == to.view_)
        return drawn;
    // An ever longer lens stands in for an orthographic view, so that neither end jumps.
    const auto convergenceOf = [](const Camera& camera) { return camera.orthographic() ? 0.02 : camera.convergence_; };
    drawn.view_ = View::Perspective;
    drawn.convergence_ = glm::mix(convergenceOf(from), convergenceOf(to), amount);
    drawn.axes_ = glm::mat3_cast(glm::slerp(glm::quat_cast(from.axes_), glm::quat_cast(to.axes_), amount));
    return drawn;
}

void Camera::setAngles(double yaw, double pitch) {
    const Vec3 side(std::cos(yaw), 0, -std::sin(yaw));
    const Vec3 back(std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch));
    axes_ = Mat3(side, glm::cross(back, side), back);
}

void Camera::setDistance(double distance) {
    distance_ = std::clamp(distance, 1e-3, 1e10);
}

void Camera::lookFrom(const Vec3& eye, const Vec3& forward, const Vec3& up, double distance) {
    const Vec3 ahead = unitOr(forward, -axisZ);
    const Vec3 above = squareTo(ahead, up);
    view_ = View::Perspective;
    axes_ = Mat3(glm::cross(ahead, above), above, -ahead);
    setDistance(distance);
    target_ = eye + ahead * distance_;
}

void Camera::orbit(const Vec2& pixels) {
    const double yaw = std::atan2(-right().z, right().x);
    const double pitch = std::asin(std::clamp(-forward().y, -1.0, 1.0));
    view_ = View::Perspective;
    setAngles(yaw - pixels.x * orbitRadiansPerPixel,
              std::clamp(pitch + pixels.y * orbitRadiansPerPixel, -quarterTurn, quarterTurn));
}

void Camera::orbit(const Vec2& pixels, const Vec3& pivot) {
    if (orthographic())
        focusAt(pivot); // Perspective leaves only what is as deep as the target in its place.
    const Vec3 offset = (target_ - pivot) * axes_;
    orbit(pixels);
    target_ = pivot + axes_ * offset;
}

void Camera::aimAt(const Vec3& target, double distance) {
    target_ = target;
    setDistance(distance);
}

void Camera::pan(const Vec2& pixels) {
    target_ += (up() * pixels.y - right() * pixels.x) * metresPerPixel(target_);
}

void Camera::zoom(double factor, const Vec3& anchor) {
    const double before = distance_;
    setDistance(distance_ * factor);
    target_ = anchor + (target_ - anchor) * (distance_ / before);
}

void Camera::focusAt(const Vec3& point) {
    const double further = glm::dot(point - target_, forward());
    if (!orthographic() && distance_ + further < nearest())
        return;
    target_ += forward() * further;
    if (!orthographic())
        setDistance(distance_ + further);
}

void Camera::frame(const Box& box) {
    if (box.empty())
        return;
    target_ = box.centre();
    if (largestComponent(box.size()) < 1e-6) {
        setDistance(std::min(distance_, 30.0));
        return;
    }
    const Vec2 slopes = size_ * (0.43 / focalLength()); // Leaves a margin of 7% on each side.
    double needed = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 sign(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
        const Vec3 seen = (box.size() * sign / 2.0) * axes_;
        const double depth = std::max(std::abs(seen.x) / slopes.x, std::abs(seen.y) / slopes.y);
        needed = std::max(needed, orthographic() ? depth : depth + seen.z);
    }
    // Something long that is seen end on must not fill the view, nor in perspective pass through the eye.
    setDistance(std::max(needed, largestComponent(box.size()) / (orthographic() ? 20 : 2)));
}

Vec3 Camera::toScreen(const Vec3& world) const {
    const Vec3 seen = (world - target_) * axes_;
    const double w = orthographic() ? distance_ : distance_ - seen.z * convergence_;
    return {Vec2(seen.x, -seen.y) * focalLength() + size_ * (w / 2), w};
}

std::optional<Vec2> Camera::project(const Vec3& world) const {
    const Vec3 screen = toScreen(world);
    return screen.z < nearest() ? std::nullopt : std::optional(Vec2(screen) / screen.z);
}

Ray Camera::rayAt(const Vec2& pixel) const {
    const Vec2 slope = (pixel - size_ / 2.0) / focalLength();
    const Vec3 aside = right() * slope.x - up() * slope.y;
    if (orthographic())
        return {eye() + aside * distance_, forward(), true};
    return {eye(), glm::normalize(forward() + aside * convergence_)};
}

Vec3 Camera::unproject(const Vec2& pixel, const Vec3& point) const {
    return rayAt(pixel).hitPlane(point, forward()).value_or(point);
}

double Camera::metresPerPixel(const Vec3& at) const {
    return std::max(toScreen(at).z, nearest()) / focalLength();
}

Mat4 Camera::viewProjection(const Box& contents) const {
    double reach = 50 * distance_;
    if (!contents.empty())
        reach = std::max(reach, 2 * (glm::distance(contents.centre(), target_) + glm::length(contents.size())));
    reach = std::exp2(std::ceil(std::log2(reach))); // Steady during an edit, so that a pass can reuse what it drew.
    const Mat4 turn(glm::transpose(axes_));
    if (orthographic()) {
        const Vec2 half = size_ * (metresPerPixel(target_) / 2);
        return glm::ortho(-half.x, half.x, -half.y, half.y, -reach, reach) * turn;
    }
    const double back = distance_ / convergence_;
    // A shot aims near and sees far. With less, a road would flicker against the bridge under it at 300 m.
    const double clipped = std::max(nearest(), std::min(distance_ / 50, 0.4));
    return glm::perspective(2 * std::atan(opening_ * convergence_), size_.x / size_.y, clipped / convergence_,
                            reach + back) *
           glm::translate(Mat4(1), Vec3(0, 0, -back)) * turn;
}

} // namespace batten
