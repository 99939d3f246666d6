#include "model/base/thread_progress.h"
#include "model/curve/tangents.h"
#include "model/shaping/auto_points.h"
#include "model/shaping/gauges.h"
#include "model/shaping/reshape.h"

#include <algorithm>
#include <numeric>

namespace batten {
namespace {

/// Moves each point `share` of the way to the place between its neighbours that divides them as it does.
void relax(Spline& spline, std::span<const std::size_t> points, double share) {
    chanceToCancel();
    const Mat3 linear = spline.transform.linear();
    std::vector<Vec3> moves;
    for (const std::size_t index : points) {
        const Vec3 back = spline.points[spline.previous(index)].position - spline.points[index].position;
        const Vec3 ahead = spline.points[spline.next(index)].position - spline.points[index].position;
        const double near = glm::length(linear * back);
        const double both = near + glm::length(linear * ahead);
        moves.push_back(both > 0 ? glm::mix(back, ahead, near / both) * share : Vec3(0));
    }
    for (std::size_t i = 0; i < points.size(); ++i)
        spline.points[points[i]].position += moves[i];
}

/// Taubin's filter: a step inward, then a slightly longer one outward, removes wobbles and leaves long bends.
void filterWobbles(Spline& spline, std::span<const std::size_t> points, int passes) {
    for (int pass = 0; pass < passes; ++pass) {
        relax(spline, points, 0.5);
        relax(spline, points, -0.51);
    }
    // Handles keep their lengths, and line up along the neighbours as an Auto point's would.
    for (const std::size_t index : points) {
        Point& point = spline.points[index];
        if (point.mode != PointMode::User)
            continue;
        const Vec3 direction = unitOr(unitOr(point.position - spline.points[spline.previous(index)].position, Vec3(0)) +
                                          unitOr(spline.points[spline.next(index)].position - point.position, Vec3(0)),
                                      Vec3(0));
        point.in = negated(direction * glm::length(point.in));
        point.out = direction * glm::length(point.out);
    }
}

/// Lets a spline go towards a smoother one as far as it can without any bend getting tighter than those round it were.
class BendGuard {
public:
    BendGuard(const Spline& spline, std::span<const std::size_t> points)
        : points_(points), reach_(tangentReach(spline)), linear_(spline.transform.linear()),
          limits_(spline.segmentCount(), Vec2(0)) {
        for (const std::size_t index : points) {
            for (const std::size_t segment : around(spline, index, reach_ + 1, reach_, limits_.size()))
                segments_.push_back(segment);
        }
        segments_ = withoutRepeats(std::move(segments_));
        for (const std::size_t segment : segments_)
            limits_[segment] = tightness(spline, segment);
        spreadLimits(spline);
        // A corner between handles is tighter than any bend that lining them up can leave.
        for (const std::size_t index : points) {
            if (spline.effectiveMode(index) == PointMode::User && tightness(spline, index).y > glm::radians(5.0))
                limits_[index].x = limits_[spline.previous(index)].x = infinity;
        }
    }

    /// Takes back as much of each point's way from `before` as it must. Returns whether it took back any.
    bool holdBack(const Spline& before, Spline& after) const {
        constexpr double leastShare = 0.1;
        std::vector<double> shares(after.points.size(), 0);
        for (const std::size_t index : points_)
            shares[index] = 1;
        bool held = false;
        for (std::vector<std::size_t> suspects = segments_; !suspects.empty();) {
            std::vector<std::size_t> culprits;
            for (const std::size_t segment : suspects) {
                if (glm::any(glm::greaterThan(tightness(after, segment), limits_[segment] * (1 + 1e-9) + 1e-9)))
                    std::ranges::copy(culpritsOf(after, segment, shares), std::back_inserter(culprits));
            }
            suspects.clear();
            for (const std::size_t index : withoutRepeats(std::move(culprits))) {
                if (shares[index] == 0)
                    continue;
                held = true;
                shares[index] = shares[index] / 2 < leastShare ? 0 : shares[index] / 2;
                Point& point = after.points[index];
                for (Vec3 Point::*part : {&Point::position, &Point::in, &Point::out}) {
                    const Vec3& was = before.points[index].*part;
                    point.*part = shares[index] == 0 ? was : (was + point.*part) / 2.0;
                }
                std::ranges::copy(around(after, index, reach_ + 1, reach_, limits_.size()),
                                  std::back_inserter(suspects));
            }
            suspects = withoutRepeats(std::move(suspects));
        }
        return held;
    }

private:
    static std::vector<std::size_t> withoutRepeats(std::vector<std::size_t> indices) {
        std::ranges::sort(indices);
        indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
        return indices;
    }

