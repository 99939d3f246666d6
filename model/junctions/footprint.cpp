#include "model/junctions/footprint.h"

#include "model/base/error.h"
#include "model/build/polygon_fill.h"
#include "model/junctions/edge_parts.h"
#include "model/junctions/strips.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace batten::paving {
namespace {

constexpr double longestWay = 400;   ///< Metres.
constexpr double leastRadius = 0.05; ///< Metres.
constexpr double longestBay = 25;    ///< Metres of a dead end that may be paved whole.
constexpr double sameSpot = 1e-5;

/// A ring from one of its spots round to another, without the steps that are only rounding.
Spots runOf(const Spots& ring, std::size_t from, std::size_t count) {
    Spots run{ring[from]};
    for (std::size_t i = 1; i <= count; ++i) {
        const Vec2& spot = ring[(from + i) % ring.size()];
        if (glm::distance(spot, run.back()) > 0.004)
            run.push_back(spot);
        else if (i == count)
            run.back() = spot;
    }
    return run;
}

/// Lays out strips of some length along the ways, and lengthens them until every corner lies within them.
class Surveyor {
public:
    Surveyor(std::span<const Way> ways, const std::vector<bool>& bays) : ways_(ways), tightness_(ways.size(), 1) {
        found_.bays = bays;
        Vec3 up(0);
        double widest = 0;
        for (const Way& way : ways) {
            const Rib rib = way.ribAt(0);
            if (glm::distance(rib.edges[Left], rib.edges[Right]) < 0.1)
                throw Error(Text::tr("\"{0}\" has no width there", way.spline().name));
            up += rib.frame.up;
            widest = std::max({widest, rib.widthOn(Left), rib.widthOn(Right)});
        }
        found_.view = PlanView::under(ways.front().ribAt(0).frame.position, up);
        for (const Way& way : ways) {
            if (glm::dot(way.ribAt(0).frame.up, found_.view.up()) < 0.6)
                throw Error(Text::tr("\"{0}\" is too steep or too banked to meet the others", way.spline().name));
            lengths_.push_back(bays[lengths_.size()] ? way.room
                               : way.inner           ? way.room / 2 + 0.05
                                                     : std::min(widest + way.stub.radius + 2, longestOn(way)));
            reaches_.push_back({reachOfEdgeParts(way, Left), reachOfEdgeParts(way, Right)});
        }
    }

    /// It has no corners if it has found another bay.
    Footprint run() {
        while (!trace() || !fitsDeadEnds()) {
            if (foundBay_) {
                found_.corners.clear();
                return found_;
            }
            for (const std::size_t i : tooShort_) {
                if (lengths_[i] < longestOn(ways_[i])) {
                    lengths_[i] = std::min(1.4 * lengths_[i], longestOn(ways_[i]));
                } else if (ways_[i].next != 0 && lengths_[i] < longestWay) {
                    found_.setBacks.assign(ways_.size(), 0);
                    found_.setBacks[i] = infinity;
                    found_.corners.clear();
                    return found_;
                } else {
                    throw Error(Text::tr("\"{0}\" does not part from the road beside it", ways_[i].spline().name));
                }
            }
        }
        lengthenSteepForks();
        for (std::size_t i = 0; i < ways_.size(); ++i) {
            const Way& way = ways_[i];
            found_.setBacks[i] = found_.bays[i] ? way.room
                                 : way.inner    ? way.room / 2
                                                : way.pastCorners(found_.setBacks[i]);
        }
        for (std::size_t i = 0; i < departures_.size(); ++i)
            runToLips(found_.corners[i], departures_[i]);
        return found_;
    }

private:
    /// For a way that cannot get clear. False unless it is a short dead end.
    bool makeBay(std::size_t way) {
        if (ways_[way].next != 0 || ways_[way].room > longestBay)
            return false;
        found_.bays[way] = foundBay_ = true;
        return true;
    }

