#include "app/cli/gpu_spline.h"
#include "app/cli/input.h"
#include "app/cli/result_list.h"
#include "app/cli/verb.h"
#include "model/curve/sampler.h"
#include "model/motion/shot.h"
#include "model/scene/measured_channel.h"

namespace batten::cli {
namespace {

void declareSample(Arguments& arguments) {
    arguments.addOption({"key"}, "A,B,...",
                        Text::tr("Sample at these keys: 1.5 is half-way through the second segment."));
    arguments.addOption({"distance"}, "A,B,...", Text::tr("Sample at these distances along the curve, in metres."));
    arguments.addOption({"alpha"}, "A,B,...", Text::tr("Sample at these fractions of the length."));
    arguments.addOption({"every"}, "METRES", Text::tr("Sample at this spacing from the start, then at the end."));
    arguments.addOption({"time"}, "A,B,...", Text::tr("Sample where the rider is after these seconds."));
    arguments.addFlag({"wrap"}, Text::tr("Go round again past the ends, instead of stopping at them."));
    arguments.addFlag({"local"}, Text::tr("Leave out the spline's transform."));
    arguments.addFlag({"gpu"}, Text::tr("Sample the baked table with the shader library, on the GPU."));
    arguments.addFlag({"smooth"}, Text::tr("With --gpu, evaluate the cubic instead of blending two table entries."));
    Input::declare(arguments);
}

/// The motion is that in the world, whatever `toOwnSpace` then does to directions.
void addMotion(std::vector<ResultList::Cell>& row, const Shot& shot, const RiderState& state, bool isCamera,
               const Mat3& toOwnSpace) {
    row.insert(row.end(), {{"time", state.time}, {"speed", state.speed}, {"g", state.g}});
    if (!isCamera)
        return;
    const CameraPose pose = shot.at(state.time);
    row.insert(row.end(), {{"look", withoutMinusZero(unitOr(toOwnSpace * pose.look, pose.look))},
                           {"lookUp", withoutMinusZero(unitOr(toOwnSpace * pose.up, pose.up))},
                           {"fov", pose.fov}});
}

Status runSample(const Arguments& arguments) {
    const QString by = arguments.oneOf({"key", "distance", "alpha", "every", "time"});
    if (by.isEmpty())
        throw UsageError(Text::tr("say where to sample, with --key, --distance, --alpha, --every or --time"));
    if (arguments.has("smooth") && !arguments.has("gpu"))
        throw UsageError(Text::tr("--smooth goes with --gpu; without it, samples are exact already"));
    const std::optional<double> step = arguments.positive("every");
    std::vector<double> places = step ? std::vector<double>() : arguments.numbers(by);
    const QString file = arguments.file();

    Scene scene = Input(arguments).loadForOne(file);
    SceneSpline& spline = scene.splines.front();
    const bool isLocal = arguments.has("local");
    const bool byTime = by == "time";
    const std::optional<Shot> shot =
        byTime || spline.motion || spline.camera ? std::optional(Shot(spline, scene)) : std::nullopt;
    const Mat3 toOwnSpace = isLocal ? spline.transform.inverseLinear() : Mat3(1);
    if (isLocal)
        spline.transform = {};
    const Curve curve(spline);
    const bool byKey = by == "key";
    const bool byAlpha = by == "alpha";
    std::vector<RiderState> states;
    Ruler ruler(curve);
    if (byTime) {
        for (double& place : places) {
            const double time =
                arguments.has("wrap") ? wrapped(place, shot->duration()) : std::min(place, shot->duration());
            const RiderState& state = states.emplace_back(shot->rider().atTime(time));
            place = isLocal ? ruler.distanceAt(state.frame.key) : state.distance;
        }
    } else if (step) {
        places = io::withFile(file, [&] { return distancesEvery(curve, *step); });
    } else {
        const double end = byKey ? double(curve.segmentCount()) : byAlpha ? 1 : curve.length();
        const bool wrap = arguments.has("wrap");
        for (double& place : places)
            place = (wrap ? wrapped(place, end) : place) * (byAlpha ? curve.length() : 1);
    }

    ResultList results(arguments.has("json"));
    std::size_t printed = 0;
    std::vector<MeasuredChannel> channels;
    channels.reserve(spline.channels.size());
    for (const Channel& channel : spline.channels)
        channels.push_back(MeasuredChannel::of(channel, ruler));
    const auto print = [&](const Frame& frame) {
        ResultList::Group values;
        for (std::size_t i = 0; i < channels.size(); ++i)
            values.emplace_back(spline.channels[i].name, channels[i].valueAt(frame.distance));
        std::vector<ResultList::Cell> row{{"position", frame.position},
                                          {"tangent", frame.tangent},
                                          {"up", frame.up},
                                          {"right", frame.right()},
                                          {"derivative", frame.derivative},
                                          {"scale", frame.scale},
                                          {"roll", frame.roll},
                                          {"key", frame.key},
                                          {"distance", frame.distance},
                                          {"channels", std::move(values)}};
        if (shot) {
            const Rider& rider = shot->rider();
            const double distance = isLocal ? rider.curve().frameAtKey(frame.key).distance : frame.distance;
            addMotion(row, *shot, byTime ? states[printed++] : rider.atDistance(distance), spline.camera.has_value(),
                      toOwnSpace);
        }
        results.add(row);
    };
    if (arguments.has("gpu")) {
        const auto byDistance = arguments.has("smooth") ? gpu::SampleBy::SmoothDistance : gpu::SampleBy::Distance;
        std::ranges::for_each(sampleOnGpu(file, spline, curve, byKey ? gpu::SampleBy::Key : byDistance, places), print);
    } else {
        Sampler sampler(curve);
        for (const double place : places)
            print(byKey ? sampler.frameAtKey(place) : sampler.frameAtDistance(place));
    }
    results.finish();
    return Status::Done;
}

} // namespace

Verb sampleVerb() {
    return {"sample", "FILE", Text::tr("Print exact frames at keys or distances along a spline"), declareSample,
            runSample};
}

} // namespace batten::cli
