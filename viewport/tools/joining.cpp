#include "viewport/tools/joining.h"

#include "model/build/spans.h"
#include "model/curve/nearest.h"
#include "model/document/junction_steps.h"
#include "model/document/width_edits.h"
#include "model/scene/deck.h"
#include "model/scene/junctions.h"
#include "viewport/tools/picking.h"
#include "viewport/tools/snapping.h"

#include <algorithm>

namespace batten {
namespace {

double halfWidthOfRoad(const SplineContents& contents) {
    const Vec2 widths = usualWidths(contents);
    return std::max(widths.x, widths.y);
}

std::optional<CurveHit> pickDeck(const ToolContext& context, const Vec2& pixel, const SplineContents& drawn,
                                 const std::function<bool(SplineId, std::size_t)>& accept) {
    constexpr double widestDeck = 250; // Pixels from the curve.
    const Document& document = context.document;
    const auto isRoad = [&](SplineId id, std::size_t segment) {
        return hasWidth(document.spline(id)) && (!accept || accept(id, segment));
    };
    const auto near = pickCurve(document, context.camera, pixel, isRoad, widestDeck);
    if (!near || !joinsOnCrossing(drawn, document.spline(near->spline)))
        return std::nullopt;
    const Curve& curve = document.curve(near->spline);
    const auto onPlane = context.camera.rayAt(pixel).hitPlane(near->position, curve.frameAtKey(near->key).up);
    if (!onPlane)
        return std::nullopt;
    const NearestPlace nearest = nearestPlace(curve, *onPlane);
    const Frame frame = curve.frameAtKey(nearest.place.key());
    const Vec2 widths = Deck(curve, document.spline(near->spline)).widthsAt(frame);
    if (nearest.gap > widths[glm::dot(*onPlane - frame.position, frame.right()) < 0 ? 0 : 1] ||
        !isRoad(near->spline, nearest.place.segment))
        return std::nullopt;
    return CurveHit{near->spline, frame.key, frame.position};
}

bool meetsOnTheGround(const ToolContext& context, const Cubic& piece, const SceneSpline& road, const PlanCrossing& at) {
    constexpr double steepestDetour = 0.2; // Beyond this grade, it is meant to leap a valley or pierce a hill.
    const double room = std::min(glm::distance(piece.start, at.position), glm::distance(piece.end(), at.position));
    return std::abs(at.rise) <= std::max(mostRiseOnLand, steepestDetour * room) &&
           !(road.earthworks && isInRanges(road.earthworks->except, at.key)) &&
           std::ranges::all_of(std::array{piece.start, piece.end(), at.position},
                               [&](const Vec3& place) { return groundNear(context, place).has_value(); });
}

/// A stub that is shorter than the road is wide would leave no room for a junction.
void drawToNearEnd(const Document& document, const SceneSpline& road, PlanCrossing& at) {
    if (road.isLoop())
        return;
    const Curve& curve = document.curve(road.id);
    const double along = Ruler(curve).distanceAt(at.key);
    if (std::min(along, curve.length() - along) < 2 * halfWidthOfRoad(road)) {
        at.key = along < curve.length() / 2 ? 0 : double(road.segmentCount());
        at.position = curve.positionAtKey(at.key);
    }
}

} // namespace

bool Joining::isOn(const ToolContext& context, const Pointer& pointer) {
    return context.settings.snapping.joins && !pointer.control && !context.camera.isElevation();
}

std::optional<Joining::Target> Joining::targetAt(const ToolContext& context, const Pointer& pointer,
                                                 const SplineContents& drawn,
                                                 const std::function<bool(SplineId, std::size_t)>& accept) {
    if (!isOn(context, pointer))
        return std::nullopt;
    const Document& document = context.document;
    std::optional<CurveHit> hit = pickCurve(document, context.camera, pointer.pixel, accept);
    hit = hit ? hit : pickDeck(context, pointer.pixel, drawn, accept);
    if (!hit)
        return std::nullopt;
    const SceneSpline& spline = document.spline(hit->spline);
    Target target{{spline.id, hit->key}, hit->position, QString::fromStdString(spline.name)};
    double best = std::max(halfWidthOfRoad(spline), curveReach * context.camera.metresPerPixel(hit->position));
    const std::size_t before = std::min(std::size_t(hit->key), spline.points.size() - 1);
    for (const std::size_t point : {before, before < spline.segmentCount() ? spline.next(before) : before}) {
        const Tie* tie = spline.tieAt(point);
        const Vec3 position = document.worldPosition({spline.id, point});
        // A junction or a road's end draws from twice as far, since no junction could be built so near it.
        const bool draws = tie || (hasWidth(spline) && stubCount(spline, point) == 1);
        if (const double gap = glm::distance(position, hit->position) / (draws ? 2 : 1); gap <= best) {
            best = gap;
            target = {
                {spline.id, double(point)}, position, QString::fromStdString(tie ? tie->junction.name : spline.name)};
        }
    }
    return target;
}

std::vector<Joining::Crossing> Joining::crossingsOf(const ToolContext& context, const SceneSpline& drawn,
                                                    const Cubic& piece) {
    const Document& document = context.document;
    std::vector<Crossing> crossings;
    for (const SceneSpline& spline : document.scene().splines) {
        if (spline.id == drawn.id || !spline.visible || !hasWidth(spline))
            continue;
        for (PlanCrossing at : batten::crossingsOf(piece, document.curve(spline.id))) {
            if (!at.isLevel() && meetsOnTheGround(context, piece, spline, at))
                at.rise = 0;
            if (at.isLevel())
                drawToNearEnd(document, spline, at);
            if (joinsOnCrossing(drawn, spline))
                crossings.push_back({spline.id, at});
        }
    }
    return crossings;
}

void Joining::dropCrossingsAt(const Document& document, const Vec3& end, std::vector<Crossing>& crossings) {
    std::erase_if(crossings, [&](const Crossing& crossing) {
        return glm::distance(crossing.at.position, end) <= halfWidthOfRoad(document.spline(crossing.spline));
    });
}

std::vector<Meeting> Joining::meetingsAlong(const ToolContext& context, SplineId id, std::size_t first,
                                            std::size_t count) {
    const Document& document = context.document;
    const std::span cubics = std::span(document.curve(id).path().cubics).subspan(first, count);
    const bool hasEnds = count < document.spline(id).points.size();
    std::vector<Meeting> meetings;
    for (std::size_t i = 0; i < count; ++i) {
        std::vector<Crossing> crossings = crossingsOf(context, document.spline(id), cubics[i]);
        if (hasEnds) {
            dropCrossingsAt(document, cubics.front().start, crossings);
            dropCrossingsAt(document, cubics.back().end(), crossings);
        }
        for (const Crossing& crossing : crossings) {
            if (crossing.at.isLevel())
                meetings.push_back({{id, double(first + i) + crossing.at.t}, {crossing.spline, crossing.at.key}, true});
        }
    }
    return meetings;
}

void Joining::draw(Overlay& overlay, const Target& target) {
    overlay.marker(target.position, Overlay::Kind::Ring, 12, palette::channel);
    overlay.marker(target.position, Overlay::Kind::Disc, 4, palette::channel);
    if (const auto pixel = overlay.camera().project(target.position))
        overlay.label({*pixel + Vec2(14, -10), tr("Join %1").arg(target.name), palette::text});
}

void Joining::draw(Overlay& overlay, std::span<const Crossing> crossings) {
    for (const Crossing& crossing : crossings) {
        const PlanCrossing& at = crossing.at;
        const auto pixel = overlay.camera().project(at.position);
        if (!pixel)
            continue;
        const Ink ink = at.isLevel() ? palette::channel : palette::text;
        const QString metres = tr("%1 m").arg(std::abs(at.rise), 0, 'f', 1);
        overlay.marker(*pixel, Overlay::Kind::Ring, at.isLevel() ? 12 : 4, ink);
        overlay.line(at.position, at.position + axisY * at.rise, ink);
        overlay.label({*pixel + Vec2(14, -10),
                       at.isLevel() ? tr("Crossroads")
                                    : (at.rise > 0 ? tr("Flyover, %1 above") : tr("Underpass, %1 below")).arg(metres),
                       palette::text});
    }
}

} // namespace batten
