#include "viewport/camera_drag.h"

#include <algorithm>
#include <cmath>

namespace batten {
namespace {

constexpr double flightLagSeconds = 0.07;
constexpr double fastFlight = 3;

Vec3 thrustOfKey(int key) {
    // The second of each is the same key on a Russian keyboard; the third suits any other.
    constexpr std::array<std::array<int, 3>, 6> keys{{{Qt::Key_D, u'В', Qt::Key_Right},
                                                      {Qt::Key_E, u'У', Qt::Key_PageUp},
                                                      {Qt::Key_W, u'Ц', Qt::Key_Up},
                                                      {Qt::Key_A, u'Ф', Qt::Key_Left},
                                                      {Qt::Key_Q, u'Й', Qt::Key_PageDown},
                                                      {Qt::Key_S, u'Ы', Qt::Key_Down}}};
    for (int way = 0; way < 6; ++way) {
        if (std::ranges::count(keys[std::size_t(way)], key) > 0)
            return Mat3(way < 3 ? 1 : -1)[way % 3];
    }
    return Vec3(0);
}

} // namespace

CameraDrag::CameraDrag(const ToolContext& context, Navigation navigation, Qt::MouseButton button, const Vec2& pixel,
                       const Vec3& aim, std::function<void(const Camera&)> setCamera)
    : context_(context), navigation_(navigation), button_(button), threshold_(pixel), pixel_(pixel), aim_(aim),
      setCamera_(std::move(setCamera)) {
    flight_.setTimerType(Qt::PreciseTimer);
    flight_.setInterval(8);
    flight_.callOnTimeout([this] { fly(); });
}

void CameraDrag::move(const Vec2& pixel) {
    if (!threshold_.passes(pixel) || navigation_ == Navigation::None)
        return;
    Camera camera = context_.camera;
    navigate(camera, navigation_, pixel - std::exchange(pixel_, pixel), aim_);
    setCamera_(camera);
}

void CameraDrag::steer(std::span<const int> keys, bool fast) {
    if (button_ != Qt::RightButton)
        return;
    if (flight_.isActive())
        fly();
    Vec3 wanted(0);
    for (const int key : keys)
        wanted += thrustOfKey(key);
    thrust_ = unitOr(wanted, Vec3(0)) * (fast ? fastFlight : 1);
    if (thrust_ == Vec3(0) || flight_.isActive())
        return;
    flown_ = true;
    threshold_.skip();
    navigation_ = context_.camera.orthographic() ? Navigation::Pan : Navigation::Look;
    sinceStep_.start();
    flight_.start();
}

void CameraDrag::fly() {
    // A stall must not throw the camera out of the scene.
    const double seconds = std::min(double(sinceStep_.restart()) / 1000, 0.25);
    const Vec3 gained = (thrust_ - velocity_) * (1 - std::exp(-seconds / flightLagSeconds));
    const Vec3 step = (thrust_ * seconds - gained * flightLagSeconds) * speed();
    velocity_ += gained;
    if (thrust_ == Vec3(0) && glm::length(velocity_) < 0.02) {
        velocity_ = Vec3(0);
        flight_.stop();
    }
    Camera camera = context_.camera;
    // Going ahead would show nothing in an orthographic view, so there the keys slide over it and zoom.
    const Vec3 shift = camera.orthographic() ? camera.up() * step.z : camera.forward() * step.z + axisY * step.y;
    const double zoom = camera.orthographic() ? std::exp(2 * step.y / camera.distance()) : 1;
    camera.aimAt(camera.target() + camera.right() * step.x + shift, camera.distance() * zoom);
    setCamera_(camera);
}

double CameraDrag::speed() const {
    return context_.camera.distance() / 2 * context_.settings.flySpeed;
}

void CameraDrag::scroll(double notches) {
    if (button_ != Qt::RightButton)
        return;
    threshold_.skip();
    flown_ = true;
    context_.settings.flySpeed = std::clamp(context_.settings.flySpeed * std::pow(1.25, notches), 0.005, 20.0);
}

void CameraDrag::finish() {
    // A flight carries the target through the ground. The other views, and the next flight's speed, depend on it.
    Camera camera = context_.camera;
    const auto ahead = navigation_ == Navigation::Look && threshold_.passed() && !camera.orthographic()
                           ? aimAtCursor(context_, camera.size() / 2.0, std::nullopt)
                           : std::nullopt;
    if (!ahead)
        return;
    const double distance = std::max(glm::distance(*ahead, camera.eye()), camera.distance() / 8);
    camera.focusAt(camera.eye() + camera.forward() * distance);
    setCamera_(camera);
}

void CameraDrag::draw(Overlay& overlay) const {
    if (navigation_ == Navigation::Orbit && threshold_.passed() && context_.camera.project(aim_)) {
        overlay.marker(aim_, Overlay::Kind::Ring, 8, palette::selected);
        overlay.marker(aim_, Overlay::Kind::Disc, 2.5, palette::selected);
    }
    if (flown_ && !context_.camera.orthographic())
        overlay.marker(overlay.camera().size() / 2.0, Overlay::Kind::Ring, 3, faded(palette::text, 0.7F));
}

QString CameraDrag::hint() const {
    if (button_ != Qt::RightButton)
        return tr("Esc: put the view back");
    if (context_.camera.orthographic())
        return tr("W, A, S, D: pan   ·   Q, E: zoom   ·   Shift: faster");
    return tr("W, A, S, D: fly   ·   Q, E: down, up   ·   Shift: faster   ·   Wheel: speed, now %1 m/s")
        .arg(speed(), 0, 'f', speed() < 10 ? 1 : 0);
}

} // namespace batten
