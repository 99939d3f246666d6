#include "model/build/sweep_fill.h"

#include "model/base/thread_progress.h"

#include <algorithm>
#include <deque>
#include <numeric>
#include <set>
#include <tuple>

namespace batten {
namespace {

/// Visits the points from left to right. Each strip of the inside that the line crosses keeps the points behind the
/// line that still lack triangles, which bulge into the strip. An edge is named by the point that it leaves, and has
/// the inside on its left.
class FillSweep {
public:
    FillSweep(std::span<const Vec2> points, std::span<const std::size_t> holeStarts)
        : points_(points), next_(points.size()), previous_(points.size()), stripOf_(points.size()) {
        for (std::size_t ring = 0, first = 0; ring <= holeStarts.size(); ++ring) {
            const std::size_t end = ring < holeStarts.size() ? holeStarts[ring] : points.size();
            const double area = signedArea(points.subspan(first, end - first));
            area_ += ring == 0 ? std::abs(area) : -std::abs(area);
            for (std::size_t from = first; from < end; ++from) {
                const std::size_t to = from + 1 < end ? from + 1 : first;
                const bool forwards = (area > 0) == (ring == 0);
                next_[forwards ? from : to] = forwards ? to : from;
                previous_[forwards ? to : from] = forwards ? from : to;
            }
            first = end;
        }
    }

    /// Anticlockwise.
    std::optional<FillTriangles> fill() && {
        triangles_.reserve(points_.size());
        std::vector<std::size_t> order(points_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, [this](std::size_t a, std::size_t b) { return comesBefore(a, b); });
        if (!std::ranges::all_of(order, [this](std::size_t point) { return visit(point); }))
            return std::nullopt;
        // Where lines cross, some triangles face the other way, and so they cover more than the outline's area.
        double covered = 0;
        for (const auto& [a, b, c] : triangles_)
            covered += std::abs(turn(a, b, c)) / 2;
        return std::abs(covered - area_) <= 1e-9 * area_ ? std::optional(std::move(triangles_)) : std::nullopt;
    }

private:
    struct Bulge {
        std::vector<std::size_t> points;
        bool onFloor = false; ///< Of all but its first point. Otherwise they are on the ceiling.
    };
    struct Strip {
        std::size_t floor = 0; ///< Edges.
        std::size_t ceiling = 0;
        Bulge bulge;
        std::optional<Bulge> above; ///< Just after two strips have merged, that of the upper one.
    };
    struct IsLower {
        const FillSweep* sweep;

        bool operator()(const Strip* a, const Strip* b) const {
            return sweep->comesBefore(b->floor, a->floor) ? sweep->isUnder(a->floor, b->floor)
                                                          : a != b && !sweep->isUnder(b->floor, a->floor);
        }
    };
    using Strips = std::multiset<Strip*, IsLower>;

    bool comesBefore(std::size_t a, std::size_t b) const {
        return std::tuple(points_[a].x, points_[a].y, a) < std::tuple(points_[b].x, points_[b].y, b);
    }
    /// Twice the triangle's area.
    double turn(std::size_t a, std::size_t b, std::size_t c) const {
        const Vec2 first = points_[b] - points_[a];
        const Vec2 second = points_[c] - points_[a];
        return first.x * second.y - first.y * second.x;
    }
    bool isUnder(std::size_t laterEdge, std::size_t edge) const {
        const double side = turn(edge, next_[edge], laterEdge);
        return (side != 0 ? side : turn(edge, next_[edge], next_[laterEdge])) < 0;
    }

    bool visit(std::size_t point) {
        chanceToCancel();
        const std::size_t arriving = previous_[point];
        const bool onFloor = comesBefore(arriving, point);
        const bool onCeiling = comesBefore(next_[point], point);
        if (!onFloor && !onCeiling)
            return open(point);
        if (onFloor && onCeiling) {
            join(stripOf_[point], stripOf_[arriving], point);
            return true;
        }
        const auto strip = stripOf_[onFloor ? arriving : point];
        advance(**strip, point, onFloor);
        setEdges(strip, onFloor ? point : (*strip)->floor, onFloor ? (*strip)->ceiling : arriving);
        return true;
    }

