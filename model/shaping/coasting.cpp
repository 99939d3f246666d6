#include "model/shaping/coasting.h"

#include "model/build/range_painting.h"
#include "model/build/spans.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace batten {
namespace {

constexpr double stationSpeed = 3; ///< Metres a second.
constexpr double fastestLift = 8;

Drive usualDrive(DriveKind kind) {
    return kind == DriveKind::Lift     ? Drive{.speed = 4, .acceleration = 4}
           : kind == DriveKind::Launch ? Drive{.speed = 25, .acceleration = 12}
                                       : Drive{.speed = stationSpeed, .acceleration = 8};
}

} // namespace

DriveKind kindOf(const Drive& drive, const Timing& timing, Ruler& ruler) {
    const Curve& curve = ruler.curve();
    const double from = ruler.distanceAt(drive.range.from);
    const double entry = from <= timing.stall().value_or(infinity) ? timing.atDistance(from).speed : 4;
    const double rise = curve.positionAtKey(drive.range.to).y - curve.positionAtKey(drive.range.from).y;
    // It takes energy away.
    if (entry > drive.speed + 0.1 && entry * entry > drive.speed * drive.speed + 2 * standardGravity * rise)
        return DriveKind::Brake;
    return drive.speed > fastestLift ? DriveKind::Launch : DriveKind::Lift;
}

void paintDrive(Motion& motion, DriveKind kind, double from, double to, Ruler& ruler) {
    Drive painted = usualDrive(kind);
    painted.range = rangeBetween(from, to, ruler);
    if (painted.range.from == painted.range.to)
        return;
    painted.range = coalesced({painted.range}, lapOfKeys(ruler)).front();
    for (Drive& drive : std::exchange(motion.drives, {})) {
        const Coverage rest = withRangeErased({.ranges = std::vector{drive.range}}, from, to, ruler);
        for (const PlaceRange& left : rest.ranges.value()) {
            drive.range = left;
            motion.drives.push_back(drive);
        }
    }
    motion.drives.push_back(painted);
}

std::optional<std::pair<double, double>> stretchToLift(const Rider& rider) {
    const Curve& curve = rider.curve();
    const std::optional<double> stall = rider.timing().stall();
    if (!stall || rider.motion().kind != MotionKind::Gravity)
        return std::nullopt;
    Sampler sampler(curve);
    std::vector<PlaceRange> driven;
    std::ranges::transform(rider.motion().drives, std::back_inserter(driven), &Drive::range);
    const double step = std::max(0.1, curve.length() / 1e5);
    double from = *stall;
    while (from > 0 && rider.timing().atDistance(from).speed < usualDrive(DriveKind::Lift).speed &&
           !isInRanges(driven, sampler.placeAtDistance(from - step).key()))
        from = std::max(0.0, from - step);
    double to = *stall;
    while (to < curve.length()) {
        to = std::min(curve.length(), to + step);
        const Frame frame = sampler.frameAtDistance(to);
        if (frame.up.y < -0.1)
            return std::nullopt;
        if (frame.tangent.y < -rider.motion().friction - 0.03 || isInRanges(driven, frame.key))
            break;
    }
    return std::pair(from, to);
}

bool addLift(SceneSpline& spline) {
    const Rider rider(spline);
    const auto lift = stretchToLift(rider);
    Ruler ruler(rider.curve());
    if (lift)
        paintDrive(spline.motion.value(), DriveKind::Lift, lift->first, lift->second, ruler);
    return lift.has_value();
}

double brakingRun(double speed) {
    return 1.2 * speed * speed / (2 * usualDrive(DriveKind::Brake).acceleration);
}

bool addLastBrakes(SceneSpline& spline) {
    const Rider rider(spline);
    const Timing& timing = rider.timing();
    const double length = rider.curve().length();
    const double wanted = std::max(stationSpeed, rider.motion().startSpeed);
    if (rider.motion().kind != MotionKind::Gravity || !timing.loops() || timing.keys().back().speed < wanted + 1)
        return false;
    double run = 0;
    while (run < length / 2 && run < brakingRun(timing.atDistance(length - run).speed))
        run += length / 4000;
    Ruler ruler(rider.curve());
    paintDrive(spline.motion.value(), DriveKind::Brake, length - run, length, ruler);
    spline.motion->drives.back().speed = wanted;
    return true;
}

void startCoasting(SceneSpline& spline) {
    Motion& motion = spline.motion ? *spline.motion : spline.motion.emplace();
    const bool isNew = motion.kind != MotionKind::Gravity && motion.drives.empty() && motion.friction == 0 &&
                       motion.drag == 0 && motion.startSpeed == 0;
    motion.kind = MotionKind::Gravity;
    if (!isNew)
        return;
    motion.startSpeed = stationSpeed;
    motion.friction = 0.015;
    motion.drag = 0.0003;
    if (motion.limits == ForceLimits())
        motion.limits = {5, -1.5, 1.8, 2};
    addLift(spline);
    addLastBrakes(spline);
}

} // namespace batten
