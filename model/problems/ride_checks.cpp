#include "model/build/spans.h"
#include "model/problems/checks.h"
#include "model/shaping/coasting.h"
#include "model/shaping/ease.h"
#include "model/shaping/reshape.h"
#include "model/shaping/survey.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace batten {
namespace {

/// One of the limits.
struct ForceBound {
    int axis = 0;    ///< Of a rider's g.
    double sign = 0; ///< 0 for either way.
    double limit = 0;

    double excess(const Vec3& g) const { return sign == 0 ? std::abs(g[axis]) - limit : sign * (g[axis] - limit); }
};

struct ForceExcess {
    double from = 0;
    double to = 0;
    RiderState worst;
};

/// As far as the rider gets, and on both sides of each point, where forces may jump.
std::vector<RiderState> statesAlong(const Rider& rider) {
    const Path& path = rider.curve().path();
    const double end = rider.timing().stall().value_or(path.length());
    std::vector<double> distances;
    for (std::size_t segment = 0; segment < path.size(); ++segment) {
        const int steps = int(std::clamp(4 * path.lengths[segment], 2.0, 256.0));
        for (int step = 0; step <= steps && path.lengths[segment] > 0; ++step) {
            const double share = std::clamp(double(step) / steps, 1e-6, 1 - 1e-6);
            if (const double distance = path.starts[segment] + share * path.lengths[segment]; distance < end)
                distances.push_back(distance);
        }
    }
    return rider.atDistances(distances);
}

std::vector<ForceExcess> excessesOf(std::span<const RiderState> states, const ForceBound& bound) {
    constexpr double unseen = 0.005; // In g: less would not show in the message.
    constexpr double oneJolt = 0.5;  // Seconds. Forces ripple, so one bend may pass the limit many times.
    std::vector<ForceExcess> found;
    double lastTime = -infinity;
    for (const RiderState& state : states) {
        if (bound.excess(state.g) <= unseen)
            continue;
        if (state.time - std::exchange(lastTime, state.time) > oneJolt)
            found.push_back({state.distance, state.distance, state});
        found.back().to = state.distance;
        if (bound.excess(state.g) > bound.excess(found.back().worst.g))
            found.back().worst = state;
    }
    return found;
}

/// Takes the change only if the force is then within the limit there, and the rider still gets as far.
Fix provenFix(std::string label, const ForceExcess& excess, const ForceBound& bound,
              std::function<void(SceneSpline&)> change) {
    return {std::move(label), [=, change = std::move(change)](SceneSpline& fixed) {
                SceneSpline tried = fixed;
                change(tried);
                const Rider rider(tried);
                const double slack = 1 + std::abs(rider.curve().length() - Curve(fixed).length());
                for (const ForceExcess& left : excessesOf(statesAlong(rider), bound)) {
                    if (left.to >= excess.from - slack && left.from <= excess.to + slack)
                        throw Error(Text::tr("the force would still pass the limit; slow the rider down before it"));
                }
                if (rider.timing().stall() && !Rider(fixed).timing().stall())
                    throw Error(Text::tr("the rider would then stall"));
                fixed = std::move(tried);
            }};
}

Fix bankingFix(const Curve& curve, const ForceExcess& excess, const ForceBound& bound) {
    const std::size_t first = curve.path().segmentAt(excess.from);
    std::vector<std::size_t> points(curve.path().segmentAt(excess.to) + 2 - first);
    std::iota(points.begin(), points.end(), first);
    if (curve.closed() && points.back() == curve.segmentCount()) {
        points.pop_back();
        if (first > 0)
            points.insert(points.begin(), 0);
    }
    return provenFix(Text::tr("Bank for the speed here"), excess, bound,
                     [=](SceneSpline& spline) { spline = autoBank(spline, Banking::ofCoaster(), points).spline; });
}

/// For the drive that is at work there, if a gentler one would do.
std::optional<Fix> softeningFix(const Motion& motion, const ForceExcess& excess, const ForceBound& bound) {
    const RiderState& worst = excess.worst;
    const double gentler =
        std::floor(10 * (std::abs(worst.acceleration) - bound.excess(worst.g) * standardGravity)) / 10;
    for (std::size_t index = motion.drives.size(); motion.kind == MotionKind::Gravity && gentler > 0 && index-- > 0;) {
        if (isInRanges({&motion.drives[index].range, 1}, worst.frame.key)) {
            return provenFix(Text::tr("Lower its acceleration to {0:g} m/s²", gentler), excess, bound,
                             [=](SceneSpline& spline) { spline.motion.value().drives[index].acceleration = gentler; });
        }
    }
    return std::nullopt;
}

/// For a dip or a crest. A loop that is widened is no longer one that the rider gets over.
std::optional<Fix> wideningFix(const ForceExcess& excess, const ForceBound& bound) {
    const RiderState& worst = excess.worst;
    const double spare = bound.sign * (bound.limit - worst.frame.up.y); // What the bend may add to gravity.
    if (spare < 0.1 || worst.frame.up.y < 0.3)
        return std::nullopt;
    const double radius = 1.1 * worst.speed * worst.speed / (standardGravity * spare);
    return provenFix(Text::tr("Ease the bend"), excess, bound,
                     [=](SceneSpline& spline) { spline = easeBend(spline, excess.from, excess.to, radius).spline; });
}

Problem describeExcess(const Rider& rider, const ForceExcess& excess, const ForceBound& bound) {
    const double force = excess.worst.g[bound.axis];
    Problem problem{ProblemKind::Force, excess.from, excess.to};
    if (bound.axis == 0) {
        problem.message = Text::tr("The sideways force reaches {0:.2f} g here, and the most allowed is {1} g.",
                                   std::abs(force), bound.limit);
        problem.fix = bankingFix(rider.curve(), excess, bound);
    } else if (bound.axis == 2) {
        problem.message = Text::tr("The force along the track reaches {0:.2f} g here, and the most allowed is {1} g.",
                                   std::abs(force), bound.limit);
        problem.fix = softeningFix(rider.motion(), excess, bound);
    } else {
        problem.message =
            bound.sign > 0
                ? Text::tr("The force from the seat reaches {0:.2f} g here, and the most allowed is {1} g.", force,
                           bound.limit)
                : Text::tr("The force from the seat falls to {0:.2f} g here, and the least allowed is {1} g.", force,
                           bound.limit);
        problem.fix = wideningFix(excess, bound);
    }
    return problem;
}

void checkCorners(const Rider& rider, std::vector<Problem>& found) {
    const Path& path = rider.curve().path();
    for (std::size_t point = 0; point < path.size(); ++point) {
        const double at = path.starts[point];
        const double speed = rider.timing().atDistance(at).speed;
        if (speed == 0 || !isSharpCorner(rider.curve(), point))
            continue;
        const double radius = std::max(1.0, speed * speed / standardGravity);
        found.push_back(
            {ProblemKind::Force, at, at, Text::tr("The rider hits a sharp corner here, at {0:.1f} m/s.", speed),
             Fix{Text::tr("Round the corner"),
                 [=](SceneSpline& fixed) { fixed = roundCorners(fixed, radius, std::array{point}).spline; }}});
    }
}

Problem describeStall(const Rider& rider, double at) {
    const Curve& curve = rider.curve();
    Sampler sampler(curve);
    const double height = sampler.positionAtDistance(at).y;
    double top = height;
    for (const double distance : distancesEvery(curve, std::max(0.1, curve.length() / 1e4))) {
        const double next = distance > at ? sampler.positionAtDistance(distance).y : top;
        if (next < top)
            break;
        top = next;
    }
    Problem problem{
        ProblemKind::Stall, at, at,
        top > height + 0.05
            ? Text::tr("The rider runs out of speed here, {0:.1f} m below the top of the climb.", top - height)
            : Text::tr("The rider comes to rest here, {0:.1f} m short of the end.", curve.length() - at)};
    if (stretchToLift(rider))
        problem.fix = {Text::tr("Add a lift"), [](SceneSpline& fixed) { addLift(fixed); }};
    return problem;
}

/// A camera keeps its horizon level, so it spins round where the bearing of its target does.
void checkSpin(const Rider& rider, const CameraTarget& target, std::vector<Problem>& found) {
    constexpr double frameSeconds = 1.0 / 30;
    constexpr double mostFrames = 20'000;
    const Timing& timing = rider.timing();
    Ruler ruler(rider.curve());
    const double from = timing.atDistance(ruler.distanceAt(target.range.from)).time;
    const double to = timing.atDistance(ruler.distanceAt(target.range.to)).time +
                      (target.range.to < target.range.from ? timing.duration() : 0);
    const Vec3 up = unitOr(rider.curve().upField().rule().up, axisY);
    Sampler sampler(rider.curve());
    std::optional<Vec3> bearing;
    for (int frame = 0; frame <= std::min((to - from) / frameSeconds, mostFrames); ++frame) {
        const double at = timing.atTime(from + frame * frameSeconds).distance;
        const Vec3 across = glm::cross(up, target.position - sampler.positionAtDistance(at));
        if (glm::length(across) < 1e-6)
            continue;
        if (angleBetween(bearing.value_or(across), across) > glm::radians(30.0)) {
            found.push_back({ProblemKind::UpFlip, at, at,
                             Text::tr("The camera spins round here, as it passes over, under or through its target. "
                                      "Move either one aside.")});
            return;
        }
        bearing = across;
    }
}

} // namespace

void checkRide(const SceneSpline& spline, const Curve& curve, std::vector<Problem>& found) {
    const Rider rider(spline, curve);
    if (const std::optional<double> stall = rider.timing().stall())
        found.push_back(describeStall(rider, *stall));
    const CameraRig camera = spline.camera.value_or(CameraRig());
    for (const CameraTarget& target : camera.targets) {
        if (target.spline == 0)
            checkSpin(rider, target, found);
    }
    std::vector<ForceBound> bounds;
    const auto add = [&](int axis, double sign, const std::optional<double>& limit) {
        if (limit)
            bounds.push_back({axis, sign, *limit});
    };
    const ForceLimits& limits = rider.motion().limits;
    add(1, 1, limits.up);
    add(1, -1, limits.down);
    add(0, 0, limits.side);
    add(2, 0, limits.ahead);
    if (bounds.empty())
        return;
    checkCorners(rider, found);
    const std::vector<RiderState> states = statesAlong(rider);
    for (const ForceBound& bound : bounds) {
        for (const ForceExcess& excess : excessesOf(states, bound))
            found.push_back(describeExcess(rider, excess, bound));
    }
}

} // namespace batten
