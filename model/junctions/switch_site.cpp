#include "model/junctions/switch_site.h"

#include "model/build/spans.h"
#include "model/junctions/kerbs.h"

#include <algorithm>

namespace batten::paving {
namespace {

constexpr double bedStep = 0.5; ///< Metres.

/// Of its deck, or without one of what is built on it.
double halfWidthOf(const Way& way) {
    const Vec2 widths = way.deck().widthsAt(way.ribAt(0).frame);
    double half = std::max(widths.x, widths.y);
    for (const Part& part : way.deck().hasWidth() ? Parts() : way.spline().parts)
        half = std::max({half, -extentAcross(part).x, extentAcross(part).y});
    return half;
}

/// The metres along `way` that lie square across from a rib of another.
double metresAcross(const Way& way, const Rib& rib, double guess) {
    for (int round = 0; round < 4; ++round) {
        const Rib own = way.ribAt(guess);
        guess -= glm::dot(own.frame.position - rib.frame.position, rib.onward) /
                 std::max(glm::dot(own.onward, rib.onward), 0.2);
    }
    return std::clamp(guess, 0.0, way.room);
}

/// `side` has the ways that leave in one direction, the first of which carries the bed.
void addBed(JunctionSite& site, std::span<const Way> ways, std::span<const std::size_t> side,
            std::vector<double>& taken) {
    const Way& main = ways[side.front()];
    const double half = halfWidthOf(main);
    double room = 300;
    for (const std::size_t i : side)
        room = std::min(room, ways[i].room * (ways[i].deck().curve().closed() ? 0.45 : 1));
    Channel left{std::string(widthLeftChannel)};
    Channel right{std::string(widthRightChannel)};
    for (int step = 0; step * bedStep <= room; ++step) {
        const Rib rib = main.ribAt(step * bedStep);
        Vec2 spread(0);
        std::vector<Vec3> tracks;
        bool overlap = false;
        for (const std::size_t i : side) {
            taken[i] = metresAcross(ways[i], rib, taken[i]);
            const Vec3 track = ways[i].ribAt(taken[i]).frame.position;
            const double aside =
                glm::dot(track - rib.frame.position, rib.frame.right()) * (main.deck().curve().mirrored() ? -1 : 1);
            spread = glm::max(spread, Vec2(-aside, aside));
            // By then the tops of two beds of ballast have parted, and so have two sleepers.
            for (const Vec3& other : tracks)
                overlap = overlap || glm::distance(track, other) < 0.75 * (half + halfWidthOf(ways[i])) + 0.4;
            tracks.push_back(track);
        }
        const Vec2 widths = (main.deck().widthsAt(rib.frame) + spread) / std::max(std::abs(rib.frame.scale.x), 1e-6);
        left.keys.push_back({rib.frame.key, widths.x});
        right.keys.push_back({rib.frame.key, widths.y});
        if (!overlap)
            break;
    }

    const PlaceRange range = main.rangeOf(0, taken[side.front()]);
    const double length = taken[side.front()];
    if (length < bedStep)
        return;
    for (const std::size_t i : side) {
        // A track that leaves askew starts inside the bed, or a wedge would stay open.
        const double skew = std::tan(angleBetween(ways[i].ribAt(taken[i]).onward, main.ribAt(length).onward));
        site.arms[i].taken = ways[i].rangeOf(0, std::max(taken[i] - skew * halfWidthOf(ways[i]), taken[i] / 2));
        site.arms[i].unmarked = ways[i].rangeOf(0, taken[i]);
    }
    SceneSpline& bed = site.trims.emplace_back(main.spline());
    site.trimWidths.push_back(main.deck().widthsAt(main.ribAt(0).frame));
    bed.markers.clear();
    std::erase_if(bed.channels,
                  [](const Channel& own) { return own.name == widthLeftChannel || own.name == widthRightChannel; });
    for (Channel* channel : {&left, &right}) {
        std::ranges::sort(channel->keys, {}, &ChannelKey::place);
        bed.channels.push_back(std::move(*channel));
    }
    Ruler ruler(main.deck().curve());
    std::erase_if(bed.parts, [&](const Part& part) {
        const auto* placement = std::get_if<Placement>(&part);
        return isRail(part) || std::holds_alternative<Fill>(part) ||
               (placement && (placement->mode == PlaceMode::Count || placement->mode >= PlaceMode::Points)) ||
               !isInRanges(placesCovered(partCoverage(part), ruler), main.ribAt(length / 2).frame.key);
    });
    for (Part& part : bed.parts) {
        partCoverage(part) = {.ranges = {{range}}};
        if (auto* extrusion = std::get_if<Extrusion>(&part))
            extrusion->offset.y -= 0.003; // So that it does not flicker where they overlap.
        if (auto* placement = std::get_if<Placement>(&part)) {
            leaveOutEndCopies(*placement, 0, length);
            if (const Coverage metres = placement->coverage; metres.to)
                placement->coverage = {.ranges = {{main.rangeOf(metres.from, *metres.to)}}};
        }
    }
}

} // namespace

bool isRail(const Part& part) {
    return std::holds_alternative<Extrusion>(part) && partEdge(part).side == Side::Centre;
}

std::vector<double> layOutSwitch(JunctionSite& site, std::span<const Way> ways) {
    std::vector<double> taken(ways.size());
    for (const double direction : {1.0, -1.0}) {
        std::vector<std::size_t> side;
        for (std::size_t i = 0; i < ways.size(); ++i) {
            if (direction * glm::dot(ways[i].ribAt(0).onward, ways.front().ribAt(0).onward) > 0.9)
                side.push_back(i);
        }
        // A track that goes through carries the bed.
        std::ranges::stable_sort(side, std::greater(), [&](std::size_t i) {
            return std::pair(!ways[i].spline().parts.empty(), stubCount(ways[i].spline(), ways[i].stub.point));
        });
        if (side.size() > 1)
            addBed(site, ways, side, taken);
    }
    return taken;
}

} // namespace batten::paving
