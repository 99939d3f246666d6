#include "io/mesh/ride_error.h"

#include <algorithm>

namespace batten::io {
namespace {

/// Between key `step` and the next.
RidePose blendedPose(const RideKeys& keys, std::size_t step, double time) {
    const std::size_t next = std::min(step + 1, keys.times.size() - 1);
    const double span = double(keys.times[next]) - keys.times[step];
    return keys.pose(step).blendedTo(keys.pose(next), span > 0 ? (time - keys.times[step]) / span : 0);
}

} // namespace

Figures rideError(const RideTrack& track, const RideKeys& keys, const Progress& progress) {
    auto stop = track.stops.begin();
    auto jump = keys.jumps.begin();
    Figures worst{keys.times.size(), 0, 0.0};
    for (std::size_t step = 0; step + 1 < keys.times.size(); ++step) {
        if (step % 4096 == 0)
            report(progress, double(step) / double(keys.times.size()));
        const double from = keys.times[step];
        const double to = keys.times[step + 1];
        while (jump != keys.jumps.end() && jump->second < from)
            ++jump;
        const bool jumps = jump != keys.jumps.end() && jump->first <= to;
        const auto measureAt = [&](double time) {
            const RidePose truth = track.poseAt(std::min(time * track.perSecond, track.end()));
            const RidePose shown = blendedPose(keys, step, time);
            worst.positionError = std::max(worst.positionError, glm::distance(truth.position, shown.position));
            worst.upError = std::max(*worst.upError, jumps ? 0 : truth.degreesTo(shown));
        };
        // A bend strays most in the middle of a step, an S at 0.21 and 0.79, and a kink at the curve's own point.
        for (const double share : {0.0, 0.21, 0.35, 0.5, 0.65, 0.79})
            measureAt(glm::mix(from, to, share));
        for (; stop != track.stops.end() && stop->at / track.perSecond < to; ++stop)
            measureAt(stop->at / track.perSecond);
    }
    return worst;
}

RideKeys resampledByGodot(const RideKeys& keys, double frameRate) {
    RideKeys frames{.jumps = keys.jumps};
    const double end = keys.times.back();
    std::size_t step = 0;
    for (std::size_t frame = 0; frames.times.empty() || frames.times.back() < end; ++frame) {
        const double time = std::min(double(frame) / frameRate, end);
        while (step + 1 < keys.times.size() && keys.times[step + 1] <= time)
            ++step;
        frames.append(time, blendedPose(keys, step, time));
    }
    return frames;
}

double highestGodotFrameRate(const RideKeys& keys) {
    // It takes times that are within one part in 100,000 as the same, and so drops every key after that many.
    constexpr double mostFrames = 90'000;
    const double rate = mostFrames / keys.times.back();
    return rate >= 1 ? std::floor(rate) : rate;
}

double godotFrameRateFor(const RideTrack& track, const RideKeys& keys, const EngineTolerance& tolerance,
                         const Progress& progress) {
    const auto excessAt = [&](double rate) {
        const Figures error = rideError(track, resampledByGodot(keys, rate), keepAlive(progress));
        return std::max(error.positionError / tolerance.position, *error.upError / tolerance.up);
    };
    const double highest = std::min(480.0, highestGodotFrameRate(keys));
    double best = std::min(30.0, highest);
    double excess = excessAt(best);
    for (double rate = 60; excess > 1 && rate <= highest; rate *= 2) {
        if (const double tried = excessAt(rate); tried < 0.75 * excess) {
            best = rate;
            excess = tried;
        }
    }
    return best;
}

} // namespace batten::io
