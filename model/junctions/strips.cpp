#include "model/junctions/strips.h"

#include <algorithm>
#include <numbers>
#include <tuple>

namespace batten::paving {
namespace {

constexpr double halfTurn = std::numbers::pi;

/// The ways of one junction, as they leave its point.
class Star {
public:
    Star(std::span<const Way> ways, JunctionId junction, const PlanView& view) : ways_(ways), view_(view) {
        for (std::size_t i = 0; i < ways.size(); ++i) {
            if (const Rib rib = ways[i].ribAt(0); ways[i].junction == junction)
                rays_.push_back({i, rib, view.directionOf(rib.onward)});
        }
        for (Ray& ray : rays_) {
            const Ray& other = mostOpposite(ray);
            if (&mostOpposite(other) == &ray && glm::dot(ray.heading, other.heading) < -0.9)
                ray.partner = &other;
        }
    }

    void addTo(std::vector<Spots>& areas, std::span<const std::array<Rail, 2>> rails) const {
        for (const Ray& ray : rays_) {
            Spots strip = edgeOf(ray, Left, rails[ray.way][Left]);
            const Spots right = edgeOf(ray, Right, rails[ray.way][Right]);
            strip.insert(strip.end(), right.rbegin(), right.rend());
            areas.push_back(std::move(strip));
            const Ray& next = *std::ranges::min_element(
                rays_, {}, [&](const Ray& other) { return &other == &ray ? infinity : clockwise(ray, other); });
            addJoin(areas, ray, next);
            if (ray.partner && ray.partner != &next)
                addJoin(areas, ray, *ray.partner);
        }
    }

private:
    struct Ray {
        std::size_t way = 0;
        Rib rib;
        Vec2 heading{0};
        const Ray* partner = nullptr; ///< With it, this makes a road that goes through.
    };

    /// Ways that leave side by side are told apart by where they are a little further on.
    double clockwise(const Ray& from, const Ray& to) const {
        const auto chordOf = [&](const Ray& ray) {
            return view_.directionOf(ways_[ray.way].ribAt(0.02).frame.position - ray.rib.frame.position);
        };
        const double turn = -turnBetween(chordOf(from), chordOf(to));
        return turn < 0 ? turn + 2 * halfTurn : turn;
    }

    const Ray& mostOpposite(const Ray& ray) const {
        return *std::ranges::min_element(rays_, {},
                                         [&](const Ray& other) { return glm::dot(ray.heading, other.heading); });
    }

    /// The square end of a way that stops at a road must not poke out of that road's far side, so its edge keeps to
    /// that road's middle until it has come clear of it.
    Spots edgeOf(const Ray& ray, Hand hand, const Rail& rail) const {
        const Ray* through = nullptr;
        double angle = 0.49 * halfTurn;
        for (const Ray& other : rays_) {
            const double turn = hand == Right ? clockwise(ray, other) : clockwise(other, ray);
            if (!ray.partner && other.partner && turn < angle)
                std::tie(through, angle) = std::pair(&other, turn);
        }
        Spots spots = rail.spots;
        for (std::size_t i = 0; through && i + 1 < spots.size(); ++i) {
            const auto middleAt = [&](std::size_t at) {
                const Rib rib = ways_[through->way].ribAt(rail.metres[at] * std::cos(angle));
                const Vec2 middle = view_.spotOf(rib.frame.position);
                return std::pair(middle, turning(view_.directionOf(rib.onward), rail.spots[at] - middle) *
                                             (hand == Right ? 1 : -1));
            };
            const auto [middle, before] = middleAt(i);
            spots[i] = middle;
            if (const double clear = middleAt(i + 1).second; clear > 0) {
                const Vec2 crossing = glm::mix(rail.spots[i], rail.spots[i + 1], before / (before - clear));
                spots.insert(spots.begin() + std::ptrdiff_t(i + 1), before < 0 ? crossing : rail.spots[i]);
                return spots;
            }
        }
        return rail.spots;
    }