    double longestOn(const Way& way) const {
        const bool comesBack = std::ranges::count(ways_, way.next, &Way::junction) > 0;
        return way.next == 0 ? longestWay : std::clamp(comesBack ? 0.49 * way.room : way.room, 0.01, longestWay);
    }

    bool trace() {
        tooShort_.clear();
        departures_.clear();
        found_.corners.clear();
        found_.setBacks.assign(ways_.size(), 0);
        rails_.clear();
        for (std::size_t i = 0; i < ways_.size(); ++i)
            rails_.push_back(
                {railOf(ways_[i], Left, lengths_[i], found_.view), railOf(ways_[i], Right, lengths_[i], found_.view)});
        const std::vector<Spots> rings = outlinesOfUnion(stripsOf(ways_, rails_, found_.view));

        // For each ring, the ways whose far end is one of its sides, by where that side starts.
        std::vector<std::map<std::size_t, std::size_t>> ends(rings.size());
        for (std::size_t i = 0; i < ways_.size(); ++i) {
            bool shows = ways_[i].inner || found_.bays[i];
            for (std::size_t ring = 0; ring < rings.size() && !shows; ++ring) {
                const Spots& spots = rings[ring];
                const auto at = std::size_t(std::ranges::find(spots, rails_[i][Left].spots.back()) - spots.begin());
                shows = at < spots.size() && spots[(at + 1) % spots.size()] == rails_[i][Right].spots.back();
                shows = shows && ends[ring].emplace(at, i).second;
            }
            if (!shows)
                tooShort_.insert(i);
            if (!shows && lengths_[i] >= ways_[i].room && makeBay(i))
                return false;
        }
        if (!tooShort_.empty())
            return false;
        for (std::size_t ring = 0; ring < rings.size(); ++ring) {
            const std::size_t size = rings[ring].size();
            for (auto end = ends[ring].begin(); end != ends[ring].end(); ++end) {
                const auto& [stop, to] = std::next(end) == ends[ring].end() ? *ends[ring].begin() : *std::next(end);
                const std::size_t start = (end->first + 1) % size;
                addCorner(end->second, to, runOf(rings[ring], start, (stop + size - start) % size));
            }
        }
        for (std::size_t ring = 0; ring < rings.size() && tooShort_.empty(); ++ring) {
            if (ends[ring].empty())
                addIsland(rings[ring]);
        }
        return tooShort_.empty();
    }

    /// How many segments at the start of a line lie on the right rail of `from`, and at its end on the left of `to`.
    std::pair<std::size_t, std::size_t> ownSegments(const Spots& line, std::size_t from, std::size_t to) const {
        const auto isOn = [&](const Rail& rail, std::size_t segment) {
            return rail.nearest((line[segment] + line[segment + 1]) / 2.0).first < sameSpot;
        };
        const std::size_t count = line.size() - 1;
        std::size_t first = 0;
        while (first < count && isOn(rails_[from][Right], first))
            ++first;
        std::size_t last = 0;
        while (first + last < count && isOn(rails_[to][Left], count - 1 - last))
            ++last;
        return {first, last};
    }

    /// Of a spot on a way's edge. Inside a corner, the rail's own guess falls short by the mitre.
    double metresAt(std::size_t way, Hand hand, const Vec2& spot) const {
        double metres = rails_[way].at(hand).nearest(spot).second;
        for (int step = 0; step < 3; ++step) {
            const Rib rib = ways_[way].ribAt(metres);
            const Vec2 ahead = spot - found_.view.spotOf(rib.edges.at(hand));
            metres += std::max(glm::dot(ahead, found_.view.directionOf(rib.onward)), 0.0);
        }
        return metres;
    }

