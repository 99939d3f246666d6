#include "viewport/tools/shot_view.h"

#include <algorithm>

namespace batten {
namespace {

double openingOf(double fieldOfView) {
    return std::tan(glm::radians(fieldOfView) / 2);
}

} // namespace

Region frameWithin(const Vec2& viewSize, double aspect) {
    const Vec2 half = Vec2(aspect, 1) * (std::min(viewSize.y, viewSize.x / aspect) / 2);
    return {viewSize / 2.0 - half, viewSize / 2.0 + half};
}

void lookThrough(Camera& camera, const CameraPose& pose, double frameHeight) {
    // The finest shadows lie round the target, and a longer lens looks at what is further away.
    camera.lookFrom(pose.position, pose.look, pose.up, std::clamp(8 / openingOf(pose.fov), 8.0, 80.0));
    camera.setFieldOfView(glm::degrees(2 * std::atan(openingOf(pose.fov) * camera.size().y / frameHeight)));
}

void drawFrameBorders(Overlay& overlay, double aspect, const QString& caption) {
    const Vec2 size = overlay.camera().size();
    const Region frame = frameWithin(size, aspect);
    const Vec2 low = glm::round(frame.low);
    const Vec2 high = glm::round(frame.high);
    // One huge triangle for each side, since two would show their seam.
    const double reach = 4 * (size.x + size.y);
    const bool isLetterboxed = low.y > low.x;
    for (const auto& [corner, outwards] : {std::pair(low, -reach), std::pair(high, reach)}) {
        const Vec2 along = isLetterboxed ? Vec2(1, 0) : Vec2(0, 1);
        overlay.triangle(corner - along * reach, corner + along * reach, corner + (1.0 - along) * outwards,
                         inkOf(0x0e1014, 0.8F));
    }
    overlay.polyline(std::array{low, Vec2(high.x, low.y), high, Vec2(low.x, high.y), low}, palette::lens, 1);
    const bool fitsAbove = low.y > 26;
    overlay.label(
        {low + Vec2(8, fitsAbove ? -4 : 6), caption, palette::text, Vec2(0, fitsAbove ? 1 : 0), false, !fitsAbove});
}

void drawFrustum(Overlay& overlay, const CameraPose& pose, double aspect, const Ink& ink) {
    const Camera& view = overlay.camera();
    if (view.toScreen(pose.position).z <= 4 * view.nearest())
        return;
    const double opening = openingOf(pose.fov);
    const double depth = 70 * view.metresPerPixel(pose.position) / std::hypot(1.0, opening * aspect);
    const Vec3 middle = pose.position + pose.look * depth;
    const Vec3 up = pose.up * (depth * opening);
    const Vec3 right = glm::cross(pose.look, up) * aspect;
    const std::array rim{middle + up - right, middle + up + right, middle - up + right, middle - up - right,
                         middle + up - right};
    const std::array fin{middle + up - right * 0.35, middle + up * 1.6, middle + up + right * 0.35};
    for (const auto& [colour, width] : {std::pair(faded(palette::outline, 0.6F), 3.5), std::pair(ink, 1.5)}) {
        overlay.polyline(rim, colour, width);
        overlay.polyline(fin, colour, width);
        for (const Vec3& corner : std::span(rim).first(4))
            overlay.line(pose.position, corner, colour, width);
    }
    overlay.marker(pose.position, Overlay::Kind::Disc, 4, ink);
}

} // namespace batten
