#include "io/mesh/movers.h"

#include "io/text.h"
#include "model/curve/size_limits.h"
#include "model/motion/shot.h"

#include <algorithm>

namespace batten::io {
namespace {

/// Without its poses, for something that is these metres behind the rider. `events` are further times that need keys.
RideTrack timedTrack(const SceneSpline& spline, const Rider& rider, double behind, const std::vector<double>& events) {
    const Timing& timing = rider.timing();
    const Curve& curve = rider.curve();
    if (!limits::inRange(timing.duration())) {
        throw Error(Text::tr("spline {0}: {1}", excerpt(spline.name),
                             Text::tr("the animation would last over the limit of 1e9 seconds")));
    }
    RideTrack track{.loops = timing.loops()};
    for (std::size_t segment = 0; segment < curve.segmentCount(); ++segment) {
        const double distance = curve.path().starts[segment] + behind;
        const double time = timing.atDistance(curve.closed() ? wrapped(distance, curve.length()) : distance).time;
        track.stops.push_back({time, time < timing.duration() && curve.cornerAngle(segment) > 1e-6});
    }
    for (const Timing::Key& key : timing.fewKeys(0.01, 1))
        track.stops.push_back({key.time});
    for (const double time : events)
        track.stops.push_back({time});
    std::ranges::stable_sort(track.stops, {}, &RideTrack::Stop::at);
    // Of stops that nearly meet, a corner or the end has the better claim.
    std::vector<RideTrack::Stop> apart{{0}};
    for (const RideTrack::Stop& stop : track.stops) {
        const bool isEnd = stop.at == timing.duration();
        if (stop.at - apart.back().at >= 2 * RideTrack::closestSeconds || (isEnd && apart.size() == 1))
            apart.push_back(stop);
        else if ((stop.corner || isEnd) && apart.size() > 1)
            apart.back() = stop;
    }
    track.stops = std::move(apart);
    return track;
}

RidePose poseWithin(const Copy& frame, const RidePose& pose) {
    const Quat back = glm::conjugate(frame.rotation);
    return {back * (pose.position - frame.position), back * pose.rotation};
}

RideTrack riderTrack(const MeshSpline& spline, double speed) {
    if (!spline.source->motion && !spline.source->camera)
        return RideTrack::steady(Curve(inOwnFrame(*spline.source)), speed);
    const auto rider = std::make_shared<const Rider>(*spline.source);
    RideTrack track = timedTrack(*spline.source, *rider, 0, {});
    track.poseAt = [rider, frame = spline.placing](double time) {
        return poseWithin(frame, RidePose::of(rider->curve().frameAtDistance(rider->timing().atTime(time).distance)));
    };
    return track;
}

} // namespace

Mover cameraMover(const SceneSpline& spline, const Scene& scene, std::string name) {
    const Shot shot(spline, scene);
    std::vector<double> events = shot.events();
    // What another rider does between two keys would go unseen.
    if (std::ranges::any_of(spline.camera->targets, [](const CameraTarget& target) { return target.spline != 0; })) {
        const int steps = int(std::min(4 * shot.duration(), 10'000.0));
        for (int step = 1; step < steps; ++step)
            events.push_back(shot.duration() * step / steps);
    }
    RideTrack track = timedTrack(spline, shot.rider(), 0, events);
    track.poseAt = [shot](double time) {
        const CameraPose pose = shot.at(time);
        return RidePose{pose.position, pose.rotation(), pose.fov};
    };
    return {std::move(name), std::move(track), -1, Mover::Lens{shot.aspect(), shot.zooms()}};
}

std::vector<Mover> carMovers(const MeshSpline& spline, const Copy& frame) {
    if (spline.carNames.empty())
        return {};
    const auto rider = std::make_shared<const Rider>(*spline.source);
    std::vector<Mover> cars;
    for (const std::string& name : spline.carNames) {
        const int car = int(cars.size());
        RideTrack track = timedTrack(*spline.source, *rider, car * spline.source->motion->train->spacing, {});
        track.poseAt = [=](double time) { return poseWithin(frame, RidePose::of(rider->carAt(time, car))); };
        cars.push_back({name, std::move(track), int(spline.carMesh)});
    }
    return cars;
}

std::vector<Mover> moversOf(const MeshSpline& spline, const Target& target) {
    const SceneSpline& source = *spline.source;
    std::vector<Mover> movers;
    if (target.options.animationSpeed && Curve(source).length() > 0) {
        movers = carMovers(spline, spline.placing);
        movers.insert(movers.begin(), {spline.riderName, riderTrack(spline, *target.options.animationSpeed)});
    } else if (source.motion && source.motion->train && !target.options.animationSpeed) {
        target.notes.push_back(
            Text::tr("the train of spline {0} is left out, since the export is not animated", excerpt(source.name)));
    }
    if (source.camera && !source.points.empty())
        movers.push_back(cameraMover(source, target.scene, spline.cameraName));
    if (const auto stall = source.motion && !movers.empty() ? Timing(source, Curve(source)).stall() : std::nullopt) {
        target.notes.push_back(Text::tr("the rider of spline {0} stalls at {1:.1f} m, so its animation ends there",
                                        excerpt(source.name), *stall));
    }
    return movers;
}

double longestRide(std::span<const Mover> movers) {
    double seconds = 0;
    for (const Mover& mover : movers)
        seconds = std::max(seconds, mover.track.seconds());
    return seconds;
}

} // namespace batten::io
