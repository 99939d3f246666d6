#include "model/motion/shot.h"

#include "model/motion/gaze_plan.h"
#include "model/motion/tripod.h"
#include "model/scene/measured_channel.h"

#include <algorithm>
#include <map>
#include <numbers>

namespace batten {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr int guideSteps = 16;

/// Each angle, give or take whole turns, as near as it comes to `near`.
Vec3 nearestAngles(const Vec3& angles, const Vec3& near) {
    return angles - glm::round((angles - near) / fullTurn) * fullTurn;
}

/// The rotation as its axis times its radians, by whichever way round is nearer to `near`.
Vec3 nearestRotation(const Quat& turn, const Vec3& near) {
    const Vec3 part(turn.x, turn.y, turn.z);
    const Vec3 axis = unitOr(part, axisY);
    const double radians = 2 * std::atan2(glm::length(part), turn.w);
    return axis * (radians - std::round((radians - glm::dot(near, axis)) / fullTurn) * fullTurn);
}

/// From 0 to 1, with no speed and no acceleration at either end.
double smootherStep(double x) {
    return x * x * x * (10 + x * (6 * x - 15));
}

} // namespace

struct Shot::Plan {
    /// How the view moves as it passes through a glance.
    struct Drift {
        double distance = 0;
        Vec3 angles{0};
        Vec3 perMetre{0};
    };
    /// From one gaze to the next. Its guide says which way round it goes, at even times from `from` to `to`.
    struct Turn {
        double from = 0;
        double to = 0;
        bool steep = false; ///< It passes near the vertical, where pan and roll mean nothing.
        std::vector<Vec3> guide;
    };

    std::shared_ptr<const Rider> rider;
    CameraRig camera;
    Tripod tripod;
    std::vector<bool> usable;
    std::vector<std::shared_ptr<const Rider>> followed; ///< For each target; null for a position.
    std::optional<MeasuredChannel> fov;
    std::vector<Gaze> gazes;
    std::map<std::size_t, Drift> drifts; ///< By gaze.
    std::map<std::size_t, Turn> turns;   ///< By the gaze that they leave.

    Vec3 targetAt(std::size_t index, double time) const {
        const Rider* other = followed[index].get();
        return other ? other->curve().frameAtDistance(other->timing().atTime(time).distance).position
                     : camera.targets[index].position;
    }

    /// Its distance counts on over the laps before and after.
    Frame frameAt(double time) const {
        const Timing& timing = rider->timing();
        const double laps = timing.loops() ? std::floor(time / timing.duration()) : 0;
        Frame frame = rider->curve().frameAtDistance(timing.atTime(time - laps * timing.duration()).distance);
        frame.distance += laps * rider->curve().length();
        return frame;
    }

    CameraPose aim(std::size_t gaze, const Frame& frame, double time) const {
        if (const auto found = drifts.find(gaze); found != drifts.end()) {
            const Drift& drift = found->second;
            CameraPose pose = tripod.poseOf(drift.angles + drift.perMetre * (frame.distance - drift.distance));
            pose.up = turnAbout(pose.look, pose.up, glm::radians(frame.roll));
            return pose;
        }
        if (const std::optional<std::size_t> target = gazes[gaze].target)
            return tripod.lookingAt(targetAt(*target, time), frame);
        return {.look = frame.tangent, .up = frame.up};
    }

    /// Glances in a row are views that the user chose, so the angles go smoothly from each to the next, by distance.
    void planDrifts() {
        for (std::size_t i = 1; i + 1 < gazes.size(); ++i) {
            if (gazes[i].isGlance() && (gazes[i - 1].isGlance() || gazes[i + 1].isGlance())) {
                Frame frame = frameAt(gazes[i].from);
                frame.roll = 0;
                const Vec3 angles = tripod.anglesOf(aim(i, frame, gazes[i].from));
                drifts[i] = {frame.distance, angles};
            }
        }
        for (auto& [i, drift] : drifts) {
            std::vector<Vec3> slopes;
            for (const auto other : {drifts.find(i - 1), drifts.find(i + 1)}) {
                if (other != drifts.end() && other->second.distance != drift.distance) {
                    slopes.push_back(nearestAngles(other->second.angles - drift.angles, Vec3(0)) /
                                     (other->second.distance - drift.distance));
                }
            }
            // The harmonic mean never overshoots a neighbour.
            for (int axis = 0; axis < 2 && !slopes.empty(); ++axis) {
                const double product = slopes.front()[axis] * slopes.back()[axis];
                drift.perMetre[axis] = product > 0 ? 2 * product / (slopes.front()[axis] + slopes.back()[axis]) : 0;
            }
        }
    }

    Vec3 difference(const CameraPose& from, const CameraPose& to, bool steep, const Vec3& near) const {
        return steep ? nearestRotation(to.rotation() * glm::conjugate(from.rotation()), near)
                     : nearestAngles(tripod.anglesOf(to) - tripod.anglesOf(from), near);
    }

