#include "model/game/stations.h"

#include "model/build/mend.h"
#include "model/build/sweep.h"
#include "model/game/part_collision.h"

#include <algorithm>

namespace batten {
namespace {

constexpr double finestTolerance = 0.01; ///< Metres.
constexpr double onAStation = 1e-6;      ///< Metres.

/// Picks stations from the rings of a fine sweep of the rectangle that holds all the parts.
class StationFinder {
public:
    StationFinder(const SceneSpline& spline, const Deck& deck, std::span<const double> kept, double tolerance,
                  const Progress& progress) {
        const Box reach = reachOfParts(spline, deck);
        const double half = deck.hasWidth() ? std::max(deck.widest(), 1e-3) : std::max(-reach.low.x, reach.high.x);
        edges_ = {Vec2(-half, 0), Vec2(half, 0)};
        const std::vector<double> keys = deck.keyDistances();
        settings_ = {
            .profile = {Vec2(reach.low), {reach.low.x, reach.high.y}, Vec2(reach.high), {reach.high.x, reach.low.y}},
            .tolerance = tolerance,
            .twistWidth = half,
            .anchor = {deck.hasWidth() ? Anchor::Line::BothEdges : Anchor::Line::Curve, &deck},
            .span = {-half, half},
            .widthKeys = keys,
            .cuts = kept};
        Stretch whole(deck.curve());
        whole.anchor = settings_.anchor;
        sweep(deck.curve(), whole, settings_, progress, [&](const Ring& ring) {
            const bool fixed = ring.onCorner || ring.link != Ring::Link::Band ||
                               std::ranges::binary_search(kept, ring.distance) ||
                               std::ranges::binary_search(keys, ring.distance);
            candidates_.push_back({ring.distance, ring.section, fixed});
        });
    }

    std::vector<double> stationsWithin(double tolerance, double headroom) const {
        std::vector<double> stations{candidates_.front().distance};
        for (std::size_t from = 0, to = 1; to < candidates_.size(); from = to++) {
            while (to + 1 < candidates_.size() && !candidates_[to].fixed && fits(from, to + 1, tolerance, headroom))
                ++to;
            stations.push_back(candidates_[to].distance);
        }
        return stations;
    }

private:
    struct Candidate {
        double distance = 0;
        Section section;
        bool fixed = false;
    };

    bool fits(std::size_t from, std::size_t to, double tolerance, double headroom) const {
        const Candidate& a = candidates_[from];
        const Candidate& b = candidates_[to];
        const double width = std::max(glm::distance(a.section.at(edges_[0]), a.section.at(edges_[1])),
                                      glm::distance(b.section.at(edges_[0]), b.section.at(edges_[1])));
        const double crease = width * std::abs(twistBetween(a.section, b.section)) / 4;
        if (turnsSharply(a.section, b.section) || crease > std::min(tolerance, headroom))
            return false;
        return std::all_of(&a + 1, &b, [&](const Candidate& between) {
            const double share = (between.distance - a.distance) / (b.distance - a.distance);
            const auto strayOf = [&](const Vec2& point) {
                return glm::mix(a.section.at(point), b.section.at(point), share) - between.section.at(point);
            };
            const double left = -glm::dot(strayOf(edges_[0]), between.section.up);
            const double right = -glm::dot(strayOf(edges_[1]), between.section.up);
            const double middle = std::max(std::lerp(left, right, share), std::lerp(right, left, share)) +
                                  4 * share * (1 - share) * crease;
            return std::max({left, right, middle}) <= headroom &&
                   std::ranges::all_of(settings_.profile,
                                       [&](const Vec2& point) { return glm::length(strayOf(point)) <= tolerance; });
        });
    }

