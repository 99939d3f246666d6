#include "model/terrain/deck_works.h"

#include "model/build/extrude.h"
#include "model/curve/sampler.h"
#include "model/scene/deck.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace batten {
namespace {

/// A line across the deck. Left comes before right.
struct Rib {
    double t = 0;
    Vec3 centre{0};
    Vec3 tangent{0};
    Vec3 up{0};
    Vec2 ahead{0}; ///< A unit vector in the plan.
    std::array<Vec3, 2> edges{};
    std::array<Vec3, 2> verges{};

    /// A wall or a ceiling keeps the ground away, but is not borne by it.
    bool isBorne() const { return up.y > 0.25; }
    Vec2 outward(std::size_t side) const { return planOf(verges[side] - edges[side]); }
    WorksBuilder::Rim rim(std::size_t side) const { return {edges[side], verges[side]}; }
};

enum class Crossing : std::uint8_t { Ground, Bridge, Tunnel };

/// Walks along a spline. Ribs are chosen within each segment by its own parameter, so a segment that an edit leaves
/// alone gives the very same works again.
class DeckWalker {
public:
    DeckWalker(WorksBuilder& builder, const Curve& curve, const SceneSpline& spline, const HeightField& ground,
               std::span<const PlaceRange> paved)
        : builder_(builder), curve_(curve), deck_(curve, spline), sampler_(curve) {
        const auto end = double(curve.segmentCount());
        const auto leaveOut = [&](const PlaceRange& range, bool mayBeTunnel) {
            const bool acrossSeam = range.to < range.from;
            const std::vector<PlaceRange> pieces =
                acrossSeam ? std::vector<PlaceRange>{{range.from, end}, {0, range.to}} : std::vector{range};
            const bool covered =
                mayBeTunnel && std::ranges::any_of(pieces, [&](const PlaceRange& p) { return isCovered(p, ground); });
            for (const PlaceRange& piece : pieces)
                excepted_.emplace_back(piece, covered ? Crossing::Tunnel : Crossing::Bridge);
            breaks_.insert(breaks_.end(), {range.from, range.to});
        };
        for (const PlaceRange& range : builder.settings().except)
            leaveOut(range, true);
        for (const PlaceRange& range : paved)
            leaveOut(range, false);
        for (const std::string_view name : {widthLeftChannel, widthRightChannel}) {
            if (const Channel* channel = spline.findChannel(name))
                std::ranges::transform(channel->keys, std::back_inserter(breaks_), &ChannelKey::place);
        }
        std::ranges::sort(breaks_);
    }

    void walk(std::size_t first, std::size_t end, const Progress& progress) {
        for (segment_ = first > 0 ? first - 1 : 0; segment_ < end; ++segment_) {
            report(progress, 0);
            if (curve_.path().lengths[segment_] == 0)
                continue;
            builder_.startSegment(segment_);
            const auto start = double(segment_);
            double from = 0;
            for (auto key = std::ranges::upper_bound(breaks_, start); key != breaks_.end() && *key < start + 1; ++key)
                walkPiece(std::exchange(from, *key - start), *key - start);
            walkPiece(from, 1);
        }
        builder_.startSegment(std::nullopt);
        if (first > 0 || (curve_.closed() && end < curve_.segmentCount()))
            first_.reset();
        if (end < curve_.segmentCount() || (curve_.closed() && first > 0))
            last_.reset();
        if (curve_.closed() && first_ && last_) {
            join(*last_, *first_);
            return;
        }
        if (first_)
            addEnd(*first_, -1);
        if (last_)
            addEnd(*last_, 1);
    }

