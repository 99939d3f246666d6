#include "model/shaping/coasting.h"

#include "model/build/range_painting.h"
#include "model/build/spans.h"

#include <algorithm>
#include <cmath>

namespace batten {
namespace {

constexpr double stationSpeed = 3; ///< Metres a second.
constexpr double fastestLift = 8;

Drive usualDrive(DriveKind kind) {
    return kind == DriveKind::Lift     ? Drive{.speed = 4, .acceleration = 4}
           : kind == DriveKind::Launch ? Drive{.speed = 25, .acceleration = 12}
                                       : Drive{.speed = stationSpeed, .acceleration = 8};
}

/// Long enough to bring the rider back to the speed that it starts with.
void addLastBrakes(SceneSpline& spline, const Curve& curve) {
    const Timing timing(spline, curve);
    const Drive brake = usualDrive(DriveKind::Brake);
    if (!timing.loops() || timing.keys().back().speed < brake.speed + 1)
        return;
    const double step = curve.length() / 1000;
    double run = step;
    while (2 * brake.acceleration * run < 1.2 * std::pow(timing.atDistance(curve.length() - run).speed, 2))
        run += step;
    Ruler ruler(curve);
    paintDrive(spline.motion.value(), DriveKind::Brake, std::max(0.0, curve.length() - run), curve.length(), ruler);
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
    const Rider rider(spline);
    const Curve& curve = rider.curve();
    if (curve.length() == 0)
        return;
    Ruler ruler(curve);
    if (const auto lift = stretchToLift(rider))
        paintDrive(motion, DriveKind::Lift, lift->first, lift->second, ruler);
    addLastBrakes(spline, curve);
}

} // namespace batten
