#include "io/mesh/gltf_rides.h"

#include "io/mesh/mesh_report.h"
#include "io/mesh/ride_error.h"
#include "io/text.h"
#include "model/curve/table_error.h"

#include <algorithm>

namespace batten::io {
namespace {

void appendChannels(tinygltf::Animation& animation, const tinygltf::Animation& more) {
    for (const tinygltf::AnimationChannel& channel : more.channels) {
        animation.channels.emplace_back(channel).sampler = static_cast<int>(animation.samplers.size());
        animation.samplers.push_back(more.samplers[std::size_t(channel.sampler)]);
    }
}

int addGltfCamera(GltfContents& model, const Mover& mover, double fov) {
    tinygltf::Camera& camera = model.cameras.emplace_back();
    camera.name = mover.name;
    camera.perspective.aspectRatio = mover.lens->aspect;
    camera.perspective.yfov = glm::radians(fov);
    camera.perspective.znear = Mover::Lens::nearest;
    camera.perspective.zfar = Mover::Lens::farthest;
    const std::string pointers = "KHR_animation_pointer";
    if (mover.lens->zooms && std::ranges::count(model.extensionsUsed, pointers) == 0)
        model.extensionsUsed.push_back(pointers);
    return static_cast<int>(model.cameras.size()) - 1;
}

} // namespace

RideKeys GltfRides::fit(const RideTrack& track, const Progress& progress) const {
    EngineTolerance tolerance = target_.tolerance();
    if (target_.options.engine == Engine::Godot) // The other half is for its sampling the keys again.
        tolerance = {tolerance.position / 2, tolerance.up / 2};
    return rideKeys(track, tolerance, progress);
}

tinygltf::Animation GltfRides::addKeys(const Mover& mover, const RideKeys& keys, int node) {
    const int times = gltf_.addFloats(keys.times, 1, 0);
    tinygltf::Animation animation;
    const auto addChannel = [&](const std::string& path, int values) {
        tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
        channel.sampler = static_cast<int>(animation.samplers.size());
        channel.target_node = node;
        channel.target_path = path;
        tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
        sampler.input = times;
        sampler.output = values;
    };
    addChannel("translation", gltf_.addFloats(keys.positions, 3, 0));
    addChannel("rotation", gltf_.addFloats(keys.rotations, 4, 0));
    if (mover.lens && mover.lens->zooms) {
        std::vector<float> radians = keys.fovs;
        for (float& angle : radians)
            angle = glm::radians(angle);
        addChannel(fmt::format("/cameras/{}/perspective/yfov", gltf_.model().nodes[std::size_t(node)].camera),
                   gltf_.addFloats(radians, 1, 0));
    }
    return animation;
}

void GltfRides::add(const MeshSpline& spline, int root, std::size_t reportIndex, const Progress& progress) {
    std::vector<Mover> movers = moversOf(spline, target_);
    tinygltf::Animation animation;
    animation.name = spline.rideName;
    for (std::size_t i = 0; i < movers.size(); ++i) {
        const Mover& mover = movers_.emplace_back(std::move(movers[i]));
        Ride& ride =
            rides_.emplace_back(Ride{&spline, fit(mover.track, partOf(progress, i, movers.size())), reportIndex});
        const RidePose start = ride.keys.pose(0);
        ride.node = gltf_.addNode(mover.name, {start.position, start.rotation},
                                  mover.lens ? std::nullopt : std::optional(root), mover.mesh);
        if (mover.track.isSteady)
            gltf_.setExtras(ride.node, {{"speed", tinygltf::Value(mover.track.perSecond)}});
        else
            gltf_.setExtras(ride.node, {{"duration", tinygltf::Value(mover.track.seconds())}});
        if (mover.lens)
            gltf_.model().nodes[std::size_t(ride.node)].camera = addGltfCamera(gltf_.model(), mover, start.fov);
        ride.channels = addKeys(mover, ride.keys, ride.node);
        appendChannels(animation, ride.channels);
    }
    if (!movers.empty())
        gltf_.model().animations.push_back(std::move(animation));
}

void GltfRides::addTogether(const std::string& name, const Progress& progress) {
    std::vector<tinygltf::Animation>& animations = gltf_.model().animations;
    if (animations.size() < 2 || std::ranges::all_of(movers_, [](const Mover& mover) { return mover.track.isSteady; }))
        return;
    tinygltf::Animation together;
    together.name = togetherName_ = name;
    const double seconds = longestRide(movers_);
    for (std::size_t i = 0; i < movers_.size(); ++i) {
        const RideTrack longer = movers_[i].track.lasting(seconds);
        appendChannels(together, longer.end() > movers_[i].track.end()
                                     ? addKeys(movers_[i], fit(longer, keepAlive(progress)), rides_[i].node)
                                     : rides_[i].channels);
    }
    animations.insert(animations.begin(), std::move(together));
}

void GltfRides::adjust(GodotImportSettings& settings, const Progress& progress) {
    if (rides_.empty())
        return;
    double needed = 0;
    double highest = infinity;
    for (std::size_t i = 0; i < rides_.size(); ++i) {
        const Ride& ride = rides_[i];
        // The cars of a train go the same way as its rider.
        if (movers_[i].mesh < 0)
            needed = std::max(needed, godotFrameRateFor(movers_[i].track, ride.keys, target_.tolerance(), progress));
        highest = std::min(highest, highestGodotFrameRate(ride.keys));
        settings.setLooping(ride.spline->rideName, movers_[i].track.loops);
    }
    if (!togetherName_.empty())
        settings.setLooping(togetherName_,
                            std::ranges::all_of(movers_, [](const Mover& each) { return each.track.loops; }));
    settings.keepAnimationKeys();
    const double rate = settings.setFrameRate(std::min(needed, highest));
    if (rate > highest) {
        target_.notes.push_back(Text::tr("Godot cannot hold so long a ride at {0} frames a second; set its "
                                         "animation's FPS to {1} or less",
                                         rate, highest));
    }
    godotFrameRate_ = std::min(rate, highest);
}

void GltfRides::measure(const Progress& progress) const {
    const bool flat = target_.scene.settings.flat;
    for (std::size_t i = 0; i < rides_.size(); ++i) {
        const auto& [spline, keys, reportIndex, node, channels] = rides_[i];
        Figures& worst = target_.report.at(reportIndex).ride;
        const bool isFirst = worst.count == 0;
        worst.count += keys.times.size();
        if (movers_[i].mesh >= 0)
            continue;
        const Figures error = rideError(
            movers_[i].track, godotFrameRate_ ? resampledByGodot(keys, *godotFrameRate_) : keys, keepAlive(progress));
        const Curve curve(inOwnFrame(*spline->source));
        const double rounding = float32Floor(curve) + curve.length() * float32Rounding;
        if (isFirst && godotFrameRate_ && error.positionError > target_.tolerance().position + 2 * rounding) {
            target_.notes.push_back(Text::tr("Godot takes {0} keys a second, which leaves the ride of spline {1} up to "
                                             "{2} off; round its corners or lower the speed",
                                             *godotFrameRate_, excerpt(spline->source->name),
                                             describeGap(error.positionError, flat)));
        }
        worst.positionError =
            std::max(worst.positionError, error.positionError + placingError(*spline, curve.bounds()));
        worst.upError = std::max(worst.upError, error.upError);
    }
}

} // namespace batten::io
