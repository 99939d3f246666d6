#include "model/problems/deck_overlaps.h"

#include "model/scene/deck.h"

#include <algorithm>
#include <map>
#include <utility>

namespace batten {
namespace {

/// A flat piece of a deck.
struct DeckFacet {
    std::array<Vec3, 3> corners;
    std::size_t spline = 0;
    Spread along;
};

/// Twice the area of a triangle as seen from above, with a sign for the way round that it runs.
double turnFromAbove(const Vec3& a, const Vec3& b, const Vec3& c) {
    return (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);
}

/// How far one is above the other, where they overlap. The extremes are at the corners of that part.
Spread heightsOver(const DeckFacet& one, const DeckFacet& other) {
    const auto& [a, b, c] = other.corners;
    std::vector<Vec3> shared(one.corners.begin(), one.corners.end());
    for (std::size_t edge = 0; edge < 3 && !shared.empty(); ++edge) {
        const std::vector<Vec3> uncut = std::exchange(shared, {});
        const auto inside = [&](const Vec3& at) {
            return turnFromAbove(other.corners[edge], other.corners[(edge + 1) % 3], at);
        };
        for (std::size_t i = 0; i < uncut.size(); ++i) {
            const Vec3& next = uncut[(i + 1) % uncut.size()];
            if (inside(uncut[i]) > 0)
                shared.push_back(uncut[i]);
            if ((inside(uncut[i]) > 0) != (inside(next) > 0))
                shared.push_back(glm::mix(uncut[i], next, inside(uncut[i]) / (inside(uncut[i]) - inside(next))));
        }
    }
    Spread heights;
    for (const Vec3& at : shared) {
        heights.add(at.y - a.y -
                    (turnFromAbove(c, a, at) * (b.y - a.y) + turnFromAbove(a, b, at) * (c.y - a.y)) /
                        turnFromAbove(a, b, c));
    }
    return heights;
}

class OverlapFinder {
public:
    OverlapFinder(std::span<const SceneSpline> splines, double reach, const Progress& progress)
        : reach_(reach), progress_(progress) {
        for (const SceneSpline& spline : splines)
            addDeck(spline);
    }

    std::vector<DeckOverlap> find() {
        if (facets_.empty())
            return {};
        const Node all{1, 0, facets_.size()};
        boxes_.resize(4 * facets_.size());
        measure(all);
        meet(all, all);
        std::vector<DeckOverlap> overlaps;
        for (auto& [pair, crossings] : crossings_) {
            joinTouching(crossings);
            for (const Crossing& crossing : crossings) {
                const bool laterIsUpper = crossing.heights.low + crossing.heights.high >= -1e-6;
                overlaps.push_back(laterIsUpper
                                       ? DeckOverlap{crossing.later, crossing.earlier, crossing.heights.low}
                                       : DeckOverlap{crossing.earlier, crossing.later, -crossing.heights.high});
            }
        }
        return overlaps;
    }

private:
    struct DeckFacts {
        double length = 0;
        bool closed = false;
        double widest = 0; ///< From the curve to an edge.
        std::array<Vec3, 2> ends{};
    };
    /// Of a balanced tree over the facets, in their order.
    struct Node {
        std::size_t index, from, to;

        std::size_t size() const { return to - from; }
        std::array<Node, 2> halves() const {
            return {{{2 * index, from, from + size() / 2}, {2 * index + 1, from + size() / 2, to}}};
        }
    };
    struct Crossing {
        DeckOverlap::Side later;
        DeckOverlap::Side earlier;
        Spread heights;
    };

