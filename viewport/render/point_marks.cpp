#include "viewport/render/point_marks.h"

#include "viewport/render/elbowroom.h"
#include "viewport/tools/picking.h"
#include "viewport/tools/screen_curve.h"
#include "viewport/tools/spline_colors.h"

#include <algorithm>

namespace batten {
namespace {

constexpr std::size_t mostIndexLabels = 250;

Overlay::Kind markerFor(PointMode mode) {
    constexpr std::array kinds{Overlay::Kind::Disc, Overlay::Kind::Square, Overlay::Kind::Diamond};
    return kinds[std::size_t(mode)];
}

/// Where a point's neighbours lie on screen, from the point. One that is missing or out of sight lies on it.
struct Neighbours {
    Vec2 back{0};
    Vec2 ahead{0};

    Neighbours(const Document& document, const PointRef& point, const Camera& camera, const Vec2& pixel) {
        const Spline& spline = document.spline(point.spline);
        const auto towards = [&](std::size_t index) {
            return camera.project(document.worldPosition({point.spline, index})).value_or(pixel) - pixel;
        };
        if (spline.isLoop() || point.index > 0)
            back = towards(spline.previous(point.index));
        if (spline.isLoop() || point.index + 1 < spline.points.size())
            ahead = towards(spline.next(point.index));
    }

    /// 1 where there is room, and less where markers of full size would hide the curve.
    double markerScale() const {
        const double gap = std::max(glm::length(back), glm::length(ahead));
        return gap == 0 ? 1 : std::clamp(gap / 22, 0.55, 1.0);
    }

    /// A unit vector away from the curve: outwards on a bend, and else to its left.
    Vec2 clearSide() const {
        const auto unit = [](const Vec2& v) { return v / std::max(glm::length(v), 1e-9); };
        const Vec2 along = unit(unit(ahead) - unit(back));
        const Vec2 left = along == Vec2(0) ? Vec2(0, -1) : Vec2(along.y, -along.x);
        return glm::dot(left, unit(ahead) + unit(back)) > 0.3 ? -left : left;
    }
};

void drawHandles(const Document& document, Overlay& overlay) {
    for (const PointHit& handle : shownHandles(document)) {
        const bool incoming = handle.part == PointPart::In;
        const Ink ink = incoming ? palette::handleIn : palette::handleOut;
        overlay.line(document.worldPosition(handle.point), handle.position, ink, 1.5);
        overlay.marker(handle.position, incoming ? Overlay::Kind::Square : Overlay::Kind::Disc, 4.5, ink);
    }
}

} // namespace

void drawPoints(const Document& document, std::span<const SceneSpline* const> splines, bool indices, Overlay& overlay) {
    const Camera& camera = overlay.camera();
    const Selection& selection = document.selection();
    Elbowroom markers(camera, 10);
    Elbowroom selectedMarkers(camera, 4);
    Elbowroom labels(camera, 48);
    std::size_t labelCount = 0;
    const auto number = [&](const PointRef& point, const Vec2& pixel, const Ink& ink) {
        if (indices && labelCount < mostIndexLabels && labels.claim(pixel)) {
            const Vec2 side = Neighbours(document, point, camera, pixel).clearSide();
            const Vec2 anchor = 0.5 - glm::clamp(side * 0.8, -0.5, 0.5);
            overlay.label({pixel + side * 6.0, QString::number(point.index), ink, anchor, true});
            ++labelCount;
        }
    };

    // Selected points claim their places first, and are drawn last.
    std::vector<std::pair<Vec2, PointMode>> selected;
    for (const PointRef& point : selection.points) {
        const Spline& spline = document.spline(point.spline);
        const auto pixel = camera.project(document.worldPosition(point));
        if (spline.visible && pixel && camera.region().contains(*pixel) && selectedMarkers.claim(*pixel)) {
            markers.claim(*pixel);
            number(point, *pixel, palette::selected);
            selected.emplace_back(*pixel, spline.effectiveMode(point.index));
        }
    }
    for (const bool active : {true, false}) {
        for (const SceneSpline* each : splines) {
            const SceneSpline& spline = *each;
            if ((spline.id == selection.active) != active)
                continue;
            tracePoints(document.curve(spline.id), camera, camera.region(), 6,
                        [&](std::size_t index, const Vec2& pixel) {
                            if (!markers.claim(pixel))
                                return;
                            const double scale = Neighbours(document, {spline.id, index}, camera, pixel).markerScale();
                            const Vec3 position = document.worldPosition({spline.id, index});
                            overlay.standAt(position, position);
                            overlay.marker(pixel, markerFor(spline.effectiveMode(index)), scale * (active ? 3.6 : 2.6),
                                           active ? palette::activeCurve : splineInk(spline));
                            if (active)
                                number({spline.id, index}, pixel, palette::text);
                        });
        }
    }
    overlay.standInFront();
    drawHandles(document, overlay);
    for (const auto& [pixel, mode] : selected)
        overlay.marker(pixel, markerFor(mode), 5, palette::selected);
}

} // namespace batten
