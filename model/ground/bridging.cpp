#include "model/ground/bridging.h"

#include "model/build/preset_use.h"
#include "model/build/spans.h"
#include "model/scene/deck.h"
#include "model/shaping/survey.h"
#include "model/terrain/carving.h"

#include <algorithm>
#include <numbers>

namespace batten {
namespace {

// All in metres.
constexpr double shortestTunnel = 25;
constexpr double shortestBridge = 4;
constexpr double bridgeApproach = 20; ///< A bridge runs on for at most this over a lower fill.

/// How much a place calls for a bridge, or for a tunnel.
enum class SpanNeed : std::uint8_t { Barred, Welcome, Needed };

struct SpanNeeds {
    std::vector<SpanNeed> bridge;
    std::vector<SpanNeed> tunnel;
    std::vector<double> drop; ///< Metres from the deck down to the ground.
};

/// How far the deck is above the ground across its width, and `margin` beyond it.
Spread heightsAbove(const Ground& ground, const Deck& deck, const Frame& frame, double margin) {
    constexpr int steps = 6;
    const Vec2 widths = deck.widthsAt(frame) + margin;
    Spread heights;
    for (int step = 0; step <= steps; ++step) {
        const Vec3 at = frame.position + frame.right() * std::lerp(-widths.x, widths.y, double(step) / steps);
        if (const std::optional<double> height = ground.heightNear(at))
            heights.add(at.y - *height);
    }
    return heights;
}

/// The ground that the other splines leave, and then that with this one's earthworks all along it.
std::pair<Ground, Ground> groundsFor(SceneSpline road, const Ground& ground, std::span<const SceneSpline> scene,
                                     const Progress& progress) {
    std::pair<Ground, Ground> grounds{ground, {}};
    if (!ground.terrain())
        return grounds;
    std::vector<SceneSpline> splines;
    std::ranges::copy_if(scene, std::back_inserter(splines),
                         [&](const SceneSpline& other) { return other.id != road.id && movesEarth(other); });
    const Carving others = carve(ground.terrain(), splines, {}, progress);
    grounds.first.setTerrain(others.field);
    road.enabled = true;
    road.earthworks->except.clear();
    splines.push_back(std::move(road));
    grounds.second.setTerrain(carve(ground.terrain(), splines, others, progress).field);
    return grounds;
}

SpanNeeds needsAlong(const Deck& deck, std::size_t count, const std::pair<Ground, Ground>& grounds, double depth,
                     const Vec2& portal, const BridgingOptions& options) {
    SpanNeeds needs{std::vector(count, SpanNeed::Barred), std::vector(count, SpanNeed::Barred),
                    std::vector(count, 0.0)};
    Sampler sampler(deck.curve());
    bool landed = false;
    for (std::size_t i = 0; i < count; ++i) {
        report(options.progress, double(i) / double(count));
        const Frame frame = sampler.frameAtDistance((double(i) + 0.5) / double(count) * deck.curve().length());
        const Spread above = heightsAbove(grounds.first, deck, frame, 2);
        if (above.empty())
            continue;
        landed = true;
        const double middle = (above.low + above.high) / 2;
        needs.drop[i] = middle;
        // The lower ground wins, so a road that crosses other earthworks hangs in the air.
        const Spread carved = heightsAbove(grounds.second, deck, frame, 0);
        const double hanging = carved.empty() ? 0 : carved.low - depth;
        if (above.low > 0.15 || hanging > 0.3) {
            needs.bridge[i] = middle > options.bridgeOver || hanging > 1 ? SpanNeed::Needed : SpanNeed::Welcome;
        } else if (above.high < -portal.y && heightsAbove(grounds.first, deck, frame, portal.x).high < -portal.y) {
            needs.tunnel[i] = -middle > options.tunnelUnder ? SpanNeed::Needed : SpanNeed::Welcome;
        }
    }
    if (!landed)
        throw Error(Text::tr("there is no terrain or reference mesh above or below the spline"));
    return needs;
}

/// Stretches in metres that hold every need, run on where they are welcome for up to `approach`, and are joined across
/// gaps of that length unless something bars it. On a loop they may count on past the seam.
std::vector<Vec2> spansFor(const std::vector<SpanNeed>& needs, const Curve& curve, double approach, double shortest) {
    const std::size_t count = needs.size();
    const double step = curve.length() / double(count);
    // A loop is read from where it least needs a span.
    const auto first = curve.closed() ? std::size_t(std::ranges::min_element(needs) - needs.begin()) : 0;
    const auto needAt = [&](std::size_t i) { return needs[(first + i) % count]; };
    const auto isWithin = [&](std::size_t steps) { return double(steps) * step <= approach; };
    std::vector<Vec2> spans;
    std::size_t lastEnd = 0;
    for (std::size_t i = 0, barred = 0; i < count; ++i) {
        barred = needAt(i) == SpanNeed::Barred ? i + 1 : barred;
        if (needAt(i) != SpanNeed::Needed)
            continue;
        std::size_t from = i;
        while (from > lastEnd && needAt(from - 1) >= SpanNeed::Welcome && isWithin(i - from))
            --from;
        const bool joins = !spans.empty() && barred <= lastEnd && isWithin(from - std::min(from, lastEnd));
        for (lastEnd = std::max(lastEnd, i + 1);
             lastEnd < count && needAt(lastEnd) >= SpanNeed::Welcome && isWithin(lastEnd - i);)
            ++lastEnd;
        if (!joins)
            spans.emplace_back(double(first + from) * step);
        spans.back().y = double(first + lastEnd) * step;
    }
    std::erase_if(spans, [&](const Vec2& span) { return span.y - span.x < shortest; });
    return spans;
}

/// The fills at a bridge's ends slope down under it, from `verge` metres in. Returns `fill`, or if that would dam what
/// the bridge crosses, the least angle that leaves it open.
double fillUnder(const Vec2& bridge, const std::vector<double>& drops, const Curve& curve, double verge, double fill) {
    constexpr double steepest = 80;
    const double step = curve.length() / double(drops.size());
    const bool starts = curve.closed() || bridge.x > 0;
    const bool ends = curve.closed() || bridge.y < curve.length();
    const auto openDepth = [&](double angle) {
        double deepest = 0;
        for (int i = 0; i < int((bridge.y - bridge.x) / step); ++i) {
            const double at = bridge.x + (i + 0.5) * step;
            const double run = std::min(starts ? at - bridge.x : infinity, ends ? bridge.y - at : infinity) - verge;
            const double place = curve.closed() ? wrapped(at, curve.length()) : std::max(at, 0.0);
            const double drop = drops[std::min(std::size_t(place / step), drops.size() - 1)];
            deepest = std::max(deepest, std::min(drop, run * std::tan(glm::radians(angle))));
        }
        return deepest;
    };
    const double depth = openDepth(89);
    if (depth - openDepth(fill) <= std::max(2.0, depth / 5))
        return fill;
    while (fill < steepest && openDepth(fill) < 0.95 * depth)
        fill = std::floor(fill) + 1;
    return fill;
}

/// Parts that have been edited keep their edits, and wait on no range if there is none.
void putPresetOn(SplineContents& contents, const Preset& preset, const std::vector<PlaceRange>& ranges) {
    if (ranges.empty() && (partsOfPreset(contents.parts, preset).empty() || removePreset(contents, preset)))
        return;
    if (partsOfPreset(contents.parts, preset).empty())
        addPreset(contents, preset);
    for (const std::size_t part : partsOfPreset(contents.parts, preset))
        partCoverage(contents.parts[part]) = {.ranges = ranges};
}

/// A hole takes whole cells away, so a coarser terrain needs a larger portal to hide it.
Vec2 portalSizeFor(const Ground& ground, const Earthworks& works) {
    const double diagonal = ground.terrain() ? std::min(std::numbers::sqrt2 * ground.terrain()->grid().cell, 6.0) : 0;
    const double rise = diagonal * std::tan(glm::radians(std::min(works.cut, 50.0)));
    return glm::max(glm::ceil(Vec2(diagonal + 1, tunnelHeadroom + rise + 0.5) * 10.0) / 10.0, leastPortal);
}

void resizePortals(Parts& parts, const Vec2& size) {
    const Preset resized = portalPreset(size);
    const std::vector<std::size_t> own = partsOfPreset(parts, portalPreset());
    for (std::size_t i = 0; own.size() == resized.parts.size() && i < own.size(); ++i)
        std::get<Extrusion>(parts[own[i]]).profile = std::get<Extrusion>(resized.parts[i]).profile;
}

double metresIn(std::span<const Vec2> spans) {
    double metres = 0;
    for (const Vec2& span : spans)
        metres += span.y - span.x;
    return metres;
}

} // namespace

Shaped findBridgesAndTunnels(const SceneSpline& spline, const Ground& ground, std::span<const SceneSpline> scene,
                             const BridgingOptions& options) {
    const Curve curve(spline);
    const Deck deck(curve, spline);
    if (!deck.hasWidth() || curve.length() == 0)
        throw Error(Text::tr("only a road can have bridges; give the spline a road preset or a width first"));
    Shaped result = Shaped::unchanged(spline);
    SceneSpline& road = result.spline;
    Earthworks works = road.earthworks.value_or(earthworksFor(road, curve));
    road.earthworks = works;
    const Vec2 portal = portalSizeFor(ground, works);
    const auto count = std::size_t(std::clamp(curve.length(), 16.0, 200'000.0));
    const SpanNeeds needs = needsAlong(deck, count, groundsFor(road, ground, scene, keepAlive(options.progress)),
                                       works.depth, portal, options);
    std::vector<Vec2> bridges = spansFor(needs.bridge, curve, bridgeApproach, shortestBridge);
    // Earthworks carry on for a verge into a range, and from the very rim of a gorge they would spill into it.
    const double verge = std::max(works.verge, ground.terrain() ? ground.terrain()->grid().cell : 0);
    for (Vec2& bridge : bridges)
        bridge += Vec2(-verge, verge);
    const double fillBefore = works.fill;
    if (ground.terrain()) {
        const double carried = std::max(works.verge, std::numbers::sqrt2 * ground.terrain()->grid().cell);
        for (const Vec2& bridge : bridges)
            works.fill = fillUnder(bridge, needs.drop, curve, carried, works.fill);
    }
    const std::vector<Vec2> tunnels = spansFor(needs.tunnel, curve, infinity, shortestTunnel);

    Ruler ruler(curve);
    const double lap = curve.closed() ? double(curve.segmentCount()) : 0;
    const auto rangesOf = [&](std::span<const Vec2> spans) {
        std::vector<PlaceRange> ranges;
        for (const Vec2& span : spans)
            ranges.push_back(rangeAlong(span.x, span.y, ruler));
        return coalesced(ranges, lap);
    };
    std::vector<Vec2> both = bridges;
    both.insert(both.end(), tunnels.begin(), tunnels.end());
    works.except = rangesOf(both);
    works.headroom = tunnels.empty() ? works.headroom : tunnelHeadroom;
    putPresetOn(road, bridgePreset(), rangesOf(bridges));
    putPresetOn(road, tunnelPreset(), rangesOf(tunnels));
    resizePortals(road.parts, leastPortal);
    putPresetOn(road, portalPreset(), rangesOf(tunnels));
    resizePortals(road.parts, portal);
    road.width = spline.width;
    road.earthworks = works;

    if (!bridges.empty())
        result.notes.push_back(Text::tr("Bridges: {0} ({1:.0f} m in all).", bridges.size(), metresIn(bridges)));
    if (!tunnels.empty())
        result.notes.push_back(Text::tr("Tunnels: {0} ({1:.0f} m in all).", tunnels.size(), metresIn(tunnels)));
    if (works.fill != fillBefore)
        result.notes.push_back(Text::tr("Fills now slope at {0:.0f}°, to keep the gorge open.", works.fill));
    if (both.empty())
        result.notes.push_back(Text::tr("No fill is high enough for a bridge, and no cut deep enough for a tunnel."));
    return result;
}

} // namespace batten
