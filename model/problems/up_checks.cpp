#include "model/curve/sampler.h"
#include "model/curve/steep_ranges.h"
#include "model/problems/checks.h"

#include <cmath>

namespace batten {
namespace {

/// Tangent and up before roll.
struct Bearing {
    Vec3 tangent{0};
    Vec3 up{0};
    double distance = 0;
};

Bearing bearingAt(const Curve& curve, Sampler& sampler, const Place& place) {
    const Vec3 tangent = curve.path().cubics[place.segment].tangent(place.t);
    const double distance = sampler.distanceAt(place);
    return {tangent, curve.upField().at(curve.path(), place, distance, tangent), distance};
}

/// Degrees by which up turns about the curve, beyond what following it takes.
double twistBetween(const Bearing& a, const Bearing& b) {
    return glm::degrees(std::abs(angleAbout(b.tangent, swing(a.up, a.tangent, b.tangent), b.up)));
}

struct SteepStretch {
    Bearing first;
    Bearing last;
    double twist = 0;
    double steepest = 0; ///< The cosine of its least angle from the vertical.
};

std::vector<SteepStretch> steepStretches(const Curve& curve) {
    constexpr int steps = 24;
    const Path& path = curve.path();
    const Vec3& up = curve.upField().rule().up;
    Sampler sampler(curve);
    std::vector<SteepStretch> all;
    for (std::size_t segment = 0; segment < path.size(); ++segment) {
        if (path.lengths[segment] == 0 || maybeSteep({&path.cubics[segment], 1}, up) == 0)
            continue;
        for (const ParameterRange& range : steepRanges(path.cubics[segment], up)) {
            for (int step = 0; step <= steps; ++step) {
                const Bearing here =
                    bearingAt(curve, sampler, {segment, std::lerp(range.from, range.to, double(step) / steps)});
                if (step == 0 && (all.empty() || all.back().last.distance < here.distance))
                    all.push_back({here, here});
                SteepStretch& stretch = all.back();
                stretch.twist += twistBetween(stretch.last, here);
                stretch.steepest = std::max(stretch.steepest, std::abs(glm::dot(here.tangent, up)));
                stretch.last = here;
            }
        }
    }
    return all;
}

bool endsUpsideDown(const Curve& curve, bool withRoll) {
    const Frame end = curve.frameAtDistance(curve.length());
    const Vec3 up = withRoll ? end.up : turnAbout(end.tangent, end.up, -glm::radians(end.roll));
    return glm::dot(up, curve.upField().rule().up) < -0.25;
}

} // namespace

Fix upModeFix(UpMode mode) {
    return {mode == UpMode::Level ? Text::tr("Set the up mode to Level") : Text::tr("Set the up mode to Transport"),
            [mode](Spline& fixed) { fixed.upMode = mode; }};
}

void checkUpFlips(const Spline& spline, const Curve& curve, std::vector<Problem>& found) {
    if (spline.upMode == UpMode::Transport)
        return;
    std::vector<SteepStretch> flips;
    for (const SteepStretch& stretch : steepStretches(curve)) {
        const double length = stretch.last.distance - stretch.first.distance;
        // A steep coil twists all along too, but keeps its distance from the vertical.
        if (spline.upMode == UpMode::Reference && stretch.twist > 90 &&
            stretch.steepest > std::cos(glm::radians(20.0))) {
            flips.push_back(stretch);
            found.push_back(
                {ProblemKind::UpFlip, stretch.first.distance, stretch.last.distance,
                 Text::tr("The curve passes through vertical here, and the Reference up mode spins it round "
                          "to keep it upright."),
                 upModeFix(UpMode::Level)});
        } else if (spline.upMode == UpMode::Level && stretch.twist > 120 && length < curve.length() / 50) {
            flips.push_back(stretch);
            found.push_back(
                {ProblemKind::UpFlip, stretch.first.distance, stretch.last.distance,
                 Text::tr("The loop would close upside down, so it turns over here, all in {0:.2g} m.", length),
                 upModeFix(UpMode::Transport)});
        }
    }

    Sampler sampler(curve);
    auto flip = flips.begin();
    for (std::size_t segment = 0; segment < curve.segmentCount(); ++segment) {
        if (curve.cornerAngle(segment) < 1e-6)
            continue;
        const Bearing before = bearingAt(curve, sampler, {*curve.path().before(segment), 1});
        const Bearing after = bearingAt(curve, sampler, {segment, 0});
        while (flip != flips.end() && flip->last.distance < after.distance)
            ++flip;
        const bool reported = flip != flips.end() && flip->first.distance <= after.distance;
        if (!reported && glm::dot(before.up, after.up) < -1e-6 && twistBetween(before, after) > 91) {
            found.push_back(
                {ProblemKind::UpFlip, after.distance, after.distance,
                 Text::tr("The corner at point {0} leans past vertical, so up jumps to the other side.", segment),
                 upModeFix(UpMode::Transport)});
        }
    }
}

void checkInversion(const Spline& spline, const Curve& curve, std::vector<Problem>& found) {
    if (curve.closed() || !endsUpsideDown(curve, false) || !endsUpsideDown(curve, true))
        return;
    // A cable or a pipe may end any way up, so there it counts only if a loop has turned the curve over.
    if (spline.upMode == UpMode::Transport) {
        Spline level = spline;
        level.upMode = UpMode::Level;
        if (!endsUpsideDown(Curve(level), false))
            return;
    }
    const std::vector<SteepStretch> stretches = steepStretches(curve);
    const double from = stretches.empty() ? 0 : std::min(stretches.back().last.distance, 0.99 * curve.length());
    const auto rollUpright = [from](Spline& fixed) {
        const Curve measured(fixed);
        for (std::size_t i = 0; i < fixed.points.size(); ++i)
            fixed.points[i].roll +=
                std::round(180 * glm::smoothstep(from, measured.length(), measured.path().starts[i]));
    };
    found.push_back({ProblemKind::Inverted, from, curve.length(),
                     Text::tr("The curve goes over the top and never comes back, so it ends upside down."),
                     Fix{Text::tr("Roll it upright"), rollUpright}});
}

} // namespace batten