    void setEdges(Strips::iterator strip, std::size_t floor, std::size_t ceiling) {
        (*strip)->floor = floor;
        (*strip)->ceiling = ceiling;
        stripOf_[floor] = stripOf_[ceiling] = strip;
    }

    /// Both the point's edges lie ahead, so it starts a strip, or parts one in two.
    bool open(std::size_t point) {
        const std::size_t arriving = previous_[point];
        const auto fresh = strips_.insert(&store_.emplace_back(Strip{point, arriving, {{point}}}));
        if (turn(arriving, point, next_[point]) >= 0) {
            setEdges(fresh, point, arriving);
            return true;
        }
        if (fresh == strips_.begin())
            return false;
        Strip& lower = **std::prev(fresh);
        Strip& upper = **fresh;
        upper.bulge = lower.above ? *std::exchange(lower.above, std::nullopt) : Bulge{{lower.bulge.points.back()}};
        if (upper.bulge.points.size() == 1 && lower.bulge.onFloor)
            std::swap(lower.bulge, upper.bulge);
        extend(lower.bulge, point, false);
        extend(upper.bulge, point, true);
        setEdges(fresh, point, lower.ceiling);
        setEdges(std::prev(fresh), lower.floor, arriving);
        return true;
    }

    /// Both the point's edges lie behind, so it ends a strip, or makes one of two.
    void join(Strips::iterator lower, Strips::iterator upper, std::size_t point) {
        if (lower == upper) {
            fan((*lower)->bulge, point);
            fan((*lower)->above.value_or(Bulge()), point);
        } else {
            advance(**lower, point, false);
            advance(**upper, point, true);
            (*lower)->above = std::move((*upper)->bulge);
            setEdges(lower, (*lower)->floor, (*upper)->ceiling);
        }
        strips_.erase(upper);
    }

    void advance(Strip& strip, std::size_t point, bool onFloor) {
        if (strip.above) {
            if (onFloor)
                std::swap(strip.bulge, *strip.above);
            fan(*std::exchange(strip.above, std::nullopt), point);
        }
        extend(strip.bulge, point, onFloor);
    }

    std::array<std::size_t, 3> triangleOn(const Bulge& bulge, std::size_t last, std::size_t point) const {
        return {bulge.points[bulge.onFloor ? last - 1 : last], bulge.points[bulge.onFloor ? last : last - 1], point};
    }

    void fan(const Bulge& bulge, std::size_t point) {
        for (std::size_t last = 1; last < bulge.points.size(); ++last)
            triangles_.push_back(triangleOn(bulge, last, point));
    }

    void extend(Bulge& bulge, std::size_t point, bool onFloor) {
        std::vector<std::size_t>& waiting = bulge.points;
        if (onFloor != bulge.onFloor) {
            fan(bulge, point);
            bulge = {{waiting.back()}, onFloor};
        }
        for (; waiting.size() > 1; waiting.pop_back()) {
            const auto [a, b, c] = triangleOn(bulge, waiting.size() - 1, point);
            // Points in a straight line wait for one that is off it, whatever their rounding.
            if (turn(a, b, c) <= 1e-10 * glm::distance(points_[a], points_[b]) * glm::distance(points_[a], points_[c]))
                break;
            triangles_.push_back({a, b, c});
        }
        waiting.push_back(point);
    }

    std::span<const Vec2> points_;
    std::vector<std::size_t> next_;
    std::vector<std::size_t> previous_;
    double area_ = 0;
    std::deque<Strip> store_;
    Strips strips_{IsLower{this}};
    std::vector<Strips::iterator> stripOf_; ///< By edge.
    FillTriangles triangles_;
};

} // namespace

std::optional<FillTriangles> fillBySweep(std::span<const Vec2> points, std::span<const std::size_t> holeStarts) {
    std::optional<FillTriangles> triangles = FillSweep(points, holeStarts).fill();
    if (!triangles || triangles->size() + 2 != points.size() + 2 * holeStarts.size())
        return std::nullopt;
    if (signedArea(points.first(holeStarts.empty() ? points.size() : holeStarts.front())) < 0) {
        for (auto& triangle : *triangles)
            std::swap(triangle[1], triangle[2]);
    }
    return triangles;
}

} // namespace batten
