#include "model/shaping/fit.h"

#include "model/base/thread_progress.h"
#include "model/shaping/cubic_fit.h"

#include <algorithm>
#include <cmath>

namespace batten {
namespace {

constexpr double reachInTolerances = 5; ///< Over which directions and turns are measured.
constexpr double fewestReaches = 8;     ///< In the whole trace, so that a small shape keeps its corners.
constexpr double facetInTolerances = 8; ///< A curve through a point leaves its edge by about a twelfth of edge × turn.
constexpr double cornerShare = 0.7;     ///< Of a turn, left when the reach halves: an arc keeps half, a corner all.
constexpr std::size_t firstAttempt = 8; ///< Samples that a cubic is first tried over.
constexpr double harmlessTangent = 3;   ///< In tolerances. Its handle is a third of that, so it cannot stray further.
constexpr double sharpStrokeTurn = 50;  ///< Degrees. A hand rounds what it means as a bend.

/// Directions are measured over a few tolerances, so that jitter within the tolerance does not steer them.
class TraceFitter {
public:
    TraceFitter(const Trace& trace, const FitOptions& options)
        : options_(options), reach_(reachInTolerances * options.tolerance) {
        for (const TracePoint& point : trace) {
            chanceToCancel();
            const double step = trace_.empty() ? 0 : glm::distance(point.position, trace_.back().position);
            if (trace_.empty() || step > 1e-6 * options.tolerance + 1e-13 * along_.back()) {
                along_.push_back(trace_.empty() ? 0 : along_.back() + step);
                trace_.push_back(point);
            }
            trace_.back().corner = trace_.back().corner || point.corner;
        }
        reach_ = std::min(reach_, along_.back() / fewestReaches);
    }

    std::vector<WorldPoint> fit() {
        std::vector<WorldPoint> points{
            {trace_.front().source, trace_.front().position, {}, trace_.front().knot, PointMode::Linear}};
        if (trace_.size() < 2)
            return points;
        markCorners();
        const std::size_t end = trace_.size() - 1;
        for (std::size_t first = 0; first < end;) {
            runStart_ = first;
            for (runEnd_ = first + 1; runEnd_ < end && !trace_[runEnd_].corner;)
                ++runEnd_;
            while (first < runEnd_) {
                // A loop needs three points, so each of its first two segments leaves some for the rest.
                const bool rationed = options_.closed && points.size() < fewestLoopPoints;
                const std::size_t share = std::max<std::size_t>(
                    1, (end - first) / (fewestLoopPoints + 1 - std::min(points.size(), fewestLoopPoints)));
                const auto [last, cubic] = longestFrom(first, rationed && runEnd_ == end ? first + share : runEnd_);
                points.back().tangents.leave = cubic.leave;
                points.push_back(
                    {trace_[last].source, trace_[last].position, {cubic.arrive}, trace_[last].knot, PointMode::Linear});
                first = last;
            }
        }
        return points;
    }

private:
    Vec3 positionAt(double distance) const {
        chanceToCancel();
        distance = options_.closed ? wrapped(distance, along_.back()) : std::clamp(distance, 0.0, along_.back());
        const auto edge =
            std::min<std::size_t>(std::ranges::upper_bound(along_, distance) - along_.begin(), along_.size() - 1) - 1;
        return glm::mix(trace_[edge].position, trace_[edge + 1].position,
                        (distance - along_[edge]) / (along_[edge + 1] - along_[edge]));
    }

    double turnWithin(std::size_t index, double reach) const {
        const Vec3& here = trace_[index].position;
        return angleBetween(here - positionAt(along_[index] - reach), positionAt(along_[index] + reach) - here);
    }

    void markCorners() {
        const std::size_t count = trace_.size() - 1;
        std::optional<std::size_t> last;
        for (std::size_t i = options_.closed ? 0 : 1; i < count; ++i) {
            const std::size_t before = i == 0 ? count - 1 : i - 1;
            const double shorter = std::min(along_[before + 1] - along_[before], along_[i + 1] - along_[i]);
            if (options_.sparse && shorter * turnWithin(i, shorter) > facetInTolerances * options_.tolerance) {
                trace_[i].corner = true;
                continue;
            }
            const double turn = turnWithin(i, reach_);
            if (turn < glm::radians(options_.sharpTurn) || turn < cornerShare * turnWithin(i, 2 * reach_) ||
                turnWithin(i, reach_ / 2) < cornerShare * turn)
                continue;
            if (last && along_[i] - along_[*last] < reach_) {
                if (turn <= turnWithin(*last, reach_))
                    continue;
                trace_[*last].corner = false;
            }
            trace_[i].corner = true;
            last = i;
        }
        trace_.front().corner = trace_.back().corner =
            !options_.closed || trace_.front().corner || trace_.back().corner;
    }