    std::array<Vec2, 2> edges_{};
    SweepSettings settings_;
    std::vector<Candidate> candidates_;
};

} // namespace

Box reachOfParts(const SceneSpline& spline, const Deck& deck) {
    const double half = deck.widest();
    Box reach{{-half, 0, 0}, {half, 0, 0}};
    for (const Part& part : spline.parts) {
        const auto* extrusion = std::get_if<Extrusion>(&part);
        if (!extrusion || !extrusion->enabled || extrusion->hang)
            continue;
        const auto [low, high] = placedProfileBounds(*extrusion);
        const Side side = extrusion->edge.side;
        const double out = side == Side::Between ? half : half + std::max(high.x, 0.0);
        reach.add(side == Side::Centre ? Box{Vec3(low, 0), Vec3(high, 0)} : Box{{-out, low.y, 0}, {out, high.y, 0}});
    }
    return reach;
}

std::vector<CoarseLevel> coarseLevels(const SceneSpline& spline, const Deck& deck, std::span<const double> kept,
                                      int count, double headroom, const Progress& progress) {
    double tolerance = infinity;
    double spacing = infinity;
    for (const Part& part : spline.parts) {
        if (const auto* extrusion = std::get_if<Extrusion>(&part); extrusion && extrusion->enabled) {
            tolerance = std::min(tolerance, extrusion->tolerance.value_or(infinity));
            spacing = std::min(spacing, extrusion->tolerance ? 0 : extrusion->spacing);
        }
    }
    tolerance = tolerance == infinity ? finestTolerance : std::max(tolerance, finestTolerance);
    const StationFinder finder(spline, deck, kept, tolerance / 8, progress);

    std::vector<CoarseLevel> levels;
    for (int level = 1; level <= count; ++level) {
        // Four times the tolerance halves the rings. Parts with a wide spacing may need more than that.
        const double mostBands = deck.curve().length() / (spacing *= 2) + double(kept.size());
        const double sinking = headroom * level / count;
        std::vector<double> stations = finder.stationsWithin(tolerance *= 4, sinking);
        for (int tries = 0; tries < 4 && double(stations.size() - 1) > mostBands; ++tries)
            stations = finder.stationsWithin(tolerance *= 2, sinking);
        stations.insert(stations.end(), kept.begin(), kept.end());
        std::ranges::sort(stations);
        stations.erase(std::unique(stations.begin(), stations.end()), stations.end());
        levels.push_back({tolerance, std::move(stations)});
    }
    return levels;
}

void moveOntoBands(Mesh& mesh, std::span<const VertexOrigin> origins, std::span<const Fold> folds,
                   const BuildSite& site) {
    Sampler sampler(site.curve);
    const auto frameAt = [&](double distance) {
        const Frame frame = sampler.frameAtDistance(distance);
        return Mat4(Vec4(site.localDirection(frame.right()), 0), Vec4(site.localDirection(frame.up), 0),
                    Vec4(site.localDirection(-frame.tangent), 0), Vec4(site.localPosition(frame.position), 1));
    };
    Mat4 move(1);
    for (std::size_t i = 0; i < origins.size(); ++i) {
        if (i == 0 || origins[i].distance != origins[i - 1].distance) {
            const double at = wrapped(origins[i].distance, site.curve.length());
            const auto next = std::upper_bound(site.stations.begin() + 1, site.stations.end() - 1, at);
            const double from = next[-1] + onAStation;
            const double to = next[0] - onAStation;
            // Gathered rings have points in common, which must not part.
            const auto holdsIt = [&](const Fold& fold) { return at >= fold.from && at <= fold.to; };
            move = Mat4(1);
            if (at > from && at < to && std::ranges::none_of(folds, holdsIt)) {
                const double share = (at - from) / (to - from);
                move = (frameAt(from) * (1 - share) + frameAt(to) * share) * glm::inverse(frameAt(at));
            }
        }
        mesh.vertices[i].position = move * Vec4(mesh.vertices[i].position, 1);
    }
}

void creaseDownward(Mesh& mesh, std::span<const VertexOrigin> origins, const BuildSite& site) {
    Sampler sampler(site.curve);
    const auto facing = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const Places at = placesOf(mesh, {a, b, c});
        return glm::cross(Vec3(at.b - at.a), Vec3(at.c - at.a));
    };
    for (std::size_t first = 0; first + 6 <= mesh.indices.size(); first += 3) {
        const std::span own = std::span(mesh.indices).subspan(first, 6);
        // The two halves of a face start from one corner, and are listed either way round.
        const bool reversed = own[1] == own[5];
        const auto [a, b, c, d] =
            reversed ? std::array{own[0], own[4], own[1], own[2]} : std::array{own[0], own[1], own[2], own[5]};
        if (own[0] != own[3] || (!reversed && own[2] != own[4]) || origins[a].distance == origins[c].distance ||
            origins[a].column == origins[c].column || origins[b].distance == origins[d].distance)
            continue;
        const Vec3 normal = unitOr(facing(a, b, c), Vec3(0));
        const double middle = wrapped((origins[a].distance + origins[c].distance) / 2, site.curve.length());
        if (glm::dot(normal, Vec3(mesh.vertices[d].position - mesh.vertices[a].position)) < 0 &&
            glm::dot(normal, facing(b, c, d)) > 0 && glm::dot(normal, facing(b, d, a)) > 0 &&
            glm::dot(normal, site.localDirection(sampler.frameAtDistance(middle).up)) > 0.5)
            std::ranges::copy(std::array{b, c, d, b, d, a}, own.begin());
        first += 3;
    }
}

} // namespace batten
