#include "model/build/ring_steps.h"

#include <algorithm>

namespace batten {
namespace {

/// Metres. No tolerance can be met across a cusp or a flip of up, so steps must stop shrinking somewhere.
constexpr double shortestStep = 1e-3;

} // namespace

double leastSteps(const Curve& curve, const Stretch& stretch, const SweepSettings& settings) {
    if (!settings.tolerance)
        return std::max(1.0, stepsToCover(stretch.length(), settings.spacing));

    // Halving a step quarters its sag.
    const Path& path = curve.path();
    double steps = 0;
    forEachSegment(path, stretch.from, stretch.to, [&](std::size_t segment, double start) {
        const Cubic& cubic = path.cubics[segment];
        const double length = path.lengths[segment];
        const double sag = glm::length(glm::cross(cubic.offset(0.5), unitOr(cubic.chord, axisX)));
        if (start >= stretch.from && start + length <= stretch.to)
            steps += std::min(std::sqrt(sag / *settings.tolerance), length / shortestStep) / 2;
    });
    return std::max(1.0, steps);
}

RingSteps::RingSteps(const Curve& curve, const Stretch& stretch, const SweepSettings& settings)
    : curve_(curve), stretch_(stretch), settings_(settings), sampler_(curve, stretch), indexDistance_(stretch.from) {
    if (!settings.tolerance)
        count_ = static_cast<std::size_t>(leastSteps(curve, stretch, settings));
    Box box;
    for (const Vec2& point : settings.profile)
        box.add(Vec3(point, 0));
    extremes_ = {Vec2(box.low), Vec2(box.low.x, box.high.y), Vec2(box.high), Vec2(box.high.x, box.low.y)};
}

double RingSteps::after(double distance, const Section& section, const Joint& joint) {
    if (!settings_.stations.empty()) {
        const double past = distance + distanceSlack(curve_);
        const double lap = past >= curve_.length() ? curve_.length() : 0;
        const auto next = std::ranges::upper_bound(settings_.stations, past - lap);
        return next == settings_.stations.end() ? joint.distance : std::min(lap + *next, joint.distance);
    }
    if (!settings_.tolerance) {
        while (index_ < count_ && indexDistance_ <= distance)
            skip(1);
        return std::min(indexDistance_, joint.distance);
    }

    // Brackets the longest step that is good enough, to within an eighth.
    const double rest = joint.distance - distance;
    double good = 0;
    double bad = infinity;
    for (double step = std::min(lastStep_, rest); bad > good * 1.125 && bad > shortestStep && good < rest;) {
        const Section end = step == rest ? joint.arriving : sectionAt(distance + step);
        (strayBetween(distance, section, distance + step, end) <= *settings_.tolerance ? good : bad) = step;
        step = bad == infinity ? std::min(step * 1.5, rest) : (good + bad) / 2;
    }
    lastStep_ = std::max(good, shortestStep);
    if (lastStep_ >= rest)
        return joint.distance;
    return distance + std::min(lastStep_, rest / 2); // Two even steps are better than a long one and a sliver.
}

double RingSteps::skip(std::size_t steps) {
    index_ += steps;
    return indexDistance_ = stretch_.step(index_, count_);
}

Section RingSteps::sectionAt(double distance) {
    return sectionOf(sampler_.frameAt(distance), settings_, curve_.mirrored());
}

double RingSteps::strayBetween(double from, const Section& first, double to, const Section& last) {
    double worst = 0;
    const auto measure = [&](double distance) {
        if (distance <= from || distance >= to || worst > *settings_.tolerance)
            return;
        const Section section = sectionAt(distance);
        for (const Vec2& point : extremes_) {
            const Vec3 onChord = glm::mix(first.at(point), last.at(point), (distance - from) / (to - from));
            worst = std::max(worst, glm::distance(section.at(point), onChord));
        }
    };
    for (const int eighth : {4, 1, 2, 3, 5, 6, 7})
        measure(from + (to - from) * eighth / 8);
    // A long step must not pass over a short bump.
    forEachSegment(curve_.path(), from, to, [&](std::size_t segment, double start) {
        for (const int quarter : {0, 1, 2, 3})
            measure(start + curve_.path().lengths[segment] * quarter / 4);
    });

    const double scale = largestComponent(Vec3(glm::max(glm::abs(first.scale), glm::abs(last.scale)), 0));
    const double crease = settings_.twistWidth * scale * std::abs(twistBetween(first, last)) / 4;
    return worst * 1.05 + crease; // The worst place may lie between two samples.
}

} // namespace batten
