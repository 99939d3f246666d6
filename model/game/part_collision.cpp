#include "model/game/part_collision.h"

#include "model/build/profile_edits.h"
#include "model/scene/materials.h"

#include <algorithm>

namespace batten {
namespace {

constexpr double thickestPaint = 0.03; ///< Metres, like all lengths here.

bool isWater(const Surface& surface, const SharedMaterials& materials) {
    const SharedMaterial* shared = findMaterial(materials, surface.material);
    return (shared ? shared->surface : surface).pattern == Pattern::Water;
}

bool isPaintOn(const Extrusion& paint, const Extrusion& base) {
    constexpr double widestLine = 0.6;
    const auto [low, high] = placedProfileBounds(paint);
    const auto [baseLow, baseHigh] = placedProfileBounds(base);
    const bool liesOnIt = high.y > baseLow.y + 5e-4 && low.y <= baseHigh.y + 0.05;
    const bool isNarrower = base.edge.side == Side::Between || high.x - low.x < baseHigh.x - baseLow.x;
    // A wide strip may be the only deck on its stretch, unless the other is sure to be under all of it.
    const bool isPatch = paint.edge.side == Side::Centre && low.x >= baseLow.x && high.x <= baseHigh.x &&
                         (base.edge.side == Side::Centre || base.edge.side == Side::Between) && !base.dashes &&
                         base.coverage == Coverage() && low.y >= baseHigh.y;
    return base.enabled && !base.hang && high.y - low.y <= thickestPaint && liesOnIt && isNarrower &&
           (high.x - low.x <= widestLine || isPatch);
}

Collision usualCollision(const Extrusion& extrusion, const Parts& neighbours) {
    if (extrusion.hang)
        return Collision::None;
    if (extrusion.edge.side == Side::Between)
        return Collision::Mesh;
    const auto liesOn = [&](const Part& other) {
        const auto* base = std::get_if<Extrusion>(&other);
        return base && isPaintOn(extrusion, *base);
    };
    if (std::ranges::any_of(neighbours, liesOn))
        return Collision::None;
    // A rail is thin, too high to drive over and too low to drive under.
    const auto [low, high] = placedProfileBounds(extrusion);
    const double width = high.x - low.x;
    return width <= 1 && high.y > std::max(width, 0.3) && low.y < 1.5 ? Collision::Wall : Collision::Mesh;
}

Collision usualCollision(const Placement& placement) {
    constexpr std::array outOfReach{"builtin:guardrailPost", "builtin:tunnelLight", "builtin:coasterTie"};
    if (placement.models.empty() && std::ranges::count(outOfReach, placement.model) > 0)
        return Collision::None;
    if (placement.isBox()) {
        const Vec3 size = glm::abs(placement.box.value_or(Vec3(0.5))) * placement.size;
        const bool isMarking = size.y <= thickestPaint && std::min(size.x, size.z) <= 0.6 && !placement.isSupport();
        return isMarking ? Collision::None : placement.mode == PlaceMode::Bend ? Collision::Mesh : Collision::Box;
    }
    const Side side = placement.edge.side;
    const bool isBeside = side == Side::Centre ? std::abs(placement.offset.x) >= 1 : side != Side::Between;
    const bool isUnbroken = placement.mode == PlaceMode::Bend || placement.mode == PlaceMode::EndToEnd;
    return isBeside && isUnbroken ? Collision::Wall : Collision::Mesh;
}

} // namespace

std::pair<Vec2, Vec2> placedProfileBounds(const Extrusion& extrusion) {
    const auto [low, high] = profileBounds(extrusion.profile);
    return {low + extrusion.offset, high + extrusion.offset};
}

Collision collisionOf(const Part& part, const Parts& neighbours, const SharedMaterials& materials) {
    const Collision chosen = partCollision(part);
    if (chosen != Collision::Auto)
        return chosen != Collision::None && std::holds_alternative<Fill>(part) ? Collision::Mesh : chosen;
    if (isWater(partSurface(part), materials))
        return Collision::None;
    return std::visit(Overloaded{[&](const Extrusion& extrusion) { return usualCollision(extrusion, neighbours); },
                                 [](const Placement& placement) { return usualCollision(placement); },
                                 [](const Fill&) { return Collision::Mesh; }},
                      part);
}

} // namespace batten