    /// Of `count` points or segments.
    static std::vector<std::size_t> around(const Spline& spline, std::size_t index, std::size_t back, std::size_t ahead,
                                           std::size_t count) {
        std::vector<std::size_t> near;
        for (auto at = std::ptrdiff_t(index) - std::ptrdiff_t(back); at <= std::ptrdiff_t(index + ahead); ++at) {
            if (spline.isLoop() || (at >= 0 && at < std::ptrdiff_t(count)))
                near.push_back(std::size_t(wrapped(double(at), double(count))));
        }
        return near;
    }

    /// The nearest points that shape a segment and have yet to be held back all the way.
    std::vector<std::size_t> culpritsOf(const Spline& spline, std::size_t segment,
                                        std::span<const double> shares) const {
        std::vector<std::size_t> points;
        for (std::size_t reach = 1; reach <= reach_ && points.empty(); ++reach) {
            points = around(spline, segment, reach, reach + 1, shares.size());
            std::erase_if(points, [&](std::size_t index) { return shares[index] == 0; });
        }
        return points;
    }

    /// A segment's greatest curvature, and the angle of the corner at its start.
    Vec2 tightness(const Spline& spline, std::size_t segment) const {
        const Cubic local = localCubic(spline, segment);
        const Cubic world{Vec3(0), linear_ * local.chord, linear_ * local.leave, linear_ * local.arrive};
        const bool isEnd = segment == 0 && !spline.isLoop();
        return {peakCurvature(world),
                isEnd ? 0 : angleBetween(linear_ * tangentsAt(spline, segment).arrive, world.leave)};
    }

    /// Smoothing shares a bend with its neighbours. Farther off its allowance fades, so that one tight bend does not
    /// let every loop of the spline collapse.
    void spreadLimits(const Spline& spline) {
        constexpr int wholeSteps = 2;
        constexpr int steps = 12;
        constexpr double fading = 0.7;
        for (int step = 0; step < steps; ++step) {
            const std::vector<Vec2> last = limits_;
            for (const std::size_t segment : segments_) {
                const std::size_t count = last.size();
                const bool isLoop = spline.isLoop();
                const Vec2 back = segment > 0 || isLoop ? last[(segment + count - 1) % count] : Vec2(0);
                const Vec2 ahead = segment + 1 < count || isLoop ? last[(segment + 1) % count] : Vec2(0);
                limits_[segment] = glm::max(last[segment], glm::max(back, ahead) * (step < wholeSteps ? 1 : fading));
            }
        }
    }

    std::span<const std::size_t> points_;
    std::size_t reach_;
    Mat3 linear_;
    std::vector<std::size_t> segments_; ///< Those that the points shape.
    std::vector<Vec2> limits_;          ///< The most `tightness` for each segment.
};

} // namespace

Shaped smoothOut(const SceneSpline& spline, int passes, std::span<const std::size_t> points) {
    std::vector<std::size_t> chosen(points.begin(), points.end());
    if (chosen.empty()) {
        chosen.resize(spline.points.size());
        std::iota(chosen.begin(), chosen.end(), 0);
    }
    if (!spline.isLoop())
        std::erase_if(chosen, [&](std::size_t index) { return index == 0 || spline.next(index) == 0; });
    if (chosen.empty())
        throw Error(Text::tr("there is no point between the ends to smooth"));

    // Measuring bends costs as much as many passes, so they share a few checks.
    constexpr int mostChecks = 6;
    const int checks = std::min(passes, mostChecks);
    const BendGuard guard(spline, chosen);
    Shaped result = Shaped::unchanged(spline);
    bool held = false;
    for (int check = 0; check < checks; ++check) {
        const Spline before = result.spline;
        filterWobbles(result.spline, chosen, (passes + check) / checks);
        held = guard.holdBack(before, result.spline) || held;
    }
    constexpr double slightMove = 0.05; // Of a segment.
    makeAutoWhere(result.spline, chosen, [](const Cubic& was, const Cubic& now) {
        return peakCurvature(now) <= peakCurvature(was) && strayFrom(was, now) < slightMove * glm::length(was.chord);
    });
    if (held)
        result.notes.push_back(Text::tr("Some points were held back, since a bend would have become tighter."));
    return result;
}

} // namespace batten
