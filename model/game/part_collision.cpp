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

/// For a part with that cross-section, on that side. A wide one's top may be up to `lift` above the base.
bool isPaintOn(const Vec2& low, const Vec2& high, Side side, double lift, const Extrusion& base) {
    constexpr double widestLine = 0.6;
    // The metres of the base that face upward just below it: anywhere across, and right under it.
    double nearby = 0;
    double under = 0;
    for (std::size_t i = base.loop ? 0 : 1; i < base.profile.size(); ++i) {
        const Vec2 from = base.profile[(i + base.profile.size() - 1) % base.profile.size()] + base.offset;
        const Vec2 to = base.profile[i] + base.offset;
        if (to.x > from.x && std::min(from.y, to.y) < high.y - 5e-4 && std::max(from.y, to.y) >= low.y - 0.05) {
            nearby += to.x - from.x;
            if (std::min(from.y, to.y) >= high.y - lift)
                under += std::max(std::min(to.x, high.x) - std::max(from.x, low.x), 0.0);
        }
    }
    const double width = high.x - low.x;
    const bool isLine = width <= widestLine && nearby > (base.edge.side == Side::Between ? 0 : width);
    // A wide strip may be the only deck on its stretch, unless the other is sure to be under all of it.
    const bool isPatch = side == Side::Centre && (base.edge.side == Side::Centre || base.edge.side == Side::Between) &&
                         under >= 0.99 * width && !base.dashes && base.coverage == Coverage();
    return base.enabled && !base.hang && (isLine || isPatch);
}

bool isPaint(const Vec2& low, const Vec2& high, Side side, double lift, const Parts& neighbours) {
    return high.y - low.y <= thickestPaint && std::ranges::any_of(neighbours, [&](const Part& other) {
               const auto* base = std::get_if<Extrusion>(&other);
               // Nothing lies on itself, though a thin one has a face below its own top.
               return base && placedProfileBounds(*base) != std::pair(low, high) &&
                      isPaintOn(low, high, side, lift, *base);
           });
}

Collision usualCollision(const Extrusion& extrusion, const Parts& neighbours) {
    if (extrusion.hang)
        return Collision::None;
    if (extrusion.edge.side == Side::Between)
        return Collision::Mesh;
    const auto [low, high] = placedProfileBounds(extrusion);
    // A road on a slab must not be taken for paint, or wheels would sink into it.
    if (isPaint(low, high, extrusion.edge.side, 0.015, neighbours))
        return Collision::None;
    // A rail is thin, too high to drive over and too low to drive under.
    const double width = high.x - low.x;
    return width <= 1 && high.y > std::max(width, 0.3) && low.y < 1.5 ? Collision::Wall : Collision::Mesh;
}

Collision usualCollision(const Placement& placement, const Parts& neighbours) {
    constexpr std::array outOfReach{"builtin:guardrailPost", "builtin:tunnelLight", "builtin:coasterTie"};
    if (placement.models.empty() && std::ranges::count(outOfReach, placement.model) > 0)
        return Collision::None;
    if (placement.isBox()) {
        const Vec2 half = Vec2(glm::abs(placement.box.value_or(Vec3(0.5)))) * placement.size / 2.0;
        const Vec2 middle = placement.offset + Vec2(0, placement.lift);
        const bool isMarking =
            !placement.isSupport() && isPaint(middle - half, middle + half, placement.edge.side, 0.05, neighbours);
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
                                 [&](const Placement& placement) { return usualCollision(placement, neighbours); },
                                 [](const Fill&) { return Collision::Mesh; }},
                      part);
}

} // namespace batten
