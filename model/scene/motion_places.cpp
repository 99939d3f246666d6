#include "model/scene/motion_places.h"

#include "model/base/error.h"
#include "model/curve/size_limits.h"

namespace batten {
namespace {

/// One whose range is cut in pieces becomes several.
template <typename Ranged>
void carryRanged(const std::vector<Ranged>& items, PlaceTracker& tracker, std::vector<Ranged>& carried) {
    for (const Ranged& item : items) {
        for (const PlaceRange& range : tracker.range(item.range))
            carried.emplace_back(item).range = range;
    }
}

/// The share of the old curve's length that was kept, where the rest was left behind.
double shareKept(PlaceTracker& tracker) {
    if (tracker.map().rest == PlaceMap::Rest::Gathered || tracker.isWhole())
        return 1;
    Ruler& ruler = tracker.oldRuler();
    double metres = 0;
    for (const PlaceMap::Run& run : tracker.map().runs)
        metres += ruler.distanceAt(run.back().was) - ruler.distanceAt(run.front().was);
    return metres > 0 ? metres / ruler.curve().length() : 1;
}

void requireWithin(std::string_view name, double value, double least, double most = limits::coordinate) {
    if (least > 0 && value <= 0)
        throw Error(Text::tr("{0} must be above 0, but is {1}", name, value));
    if (!(value >= least && value <= most))
        throw Error(Text::tr("{0} must be from {1:g} to {2:g}, but is {3}", name, least, most, value));
}

/// Less would make times too large to hold.
constexpr double leastPositive = 1e-6;

void requireKeysWithin(const Channel* channel, double least, double most) {
    const std::string name = channel ? Text::tr("channel \"{0}\"", channel->name) : "";
    for (const ChannelKey& key : channel ? std::span(channel->keys) : std::span<const ChannelKey>())
        requireWithin(name, key.value, least, most);
}

void requireSoundSettings(const Motion& motion) {
    requireWithin("motion.speed", motion.speed, leastPositive);
    requireWithin("motion.speed", motion.startSpeed, 0);
    requireWithin("motion.duration", motion.duration, leastPositive);
    requireWithin("motion.easeIn", motion.easeIn, 0);
    requireWithin("motion.easeOut", motion.easeOut, 0);
    requireWithin("motion.friction", motion.friction, 0, 10);
    requireWithin("motion.drag", motion.drag, 0, 10);
    for (std::size_t i = 0; i < motion.drives.size(); ++i) {
        requireWithin(fmt::format("motion.drives[{}].speed", i), motion.drives[i].speed, leastPositive);
        requireWithin(fmt::format("motion.drives[{}].acceleration", i), motion.drives[i].acceleration, leastPositive);
    }
    requireWithin("motion.limits.up", motion.limits.up.value_or(0), -limits::coordinate);
    requireWithin("motion.limits.down", motion.limits.down.value_or(0), -limits::coordinate);
    requireWithin("motion.limits.side", motion.limits.side.value_or(1), leastPositive);
    requireWithin("motion.limits.ahead", motion.limits.ahead.value_or(1), leastPositive);
    if (motion.train) {
        requireWithin("motion.train.count", motion.train->count, 1, limits::cars);
        requireWithin("motion.train.spacing", motion.train->spacing, leastPositive);
        requireWithin("motion.train.size", motion.train->size, leastPositive);
        requireWithin("motion.train.offset", largestComponent(Vec3(motion.train->offset, 0)), 0);
    }
}

} // namespace

void carryMotion(const RemapSource& source, PlaceTracker& tracker, SplineContents& contents) {
    contents.heartline = contents.heartline == 0 ? source.contents.heartline : contents.heartline;
    if (const std::optional<Motion>& motion = source.contents.motion) {
        // Pieces share a duration by their lengths, and add theirs up when joined, so that the pace stays.
        const bool isTimed = motion->kind == MotionKind::Duration;
        const double seconds = motion->duration * (isTimed ? shareKept(tracker) : 1);
        if (!contents.motion) {
            contents.motion = motion;
            contents.motion->drives.clear();
            contents.motion->duration = std::max(seconds, leastPositive);
        } else if (isTimed && contents.motion->kind == MotionKind::Duration) {
            contents.motion->duration += seconds;
        }
        carryRanged(motion->drives, tracker, contents.motion->drives);
    }
    if (const std::optional<CameraRig>& camera = source.contents.camera) {
        if (!contents.camera)
            contents.camera.emplace(*camera).targets.clear();
        carryRanged(camera->targets, tracker, contents.camera->targets);
    }
}

void requireSoundMotion(const SplineContents& contents) {
    requireWithin("heartline", contents.heartline, -limits::coordinate);
    if (contents.motion)
        requireSoundSettings(*contents.motion);
    if (contents.motion && contents.motion->kind != MotionKind::Gravity)
        requireKeysWithin(contents.findChannel(speedChannel), leastPositive, limits::coordinate);
    if (const std::optional<CameraRig>& camera = contents.camera) {
        requireWithin("camera.fov", camera->fov, CameraRig::narrowestFov, CameraRig::widestFov);
        requireKeysWithin(contents.findChannel(fovChannel), CameraRig::narrowestFov, CameraRig::widestFov);
        requireWithin("camera.aspect", camera->aspect, 0.01, 100);
        for (std::size_t i = 0; i < camera->targets.size(); ++i) {
            const CameraTarget& target = camera->targets[i];
            requireWithin(fmt::format("camera.targets[{}].ease", i), target.ease, 0);
            for (int axis = 0; axis < 3; ++axis)
                requireWithin(fmt::format("camera.targets[{}].position", i), target.position[axis],
                              -limits::coordinate);
        }
    }
}

} // namespace batten
