#include "io/osm/street_spline.h"

#include <algorithm>
#include <numbers>

namespace batten::io::osm {
namespace {

std::vector<PlaceRange> rangesOf(const Stretches& stretches, const Street& street, const StreetLine& line) {
    std::vector<PlaceRange> ranges;
    for (const Vec2& stretch : stretches)
        ranges.push_back({line.keyAt(stretch.x), line.keyAt(stretch.y)});
    return coalesced(ranges, street.closed ? double(line.points().size()) : 0);
}

Stretches within(const Stretches& legs, Extent extent, const Meetings& meetings) {
    constexpr double shortest = 0.3; // Metres.
    if (extent == Extent::Whole)
        return legs;
    Stretches left = without(legs, extent == Extent::OffRoads       ? meetings.underRoads
                                   : extent == Extent::OffCrossings ? meetings.crossings
                                                                    : without(legs, meetings.onRoads));
    if (left != legs)
        std::erase_if(left, [](const Vec2& stretch) { return stretch.y - stretch.x < shortest; });
    return left;
}

/// A part that several legs have is there once, with ranges unless they all have it.
Parts partsOf(const Street& street, const StreetLine& line, const Meetings& meetings, const StreetKit& kit) {
    std::vector<std::pair<StreetKit::Item, Stretches>> laid;
    for (const Leg& leg : street.legs) {
        for (StreetKit::Item& item : kit.itemsFor(leg)) {
            auto same = std::ranges::find_if(laid, [&](const auto& known) { return known.first.part == item.part; });
            if (same == laid.end())
                same = laid.emplace(same, std::move(item), Stretches());
            same->second.emplace_back(leg.from, leg.to);
        }
    }
    Parts parts;
    for (auto& [item, legs] : laid) {
        const Stretches stretches = within(merged(std::move(legs)), item.extent, meetings);
        if (stretches.empty() && item.extent != Extent::OffRoads)
            continue;
        if (stretches != Stretches{{0, street.length()}})
            partCoverage(item.part).ranges = rangesOf(stretches, street, line);
        addPart(parts, std::move(item.part));
    }
    return parts;
}

/// The width steps inside a junction, and elsewhere tapers on the narrower leg.
std::vector<ChannelKey> halfWidthsOf(const Street& street, const StreetLine& line, const Meetings& meetings) {
    constexpr double taperPerMetre = 5;
    std::vector<ChannelKey> keys;
    for (std::size_t i = street.closed ? 0 : 1; i < street.legs.size(); ++i) {
        const Leg& before = street.legs[(i == 0 ? street.legs.size() : i) - 1];
        const Leg& after = street.legs[i];
        const double step = after.traits.width - before.traits.width;
        if (step == 0)
            continue;
        const Leg& narrower = step > 0 ? before : after;
        const double taper = std::ranges::binary_search(meetings.junctions, after.from)
                                 ? 0
                                 : std::min(taperPerMetre * std::abs(step), 0.45 * (narrower.to - narrower.from));
        keys.push_back({line.keyAt(before.to - (step > 0 ? taper : 0)), before.traits.width / 2});
        keys.push_back({line.keyAt(after.from + (step > 0 ? 0 : taper)), after.traits.width / 2});
    }
    std::ranges::stable_sort(keys, {}, &ChannelKey::place);
    return keys;
}

} // namespace

SceneSpline splineOf(const Street& street, const StreetLine& line, const Meetings& meetings, const StreetKit& kit) {
    constexpr double widestIsland = 50; // Metres. A larger ring has more than grass in it.
    const Traits& main =
        std::ranges::max_element(street.legs, {}, [](const Leg& leg) { return leg.to - leg.from; })->traits;
    SceneSpline spline;
    spline.points = line.points();
    spline.closed = street.closed;
    spline.parts = partsOf(street, line, meetings, kit);
    spline.width = Vec2(main.width / 2);
    spline.heartline = main.style == Style::Railway ? StreetKit::trackDepth : 0;
    if (const std::vector<ChannelKey> keys = halfWidthsOf(street, line, meetings); !keys.empty()) {
        for (const std::string_view name : {widthLeftChannel, widthRightChannel})
            spline.channels.push_back({.name = std::string(name), .keys = keys});
    }
    Stretches spans;
    bool hasTunnel = false;
    for (const Leg& leg : street.legs) {
        if (leg.traits.span != Span::None)
            spans.emplace_back(leg.from, leg.to);
        hasTunnel = hasTunnel || leg.traits.span == Span::Tunnel;
    }
    if (street.closed && main.isRoundabout && spans.empty() && street.length() < std::numbers::pi * widestIsland)
        addPart(spline.parts, kit.island());
    const bool isRoad = street.family() == Family::Road;
    spline.earthworks = {.verge = isRoad ? 2 : 0.5,
                         .depth = 0.1 + spline.heartline,
                         .except = rangesOf(merged(std::move(spans)), street, line)};
    if (hasTunnel)
        spline.earthworks->headroom = street.family() == Family::Path ? tunnelHeadroom / 2 : tunnelHeadroom;
    return spline;
}

} // namespace batten::io::osm
