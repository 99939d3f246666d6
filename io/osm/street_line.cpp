#include "io/osm/street_line.h"

#include "model/curve/cubic.h"
#include "model/junctions/plan_view.h"

#include <algorithm>
#include <utility>

namespace batten::io::osm {
namespace {

/// A corner of the polygon that the curve is fitted into.
struct Peg {
    enum class Kind : std::uint8_t { Sharp, Rounded, Touched };

    Vec2 spot{0};
    double along = 0;
    Kind kind = Kind::Sharp;
    bool isPinned = false;
    double turn = 0; ///< Radians, either way.
    Vec2 reach{0};   ///< Metres before and after it that its arc takes.
};

struct Rounding {
    double miss = 0;        ///< Metres by which an arc may cut a corner.
    double leastRadius = 0; ///< Metres.
    double unseenTurn = 0;  ///< Radians. A junction's point that turns by less stays a corner.
};

/// Douglas and Peucker's method, between each two pegs that must stay.
std::vector<Peg> withoutIdlePegs(const std::vector<Peg>& pegs, double tolerance) {
    constexpr std::size_t longestRun = 128; // Bounds the work.
    std::vector<Peg> kept{pegs.front()};
    const auto keepBetween = [&](const auto& self, std::size_t from, std::size_t to) -> void {
        std::pair farthest(tolerance, from);
        for (std::size_t i = from + 1; i < to; ++i) {
            const double gap = pegs[from].spot == pegs[to].spot
                                   ? glm::distance(pegs[i].spot, pegs[to].spot)
                                   : paving::gapBetween(pegs[i].spot, pegs[from].spot, pegs[to].spot);
            farthest = std::max(farthest, {gap, i});
        }
        if (farthest.second == from) {
            kept.push_back(pegs[to]);
            return;
        }
        self(self, from, farthest.second);
        self(self, farthest.second, to);
    };
    for (std::size_t from = 0, to = 1; to < pegs.size(); ++to) {
        if (pegs[to].isPinned || to - from == longestRun)
            keepBetween(keepBetween, std::exchange(from, to), to);
    }
    return kept;
}

/// Nor is there room to bend at a peg that is hard by another.
std::vector<Peg> withoutCrampedPegs(const std::vector<Peg>& pegs, const Rounding& rounding) {
    std::vector<Peg> kept;
    for (std::size_t i = 0; i < pegs.size(); ++i) {
        const Vec2& spot = pegs[i].spot;
        if (pegs[i].isPinned ||
            std::min(glm::distance(spot, kept.back().spot), glm::distance(spot, pegs[i + 1].spot)) >
                rounding.leastRadius / 2 ||
            paving::gapBetween(spot, kept.back().spot, pegs[i + 1].spot) > rounding.miss / 3)
            kept.push_back(pegs[i]);
    }
    return kept;
}

Vec2 headingTo(const Peg& from, const Peg& to) {
    return glm::normalize(to.spot - from.spot);
}

/// A bend that must pass through its node gets a peg on each side instead, along its tangent there.
std::vector<Peg> withBendsThroughPins(const std::vector<Peg>& pegs, bool closed, const Rounding& rounding) {
    constexpr double sharpestBend = glm::radians(50.0);
    std::vector<Peg> all;
    const std::size_t last = pegs.size() - 1;
    for (std::size_t i = 0; i <= last; ++i) {
        Peg peg = pegs[i];
        const bool isEnd = !closed && (i == 0 || i == last);
        if (!peg.isPinned || isEnd) {
            all.push_back(peg);
            continue;
        }
        const Peg& before = pegs[i == 0 ? last - 1 : i - 1];
        const Peg& after = pegs[i == last ? 1 : i + 1];
        const double turn = std::abs(paving::turnBetween(headingTo(before, peg), headingTo(peg, after)));
        const Vec2 room(glm::distance(before.spot, peg.spot), glm::distance(peg.spot, after.spot));
        const double reach = std::min(std::min(room.x, room.y) / 4, rounding.miss / 4 / std::sin(turn / 2));
        if (turn < rounding.unseenTurn || turn > sharpestBend || reach < rounding.leastRadius * std::tan(turn / 4)) {
            all.push_back(peg);
            continue;
        }
        const Vec2 tangent = glm::normalize(headingTo(before, peg) + headingTo(peg, after));
        peg.kind = Peg::Kind::Touched;
        if (i > 0)
            all.push_back({peg.spot - tangent * reach, peg.along - reach, Peg::Kind::Rounded, true});
        all.push_back(peg);
        if (i < last)
            all.push_back({peg.spot + tangent * reach, peg.along + reach, Peg::Kind::Rounded, true});
    }
    return all;
}

/// Shares each side of the polygon between the arcs at its ends, so that their radii are alike.
void shareSides(std::vector<Peg>& pegs, const Rounding& rounding) {
    for (std::size_t i = 1; i + 1 < pegs.size(); ++i) {
        const double turn = paving::turnBetween(headingTo(pegs[i - 1], pegs[i]), headingTo(pegs[i], pegs[i + 1]));
        pegs[i].turn = std::max(std::abs(turn), 1e-9);
        pegs[i].reach = Vec2(0);
    }
    const auto wantOf = [&](const Peg& peg) {
        return peg.kind != Peg::Kind::Rounded ? 0
                                              : std::max(rounding.miss / std::tan(peg.turn / 4),
                                                         1.1 * rounding.leastRadius * std::tan(peg.turn / 2));
    };
    for (std::size_t i = 1; i < pegs.size(); ++i) {
        Peg& a = pegs[i - 1];
        Peg& b = pegs[i];
        const double side = glm::distance(a.spot, b.spot);
        Vec2 taken(wantOf(a), wantOf(b));
        if (a.kind == Peg::Kind::Touched || b.kind == Peg::Kind::Touched) {
            taken = glm::sign(taken) * side;
        } else if (taken.x == 0 || taken.y == 0) {
            taken = glm::min(taken, 0.7 * side);
        } else if (taken.x + taken.y > 0.85 * side) {
            taken *= std::max(side / (taken.x + taken.y), 1.0);
            const double share = std::clamp(a.turn / (a.turn + b.turn), 0.25, 0.75);
            taken.x = std::max(std::min(share * side, taken.x), side - taken.y);
            taken.y = side - taken.x;
        }
        a.reach.y = taken.x;
        b.reach.x = taken.y;
    }
    for (Peg& peg : pegs)
        peg.reach = glm::min(peg.reach, 2 * std::min(peg.reach.x, peg.reach.y));
}

void fitArcs(std::vector<Peg>& pegs, const Rounding& rounding) {
    shareSides(pegs, rounding);
    for (Peg& peg : pegs) {
        if (!peg.isPinned && std::min(peg.reach.x, peg.reach.y) < rounding.leastRadius * std::tan(peg.turn / 2))
            peg.kind = Peg::Kind::Sharp;
    }
    shareSides(pegs, rounding);
    // Moving a corner outward gives back the length that its arc cuts off.
    const std::vector<Peg> before = pegs;
    for (std::size_t i = 1; i + 1 < pegs.size(); ++i) {
        const Vec2 outward = headingTo(before[i - 1], before[i]) - headingTo(before[i], before[i + 1]);
        const Vec2& reach = pegs[i].reach;
        const double push =
            std::min(reach.x * reach.y / std::max(reach.x + reach.y, 1e-9) / 3, rounding.miss / 3 / pegs[i].turn);
        pegs[i].spot += pegs[i].isPinned ? Vec2(0) : outward * push;
    }
    shareSides(pegs, rounding);
}

Vec3 level(const Vec2& spot) {
    return withoutMinusZero(Vec3(spot.x, 0, spot.y));
}

/// A loop's last repeats its first.
void trace(const std::vector<Peg>& pegs, std::vector<Point>& points, std::vector<double>& along) {
    constexpr double touching = 1e-6; // Metres.
    points.clear();
    along.clear();
    const auto add = [&](const Vec2& spot, double metres) {
        if (!points.empty() && glm::distance(points.back().position, level(spot)) < touching)
            return;
        if (!points.empty() && points.back().out == Vec3(0))
            points.back().out = (level(spot) - points.back().position) / 3.0;
        const Vec3 in = points.empty() ? Vec3(0) : (points.back().position - level(spot)) / 3.0;
        points.push_back({.position = level(spot), .mode = PointMode::Linear, .in = in});
        along.push_back(metres);
    };
    for (std::size_t i = 0; i < pegs.size(); ++i) {
        const Peg& peg = pegs[i];
        if (peg.kind != Peg::Kind::Rounded) {
            add(peg.spot, peg.along);
            points.back().position = level(peg.spot);
            along.back() = peg.along;
            continue;
        }
        const double handle = 4.0 / 3 * std::tan(peg.turn / 4) / std::tan(peg.turn / 2);
        for (const int side : {0, 1}) {
            const Peg& other = pegs[side == 0 ? i - 1 : i + 1];
            const double share = peg.reach[side] / glm::distance(peg.spot, other.spot);
            const Vec2 spot = glm::mix(peg.spot, other.spot, share);
            add(spot, std::lerp(peg.along, other.along, share));
            points.back().mode = PointMode::User;
            (side == 0 ? points.back().out : points.back().in) = level((peg.spot - spot) * handle);
        }
    }
}

double lengthThrough(const std::vector<Point>& points) {
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec3 chord = points[i].position - points[i - 1].position;
        const Cubic cubic{Vec3(0), chord, points[i - 1].out * 3.0, points[i].in * -3.0};
        // Gauss's rule of three points.
        for (const double offset : {-std::sqrt(0.15), 0.0, std::sqrt(0.15)})
            length += glm::length(cubic.derivative(0.5 + offset)) * (offset == 0 ? 8 : 5) / 18;
    }
    return length;
}

Rounding roundingFor(const Street& street) {
    double widest = 0;
    for (const Leg& leg : street.legs)
        widest = std::max(widest, leg.traits.width / 2 + (leg.pavements[0] || leg.pavements[1] ? 2 : 0.3));
    if (street.family() == Family::Rail)
        return {1, widest, glm::radians(0.3)};
    return {street.family() == Family::Road ? 1 : 0.6, widest, glm::radians(2.0)};
}

} // namespace