    /// A mesh is mitred at a corner and gathered in a tight bend, which may take it below a banked or sloping deck.
    /// So there the very triangles are guarded, as `surface` would have them from edge to edge.
    void guardGathers(const Extrusion& surface, const Progress& progress) {
        if (!gathers_ || !deck_.hasWidth())
            return;
        const Extrusion strip{.profile = {{0, 0}, {1, 0}},
                              .spacing = std::max(surface.spacing, builder_.cell() / 4),
                              .tolerance = surface.tolerance,
                              .mitreLimit = surface.mitreLimit,
                              .edge = {Side::Between}};
        const Copy placing{curve_.positionAtKey(0)};
        Budget budget;
        std::vector<VertexOrigin> origins;
        const Mesh mesh = extrude({deck_, placing, budget, keepAlive(progress)}, strip, nullptr, &origins);
        std::vector<bool> moved;
        for (std::size_t i = 0; i < origins.size(); ++i) {
            const Frame frame = curve_.frameAtDistance(origins[i].distance);
            const Vec3 arm = placing.position + Vec3(mesh.vertices[i].position) - frame.position;
            moved.push_back(std::abs(glm::dot(arm, frame.tangent)) > 0.01 && crossingAt(frame.key) == Crossing::Ground);
        }
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto indices = std::span(mesh.indices).subspan(first, 3);
            if (std::ranges::none_of(indices, [&](std::uint32_t index) { return bool(moved[index]); }))
                continue;
            std::array<Vec3, 3> corners{};
            Vec3 up(0);
            for (std::size_t i = 0; i < 3; ++i) {
                corners.at(i) = placing.position + Vec3(mesh.vertices[indices[i]].position);
                up += Vec3(mesh.vertices[indices[i]].normal);
            }
            // A guard is a plane under all three corners that reaches past them, so a steep one would dig a pit.
            const auto digOf = [&](const Vec2& slope) {
                const auto heightOf = [&](const Vec3& at) { return at.y - glm::dot(slope, planOf(at)); };
                const auto [low, high] =
                    std::minmax({heightOf(corners[0]), heightOf(corners[1]), heightOf(corners[2])});
                return high - low + glm::length(slope) * builder_.cell() * std::numbers::sqrt2;
            };
            const Vec3 own = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
            builder_.addGuard(corners,
                              std::ranges::min(std::array{Vec2(0), slopeOfPlane(own), slopeOfPlane(up)}, {}, digOf), 0);
            builder_.breakOff(true);
        }
    }

private:
    /// True if the ground is well above the curve somewhere in the range.
    bool isCovered(const PlaceRange& range, const HeightField& ground) {
        const double length = sampler_.distanceAtKey(range.to) - sampler_.distanceAtKey(range.from);
        const int steps = int(std::clamp(length / builder_.cell(), 1.0, 4096.0));
        for (int step = 0; step <= steps; ++step) {
            const Vec3 at = curve_.positionAtKey(std::lerp(range.from, range.to, double(step) / steps));
            if (ground.heightAt(planOf(at)).value_or(-infinity) > at.y + builder_.settings().headroom / 2)
                return true;
        }
        return false;
    }

    Crossing crossingAt(double key) const {
        Crossing crossing = Crossing::Ground;
        for (const auto& [range, kind] : excepted_)
            crossing = key > range.from && key < range.to ? std::max(crossing, kind) : crossing;
        return crossing;
    }

    /// `inward` is the side, 1 or -1, whose width counts where it jumps.
    Rib ribAt(double t, double inward = 0) {
        const Place place{segment_, t};
        Frame frame = curve_.frameAt(place, sampler_.distanceAt(place));
        frame.distance += inward * 1e-12 * (1 + curve_.length());
        // Distances change in their last digits with every edit before them, and the widths and the bank would too.
        frame.up = glm::round(frame.up * 1e9) / 1e9;
        Vec2 widths = glm::round(deck_.widthsAt(frame) * 1e6) / 1e6;
        if (curve_.mirrored())
            std::swap(widths.x, widths.y);
        const auto [left, right] = std::minmax({-widths.x, widths.y});
        const Vec3 across = frame.right();
        Rib rib{t, frame.position, frame.tangent, frame.up,
                planOf(unitOr({frame.tangent.x, 0, frame.tangent.z}, anyPerpendicular(axisY)))};
        rib.edges = {frame.position + across * left, frame.position + across * right};
        const double spread = std::abs(rib.ahead.x * across.z - rib.ahead.y * across.x);
        const Vec3 verge = across * (builder_.verge() / std::max(spread, 0.25));
        rib.verges = {rib.edges[0] - verge, rib.edges[1] + verge};
        return rib;
    }

    void walkPiece(double from, double to) {
        if (to - from < 1e-12)
            return;
        crossing_ = crossingAt(double(segment_) + (from + to) / 2);
        const Rib start = ribAt(from, 1);
        const Rib end = ribAt(to, -1);
        const bool onGround = crossing_ == Crossing::Ground;
        if (last_ && onGround)
            join(*last_, start);
        else if (last_)
            addEnd(*last_, 1);
        else if (onGround && started_)
            addEnd(start, -1);
        else if (onGround)
            first_ = start;
        started_ = true;
        last_ = onGround ? std::optional(end) : std::nullopt;
        if (crossing_ != Crossing::Bridge)
            divide(start, ribAt((from + to) / 2), end, 0);
    }

    /// How far a rib is from the straight edges between two others: sideways, and up or down.
    static Vec2 strayOf(const Rib& rib, const Rib& from, const Rib& to) {
        Vec2 stray(0);
        for (const auto points : {&Rib::edges, &Rib::verges}) {
            for (std::size_t side = 0; side < 2; ++side) {
                const Vec3 chord = (to.*points)[side] - (from.*points)[side];
                const Vec3 arm = (rib.*points)[side] - (from.*points)[side];
                const double share = std::clamp(glm::dot(arm, chord) / (lengthSquared(chord) + 1e-300), 0.0, 1.0);
                const Vec3 off = arm - chord * share;
                stray = glm::max(stray, Vec2(glm::length(planOf(off)), std::abs(off.y)));
            }
        }
        return stray;
    }

