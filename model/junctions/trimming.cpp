#include "model/junctions/trimming.h"

#include "model/build/range_painting.h"
#include "model/build/spans.h"
#include "model/junctions/switch_site.h"
#include "model/junctions/way.h"

#include <algorithm>

namespace batten::paving {
namespace {

/// A lane line, a central barrier or a row of studs: on the roadway, and much narrower than it.
bool runsDownTheRoad(const Part& part, double halfWidth) {
    const Vec2 extent = extentAcross(part);
    const auto* placement = std::get_if<Placement>(&part);
    const bool isNarrow = extent.y - extent.x < std::min(0.6 * halfWidth, narrowestLane) &&
                          std::max(-extent.x, extent.y) < 0.8 * halfWidth;
    return partEdge(part).side == Side::Centre &&
           (placement ? !placement->isSupport() && std::abs(placement->offset.x) < 0.8 * halfWidth : isNarrow);
}

} // namespace

std::optional<Parts> partsKeptOut(const SettledSpline& road, std::span<const Paving::Claim> all) {
    const SceneSpline& spline = road.spline;
    Ruler ruler(road.curve);
    std::vector<std::pair<Paving::Claim, Vec2>> claims; // With the distances of their ends.
    for (const Paving::Claim& claim : all) {
        if (const auto [from, to] = claim.arm->taken; from != to)
            claims.emplace_back(claim, Vec2(ruler.distanceAt(from), ruler.distanceAt(to)));
    }
    if (claims.empty())
        return std::nullopt;
    Parts kept = spline.parts;
    double halfWidth = Deck(road.curve, spline).widest();
    for (const Part& part : halfWidth > 0 ? Parts() : spline.parts) {
        if (const Vec2 extent = extentAcross(part); extent.x < 0 && extent.y > 0)
            halfWidth = std::max(halfWidth, extent.y);
    }
    for (Part& part : kept) {
        const auto* extrusion = std::get_if<Extrusion>(&part);
        if (std::holds_alternative<Fill>(part) || (extrusion && extrusion->hang))
            continue;
        const bool stopsShorter = runsDownTheRoad(part, halfWidth);
        std::vector<PlaceRange> claimed;
        std::vector<double> joints;
        for (const auto& [claim, ends] : claims) {
            if (claim.site->kind == JunctionKind::Switch && isRail(part))
                continue;
            claimed.push_back(stopsShorter ? claim.arm->unmarked : claim.arm->taken);
            joints.insert(joints.end(), {ends.x, ends.y});
        }
        if (claimed.empty())
            continue;
        std::vector<PlaceRange> left =
            rangesWithout(placesCovered(partCoverage(part), ruler), claimed, lapOfKeys(ruler));
        // Rounding may leave a hair between the two arms of a road that goes through.
        std::erase_if(left, [](const PlaceRange& range) { return std::abs(range.to - range.from) < 1e-7; });
        partEnabled(part) = partEnabled(part) && !left.empty();
        partCoverage(part) = {.ranges = std::move(left), .joints = std::move(joints)};
    }
    return kept;
}

} // namespace batten::paving
