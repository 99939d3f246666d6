#include "model/motion/gaze_plan.h"

#include "model/curve/ruler.h"

#include <algorithm>

namespace batten {
namespace {

std::vector<Gaze> rangesInTime(const CameraRig& camera, const std::vector<bool>& usable, const Timing& timing,
                               const Curve& curve) {
    Ruler ruler(curve);
    const double lap = timing.duration();
    std::vector<Gaze> ranges;
    for (std::size_t i = 0; i < camera.targets.size(); ++i) {
        const CameraTarget& target = camera.targets[i];
        const auto add = [&](double from, double to) {
            for (const double laps : timing.loops() ? std::vector{-2.0, -1.0, 0.0, 1.0} : std::vector{0.0})
                ranges.push_back({from + laps * lap, to + laps * lap, i, target.ease});
        };
        if (!usable[i])
            continue;
        const double start = ruler.distanceAt(target.range.from);
        const double from = timing.atDistance(start).time;
        const double to = curve.length() > 0 ? timing.atDistance(ruler.distanceAt(target.range.to)).time : lap;
        const bool crossesSeam = target.range.to < target.range.from;
        if (crossesSeam && !timing.loops())
            add(0, to);
        if (start <= timing.stall().value_or(infinity))
            add(from, crossesSeam ? lap + (timing.loops() ? to : 0) : to);
    }
    std::ranges::stable_sort(ranges, {}, &Gaze::from);
    return ranges;
}

/// A glance would cut into a longer look that it is in, or whip round beside one.
std::vector<Gaze> withoutCrowdedGlances(const std::vector<Gaze>& ranges) {
    std::vector<std::pair<double, double>> taken;
    for (const Gaze& gaze : ranges) {
        if (!gaze.isGlance())
            taken.emplace_back(gaze.from - gaze.ease, gaze.to + gaze.ease);
    }
    std::ranges::sort(taken);
    std::size_t next = 0;
    double takenUntil = -infinity;
    std::vector<Gaze> kept;
    for (const Gaze& gaze : ranges) {
        for (; next < taken.size() && taken[next].first <= gaze.from; ++next)
            takenUntil = std::max(takenUntil, taken[next].second);
        if (!gaze.isGlance() || gaze.from > takenUntil)
            kept.push_back(gaze);
    }
    return kept;
}

/// A look that crowds out the first or the last glance lasts that far, or the view would swing ahead in its place.
std::vector<Gaze> withLooksHeld(std::vector<Gaze> ranges) {
    double first = infinity;
    double last = -infinity;
    for (const Gaze& gaze : ranges) {
        first = gaze.isGlance() ? std::min(first, gaze.from) : first;
        last = gaze.isGlance() ? gaze.from : last;
    }
    for (Gaze& gaze : ranges) {
        if (gaze.isGlance())
            continue;
        gaze.from = first >= gaze.from - gaze.ease ? std::min(gaze.from, first) : gaze.from;
        gaze.to = last <= gaze.to + gaze.ease ? std::max(gaze.to, last) : gaze.to;
    }
    std::ranges::stable_sort(ranges, {}, &Gaze::from);
    return ranges;
}

/// Where ranges overlap, the one that started last is left.
std::vector<Gaze> withoutOverlaps(std::vector<Gaze> ranges) {
    ranges.push_back({infinity, infinity});
    std::vector<Gaze> gazes;
    std::vector<Gaze> begun;
    double now = -infinity;
    for (const Gaze& next : ranges) {
        for (; !begun.empty(); begun.pop_back()) {
            const Gaze& latest = begun.back();
            const double end = std::min(latest.to, next.from);
            if (end > now || latest.isGlance())
                gazes.push_back({now, end, latest.target, latest.ease, now > latest.from});
            now = std::max(now, end);
            if (latest.to > next.from)
                break;
        }
        begun.push_back(next);
        now = next.from;
    }
    return gazes;
}

} // namespace

std::vector<Gaze> planGazes(const CameraRig& camera, const std::vector<bool>& usable, const Timing& timing,
                            const Curve& curve) {
    const std::vector<Gaze> whole =
        withoutOverlaps(withoutCrowdedGlances(withLooksHeld(rangesInTime(camera, usable, timing, curve))));
    std::vector<Gaze> gazes{{-infinity, whole.empty() ? infinity : whole.front().from - whole.front().ease}};
    for (std::size_t i = 0; i < whole.size(); ++i) {
        Gaze gaze = whole[i];
        if (i > 0) {
            const Gaze& before = whole[i - 1];
            const double gap = gaze.from - before.to;
            if (gap > before.ease + gaze.ease) {
                gazes.push_back({before.to + before.ease, gaze.from - gaze.ease});
            } else {
                // A gap of under half the ease would make a cut of the turn, so the range that gives way lends time.
                const bool yields = gaze.resumed;
                const double ease = before.isGlance() || gaze.isGlance() ? 0 : yields ? before.ease : gaze.ease;
                const Gaze& lender = yields ? gaze : before;
                const double lent = std::clamp(ease - 2 * gap, 0.0, 0.499 * (lender.to - lender.from));
                (yields ? gaze.from : gazes.back().to) += yields ? lent : -lent;
            }
        }
        gazes.push_back(gaze);
    }
    if (!whole.empty())
        gazes.push_back({whole.back().to + whole.back().ease, infinity});
    return gazes;
}

} // namespace batten