    void addDeck(const SceneSpline& spline) {
        constexpr double inset = 0.1; // Metres off each edge, so that decks may lie side by side.
        DeckFacts& facts = decks_.emplace_back();
        const Curve curve = spline.enabled && spline.contents() != SplineContents() ? Curve(spline) : Curve();
        if (curve.length() == 0)
            return;
        const Deck deck(curve, spline);
        if (!deck.hasWidth())
            return;
        facts = {curve.length(), curve.closed(), 0, {curve.positionAtKey(0), curve.positionAtKey(infinity)}};
        const int steps = int(std::clamp(curve.length() / 1.5, 32.0, 100'000.0));
        Sampler sampler(curve);
        std::optional<std::pair<Vec3, Vec3>> last;
        for (int step = 0; step <= steps; ++step) {
            report(progress_, 0);
            const Frame frame = sampler.frameAtDistance(curve.length() * step / steps);
            const Vec2 widths = deck.widthsAt(frame);
            const double off = std::min(inset, (widths.x + widths.y) / 4);
            const std::pair now(frame.position - frame.right() * (widths.x - off),
                                frame.position + frame.right() * (widths.y - off));
            facts.widest = std::max({facts.widest, widths.x, widths.y});
            if (last && frame.up.y > 0.5) {
                for (std::array corners : {std::array{last->first, last->second, now.second},
                                           std::array{last->first, now.second, now.first}}) {
                    const double turn = turnFromAbove(corners[0], corners[1], corners[2]);
                    if (turn < 0)
                        std::swap(corners[1], corners[2]);
                    if (std::abs(turn) > 1e-9)
                        facets_.push_back(
                            {corners, decks_.size() - 1, {curve.length() * (step - 1) / steps, frame.distance}});
                }
            }
            last = now;
        }
    }

    const Box& measure(const Node& node) {
        Box& box = boxes_[node.index];
        if (node.size() == 1) {
            for (const Vec3& corner : facets_[node.from].corners)
                box.add(corner);
        } else {
            for (const Node& half : node.halves())
                box.add(measure(half));
        }
        return box;
    }

    void meet(const Node& later, const Node& earlier) {
        const Box& a = boxes_[later.index];
        const Box& b = boxes_[earlier.index];
        if (later.to <= earlier.from + 1 ||
            glm::any(glm::greaterThan(glm::max(a.low - b.high, b.low - a.high), axisY * reach_)))
            return;
        if (later.size() == 1 && earlier.size() == 1) {
            compare(facets_[later.from], facets_[earlier.from]);
        } else if (later.size() >= earlier.size()) {
            report(progress_, 0);
            for (const Node& half : later.halves())
                meet(half, earlier);
        } else {
            for (const Node& half : earlier.halves())
                meet(later, half);
        }
    }

    /// True if one merely carries on from the other: inside a bend, across a seam, or where two ends meet.
    bool carriesOn(const DeckFacet& later, const DeckFacet& earlier) const {
        constexpr double meeting = 0.5; // Metres between two ends.
        const DeckFacts& a = decks_[later.spline];
        const DeckFacts& b = decks_[earlier.spline];
        const double near = 4 * (a.widest + b.widest);
        const double apart = later.along.low - earlier.along.high;
        if (later.spline == earlier.spline &&
            (apart < near || (a.closed && a.length - later.along.high + earlier.along.low < near)))
            return true;
        const auto toEnd = [](const DeckFacet& facet, const DeckFacts& deck, std::size_t end) {
            return deck.closed ? infinity : end == 0 ? facet.along.low : deck.length - facet.along.high;
        };
        for (std::size_t ends = 0; ends < 4; ++ends) {
            if (glm::distance(a.ends[ends / 2], b.ends[ends % 2]) < meeting &&
                toEnd(later, a, ends / 2) + toEnd(earlier, b, ends % 2) < near)
                return true;
        }
        return false;
    }

    void compare(const DeckFacet& later, const DeckFacet& earlier) {
        if (carriesOn(later, earlier))
            return;
        const Spread heights = heightsOver(later, earlier);
        if (heights.empty() || std::max(heights.low, -heights.high) >= reach_)
            return;
        const Crossing crossing{{later.spline, later.along}, {earlier.spline, earlier.along}, heights};
        std::vector<Crossing>& known = crossings_[{later.spline, earlier.spline}];
        if (known.empty() || !join(known.back(), crossing))
            known.push_back(crossing);
    }

    /// Adds `more` to `crossing` if they touch on both decks.
    bool join(Crossing& crossing, Crossing more) const {
        const auto reaches = [this](const DeckOverlap::Side& own, DeckOverlap::Side& other) {
            const DeckFacts& deck = decks_[own.spline];
            const double apart = (other.along.low + other.along.high - own.along.low - own.along.high) / 2;
            const double laps = deck.closed ? std::round(apart / deck.length) * deck.length : 0;
            other.along = {other.along.low - laps, other.along.high - laps};
            return std::max(other.along.low - own.along.high, own.along.low - other.along.high) < 2 * deck.widest;
        };
        if (!reaches(crossing.later, more.later) || !reaches(crossing.earlier, more.earlier))
            return false;
        crossing.later.along.add(more.later.along);
        crossing.earlier.along.add(more.earlier.along);
        crossing.heights.add(more.heights);
        return true;
    }

    void joinTouching(std::vector<Crossing>& crossings) const {
        for (std::size_t before = 0; before != crossings.size();) {
            before = crossings.size();
            for (const Crossing& more : std::exchange(crossings, {})) {
                report(progress_, 0);
                // Where a loop crosses its own seam, the same stretch is the later on one side of that.
                const Crossing swapped{more.earlier, more.later, {-more.heights.high, -more.heights.low}};
                const auto takesIt = [&](Crossing& own) {
                    return join(own, more) || (more.later.spline == more.earlier.spline && join(own, swapped));
                };
                if (std::none_of(crossings.rbegin(), crossings.rend(), takesIt))
                    crossings.push_back(more);
            }
        }
        for (Crossing& crossing : crossings) {
            for (DeckOverlap::Side* side : {&crossing.later, &crossing.earlier}) {
                const double length = decks_[side->spline].length;
                const double laps = std::floor(side->along.low / length) * length;
                side->along = {side->along.low - laps, side->along.high - laps};
            }
        }
    }

    double reach_;
    const Progress& progress_;
    std::vector<DeckFacts> decks_; ///< One for each spline.
    std::vector<DeckFacet> facets_;
    std::vector<Box> boxes_;
    std::map<std::pair<std::size_t, std::size_t>, std::vector<Crossing>> crossings_;
};

} // namespace

std::vector<DeckOverlap> deckOverlaps(std::span<const SceneSpline> splines, double reach, const Progress& progress) {
    return OverlapFinder(splines, reach, progress).find();
}

} // namespace batten
