#include "model/junctions/way.h"

#include "model/build/profile_edits.h"
#include "model/build/spans.h"

#include <algorithm>

namespace batten::paving {
namespace {

/// The widest run of faces that look up, once they are stretched across by that factor.
std::vector<std::size_t> topColumnsOf(const Profile& profile, double stretch = 1) {
    if (profile.faces.empty())
        return {};
    const auto pointOf = [&](std::size_t column) { return profile.points[profile.columns[column].point]; };
    const auto spanOf = [&](const std::vector<std::size_t>& run) {
        return run.empty() ? 0 : std::abs(pointOf(run.back()).x - pointOf(run.front()).x);
    };
    const std::size_t faces = profile.outline().size() - (profile.loop ? 0 : 1);
    std::vector<std::size_t> run;
    std::vector<std::size_t> widest;
    for (std::size_t i = 0; i < faces * (profile.loop ? 2 : 1); ++i) {
        const std::size_t face = profile.faces[i % faces];
        const Vec2 across = glm::normalize((pointOf(face + 1) - pointOf(face)) * Vec2(stretch, 1));
        if ((profile.loop ? across.x : std::abs(across.x)) < 0.75) {
            run.clear();
            continue;
        }
        if (run.empty())
            run.push_back(face);
        run.push_back(face + 1);
        widest = spanOf(run) > spanOf(widest) ? run : widest;
    }
    return widest;
}

/// The widest row of lanes that are parts of their own and lie edge to edge, as one part. Nothing if no two do.
std::optional<Extrusion> joinedLanes(std::span<const Extrusion> parts) {
    std::vector<Extrusion> rows;
    for (const Extrusion& part : parts) {
        const Profile profile(part);
        Extrusion lane = part;
        lane.profile.clear();
        for (const std::size_t column : topColumnsOf(profile))
            lane.profile.push_back(profile.points[profile.columns[column].point] + part.offset);
        std::ranges::sort(lane.profile, {}, [](const Vec2& point) { return point.x; });
        if (part.edge.side != Side::Centre || lane.profile.empty() ||
            lane.profile.back().x - lane.profile.front().x < narrowestLane)
            continue;
        lane.offset = Vec2(0);
        lane.loop = false;
        lane.holes.clear();
        lane.edgeMaterials.clear();
        rows.push_back(std::move(lane));
    }
    std::ranges::stable_sort(rows, {}, [](const Extrusion& lane) { return lane.profile.front().x; });
    const auto widthOf = [](const Extrusion& row) { return row.profile.back().x - row.profile.front().x; };
    std::optional<Extrusion> widest;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        for (const Extrusion& next : std::span(row + 1, rows.end())) {
            if (glm::distance(row->profile.back(), next.profile.front()) > 1e-3)
                continue;
            row->profile.insert(row->profile.end(), next.profile.begin() + 1, next.profile.end());
            if (!widest || widthOf(*row) > widthOf(*widest))
                widest = *row;
        }
    }
    return widest;
}

/// Of the parts that cover most of the deck, the one whose top is nearest to the curve. So neither a bridge's beam
/// nor a tunnel's roof is taken for it.
std::optional<Roadway> roadwayAmong(std::span<const Extrusion> parts, const Deck& deck, const Vec2& widths) {
    std::optional<Roadway> best;
    double bestScore = 2; // Metres of height.
    for (const Extrusion& part : parts) {
        const Profile profile(part);
        const bool isStretched = part.edge.side == Side::Between;
        const Vec2 extent = extentAcross(part);
        const double stretch = isStretched ? (widths.x + widths.y) / std::max(extent.y - extent.x, 1e-9) : 1;
        const std::vector<std::size_t> columns = topColumnsOf(profile, std::max(stretch, 1.0));
        if (columns.empty())
            continue;
        const std::array ends{profile.points[profile.columns[columns.front()].point],
                              profile.points[profile.columns[columns.back()].point]};
        const Vec2 first = ends[0] + part.offset;
        const Vec2 last = ends[1] + part.offset;
        if (!isStretched &&
            (first.x * last.x >= 0 || std::abs(last.x - first.x) < std::max(0.6 * (widths.x + widths.y), 0.5)))
            continue;
        if (const double score = std::abs(first.y + last.y) / 2; score < bestScore) {
            bestScore = score;
            const Anchor anchor{isStretched ? Anchor::Line::BothEdges : Anchor::Line::Curve, &deck};
            best = {part, sweepSettings(part, profile, anchor), columns, ends};
        }
    }
    return best;
}

std::optional<Roadway> roadwayAt(const SceneSpline& spline, const Deck& deck, const Frame& frame) {
    const Vec2 widths = deck.widthsAt({.distance = frame.distance});
    Ruler ruler(deck.curve());
    std::vector<Extrusion> parts;
    for (const Part& part : spline.parts) {
        const auto* extrusion = std::get_if<Extrusion>(&part);
        const Side side = partEdge(part).side;
        if (extrusion && extrusion->enabled && !extrusion->dashes && !extrusion->hang &&
            (side == Side::Centre || (side == Side::Between && deck.hasWidth())) &&
            isInRanges(placesCovered(extrusion->coverage, ruler), frame.key))
            parts.push_back(*extrusion);
    }
    std::optional<Roadway> whole = roadwayAmong(parts, deck, widths);
    // Without a width, nothing tells the lanes beside such a part from its verges.
    if (whole && (!deck.hasWidth() || whole->part.edge.side == Side::Between))
        return whole;
    std::vector<Extrusion> lanes = parts;
    std::erase_if(lanes, [&](const Extrusion& part) {
        const Vec2 extent = extentAcross(part);
        return deck.hasWidth() && (extent.x > widths.y - narrowestLane / 2 || extent.y < narrowestLane / 2 - widths.x);
    });
    const std::optional<Extrusion> row = joinedLanes(lanes);
    if (!row)
        return whole;
    parts.insert(parts.begin(), *row);
    return roadwayAmong(parts, deck, widths);
}

} // namespace

