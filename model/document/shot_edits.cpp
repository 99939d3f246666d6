#include "model/document/shot_edits.h"

#include "model/curve/nearest.h"
#include "model/document/commands.h"
#include "model/document/place_edits.h"

#include <algorithm>

namespace batten {
namespace {

/// Seconds. So long that the camera turns from each view straight to the next.
constexpr double easeBetweenViews = 60;
constexpr double slowestSpeedKey = 0.01;
constexpr int firstSpeedKeys = 5;

void aimPoint(CameraRig& camera, std::size_t point, const Vec3& aim) {
    const PlaceRange at{double(point), double(point)};
    std::erase_if(camera.targets, [&](const CameraTarget& target) { return target.range == at; });
    camera.targets.push_back({.range = at, .position = aim, .ease = easeBetweenViews});
}

std::size_t channelIndex(const SplineContents& contents, std::string_view name) {
    return std::size_t(contents.findChannel(name) - contents.channels.data());
}

double roundedTo(double value, double steps) {
    return std::max(std::round(value * steps), 1.0) / steps;
}

double meanSpeedOf(const Timing& timing) {
    return timing.duration() > 0 ? roundedTo(timing.keys().back().distance / timing.duration(), 10) : usualRideSpeed;
}

SplineId shotToExtend(const Document& document) {
    if (const SceneSpline* active = document.activeSpline(); active && (active->camera || active->points.empty()))
        return active->id;
    SplineId last = 0;
    for (const SceneSpline& spline : document.scene().splines)
        last = spline.camera ? spline.id : last;
    return last;
}

} // namespace

void ShotSteps::addPoint(const Viewpoint& view) {
    Transaction step(document_, tr("Add Point from View"));
    SplineId id = shotToExtend(document_);
    if (id == 0) {
        SceneSpline shot = Commands::newSpline();
        shot.name = tr("Shot").toStdString();
        id = step.add(std::move(shot));
    }
    const std::size_t count = document_.spline(id).points.size();
    if (count == 0 || glm::distance(document_.worldPosition({id, count - 1}), view.eye) > 1e-3) {
        step.editPoints(id, [&](Spline& spline) {
            return insertPoints(spline, count, std::array{Point{.position = spline.transform.toLocal(view.eye)}});
        });
    }
    step.modify(id, [&](SceneSpline& spline) {
        spline.visible = true;
        if (!spline.camera)
            spline.camera = CameraRig{.fov = std::round(view.fov)};
        if (!spline.motion && count == 0)
            spline.motion = Motion{.kind = MotionKind::Duration, .easeIn = 2, .easeOut = 2};
        aimPoint(*spline.camera, spline.points.size() - 1, view.aim);
    });
    document_.select(Selection::none(id));
    step.commit();
}

void ShotSteps::movePoint(const PointRef& point, const Viewpoint& view) {
    document_.modify(tr("Move Point to View"), point.spline, [&](SceneSpline& spline) {
        spline.points[point.index].position = spline.transform.toLocal(view.eye);
        if (spline.camera)
            aimPoint(*spline.camera, point.index, view.aim);
    });
}

Motion& motionOf(SplineContents& contents) {
    return contents.motion ? *contents.motion : contents.motion.emplace();
}

void setMotionKind(SplineContents& contents, MotionKind kind, const Timing& timing, const Curve& curve) {
    Motion& motion = motionOf(contents);
    if (std::exchange(motion.kind, kind) == kind || curve.length() == 0 || timing.stall())
        return;
    if (kind == MotionKind::Speed)
        motion.speed = meanSpeedOf(timing);
    else if (kind == MotionKind::Duration)
        motion.duration = roundedTo(timing.duration(), 10);
}

double soundKeyValue(const SplineContents& contents, std::size_t channel, double value) {
    const std::string& name = contents.channels[channel].name;
    if (name == speedChannel && contents.motion)
        return std::max(value, slowestSpeedKey);
    if (name == fovChannel && contents.camera)
        return std::clamp(value, CameraRig::narrowestFov, CameraRig::widestFov);
    return value;
}

std::size_t startSpeedCurve(SplineContents& contents, const Timing& timing, const Curve& curve) {
    const Motion& motion = motionOf(contents);
    if (!contents.findChannel(speedChannel)) {
        const double speed = motion.kind == MotionKind::Speed ? motion.speed : meanSpeedOf(timing);
        Channel& channel = contents.channels.emplace_back(Channel{std::string(speedChannel), ChannelBlend::Smooth});
        Ruler ruler(curve);
        // A loop's end is its start.
        for (int key = 0; key < firstSpeedKeys - (curve.closed() ? 1 : 0); ++key)
            channel.keys.push_back({ruler.keyAt(curve.length() * key / (firstSpeedKeys - 1)), speed});
    }
    return channelIndex(contents, speedChannel);
}

PlaceRef keyFieldOfView(SplineContents& contents, double place, double degrees) {
    if (!contents.findChannel(fovChannel))
        contents.channels.push_back({std::string(fovChannel), ChannelBlend::Smooth});
    const std::size_t channel = channelIndex(contents, fovChannel);
    std::erase_if(contents.channels[channel].keys,
                  [&](const ChannelKey& key) { return std::abs(key.place - place) < 0.01; });
    return addKey(contents, channel, {place, degrees});
}

PlaceRef addTarget(SplineContents& contents, const Vec3& position, SplineId followed, const Timing& timing,
                   const Curve& curve) {
    CameraTarget target{.range = {0, double(curve.segmentCount())}, .spline = followed};
    if (followed == 0) {
        const double duration = timing.duration();
        const double length = std::min(duration / 3, 8.0);
        const double passing = timing.atDistance(nearest(curve, position).distance).time;
        const double from = std::clamp(passing - length / 2, 0.0, duration - length);
        Ruler ruler(curve);
        // On a loop the very end would be the start of the next lap.
        const auto keyAt = [&](double time) {
            return time < duration * (1 - 1e-9) ? ruler.keyAt(timing.atTime(time).distance) : target.range.to;
        };
        target.range = {keyAt(from), keyAt(from + length)};
        target.position = position;
        target.ease = roundedTo(length / 2, 10);
    }
    std::vector<CameraTarget>& targets = (contents.camera ? *contents.camera : contents.camera.emplace()).targets;
    targets.push_back(target);
    return {PlaceRef::Kind::Range, PlaceRef::targets, targets.size() - 1};
}

} // namespace batten