    /// From the right edge of one round to the left edge of the other, unless their strips cover each other's ends.
    void addJoin(std::vector<Spots>& areas, const Ray& from, const Ray& to) const {
        const double angle = clockwise(from, to);
        const Vec2 widths(from.rib.widthOn(Right), to.rib.widthOn(Left));
        if (angle < 0.97 * halfTurn && -std::cos(angle) * std::max(widths.x, widths.y) < std::min(widths.x, widths.y))
            return;
        const double taper = (rays_.size() == 2 ? 8 : 3) * (widths.x - widths.y);
        const auto metresOn = [&](const Ray& ray, double wanted) {
            return std::min(0.25 + std::max(wanted, 0.0), 0.45 * ways_[ray.way].room);
        };
        const Vec2 metres(metresOn(from, -taper), metresOn(to, taper));
        const Rib start = ways_[from.way].ribAt(metres.x);
        const Rib end = ways_[to.way].ribAt(metres.y);
        const Vec2 a = view_.spotOf(start.edges[Right]);
        const Vec2 d = view_.spotOf(end.edges[Left]);
        // A cubic with such handles is close to a circle's arc.
        const double handle = glm::distance(a, d) / 3 / std::pow(std::cos((angle - halfTurn) / 4), 2);
        const Vec2 b = a - view_.directionOf(start.onward) * handle;
        const Vec2 c = d - view_.directionOf(end.onward) * handle;
        constexpr int steps = 48;
        Spots rim;
        for (int step = 0; step <= steps; ++step) {
            const double t = double(step) / steps;
            const Vec2 middle = glm::mix(b, c, t);
            rim.push_back(glm::mix(glm::mix(glm::mix(a, b, t), middle, t), glm::mix(middle, glm::mix(c, d, t), t), t));
        }
        Spots& area = areas.emplace_back(thinned(rim));
        for (int step = 4; step >= -4; --step) {
            const Way& way = ways_[step > 0 ? to.way : from.way];
            area.push_back(view_.spotOf(way.ribAt((step > 0 ? metres.y : -metres.x) * step / 4).frame.position));
        }
    }

    std::span<const Way> ways_;
    const PlanView& view_;
    std::vector<Ray> rays_;
};

} // namespace

std::pair<double, double> Rail::nearest(const Vec2& spot) const {
    std::pair best(infinity, 0.0);
    for (std::size_t i = 1; i < spots.size(); ++i) {
        best = std::min(best, {gapBetween(spot, spots[i - 1], spots[i]),
                               std::lerp(metres[i - 1], metres[i], shareAlong(spot, spots[i - 1], spots[i]))});
    }
    return best;
}

Rail railOf(const Way& way, Hand hand, double length, const PlanView& view) {
    const Rib first = way.ribAt(0);
    Rail rail{{view.spotOf(first.edges[hand])}, {0}};
    const auto add = [&](const auto& self, double from, double to, const Vec2& start, const Rib& end) -> void {
        const Rib middle = way.ribAt((from + to) / 2);
        const Vec2 half = view.spotOf(middle.edges[hand]);
        const Vec2 spot = view.spotOf(end.edges[hand]);
        // The quarter is for an S, whose middle is on its chord.
        const auto strays = [&] {
            const Vec2 quarter = view.spotOf(way.ribAt(std::lerp(from, to, 0.25)).edges[hand]);
            return std::max(gapBetween(half, start, spot), gapBetween(quarter, start, spot)) > 0.003;
        };
        if (to - from > 0.1 && (to - from > 16 || strays())) {
            self(self, from, (from + to) / 2, start, middle);
            self(self, (from + to) / 2, to, half, end);
        } else if (to == length || glm::dot(spot - rail.spots.back(), view.directionOf(end.onward)) > 0.01) {
            rail.spots.push_back(spot);
            rail.metres.push_back(to);
        }
    };
    add(add, 0, length, Vec2(rail.spots.front()), way.ribAt(length));
    return rail;
}

std::vector<Spots> stripsOf(std::span<const Way> ways, std::span<const std::array<Rail, 2>> rails,
                            const PlanView& view) {
    std::vector<Spots> areas;
    for (std::size_t i = 0; i < ways.size(); ++i) {
        if (i == 0 || ways[i].junction != ways[i - 1].junction)
            Star(ways, ways[i].junction, view).addTo(areas, rails);
    }
    return areas;
}

} // namespace batten::paving