Way::Way(const Junction& from, const Stub& own, const Curve& curve)
    : junction(from.id), stub(own), deck_(std::make_shared<const Deck>(curve, *own.spline)),
      start_(curve.path().starts[own.point]) {
    room = curve.closed() ? curve.length() : stub.ahead ? curve.length() - start_ : start_;
    roadway_ = roadwayAt(spline(), *deck_, ribAt(0.01).frame);
}

Rib Way::ribAt(double metres) const {
    const Curve& curve = deck_->curve();
    // Never on the point itself, where the curve may have a corner.
    const double distance = distanceAt(std::max(metres, 1e-7));
    const double onCurve =
        curve.closed() ? wrapped(distance, curve.length()) : std::clamp(distance, 0.0, curve.length());
    Rib rib{curve.frameAtDistance(onCurve)};
    rib.frame.position += rib.frame.tangent * (curve.closed() ? 0 : distance - onCurve);
    rib.onward = stub.ahead ? rib.frame.tangent : -rib.frame.tangent;
    if (roadway_) {
        const Section section = sectionOf(rib.frame, roadway_->settings, curve.mirrored());
        rib.edges = {section.at(roadway_->ends[0]), section.at(roadway_->ends[1])};
    } else {
        const Vec2 widths = deck_->widthsAt(rib.frame) * (curve.mirrored() ? -1.0 : 1.0);
        rib.edges = {rib.frame.position - rib.frame.right() * widths.x,
                     rib.frame.position + rib.frame.right() * widths.y};
    }
    if (glm::dot(rib.edges[Right] - rib.edges[Left], rib.right()) < 0)
        std::swap(rib.edges[Left], rib.edges[Right]);
    return rib;
}

PlaceRange Way::rangeOf(double from, double to) const {
    Ruler ruler(deck_->curve());
    return rangeAlong(distanceAt(stub.ahead ? from : to), distanceAt(stub.ahead ? to : from), ruler);
}

Side Way::sideOn(Hand hand) const {
    return ((hand == Right) == stub.ahead) != deck_->curve().mirrored() ? Side::Right : Side::Left;
}

double Way::pastCorners(double metres) const {
    const Curve& curve = deck_->curve();
    const std::size_t count = curve.segmentCount();
    const Rib rib = ribAt(metres);
    const double reach = std::max(rib.widthOn(Left), rib.widthOn(Right)) + 2; // With what lies beside the deck.
    double along = 0;
    for (std::size_t step = 1; step < count && along < std::min(metres + 4 * reach, room); ++step) {
        const std::size_t point = (stub.ahead ? stub.point + step : stub.point + count - step) % count;
        along += curve.path().lengths[stub.ahead ? (point + count - 1) % count : point];
        const double mitre = reach * std::min(std::tan(curve.cornerAngle(point) / 2), 4.0);
        if (mitre > 1e-6 && along < room && std::abs(metres - along) < mitre + 0.3)
            metres = along + mitre + 0.3;
    }
    return metres;
}

Vec2 extentAcross(const Part& part) {
    return std::visit(Overloaded{[](const Extrusion& extrusion) {
                                     const auto [low, high] = profileBounds(extrusion.profile);
                                     return Vec2(low.x, high.x) + extrusion.offset.x;
                                 },
                                 [](const Placement& placement) {
                                     const double half = placement.box.value_or(Vec3(0)).x * placement.size / 2;
                                     return Vec2(-half, half) + placement.offset.x;
                                 },
                                 [](const Fill&) { return Vec2(0); }},
                      part);
}

} // namespace batten::paving
