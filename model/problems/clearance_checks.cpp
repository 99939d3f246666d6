#include "model/build/spans.h"
#include "model/junctions/paving.h"
#include "model/problems/checks.h"
#include "model/problems/deck_overlaps.h"
#include "model/scene/deck.h"
#include "model/shaping/raise.h"

#include <algorithm>

namespace batten {
namespace {

/// Metres along a curve from a stretch to a distance, the shorter way round a loop. It is negative inside.
double gapAlong(const Curve& curve, const Spread& stretch, double distance) {
    const double apart = distance - (stretch.low + stretch.high) / 2;
    return std::abs(curve.closed() ? std::remainder(apart, curve.length()) : apart) - (stretch.high - stretch.low) / 2;
}

/// True if a junction lies in the overlap on both decks, or has paved some of both.
bool isAtAJunction(const Scene& scene, const Paving& paving, const DeckOverlap& overlap,
                   std::map<std::size_t, Curve>& curves) {
    const auto claimsOn = [&](const DeckOverlap::Side& side) {
        constexpr double margin = 2; // Metres.
        const SceneSpline& spline = scene.splines[side.spline];
        const Curve& curve = curves.try_emplace(side.spline, spline).first->second;
        Ruler ruler(curve);
        const std::array along{rangeAlong(side.along.low - margin, side.along.high + margin, ruler)};
        std::vector<Paving::Claim> claims;
        std::ranges::copy_if(paving.claimsOn(spline.id), std::back_inserter(claims), [&](const Paving::Claim& claim) {
            return isInRanges(along, double(claim.arm->point)) || isInRanges({&claim.arm->taken, 1}, along[0].from) ||
                   isInRanges({&claim.arm->taken, 1}, along[0].to);
        });
        return claims;
    };
    const std::vector<Paving::Claim> lower = claimsOn(overlap.lower);
    return std::ranges::any_of(claimsOn(overlap.upper), [&](const Paving::Claim& own) {
        return std::ranges::any_of(
            lower, [&](const Paving::Claim& other) { return other.site == own.site && other.arm != own.arm; });
    });
}

/// True if they are level, and one is built just under the other, as a footway is that runs into a road.
bool tucksUnder(const SceneSpline& one, const SceneSpline& other, double gap) {
    const auto levelOf = [](const SceneSpline& spline) {
        const auto deck =
            std::ranges::find(spline.parts, Side::Between, [](const Part& part) { return partEdge(part).side; });
        const auto* sheet = deck == spline.parts.end() ? nullptr : std::get_if<Extrusion>(&*deck);
        return sheet ? sheet->offset.y : 0;
    };
    // In metres.
    constexpr double level = 0.3;
    const double step = std::abs(levelOf(one) - levelOf(other));
    return gap < level && step > 0.01 && step < 0.1;
}

/// Nothing if there is no room for ramps that leave the lower deck and every junction where they are.
std::optional<Fix> raisingFix(const DeckOverlap& overlap, double clearance, const SceneSpline& spline,
                              const Curve& curve) {
    constexpr double spare = 0.1;      // Metres of height.
    constexpr double margin = 1;       // Metres along.
    constexpr double rampPerRise = 15; // It adds a slope of 1 in 10 at its steepest.
    const double rise = clearance - overlap.gap + spare;
    const Spread along{overlap.upper.along.low - margin, overlap.upper.along.high + margin};
    double room = curve.closed() ? (curve.length() - along.high + along.low) / 2 : infinity;
    if (overlap.upper.spline == overlap.lower.spline) {
        const Spread& lower = overlap.lower.along;
        room = std::min(room, gapAlong(curve, along, (lower.low + lower.high) / 2) - (lower.high - lower.low) / 2);
    }
    for (const Tie& tie : spline.ties)
        room = std::min(room, gapAlong(curve, along, curve.path().starts[tie.point]));
    // `raiseStretch` may move each end of a ramp outward by a quarter of its length.
    const double ramp = std::min(std::max(rampPerRise * rise, 10.0), room / 1.5);
    if (ramp < rise)
        return std::nullopt;
    return Fix{Text::tr("Raise it by {0:.1f} m", rise),
               [=](SceneSpline& fixed) { fixed = raiseStretch(fixed, along.low, along.high, rise, ramp).spline; }};
}

/// `lower` is null if it is the same spline.
std::string clearanceMessage(double gap, double clearance, const SceneSpline* lower) {
    constexpr double level = 0.1; // Metres, as between the legs of a U that is narrower than its road.
    if (lower) {
        return Text::tr("The deck passes {0:.2f} m above \"{1}\", and the least allowed is {2} m.", gap, lower->name,
                        clearance);
    }
    return gap < level
               ? Text::tr("The deck overlaps itself. Move the two stretches apart, or raise one by {0} m.", clearance)
               : Text::tr("The deck passes {0:.2f} m above itself, and the least allowed is {1} m.", gap, clearance);
}

} // namespace

void checkClearance(const Scene& scene, const Paving& paving, double clearance, const Progress& progress,
                    std::vector<Problem>& found) {
    constexpr double slack = 1e-3; // Metres, so that a deck that is exactly high enough passes.
    std::map<std::size_t, Curve> curves;
    for (const DeckOverlap& overlap : deckOverlaps(scene.splines, clearance - slack, progress)) {
        const SceneSpline& upper = scene.splines[overlap.upper.spline];
        const SceneSpline& lower = scene.splines[overlap.lower.spline];
        if ((holdsWater(upper) && holdsWater(lower)) || tucksUnder(upper, lower, overlap.gap) ||
            isAtAJunction(scene, paving, overlap, curves))
            continue;
        const double gap = std::max(overlap.gap, 0.0);
        const Curve curve(upper);
        found.push_back({ProblemKind::Clearance, overlap.upper.along.low,
                         std::min(overlap.upper.along.high, curve.length()),
                         clearanceMessage(gap, clearance, &upper == &lower ? nullptr : &lower),
                         raisingFix(overlap, clearance, upper, curve), upper.id});
    }
}

} // namespace batten