    std::optional<Vec3> givenDirection(std::size_t index) const {
        return index == 0 ? options_.leave : index + 1 == trace_.size() ? options_.arrive : std::nullopt;
    }

    /// Of the parabola through three places of the run, which is exact to second order however they are spaced.
    Vec3 directionAt(std::size_t index) const {
        if (const std::optional<Vec3> given = givenDirection(index))
            return *given;
        const double at = along_[index];
        const double back = at - along_[index == 0 ? 0 : index - 1];
        const double ahead = along_[std::min(index + 1, along_.size() - 1)] - at;
        const double roomBack = trace_[runStart_].corner ? at - along_[runStart_] : infinity;
        const double roomAhead = trace_[runEnd_].corner ? along_[runEnd_] - at : infinity;
        double a = -std::min(std::max(reach_, index == 0 ? along_.back() - along_[along_.size() - 2] : back), roomBack);
        double b = std::min(std::max(reach_, index + 1 == along_.size() ? along_[1] : ahead), roomAhead);
        if (a == 0) {
            a = std::min(b, roomAhead / 2);
            b = 2 * a;
        } else if (b == 0) {
            b = std::max(a, -roomBack / 2);
            a = 2 * b;
        } else if (index == 0 || index + 1 == along_.size()) {
            // Both sides of a smooth seam must agree, whichever run they are in.
            b = reach_;
            a = -reach_;
        }
        const Vec3& here = trace_[index].position;
        const Vec3 slope = ((positionAt(at + a) - here) * (b / a) - (positionAt(at + b) - here) * (a / b)) / (b - a);
        return unitOr(slope, axisX);
    }

    /// The farthest point up to `limit` that one cubic reaches, by doubling and then halving.
    std::pair<std::size_t, Cubic> longestFrom(std::size_t first, std::size_t limit) const {
        CubicFit fitter(trace_, along_, options_.tolerance);
        const Vec3 leave = directionAt(first);
        const auto attempt = [&](std::size_t last) {
            const bool free = !givenDirection(first) && !givenDirection(last);
            if (options_.straight || (free && trace_[first].corner && trace_[last].corner)) {
                if (auto chord = fitter.straight(first, last); chord || options_.straight)
                    return chord;
            }
            return fitter.curved(first, last, leave, directionAt(last));
        };
        std::size_t good = first;
        std::size_t bad = limit + 1;
        std::optional<Cubic> best;
        while (good + 1 < bad) {
            const std::size_t last =
                bad > limit ? std::min(limit, first + std::max(firstAttempt, 2 * (good - first))) : (good + bad) / 2;
            const auto cubic = attempt(last);
            (cubic ? good : bad) = last;
            best = cubic ? cubic : best;
        }
        if (best)
            return {good, *best};
        const Vec3 chord = trace_[first + 1].position - trace_[first].position;
        const double handle = std::min(glm::length(chord), harmlessTangent * options_.tolerance);
        return {first + 1, {trace_[first].position, chord, leave * handle, directionAt(first + 1) * handle}};
    }

    Trace trace_;
    std::vector<double> along_;
    FitOptions options_;
    double reach_;             ///< Metres.
    std::size_t runStart_ = 0; ///< The corners or ends around the points being fitted.
    std::size_t runEnd_ = 0;
};

} // namespace

std::vector<WorldPoint> fitTrace(const Trace& trace, const FitOptions& options) {
    return TraceFitter(trace, options).fit();
}

Spline fitStroke(std::span<const Vec3> stroke, double tolerance, bool closed) {
    if (stroke.empty())
        return {};
    Trace trace;
    for (const Vec3& position : stroke)
        trace.push_back({.position = position});
    if (closed)
        trace.push_back(trace.front());
    std::vector<WorldPoint> points =
        fitTrace(trace, {.tolerance = tolerance, .closed = closed, .sharpTurn = sharpStrokeTurn});
    closed = closed && points.size() > fewestLoopPoints;
    return splineFromWorldPoints(std::move(points), closed);
}

} // namespace batten
