#include "model/junctions/edge_parts.h"

#include "model/build/edge_materials.h"
#include "model/build/layout.h"
#include "model/build/spans.h"

#include <algorithm>
#include <utility>

namespace batten::paving {
namespace {

bool isOnEdge(const Part& part, const Way& way, Hand hand, double metres, const Rib& rib) {
    const Side own = way.sideOn(hand);
    const Side side = partEdge(part).side;
    if (side == Side::Centre)
        return liesBeside(part, rib) && (extentAcross(part).x > 0) == (own == Side::Right);
    if (side != Side::Outside && side != Side::Inside)
        return side == own || side == Side::Both ||
               (side == Side::Alternate && std::holds_alternative<Placement>(part));
    constexpr double enoughOfABend = 8; // Metres.
    const Placement rule{.coverage = {.ranges = {{way.rangeOf(metres, metres + enoughOfABend)}}},
                         .edge = partEdge(part)};
    return std::ranges::any_of(stretchesOf(way.deck(), rule), [&](const Stretch& bend) {
        const double gap = (way.stub.ahead ? bend.from : bend.to) - rib.frame.distance;
        return std::abs(std::remainder(gap, way.deck().curve().length())) < 0.01 &&
               (bend.anchor.line == Anchor::Line::RightEdge) == (own == Side::Right);
    });
}

/// Profile x then counts outward, as it does on an edge.
void mirrorAcross(Extrusion& extrusion) {
    for (Vec2& point : extrusion.profile)
        point.x = -point.x;
    std::ranges::reverse(extrusion.profile);
    reverseEdgeMaterials(extrusion);
    for (std::vector<Vec2>& hole : extrusion.holes) {
        for (Vec2& point : hole)
            point.x = -point.x;
    }
}

} // namespace

bool liesBeside(const Part& part, const Rib& rib) {
    const Vec2 extent = extentAcross(part) * std::abs(rib.frame.scale.x);
    const double inner = 0.8 * std::min(rib.widthOn(Left), rib.widthOn(Right));
    return partEdge(part).side == Side::Centre && (extent.x > inner || extent.y < -inner);
}

Parts edgePartsOf(const Way& way, Hand hand, double metres) {
    const Rib rib = way.ribAt(metres);
    const double key = way.ribAt(metres + 0.01).frame.key;
    const bool isLeft = way.sideOn(hand) == Side::Left;
    const double deckWidth = way.deck().widthsAt(rib.frame)[isLeft ? 0 : 1];
    Ruler ruler(way.deck().curve());
    Parts parts;
    for (Part part : way.spline().parts) {
        auto* extrusion = std::get_if<Extrusion>(&part);
        auto* placement = std::get_if<Placement>(&part);
        const bool hangs = extrusion && extrusion->hang;
        const bool isAtFixedSpots =
            placement && (placement->mode == PlaceMode::Count || placement->mode == PlaceMode::Points ||
                          placement->mode == PlaceMode::Markers);
        if (!partEnabled(part) || (!extrusion && !placement) || isAtFixedSpots ||
            !isInRanges(placesCovered(partCoverage(part), ruler), key) ||
            !(hangs || isOnEdge(part, way, hand, metres, rib)))
            continue;
        partCoverage(part) = {};
        if (extrusion) {
            extrusion->paint = {};
            extrusion->tolerance = std::min(extrusion->tolerance.value_or(0.01), 0.01);
        }
        if (!hangs) {
            const Side side = std::exchange(partEdge(part), {Side::Left}).side;
            double& offset = extrusion ? extrusion->offset.x : placement->offset.x;
            const double outward =
                side != Side::Centre ? offset + deckWidth : offset * std::abs(rib.frame.scale.x) * (isLeft ? -1 : 1);
            offset = std::round((outward - rib.widthOn(hand)) * 1e6) / 1e6;
            if (side == Side::Centre && isLeft && extrusion)
                mirrorAcross(*extrusion);
            if (side == Side::Centre && isLeft && placement)
                placement->turn += 180;
            if (side == Side::Alternate)
                placement->spacing *= 2;
        }
        parts.push_back(std::move(part));
    }
    // A cable comes only with its poles.
    const Parts all = parts;
    std::erase_if(parts, [&](const Part& part) {
        const auto* cable = std::get_if<Extrusion>(&part);
        return cable && cable->hang && !findPlacement(all, cable->hang->between);
    });
    return parts;
}

double reachOfEdgeParts(const Way& way, Hand hand) {
    double reach = 0;
    for (const Part& part : edgePartsOf(way, hand, 0)) {
        if (partEdge(part).side == Side::Left)
            reach = std::max(reach, extentAcross(part).y + 0.1);
    }
    return std::min(reach, 4.0);
}

} // namespace batten::paving
