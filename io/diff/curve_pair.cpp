#include "io/diff/curve_pair.h"

#include "model/curve/nearest.h"

#include <algorithm>

namespace batten::io {
namespace {

struct GapSample {
    double key = 0;
    double gap = 0;
};

std::vector<double> evenKeys(const Curve& curve) {
    const std::size_t steps = curve.segmentCount() > 20'000 ? 2 : 16;
    std::vector<double> keys;
    for (std::size_t i = 0; i <= curve.segmentCount() * steps; ++i)
        keys.push_back(double(i) / double(steps));
    return keys;
}

/// How far `from` is from `to`, in order along it. Each peak that could be the highest is climbed to its top.
std::vector<GapSample> gapsAlong(const Curve& from, const Curve& to) {
    const auto sampleAt = [&](double key) { return GapSample{key, nearestPlace(to, from.positionAtKey(key)).gap}; };
    std::vector<GapSample> samples;
    for (const double key : evenKeys(from))
        samples.push_back(sampleAt(key));
    std::vector<std::size_t> peaks;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (samples[i].gap >= samples[i - (i > 0)].gap && samples[i].gap >= samples[i + (i + 1 < samples.size())].gap)
            peaks.push_back(i);
    }
    std::ranges::sort(peaks, std::greater(), [&](std::size_t i) { return samples[i].gap; });
    peaks.resize(std::min<std::size_t>(peaks.size(), 32));
    const double step = samples.size() > 1 ? samples[1].key : 0;
    for (const std::size_t peak : peaks) {
        GapSample& best = samples[peak];
        for (int halving = 1; halving <= 24; ++halving) {
            const double reach = std::ldexp(step, -halving);
            best = std::ranges::max(std::array{best, sampleAt(std::max(best.key - reach, 0.0)),
                                               sampleAt(std::min(best.key + reach, double(from.segmentCount())))},
                                    {}, &GapSample::gap);
        }
    }
    return samples;
}

} // namespace

CurvePair::CurvePair(const Spline& older, const Spline& newer, double tolerance) : before(older), after(newer) {
    redrawn = older.points.size() != newer.points.size();
    slack = tolerance;
    if (before.empty() || after.empty() || older == newer)
        return;
    measure(tolerance);

    std::size_t opposed = 0;
    constexpr std::size_t votes = 20;
    for (std::size_t i = 0; i < votes; ++i) {
        const Frame frame = after.frameAtDistance(after.length() * (double(i) + 0.5) / votes);
        const NearestPlace found = nearestPlace(before, frame.position);
        opposed += found.gap < 0.02 * after.length() &&
                   glm::dot(before.frameAtKey(found.place.key()).tangent, frame.tangent) < -0.9;
    }
    reversed = 4 * opposed >= 3 * votes;
    // A point that went much farther than the curve did has slid along it.
    for (std::size_t i = 0; !redrawn && i < newer.points.size(); ++i)
        redrawn = glm::distance(before.positionAtKey(double(i)), after.positionAtKey(double(i))) > 4 * gap + tolerance;
    redrawn |= reversed;
    if (redrawn)
        slack = std::max(tolerance, std::min(4 * gap + 1e-3, 0.1));
}

void CurvePair::measure(double tolerance) {
    const std::vector<GapSample> samples = gapsAlong(after, before);
    const GapSample outward = std::ranges::max(samples, {}, &GapSample::gap);
    const GapSample left = std::ranges::max(gapsAlong(before, after), {}, &GapSample::gap);
    gap = std::max(outward.gap, left.gap);
    gapAt = outward.gap >= left.gap ? afterRuler.distanceAt(outward.key)
                                    : nearest(after, before.positionAtKey(left.key)).distance;

    // The curves may touch in the middle of a stretch, so it ends only where two samples running are close.
    const double least = std::max(tolerance, gap / 10);
    std::optional<std::size_t> last;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (samples[i].gap <= least)
            continue;
        if (!last || i - *last > 2)
            stretches.emplace_back(afterRuler.distanceAt(samples[i - (i > 0)].key));
        stretches.back().y = afterRuler.distanceAt(samples[i + (i + 1 < samples.size())].key);
        last = i;
    }
}

std::vector<double> CurvePair::keysToSample() const {
    if (before.empty() || after.empty())
        return {};
    std::vector<double> keys = evenKeys(after);
    for (const double key : redrawn ? evenKeys(before) : std::vector<double>())
        keys.push_back(nearestPlace(after, before.positionAtKey(key)).place.key());
    std::ranges::sort(keys);
    return keys;
}

std::optional<double> CurvePair::olderKey(double newerKey) const {
    if (!redrawn)
        return newerKey;
    // Where a curve crosses itself, the nearest spot may be on the other way.
    const Frame frame = after.frameAtKey(newerKey);
    const double key = nearestPlace(before, frame.position).place.key();
    const double alike = glm::dot(before.frameAtKey(key).tangent, frame.tangent) * (reversed ? -1 : 1);
    return alike > 0.99 ? std::optional(key) : std::nullopt;
}

} // namespace batten::io
