#include "model/base/error.h"
#include "model/curve/size_limits.h"
#include "model/scene/motion_places.h"

#include <unordered_set>

namespace batten {

void requireSoundPlaces(const SceneSpline& spline) {
    const auto requireOnCurve = [&](double place, const auto& owner) {
        if (!(place >= 0 && place <= double(spline.segmentCount()))) {
            throw Error(Text::tr("{0}: the place {1} is off the curve, whose places run from 0 to {2}", owner(), place,
                                 spline.segmentCount()));
        }
    };
    std::unordered_set<std::string_view> names;
    for (const Channel& channel : spline.channels) {
        const auto owner = [&] { return Text::tr("channel \"{0}\"", channel.name); };
        if (channel.name.empty())
            throw Error(Text::tr("a channel needs a name"));
        if (!names.insert(channel.name).second)
            throw Error(Text::tr("two channels are named \"{0}\"", channel.name));
        if (channel.keys.empty())
            throw Error(Text::tr("{0} needs at least one key", owner()));
        for (const ChannelKey& key : channel.keys) {
            requireOnCurve(key.place, owner);
            if (!limits::inRange(key.value))
                throw Error(Text::tr("{0}: a value is not finite, or is beyond the limit of 1e9", owner()));
        }
    }
    for (const Marker& marker : spline.markers)
        requireOnCurve(marker.at, [&] { return Text::tr("marker \"{0}\"", marker.name); });
    const auto requireRanges = [&](const std::vector<PlaceRange>& ranges, const auto& owner) {
        for (const PlaceRange& range : ranges) {
            requireOnCurve(range.from, owner);
            requireOnCurve(range.to, owner);
            if (range.to < range.from && !spline.isLoop()) {
                throw Error(Text::tr("{0}: the range from {1} to {2} runs backwards, which only a closed spline allows",
                                     owner(), range.from, range.to));
            }
        }
    };
    for (std::size_t i = 0; i < spline.parts.size(); ++i) {
        requireRanges(partCoverage(spline.parts[i]).ranges.value_or(std::vector<PlaceRange>()),
                      [&] { return Text::tr("part \"{0}\"", exportedName(spline.parts, i)); });
    }
    if (spline.earthworks)
        requireRanges(spline.earthworks->except, [] { return Text::tr("earthworks"); });
    for (std::size_t i = 0; spline.motion && i < spline.motion->drives.size(); ++i)
        requireRanges({spline.motion->drives[i].range}, [&] { return fmt::format("motion.drives[{}]", i); });
    for (std::size_t i = 0; spline.camera && i < spline.camera->targets.size(); ++i)
        requireRanges({spline.camera->targets[i].range}, [&] { return fmt::format("camera.targets[{}]", i); });
    requireSoundMotion(spline);
}

} // namespace batten
