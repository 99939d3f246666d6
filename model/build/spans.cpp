#include "model/build/spans.h"

#include "model/build/preset_use.h"
#include "model/build/range_painting.h"
#include "model/scene/deck.h"

#include <algorithm>
#include <numeric>

namespace batten {
namespace {

constexpr double spanMargin = 2.2; ///< Metres that the bridge and the tunnel reach beyond an edge.

bool standsOnAnEdge(const Part& part) {
    const auto* placement = std::get_if<Placement>(&part);
    return placement && placement->upright && placement->edge.side != Side::Centre &&
           placement->edge.side != Side::Between;
}

bool standsOnSupports(const Part& part) {
    const auto* placement = std::get_if<Placement>(&part);
    return placement && placement->downToSurface;
}

bool isCovering(const Part& part) {
    const auto* fill = std::get_if<Fill>(&part);
    return fill && !fill->island;
}

/// Where a bridge's parapets or a tunnel's walls run along some of a spline.
std::vector<PlaceRange> walledRanges(const Parts& parts, Ruler& ruler) {
    std::vector<PlaceRange> walled;
    for (Preset span : {bridgePreset(), tunnelPreset()}) {
        span.parts = {*std::ranges::find(span.parts, Side::Both, [](const Part& part) { return partEdge(part).side; })};
        for (const std::size_t index : partsOfPreset(parts, span)) {
            if (partEnabled(parts[index]) && partCoverage(parts[index]) != Coverage())
                std::ranges::copy(placesCovered(partCoverage(parts[index]), ruler), std::back_inserter(walled));
        }
    }
    return walled;
}

} // namespace

bool isInRanges(std::span<const PlaceRange> ranges, double place) {
    return std::ranges::any_of(ranges, [place](const PlaceRange& range) {
        return range.from <= range.to ? place >= range.from && place <= range.to
                                      : place >= range.from || place <= range.to;
    });
}

std::vector<PlaceRange> rangesWithout(const std::vector<PlaceRange>& ranges, std::span<const PlaceRange> removed,
                                      double lap) {
    std::vector<double> ends{0, lap};
    for (const std::span list : {std::span(ranges), removed}) {
        for (const PlaceRange& range : list)
            ends.insert(ends.end(), {range.from, range.to});
    }
    std::ranges::sort(ends);
    // How many ranges of a list hold what follows each end.
    const auto depthsOf = [&](std::span<const PlaceRange> list) {
        std::vector<int> steps(ends.size());
        for (const PlaceRange& range : list) {
            ++steps[std::size_t(std::ranges::lower_bound(ends, range.from) - ends.begin())];
            --steps[std::size_t(std::ranges::lower_bound(ends, range.to) - ends.begin())];
            steps.front() += range.to < range.from ? 1 : 0;
        }
        std::partial_sum(steps.begin(), steps.end(), steps.begin());
        return steps;
    };
    const std::vector<int> covering = depthsOf(ranges);
    const std::vector<int> removing = depthsOf(removed);
    std::vector<PlaceRange> left;
    for (std::size_t i = 1; i < ends.size(); ++i) {
        if (ends[i - 1] < ends[i] && covering[i - 1] > 0 && removing[i - 1] == 0)
            left.push_back({ends[i - 1], ends[i]});
    }
    return coalesced(left, lap);
}

PlaceRange rangeAlong(double from, double to, Ruler& ruler) {
    const auto end = double(ruler.curve().segmentCount());
    if (!ruler.curve().closed())
        return {ruler.keyAt(from), ruler.keyAt(to)};
    if (to - from >= ruler.curve().length())
        return {0, end};
    return coalesced({{ruler.keyAt(from), ruler.keyAt(to)}}, end).front();
}

std::vector<PlaceRange> placesOfPreset(const Parts& parts, const Preset& preset, Ruler& ruler) {
    const std::vector<std::size_t> own = partsOfPreset(parts, preset);
    return own.empty() ? std::vector<PlaceRange>() : placesCovered(partCoverage(parts[own.front()]), ruler);
}

std::vector<std::size_t> spanningParts(const Parts& parts) {
    std::vector<std::size_t> indices = partsOfPreset(parts, portalPreset());
    for (const Preset& preset : builtInPresets()) {
        if (preset.role == PresetRole::Tunnel || std::ranges::any_of(preset.parts, standsOnSupports))
            std::ranges::copy(partsOfPreset(parts, preset), std::back_inserter(indices));
    }
    return indices;
}

std::vector<PlaceRange> spansOf(const Parts& parts, const Curve& curve) {
    std::vector<PlaceRange> spans;
    Ruler ruler(curve);
    for (const std::size_t index : spanningParts(parts))
        std::ranges::copy(placesCovered(partCoverage(parts[index]), ruler), std::back_inserter(spans));
    return coalesced(spans, curve.closed() ? double(curve.segmentCount()) : 0);
}

bool restsOnGround(const SplineContents& contents, const Curve& curve) {
    const std::vector<PlaceRange> whole{{0, double(curve.segmentCount())}};
    return std::ranges::any_of(contents.parts, isCovering) ||
           (Deck(curve, contents).hasWidth() && spansOf(contents.parts, curve) != whole);
}

bool holdsWater(const SplineContents& contents) {
    return std::ranges::any_of(contents.parts, [](const Part& part) {
        return !std::holds_alternative<Placement>(part) && partSurface(part).pattern == Pattern::Water;
    });
}

Earthworks earthworksFor(const SplineContents& contents, const Curve& curve) {
    Earthworks works{.except = spansOf(contents.parts, curve)};
    if (std::ranges::any_of(contents.parts, [](const Part& part) { return partEdge(part).side == Side::Both; })) {
        // Under the presets' shoulders, and as wide as they are.
        works.depth = 0.1;
        works.verge = 2;
    }
    if (holdsWater(contents) && std::ranges::any_of(contents.parts, isCovering))
        return {.cut = 38, .fill = 22, .verge = 0, .depth = 0.02, .bed = 3};
    works.bed = holdsWater(contents) ? 1.5 : 0;
    return works;
}

bool isBeyondSpans(const Part& part, double halfWidth) {
    const Side side = partEdge(part).side;
    const auto isFar = [&](double offset) {
        return side == Side::Centre ? std::abs(offset) > halfWidth + spanMargin
                                    : side != Side::Between && offset > spanMargin;
    };
    return std::visit(
        Overloaded{[&](const Extrusion& extrusion) { return !extrusion.hang && isFar(extrusion.offset.x); },
                   [&](const Placement& placement) { return !placement.isSupport() && isFar(placement.offset.x); },
                   [](const Fill&) { return false; }},
        part);
}

std::optional<SceneSpline> withRoadsideOffSpans(const SceneSpline& spline, const Curve* measured) {
    const bool hasSpans = spline.earthworks && !spline.earthworks->except.empty();
    const auto hasRanges = [](const Part& part) { return partCoverage(part).ranges.has_value(); };
    const std::vector<std::size_t> rails = std::ranges::any_of(spline.parts, hasRanges)
                                               ? partsOfRivals(spline.parts, {.role = PresetRole::Guard})
                                               : std::vector<std::size_t>();
    if ((!hasSpans && rails.empty()) || (measured ? measured->segmentCount() : spline.segmentCount()) == 0)
        return std::nullopt;
    std::optional<Curve> own;
    const Curve& curve = measured ? *measured : own.emplace(spline);
    Ruler ruler(curve);
    SceneSpline built = spline;
    const auto leaveOut = [&](Part& part, const std::vector<PlaceRange>& ranges) {
        if (partCoverage(part) == Coverage() && !ranges.empty())
            partCoverage(part).ranges = rangesWithout(placesCovered({}, ruler), ranges, lapOfKeys(ruler));
    };
    if (hasSpans) {
        const std::vector<PlaceRange> tunnels = placesOfPreset(spline.parts, tunnelPreset(), ruler);
        for (Part& part : built.parts) {
            if (isBeyondSpans(part, Deck(curve, spline).widest()))
                leaveOut(part, spline.earthworks->except);
            else if (standsOnAnEdge(part))
                leaveOut(part, tunnels);
        }
    }
    const std::vector<PlaceRange> walled = walledRanges(spline.parts, ruler);
    for (const std::size_t index : rails)
        leaveOut(built.parts[index], walled);
    return built;
}

} // namespace batten
