#include "viewport/tools/picking.h"

#include "model/document/handles.h"
#include "viewport/tools/screen_curve.h"

#include <algorithm>

namespace batten {
namespace {

constexpr double pointReach = 10;

/// Among things that lie on top of each other, the ones being worked on win.
double headStart(const Selection& selection, const PointRef& point) {
    return (point.spline == selection.active ? 0.5 : 0) + (selection.contains(point) ? 0.5 : 0);
}

/// A stroke is flat on screen, but its key need not run evenly along it.
double keyNearestOnScreen(const Curve& curve, const Camera& camera, const Vec2& cursor, const Stroke& stroke) {
    const auto gapAt = [&](double key) {
        const auto pixel = camera.project(curve.positionAtKey(key));
        return pixel ? glm::distance(*pixel, cursor) : infinity;
    };
    double low = stroke.fromKey;
    double high = stroke.toKey;
    for (int step = 0; step < 50; ++step) {
        const double third = (high - low) / 3;
        if (gapAt(low + third) < gapAt(high - third))
            high -= third;
        else
            low += third;
    }
    return (low + high) / 2;
}

} // namespace

std::vector<PointHit> shownHandles(const Document& document) {
    std::vector<PointHit> handles;
    if (document.selection().points.size() != 1)
        return handles;
    const PointRef point = document.selection().points.front();
    const Spline& spline = document.spline(point.spline);
    for (const PointPart part : {PointPart::In, PointPart::Out}) {
        const bool atOpenEnd =
            !spline.isLoop() && point.index == (part == PointPart::In ? 0 : spline.points.size() - 1);
        if (spline.visible && spline.smooth && !atOpenEnd) {
            const Vec3 local = spline.points[point.index].position + shownHandle(spline, point.index, part);
            handles.push_back({point, part, spline.transform.toWorld(local)});
        }
    }
    return handles;
}

std::optional<PointHit> pickPoint(const Document& document, const Camera& camera, const Vec2& cursor,
                                  const std::function<bool(const PointRef&)>& accept) {
    std::optional<PointHit> best;
    double bestScore = pointReach;
    for (const SceneSpline& spline : document.scene().splines) {
        if (!spline.visible)
            continue;
        tracePoints(document.curve(spline.id), camera, Region::around(cursor, pointReach), 0,
                    [&](std::size_t index, const Vec2& pixel) {
                        const PointRef point{spline.id, index};
                        const double gap = glm::distance(pixel, cursor);
                        const double score = gap - headStart(document.selection(), point);
                        if (score < bestScore && (!accept || accept(point))) {
                            bestScore = score;
                            best = {point, PointPart::Position, document.worldPosition(point), gap};
                        }
                    });
    }
    // A point wins a tie with a handle, so one of no length never hides its point.
    for (PointHit handle : accept ? std::vector<PointHit>() : shownHandles(document)) {
        const auto pixel = camera.project(handle.position);
        handle.gap = pixel ? glm::distance(*pixel, cursor) : infinity;
        if (handle.gap < bestScore) {
            bestScore = handle.gap;
            best = handle;
        }
    }
    return best;
}

std::optional<CurveHit> pickCurve(const Document& document, const Camera& camera, const Vec2& cursor,
                                  const std::function<bool(SplineId, std::size_t segment)>& accept, double reach) {
    std::optional<CurveHit> best;
    Stroke bestStroke;
    double bestScore = reach;
    for (const SceneSpline& spline : document.scene().splines) {
        if (!spline.visible)
            continue;
        traceCurve(document.curve(spline.id), camera, Region::around(cursor, reach), [&](const Stroke& stroke) {
            const double gap = gapToSegment(cursor, stroke.from, stroke.to);
            const double score = gap - (spline.id == document.selection().active ? 0.5 : 0);
            if (score < bestScore && (!accept || accept(spline.id, static_cast<std::size_t>(stroke.fromKey)))) {
                bestScore = score;
                bestStroke = stroke;
                best = {.spline = spline.id, .gap = gap};
            }
        });
    }
    if (best) {
        const Curve& curve = document.curve(best->spline);
        best->key = keyNearestOnScreen(curve, camera, cursor, bestStroke);
        best->position = curve.positionAtKey(best->key);
    }
    return best;
}

std::vector<PointRef> pointsIn(const Document& document, const Camera& camera, const Region& region) {
    std::vector<PointRef> points;
    for (const SceneSpline& spline : document.scene().splines) {
        if (spline.visible) {
            tracePoints(document.curve(spline.id), camera, region, 0, [&](std::size_t index, const Vec2&) {
                points.push_back({spline.id, index});
            });
        }
    }
    return points;
}

} // namespace batten