    void divide(const Rib& from, const Rib& middle, const Rib& to, int depth) {
        constexpr int deepest = 20;
        const Rib early = ribAt((from.t + middle.t) / 2);
        const Rib late = ribAt((middle.t + to.t) / 2);
        const Vec2 stray =
            glm::max(strayOf(middle, from, to), glm::max(strayOf(early, from, to), strayOf(late, from, to)));
        const double length = glm::distance(from.centre, middle.centre) + glm::distance(middle.centre, to.centre);
        const double tolerance = builder_.tolerance();
        const bool strays = stray.x > 4 * tolerance || stray.y > tolerance;
        const bool twists = glm::distance(from.up, to.up) > 0.05 || glm::dot(from.tangent, to.tangent) < 0.9;
        const bool isLong = length > 32 * builder_.cell() && depth < 10;
        if ((strays || twists || isLong) && depth < deepest) {
            divide(from, early, middle, depth + 1);
            divide(middle, late, to, depth + 1);
        } else if (crossing_ == Crossing::Tunnel) {
            builder_.addStrip(Facet::Role::Opening, boreOf(from), boreOf(to));
        } else if (glm::dot(from.tangent, to.tangent) < 0.5) {
            join(from, to);
        } else {
            // The worst place may lie between those that were tried.
            addSpan(from, to, 1.25 * (stray.y + stray.x * glm::length(slopeOfPlane(middle.up))));
        }
        builder_.breakOff(true);
    }

    /// Wide enough to hold a sample of every row of cells that it crosses.
    std::array<Vec3, 2> boreOf(const Rib& rib) const {
        const Vec3 across = unitOr(rib.verges[1] - rib.verges[0], axisX);
        const double lacking = std::max(0.0, 1.5 * builder_.cell() - glm::distance(rib.edges[0], rib.edges[1]));
        return {rib.edges[0] - across * (lacking / 2), rib.edges[1] + across * (lacking / 2)};
    }

    void addSpan(const Rib& from, const Rib& to, double stray) {
        if (from.edges[0] != from.edges[1] || to.edges[0] != to.edges[1])
            builder_.addGuards(from.edges, to.edges, stray);
        if (!from.isBorne() || !to.isBorne())
            return;
        builder_.addStrip(Facet::Role::Deck, from.edges, to.edges);
        for (std::size_t side = 0; side < 2; ++side) {
            gathers_ = gathers_ || glm::dot(to.edges[side] - from.edges[side], from.tangent + to.tangent) < 0;
            builder_.addVerge(from.rim(side), to.rim(side));
            builder_.addShore(from.edges[side], to.edges[side], -from.outward(side));
        }
    }

    /// Carries the deck's plane on past an end, which faces ahead for a `way` of 1 and back for -1.
    void addEnd(const Rib& rib, double way) {
        if (!rib.isBorne())
            return;
        const Vec2 slope = slopeOfPlane(rib.up);
        const Vec2 across = glm::normalize(rib.outward(1));
        const Vec2 onward =
            Vec2(-across.y, across.x) * (across.x * rib.ahead.y - across.y * rib.ahead.x < 0 ? -way : way);
        const Vec3 arm = Vec3(onward.x, glm::dot(slope, onward), onward.y) * builder_.verge();
        builder_.addVerge({rib.edges[0], rib.edges[0] + arm}, {rib.edges[1], rib.edges[1] + arm});
        builder_.addShore(rib.edges[0], rib.edges[1], -onward);
        for (std::size_t side = 0; side < 2; ++side)
            builder_.addRoundVerge(rib.edges[side], rib.outward(side), onward, slope);
    }

