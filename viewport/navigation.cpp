#include "viewport/navigation.h"

#include "viewport/tools/framing.h"
#include "viewport/tools/picking.h"

namespace batten {
namespace {

/// Turns the view about the eye.
void lookAround(Camera& camera, const Vec2& pixels) {
    const Vec3 eye = camera.eye();
    camera.orbit(pixels / 2.0);
    camera.lookFrom(eye, camera.forward(), camera.up(), camera.distance());
}

/// Without one, a zoom towards the near side of a track would pass through the ground.
std::optional<Vec3> aimOfZoom(const Camera& camera, const ToolContext& context, const Vec2& cursor) {
    if (const auto curve = pickCurve(context.document, camera, cursor))
        return curve->position;
    if (const auto surface = context.surfaceAt(camera.rayAt(cursor)))
        return surface;
    if (const auto nearby = pickCurve(context.document, camera, cursor, {}, 120))
        return nearby->position;
    const Box curves = visibleBounds(context.document);
    const auto ground = camera.rayAt(cursor).hitPlane(curves.empty() ? Vec3(0) : curves.low, axisY);
    return ground && glm::distance(*ground, camera.eye()) < 3 * camera.distance() ? ground : std::nullopt;
}

} // namespace

Navigation navigationFor(NavigationScheme scheme, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const bool alt = modifiers.testFlag(Qt::AltModifier);
    const Navigation byKeys = modifiers.testFlag(Qt::ShiftModifier)     ? Navigation::Pan
                              : modifiers.testFlag(Qt::ControlModifier) ? Navigation::Zoom
                                                                        : Navigation::Orbit;
    if (button == Qt::LeftButton)
        return alt ? byKeys : Navigation::None;
    if (button == Qt::MiddleButton)
        return scheme == NavigationScheme::Blender ? byKeys : Navigation::Pan;
    if (button != Qt::RightButton || scheme == NavigationScheme::Blender)
        return Navigation::None;
    if (scheme == NavigationScheme::Batten)
        return byKeys;
    if (alt)
        return Navigation::Zoom;
    return scheme == NavigationScheme::Unity ? Navigation::Look : Navigation::None;
}

void navigate(Camera& camera, Navigation navigation, const Vec2& pixels) {
    if (navigation == Navigation::Orbit)
        camera.orbit(pixels);
    else if (navigation == Navigation::Pan)
        camera.pan(pixels);
    else if (navigation == Navigation::Zoom)
        camera.zoom(std::exp2((pixels.y - pixels.x) / 200), camera.target());
    else if (navigation == Navigation::Look)
        lookAround(camera, pixels);
}

void zoomAt(Camera& camera, const ToolContext& context, const Vec2& cursor, double factor) {
    // Taking the depth of what is aimed at lets a zoom arrive there, and makes the next orbit turn about it.
    if (const auto aim = aimOfZoom(camera, context, cursor))
        camera.focusAt(*aim);
    camera.zoom(factor, camera.unproject(cursor, camera.target()));
}

} // namespace batten