    /// A turn goes the way that is shorter at its middle, and keeps to it though the two aims swing about.
    void planTurn(std::size_t gaze) {
        Turn turn{std::max(gazes[gaze].to, 0.0), std::min(gazes[gaze + 1].from, rider->timing().duration())};
        if (turn.to < turn.from)
            return;
        std::vector<std::pair<CameraPose, CameraPose>> aims;
        for (int step = 0; step <= guideSteps; ++step) {
            const double time = std::lerp(turn.from, turn.to, double(step) / guideSteps);
            const Frame frame = frameAt(time);
            const auto& [from, to] = aims.emplace_back(aim(gaze, frame, time), aim(gaze + 1, frame, time));
            for (const CameraPose& pose : {from, to})
                turn.steep = turn.steep || std::abs(tripod.anglesOf(pose).y) > glm::radians(75.0);
        }
        turn.guide.assign(aims.size(), Vec3(0));
        for (const int way : {1, -1}) {
            Vec3 near(0);
            for (int step = guideSteps / 2; step >= 0 && step <= guideSteps; step += way) {
                const auto at = std::size_t(step);
                near = turn.guide[at] = difference(aims[at].first, aims[at].second, turn.steep, near);
            }
        }
        turns[gaze] = std::move(turn);
    }

    /// `time` is within the lap, and `clock` counts on, for the riders that are followed.
    CameraPose aimAt(const Frame& frame, double time, double clock) const {
        auto gaze = std::size_t(std::ranges::upper_bound(gazes, time, {}, &Gaze::from) - gazes.begin()) - 1;
        if (!gazes[gaze].target && gaze > 0 &&
            time <= gazes[gaze - 1].to) // A range holds its end, though it has no ease.
            --gaze;
        const CameraPose from = aim(gaze, frame, clock);
        if (time <= gazes[gaze].to)
            return from;
        const Turn& turn = turns.at(gaze);
        double share = (time - gazes[gaze].to) / (gazes[gaze + 1].from - gazes[gaze].to);
        if (drifts.contains(gaze) && drifts.contains(gaze + 1)) {
            const double start = drifts.at(gaze).distance;
            const double metres = drifts.at(gaze + 1).distance - start;
            share = metres > 0 ? std::clamp((frame.distance - start) / metres, 0.0, 1.0) : share;
        }
        const double steps = turn.to > turn.from ? guideSteps * (time - turn.from) / (turn.to - turn.from) : 0;
        const Vec3 turned =
            difference(from, aim(gaze + 1, frame, clock), turn.steep, turn.guide[std::size_t(std::round(steps))]) *
            smootherStep(share);
        if (!turn.steep)
            return tripod.poseOf(tripod.anglesOf(from) + turned);
        const Quat rotation = glm::angleAxis(glm::length(turned), unitOr(turned, axisY));
        return {.look = rotation * from.look, .up = rotation * from.up};
    }
};

Shot::Shot(const SceneSpline& spline, std::shared_ptr<const Rider> rider, const RiderOf& riderOf) {
    const Curve& curve = rider->curve();
    Plan plan{std::move(rider), spline.camera.value_or(CameraRig()), Tripod(curve.upField().rule().up)};
    std::map<SplineId, std::shared_ptr<const Rider>> riders{{0, nullptr}, {spline.id, nullptr}};
    for (const CameraTarget& target : plan.camera.targets) {
        if (!riders.contains(target.spline))
            riders[target.spline] = riderOf(target.spline);
        const Rider* other = plan.followed.emplace_back(riders[target.spline]).get();
        plan.usable.push_back(!curve.empty() && (target.spline == 0 || (other && !other->curve().empty())));
    }
    if (const Channel* channel = spline.findChannel(fovChannel)) {
        Ruler ruler(curve);
        plan.fov = MeasuredChannel::of(*channel, ruler);
    }
    plan.gazes = planGazes(plan.camera, plan.usable, plan.rider->timing(), curve);
    plan.planDrifts();
    for (std::size_t gaze = 0; gaze + 1 < plan.gazes.size(); ++gaze)
        plan.planTurn(gaze);
    plan_ = std::make_shared<const Plan>(std::move(plan));
}

Shot::Shot(const SceneSpline& spline, const Scene& scene)
    : Shot(spline, std::make_shared<const Rider>(spline), [&](SplineId id) {
          const SceneSpline* found = scene.findRidden(id);
          return found ? std::make_shared<const Rider>(*found) : nullptr;
      }) {}

const Rider& Shot::rider() const {
    return *plan_->rider;
}

double Shot::aspect() const {
    return plan_->camera.aspect;
}

bool Shot::zooms() const {
    return plan_->fov && std::ranges::any_of(plan_->fov->keys, [&](const MeasuredChannel::Key& key) {
               return key.value != plan_->fov->keys.front().value;
           });
}

CameraPose Shot::at(double time) const {
    const Moment moment = rider().timing().atTime(time);
    const Frame frame = rider().curve().frameAtDistance(moment.distance);
    CameraPose pose = plan_->aimAt(frame, moment.time, time);
    pose.position = frame.position;
    pose.fov = std::clamp(plan_->fov ? plan_->fov->valueAt(moment.distance) : plan_->camera.fov,
                          CameraRig::narrowestFov, CameraRig::widestFov);
    return pose;
}

std::optional<Vec3> Shot::targetAt(std::size_t index, double time) const {
    return plan_->usable.at(index) ? std::optional(plan_->targetAt(index, time)) : std::nullopt;
}

std::vector<double> Shot::events() const {
    std::vector<double> times;
    for (const auto& [gaze, turn] : plan_->turns)
        times.insert(times.end(), {turn.from, turn.to});
    for (std::size_t i = 0; plan_->fov && i < plan_->fov->keys.size(); ++i)
        times.push_back(rider().timing().atDistance(plan_->fov->keys[i].distance).time);
    std::ranges::sort(times);
    return times;
}

} // namespace batten