StreetLine::StreetLine(const Street& street, const Spots& spots, const std::vector<bool>& pinned) {
    constexpr double mostStretch = 0.008;
    constexpr int attempts = 8;
    std::vector<Peg> nodes;
    for (std::size_t i = 0; i < street.nodes.size(); ++i) {
        const bool stays = pinned[street.nodes[i]] || i == 0 || i + 1 == street.nodes.size();
        nodes.push_back(
            {spots[street.nodes[i]], street.along[i], stays ? Peg::Kind::Sharp : Peg::Kind::Rounded, stays});
    }
    Rounding rounding = roundingFor(street);
    for (int attempt = 1; attempt <= attempts; ++attempt, rounding.miss /= 2) {
        std::vector<Peg> pegs = withoutCrampedPegs(withoutIdlePegs(nodes, std::min(rounding.miss / 8, 0.06)), rounding);
        const auto coincide = [](const Peg& a, const Peg& b) { return a.spot == b.spot; };
        if ((street.closed && pegs.size() <= fewestLoopPoints) ||
            std::ranges::adjacent_find(pegs, coincide) != pegs.end())
            pegs = nodes;
        if (attempt < attempts) {
            pegs = withBendsThroughPins(pegs, street.closed, rounding);
            fitArcs(pegs, rounding);
        } else {
            pegs = nodes;
            std::ranges::for_each(pegs, [](Peg& peg) { peg.kind = Peg::Kind::Sharp; });
        }
        trace(pegs, points_, along_);
        if (std::abs(lengthThrough(points_) / street.length() - 1) < mostStretch)
            break;
    }
    if (street.closed) {
        points_.front().in = points_.back().in;
        points_.front().mode = std::max(points_.front().mode, points_.back().mode);
        points_.pop_back();
    }
    for (Point& point : points_) {
        if (point.mode == PointMode::Linear)
            point.in = point.out = Vec3(0);
    }
}

double StreetLine::keyAt(double metres) const {
    const auto after = std::size_t(std::upper_bound(along_.begin() + 1, along_.end() - 1, metres) - along_.begin());
    return double(after - 1) + std::clamp((metres - along_[after - 1]) / (along_[after] - along_[after - 1]), 0.0, 1.0);
}

double StreetLine::metresAt(double key) const {
    const std::size_t before = std::min(std::size_t(key), along_.size() - 2);
    return std::lerp(along_[before], along_[before + 1], key - double(before));
}

} // namespace batten::io::osm
