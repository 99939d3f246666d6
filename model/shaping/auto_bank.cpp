#include "model/curve/sampler.h"
#include "model/shaping/gauges.h"
#include "model/shaping/reshape.h"
#include "model/shaping/retrace.h"
#include "model/shaping/runs.h"
#include "model/shaping/whole_turns.h"

#include <algorithm>
#include <cmath>

namespace batten {
namespace {

constexpr double bankTolerance = 2; ///< Degrees.

/// The bank that a curve without roll needs.
class BankFinder {
public:
    BankFinder(const SplineContents& contents, const Curve& curve, const Banking& banking)
        : curve_(curve), sampler_(curve), banking_(banking),
          timing_(contents.motion ? std::optional(Timing(contents, curve)) : std::nullopt) {}

    std::optional<double> stall() const { return timing_ ? timing_->stall() : std::nullopt; }

    /// In degrees and before the limit, for the mean bend over the transition, or over `back` and `ahead` if longer.
    double wantedAt(double distance, double back = 0, double ahead = 0) {
        constexpr int parts = 6;
        const double reach = std::max(std::min(banking_.transition, curve_.length() / 2) / 2,
                                      1e-4 * curve_.length() / double(curve_.segmentCount()));
        double from = distance - std::max(back, reach);
        double to = distance + std::max(ahead, reach);
        if (!curve_.closed()) {
            from = std::max(from, 0.0);
            to = std::min(to, curve_.length());
        }
        const double step = (to - from) / parts;
        Vec2 bend(0); // To the right and up.
        Frame last = frameAt(from);
        for (int part = 1; part <= parts; ++part) {
            const Frame next = frameAt(from + part * step);
            const double angle = angleBetween(last.tangent, next.tangent);
            const Vec3 inward = unitOr(next.tangent - last.tangent, Vec3(0));
            const Vec3 right = unitOr(last.right() + next.right(), next.right());
            const Vec3 up = unitOr(last.up + next.up, next.up);
            bend += Vec2(glm::dot(inward, right), glm::dot(inward, up)) * (angle / (to - from));
            last = next;
        }
        const Frame frame = frameAt(distance);
        const double speed = timing_ ? timing_->atDistance(frame.distance).speed : banking_.speed;
        const Vec3 felt = feltForce(frame.right() * bend.x + frame.up * bend.y, speed, curve_.upField().rule().up);
        // Over a crest the rider is light, and banking for that would tip the road on its side.
        return glm::degrees(std::atan2(glm::dot(felt, frame.right()), std::max(glm::dot(felt, frame.up), 0.5)));
    }

    double limited(double bank) const { return std::clamp(bank, -banking_.steepest, banking_.steepest); }

    /// The distances inside a segment that need a point, for the bank between points to be within `tolerance`.
    std::vector<double> missingPoints(std::size_t segment, double tolerance) {
        const double start = curve_.path().starts[segment];
        const double length = curve_.path().lengths[segment];
        if (banking_.transition <= 0 || length <= banking_.transition / 2)
            return {};
        const auto steps = static_cast<std::size_t>(std::min(std::ceil(6 * length / banking_.transition), 96.0));
        std::vector<Vec2> samples; // Distance and bank.
        for (std::size_t step = 0; step <= steps; ++step) {
            const double distance = start + length * double(step) / double(steps);
            samples.emplace_back(distance, limited(wantedAt(distance)));
        }
        std::vector<double> kept;
        keepFarthest(samples, tolerance, kept);
        return kept;
    }

private:
    Frame frameAt(double distance) {
        return sampler_.frameAtDistance(curve_.closed() ? wrapped(distance, curve_.length()) : distance);
    }

    /// As Douglas and Peucker thin a polyline.
    static void keepFarthest(std::span<const Vec2> samples, double tolerance, std::vector<double>& kept) {
        const auto error = [&](const Vec2& sample) {
            const double share = (sample.x - samples.front().x) / (samples.back().x - samples.front().x);
            return std::abs(sample.y - std::lerp(samples.front().y, samples.back().y, share));
        };
        const auto worst = std::ranges::max_element(samples, {}, error);
        if (!(error(*worst) > tolerance))
            return;
        keepFarthest({samples.begin(), worst + 1}, tolerance, kept);
        kept.push_back(worst->x);
        keepFarthest({worst, samples.end()}, tolerance, kept);
    }

