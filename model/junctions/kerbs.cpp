#include "model/junctions/kerbs.h"

#include "model/junctions/edge_parts.h"

#include <algorithm>

namespace batten::paving {
namespace {

constexpr double longestKerbStep = 2; ///< Metres, so that it follows the surface up and down.

struct Station {
    Vec3 position{0};
    Vec3 up{0};
    std::optional<Vec3> tangent; ///< At a mouth.
    double scale = 1;
};

/// On the deck's own level, which is what edge parts are measured from.
Station stationAtMouth(const Rib& rib, Hand hand) {
    return {rib.edges[hand] - rib.frame.up * rib.levelOn(hand), rib.frame.up, hand == Left ? rib.onward : -rib.onward,
            rib.frame.scale.y};
}

/// A short step would bend the kerb too tightly for a wide pavement, so gentle turns near another spot are left out.
Spots withoutShortSteps(const Spots& line, double shortest) {
    Spots kept{line.front()};
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        if (std::min(glm::distance(line[i], kept.back()), glm::distance(line[i], line.back())) > shortest ||
            std::abs(turnBetween(line[i] - kept.back(), line[i + 1] - line[i])) > glm::radians(6.0))
            kept.push_back(line[i]);
    }
    kept.push_back(line.back());
    return kept;
}

std::vector<Station> stationsOf(const Footprint::Corner& corner, const Rib& from, const Rib& to,
                                const PavedSurface& surface) {
    Spots line = corner.spots;
    if (!corner.isIsland) {
        line.front() = surface.view().spotOf(from.edges[Right]);
        line.back() = surface.view().spotOf(to.edges[Left]);
    }
    line = withoutShortSteps(line, std::min(0.1 * corner.radius, 0.6));
    Spots spots{line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const int steps = int(std::ceil(glm::distance(line[i - 1], line[i]) / longestKerbStep));
        for (int step = 1; step <= steps; ++step)
            spots.push_back(glm::mix(line[i - 1], line[i], double(step) / steps));
    }
    std::vector<Station> stations;
    for (const Vec2& spot : spots) {
        const double share = corner.isIsland ? 0 : double(stations.size()) / double(spots.size() - 1);
        const PavedSurface::Sample sample = surface.sampleAt(spot, false);
        const Vec3 up = surface.normalOf(sample);
        stations.push_back({surface.view().positionAt(spot, sample.height) -
                                up * std::lerp(from.levelOn(Right), to.levelOn(Left), share),
                            up, std::nullopt, std::lerp(from.frame.scale.y, to.frame.scale.y, share)});
    }
    if (corner.isIsland) {
        stations.pop_back();
    } else {
        stations.front() = stationAtMouth(from, Right);
        stations.back() = stationAtMouth(to, Left);
    }
    return stations;
}

void addPoints(Spline& spline, std::span<const Station> stations, const Vec3& up) {
    const Mat3 toLocal = spline.transform.inverseLinear();
    for (std::size_t i = 0; i < stations.size(); ++i) {
        const Station& station = stations[i];
        const Vec3 back = station.position - stations[(i + stations.size() - 1) % stations.size()].position;
        const Vec3 ahead = stations[(i + 1) % stations.size()].position - station.position;
        const bool isKink = !station.tangent && angleBetween(back, ahead) > glm::radians(20.0);
        const Vec3 tangent = station.tangent.value_or(unitOr(back + ahead, axisX));
        spline.points.push_back(
            {.position = spline.transform.toLocal(station.position),
             .mode = PointMode::User,
             .in = toLocal * (isKink ? back : tangent * glm::length(back)) / -3.0,
             .out = toLocal * (isKink ? ahead : tangent * glm::length(ahead)) / 3.0,
             .roll = glm::degrees(angleAbout(tangent, squareTo(tangent, up), squareTo(tangent, station.up))),
             .scale = {1, station.scale, 1}});
    }
}

bool hasCables(const Parts& parts, const Placement& poles) {
    return std::ranges::any_of(parts, [&](const Part& part) {
        const auto* cable = std::get_if<Extrusion>(&part);
        return cable && cable->hang && cable->hang->between == poles.name;
    });
}

/// Adds the parts of one end. Those that the other end has too go all the way round, and are added by the first.
void addParts(SceneSpline& kerb, const Parts& own, const Parts& other, bool isFirst, double length) {
    for (Part part : own) {
        const bool shared = std::ranges::any_of(other, [&](const Part& each) {
            Part same = part;
            partGroup(same) = partGroup(each);
            return buildsAlike(same, each);
        });
        auto* placement = std::get_if<Placement>(&part);
        const bool isCabled = placement ? hasCables(own, *placement) : std::get<Extrusion>(part).hang.has_value();
        if (shared ? !isFirst : isCabled)
            continue;
        const double from = shared || isFirst ? 0 : length / 2;
        const double to = shared || !isFirst ? length : length / 2;
        partCoverage(part) = shared ? Coverage() : Coverage{from, to};
        partCoverage(part).joints = {0, length};
        if (placement && isCabled)
            placement->mode = PlaceMode::Fit;
        else if (placement && !kerb.closed)
            leaveOutEndCopies(*placement, from, to);
        kerb.parts.push_back(std::move(part));
    }
}

} // namespace

void leaveOutEndCopies(Placement& placement, double from, double to) {
    placement.remainder = Remainder::Shorten;
    if (placement.mode != PlaceMode::Spacing && placement.mode != PlaceMode::Fit)
        return;
    const double steps = std::max(std::ceil((to - from) / placement.spacing - 0.1), 1.0);
    placement.mode = PlaceMode::Count;
    placement.count = int(std::min(steps - 1, 1e6));
    placement.enabled = placement.count > 0;
    placement.coverage = {from + (to - from) / steps, std::max(from + (to - from) / steps, to - (to - from) / steps)};
}

SceneSpline kerbOf(const Footprint::Corner& corner, std::span<const Way> ways, std::span<const double> setBacks,
                   const JunctionSite& site) {
    const Way& from = ways[corner.from];
    const Way& to = ways[corner.to];
    const Vec3 up = site.surface.view().up();
    SceneSpline kerb;
    kerb.name = site.name;
    kerb.transform = site.frame;
    kerb.closed = corner.isIsland;
    kerb.upMode = UpMode::Reference;
    kerb.up = site.frame.inverseLinear() * up;
    addPoints(kerb, stationsOf(corner, from.ribAt(setBacks[corner.from]), to.ribAt(setBacks[corner.to]), site.surface),
              up);
    const Parts first = edgePartsOf(from, Right, setBacks[corner.from]);
    const Parts second = corner.isIsland ? first : edgePartsOf(to, Left, setBacks[corner.to]);
    const double length = Curve(kerb).length();
    addParts(kerb, first, second, true, length);
    addParts(kerb, second, first, false, length);
    return kerb;
}

} // namespace batten::paving