    /// Where it leaves the one way's edge and joins the other's, in their metres. The line keeps only what is between.
    std::optional<Vec2> round(const Spots& line, std::size_t from, std::size_t to, double radius, Rounded& rounded) {
        const auto [ownAtStart, ownAtEnd] = ownSegments(line, from, to);
        std::optional<Rounded> rolled = rollDisc(line, std::max(radius, leastRadius), ownAtStart, ownAtEnd);
        if (!rolled) {
            tooShort_.insert({from, to});
            return std::nullopt;
        }
        rounded = {runOf(rolled->spots, 0, rolled->spots.size() - 1), rolled->sharpest};
        const auto [first, last] = ownSegments(rounded.spots, from, to);
        rounded.spots = {rounded.spots.begin() + std::ptrdiff_t(first), rounded.spots.end() - std::ptrdiff_t(last)};
        const Vec2 metres(metresAt(from, Right, rounded.spots.front()), metresAt(to, Left, rounded.spots.back()));
        for (const auto& [way, used] : {std::pair(from, metres.x), {to, metres.y}}) {
            if (used > 0.99 * lengths_[way])
                tooShort_.insert(way);
            found_.setBacks[way] = std::max(found_.setBacks[way], used + lipLength + 0.05);
        }
        return metres;
    }

    void addCorner(std::size_t from, std::size_t to, const Spots& line) {
        const auto [first, last] = ownSegments(line, from, to);
        if (first == 0 || last == 0) {
            tooShort_.insert(first == 0 ? from : to);
            return;
        }
        // A fork under 20° gets a nose, just wide enough for what lies beside the two roads.
        const std::size_t joins = line.size() - 1 - last;
        const double fork = std::abs(turnBetween(line[first - 1] - line[first], line[joins + 1] - line[joins]));
        const double tightness = std::min(tightness_[from], tightness_[to]);
        const double reach = std::max(reaches_[from][Right], reaches_[to][Left]) * tightness;
        const double wanted = ways_[from].stub.radius * tightness;
        const double radius = std::lerp(std::min(std::max(reach, 0.75), wanted), wanted,
                                        glm::smoothstep(glm::radians(20.0), glm::radians(35.0), fork));
        Rounded rounded;
        // The pavements of the two must not meet beyond the mouths, however sharp the kerb is.
        if (reach > radius)
            round(line, from, to, reach, rounded);
        if (const std::optional<Vec2> metres = round(line, from, to, radius, rounded)) {
            found_.corners.push_back({from, to, false, std::move(rounded.spots), radius, rounded.sharpest});
            departures_.push_back(*metres);
        }
    }

    /// One that is too small for any kerb is paved over.
    void addIsland(const Spots& ring) {
        const Spots closed = runOf(ring, 0, ring.size());
        if (closed.size() < 4 || std::abs(signedArea(closed)) < 1)
            return;
        const auto lengthOf = [&](std::size_t side) { return glm::distance(closed[side], closed[side + 1]); };
        std::size_t longest = 0;
        for (std::size_t side = 1; side + 1 < closed.size(); ++side)
            longest = lengthOf(side) > lengthOf(longest) ? side : longest;
        const Vec2 start = (closed[longest] + closed[longest + 1]) / 2.0;
        Spots line{start};
        for (std::size_t i = 1; i < closed.size(); ++i)
            line.push_back(closed[(longest + i) % (closed.size() - 1)]);
        line.push_back(start);
        std::size_t beside = 0;
        for (std::size_t i = 1; i < ways_.size(); ++i)
            beside = rails_[i][Right].nearest(start) < rails_[beside][Right].nearest(start) ? i : beside;
        for (const double share : {1.0, 0.5, 0.25, 0.1}) {
            const double radius = std::max(ways_[beside].stub.radius * share, leastRadius);
            const std::optional<Rounded> rounded = rollDisc(line, radius);
            // A disc that barely fits would leave little but itself.
            if (rounded && std::abs(signedArea(rounded->spots)) > 0.8 * std::abs(signedArea(line))) {
                found_.corners.push_back({beside, beside, true, thinned(rounded->spots), radius});
                return;
            }
        }
    }