    const Curve& curve_;
    Sampler sampler_;
    const Banking& banking_;
    std::optional<Timing> timing_;
};

SceneSpline withoutRoll(SceneSpline spline) {
    for (Point& point : spline.points)
        point.roll = 0;
    spline.closingTurns.reset();
    return spline;
}

Shaped withMissingPoints(const SceneSpline& spline, BankFinder& finder,
                         const std::function<bool(std::size_t)>& isChosen) {
    const Original original(spline);
    Sampler sampler(original.curve);
    std::vector<Leg> legs;
    for (Leg leg : legsOf(original)) {
        for (const double distance :
             isChosen(leg.segment) ? finder.missingPoints(leg.segment, bankTolerance) : std::vector<double>()) {
            const double t = sampler.placeAtDistance(distance).t;
            legs.push_back({&original, leg.segment, leg.from, t});
            leg.from = t;
        }
        legs.push_back(leg);
    }
    if (legs.size() == spline.segmentCount())
        return Shaped::unchanged(spline);
    return retraced(spline, spline, std::move(legs));
}

} // namespace

Shaped autoBank(const SceneSpline& spline, const Banking& banking, std::span<const std::size_t> points) {
    const SceneSpline unrolled = withoutRoll(spline);
    const Curve curve(unrolled);
    if (curve.length() == 0)
        throw Error(Text::tr("the spline has no length to bank"));
    const Path& path = curve.path();
    const std::vector<std::size_t> segments = segmentsBetween(spline, points);
    const auto isChosen = [&](std::size_t segment) {
        return points.empty() || std::ranges::binary_search(segments, segment);
    };
    BankFinder finder(spline, curve, banking);
    const bool turns = rollsRightRound(spline);
    Shaped result = Shaped::unchanged(points.empty() && !turns ? unrolled : spline);
    if (banking.addPoints)
        result = withMissingPoints(result.spline, finder, isChosen);

    const bool added = result.spline.points.size() > spline.points.size();
    const std::vector<double> starts = added ? Curve(result.spline).path().starts : path.starts;
    const double slack = 1e-9 * curve.length();
    std::size_t limited = 0;
    std::vector<std::optional<double>> banks(result.spline.points.size());
    for (std::size_t index = 0, old = 0; index < result.spline.points.size(); ++index) {
        // `old` is the spline's own point that this one is, or follows.
        while (old + 1 < spline.points.size() && (added ? path.starts[old + 1] <= starts[index] + slack : old < index))
            ++old;
        const bool isOld = starts[index] <= path.starts[old] + slack;
        if (!points.empty() && !(isOld ? std::ranges::binary_search(points, old) : isChosen(old)))
            continue;
        // A point stands for a third of each segment beside it, unless there are points wherever the bank changes.
        const double share = banking.addPoints ? 0 : 1.0 / 3;
        const double back = old > 0 || curve.closed() ? path.lengths[spline.previous(old)] * share : 0;
        const double bank = finder.wantedAt(starts[index], back, old < path.size() ? path.lengths[old] * share : 0);
        limited += bank != finder.limited(bank) ? 1 : 0;
        const double roll = std::round(finder.limited(bank) * 100) / 100;
        banks[index] = curve.mirrored() ? -roll : roll;
    }
    bankKeepingTurns(result.spline, banks, starts);

    if (added)
        result.notes.push_back(Text::tr("Points were added where the bank changes."));
    if (const std::optional<double> stall = finder.stall())
        result.notes.push_back(Text::tr("The rider stalls at {0:.1f} m, so the track is level from there on.", *stall));
    if (turns)
        result.notes.push_back(Text::tr("Whole turns of roll are kept."));
    if (limited > 0)
        result.notes.push_back(Text::tr("The limit of {0}° holds back {1} of the points.", banking.steepest,
                                        Text::count(double(limited))));
    if (spline.blend != Blend::Smooth)
        result.notes.push_back(Text::tr("Roll and scale now blend smoothly."));
    result.spline.blend = Blend::Smooth;
    for (std::size_t segment = 0; segment < path.size() && !banking.addPoints; ++segment) {
        if (isChosen(segment) && !finder.missingPoints(segment, 4 * bankTolerance).empty()) {
            result.notes.push_back(
                Text::tr("Some bends change between points, so the bank would fit better with points added."));
            break;
        }
    }
    return result;
}

} // namespace batten