    /// Between two ribs at one place: at a point, a corner, or a jump in the width.
    void join(const Rib& from, const Rib& to) {
        constexpr double noise = 1e-7;
        const auto moves = [&](std::size_t side) { return glm::distance(from.verges[side], to.verges[side]) > noise; };
        if ((!moves(0) && !moves(1)) || !from.isBorne() || !to.isBorne())
            return;
        gathers_ = gathers_ || glm::dot(from.tangent, to.tangent) < 0.9999;
        const auto widthAt = [](const Rib& rib, std::size_t side) {
            return glm::distance(rib.centre, rib.edges[side]);
        };
        const double turn = from.ahead.x * to.ahead.y - from.ahead.y * to.ahead.x;
        const double cosine = glm::dot(from.ahead, to.ahead);
        const double jump = std::abs(widthAt(from, 0) - widthAt(to, 0)) + std::abs(widthAt(from, 1) - widthAt(to, 1));
        if (jump > builder_.tolerance() || cosine < sharpestMitre) {
            addEnd(from, 1);
            addEnd(to, -1);
        }
        if (cosine < sharpestMitre)
            return;
        // The outside of a corner is mitred, as its mesh is.
        const std::size_t side = turn > 0 ? 0 : 1;
        const auto mitre = [&](const Vec3& a, const Vec3& b) {
            const Vec3 middle = (a + b) / 2.0 - from.centre;
            return from.centre + middle * Vec3(2 / (1 + cosine), 1, 2 / (1 + cosine));
        };
        const WorksBuilder::Rim tip{mitre(from.edges[side], to.edges[side]), mitre(from.verges[side], to.verges[side])};
        for (const Rib* rib : {&from, &to}) {
            // The mesh carries each arm's own plane on to the mitre.
            const Vec2 slope = slopeOfPlane(rib->up);
            const auto inPlane = [&](const Vec3& point) {
                return Vec3(point.x, rib->centre.y + glm::dot(slope, planOf(point - rib->centre)), point.z);
            };
            const std::array wedge{rib->centre, rib->edges[side], tip.edge};
            builder_.addTriangle(Facet::Role::Deck, wedge);
            if (rib->edges[0] != rib->edges[1])
                builder_.addGuard({wedge[0], wedge[1], inPlane(wedge[2])}, slope, 0);
            builder_.addVerge(rib->rim(side), tip);
            builder_.addShore(rib->edges[side], tip.edge, -rib->outward(side));
        }
        // Where only the grade changes, a banked deck opens a gap on either side.
        for (std::size_t each = 0; each < 2; ++each) {
            if (glm::dot(planOf(to.verges[each] - from.verges[each]), from.ahead + to.ahead) > 0 &&
                std::abs(turn) < 0.1) {
                builder_.addTriangle(Facet::Role::Deck, {from.centre, from.edges[each], to.edges[each]});
                builder_.addVerge(from.rim(each), to.rim(each));
            }
        }
    }

    static constexpr double sharpestMitre = -0.875; ///< The cosine of the turn at which a mitre is four widths long.

    WorksBuilder& builder_;
    const Curve& curve_;
    Deck deck_;
    Sampler sampler_;
    std::vector<std::pair<PlaceRange, Crossing>> excepted_;
    std::vector<double> breaks_; ///< Sorted keys that need a rib.
    std::size_t segment_ = 0;
    Crossing crossing_ = Crossing::Ground;
    bool started_ = false;
    bool gathers_ = false;     ///< It has met a corner, or a bend tighter than the deck.
    std::optional<Rib> first_; ///< These two are absent where the spline starts, or so far ends, off the ground.
    std::optional<Rib> last_;
};

} // namespace

void addDeckWorks(WorksBuilder& builder, const Curve& curve, const SceneSpline& spline, const HeightField& ground,
                  std::span<const PlaceRange> paved, const Progress& progress) {
    DeckWalker walker(builder, curve, spline, ground, paved);
    walker.walk(0, curve.segmentCount(), progress);
    const auto surface = std::ranges::find_if(spline.parts, [](const Part& part) {
        const Side side = partEdge(part).side;
        return std::holds_alternative<Extrusion>(part) && partEnabled(part) &&
               (side == Side::Between || side == Side::Centre);
    });
    if (surface != spline.parts.end())
        walker.guardGathers(std::get<Extrusion>(*surface), progress);
}

void addSomeDeckWorks(WorksBuilder& builder, const Curve& curve, const SceneSpline& spline, const HeightField& ground,
                      std::span<const PlaceRange> paved, std::size_t first, std::size_t end) {
    DeckWalker(builder, curve, spline, ground, paved).walk(first, end, {});
}

WorksList worksOf(const JunctionSite& site, const HeightField& ground, const Progress& progress) {
    SceneSpline digger;
    digger.id = site.digger;
    digger.earthworks = site.earthworks;
    WorksBuilder builder(digger, ground.grid().cell);
    const Mat3 turn = site.frame.rotationMatrix();
    for (std::size_t first = 0; first < site.paved.indices.size(); first += 3) {
        std::array<Vec3, 3> corners{};
        Vec3 normal(0);
        for (std::size_t i = 0; i < 3; ++i) {
            const Vertex& vertex = site.paved.vertices[site.paved.indices[first + i]];
            corners.at(i) = site.frame.translation + turn * Vec3(vertex.position) - axisY * std::max(site.level, 0.0);
            normal += turn * Vec3(vertex.normal);
        }
        builder.addTriangle(Facet::Role::Deck, corners);
        builder.addGuard(corners, slopeOfPlane(normal), 0);
        builder.breakOff(true);
    }
    for (const SceneSpline& kerb : site.trims)
        addDeckWorks(builder, Curve(kerb), kerb, ground, {}, progress);
    return builder.finish();
}

} // namespace batten