    /// Tightens the corners beside a way that ends before its set-back.
    bool fitsDeadEnds() {
        bool fits = true;
        for (std::size_t i = 0; i < ways_.size(); ++i) {
            if (ways_[i].next != 0 || found_.bays[i] || found_.setBacks[i] < ways_[i].room - 0.1)
                continue;
            if (tightness_[i] < 0.05) {
                if (makeBay(i))
                    return false;
                throw Error(Text::tr("\"{0}\" ends {1:.1f} m from it, and needs {2:.1f} m to get clear of the others",
                                     ways_[i].spline().name, ways_[i].room, found_.setBacks[i] + 0.1));
            }
            tightness_[i] *= 0.6;
            fits = false;
        }
        return fits;
    }

    /// Two mouths side by side at different heights would need a step between them, so each gets a ramp instead.
    void lengthenSteepForks() {
        std::vector<double> extra(ways_.size());
        for (const Footprint::Corner& corner : std::span(found_.corners).first(departures_.size())) {
            const Rib from = ways_[corner.from].ribAt(found_.setBacks[corner.from]);
            const Rib to = ways_[corner.to].ribAt(found_.setBacks[corner.to]);
            const Vec3 across = to.edges[Left] - from.edges[Right];
            const double step = std::abs(glm::dot(across, unitOr(from.frame.up + to.frame.up, axisY)));
            for (const std::size_t way : {corner.from, corner.to})
                extra[way] = std::max(extra[way], 10 * (step - 0.12 * glm::length(across)));
        }
        for (std::size_t i = 0; i < ways_.size(); ++i) {
            double& setBack = found_.setBacks[i];
            setBack = std::max(setBack, std::min(setBack + std::min(extra[i], 25.0), 0.45 * ways_[i].room));
        }
    }

    /// Adds the ways' own edges, out to their lips.
    void runToLips(Footprint::Corner& corner, const Vec2& departures) const {
        const auto edgeFrom = [&](std::size_t way, Hand hand, double departure) {
            const double lip = found_.setBacks[way] - lipLength;
            const Rail rail = railOf(ways_[way], hand, lip, found_.view);
            const Vec2 onward = found_.view.directionOf(ways_[way].ribAt(lip).onward);
            Spots spots;
            for (std::size_t i = 0; i < rail.spots.size(); ++i) {
                const bool isBehindLip = glm::dot(rail.spots.back() - rail.spots[i], onward) > 0.04;
                if (rail.metres[i] == lip ||
                    (rail.metres[i] > departure + 0.04 && (isBehindLip || rail.metres[i] < lip - 5)))
                    spots.push_back(rail.spots[i]);
            }
            return spots;
        };
        const Spots start = edgeFrom(corner.from, Right, departures.x);
        const Spots end = edgeFrom(corner.to, Left, departures.y);
        corner.spots.insert(corner.spots.begin(), start.rbegin(), start.rend());
        corner.spots.insert(corner.spots.end(), end.begin(), end.end());
        corner.spots = thinned(corner.spots);
    }

    std::span<const Way> ways_;
    std::vector<double> lengths_;
    std::vector<double> tightness_; ///< Multiplies the radii beside each way.
    std::vector<std::array<double, 2>> reaches_;
    std::vector<std::array<Rail, 2>> rails_;
    std::set<std::size_t> tooShort_;
    std::vector<Vec2> departures_; ///< For each corner but the islands, which come last.
    Footprint found_;
    bool foundBay_ = false;
};

} // namespace

Footprint footprintOf(std::span<const Way> ways) {
    for (std::vector<bool> bays(ways.size());;) {
        Footprint footprint = Surveyor(ways, bays).run();
        if (std::exchange(bays, footprint.bays) == footprint.bays)
            return footprint;
    }
}

} // namespace batten::paving
