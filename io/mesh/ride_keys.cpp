#include "io/mesh/ride_keys.h"

#include "model/curve/sampler.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <memory>

namespace batten::io {
namespace {

class RideFitter {
public:
    RideFitter(const RideTrack& track, const EngineTolerance& tolerance)
        : track_(track), tolerance_(tolerance),
          // A float32 time cannot tell much shorter steps apart.
          shortest_(
              std::max(track.isSteady ? tolerance.position / 2 : RideTrack::closestSeconds, track.end() / (1 << 21))) {}

    RideKeys run(const Progress& progress) {
        append(keyAt(0));
        for (const auto& [end, corner] : track_.stops) {
            report(progress, end > 0 ? last_.at / track_.end() : 0);
            if (end - shortest_ > last_.at && corner)
                fitTo(keyAt(end - shortest_));
            if (end > last_.at)
                fitTo(keyAt(end));
        }
        return std::move(keys_);
    }

private:
    struct Key {
        double at = 0;
        RidePose pose;
    };

    Key keyAt(double at) const { return {at, track_.poseAt(at)}; }

    /// The places tried are uneven, so that whole turns of roll cannot hide between them. The margin is for what lies
    /// between those places.
    bool blendsWellTo(const Key& end) const {
        // Blender blends a rotation's four numbers as they are, and a lens's length and not its angle.
        if (!track_.isSteady &&
            (last_.pose.degreesTo(end.pose) > 20 || std::abs(end.pose.fov - last_.pose.fov) > 0.03 * end.pose.fov))
            return false;
        return std::ranges::none_of(std::array{0.5, 0.21, 0.77}, [&](double share) {
            const RidePose truth = keyAt(glm::mix(last_.at, end.at, share)).pose;
            const RidePose shown = last_.pose.blendedTo(end.pose, share);
            return truth.degreesTo(shown) > (track_.isSteady ? 0.8 : 0.4) * tolerance_.up ||
                   std::abs(truth.fov - shown.fov) > 0.1 * tolerance_.up ||
                   glm::distance(truth.position, shown.position) > 0.8 * tolerance_.position;
        });
    }

    void fitTo(const Key& end) {
        if (blendsWellTo(end)) {
            append(end);
        } else if (end.at - last_.at > 2 * shortest_) {
            fitTo(keyAt((last_.at + end.at) / 2));
            fitTo(end);
        } else {
            keys_.jumps.emplace_back(last_.at / track_.perSecond, end.at / track_.perSecond);
            append(end);
        }
    }

    void append(const Key& key) {
        last_ = key;
        keys_.append(key.at / track_.perSecond, key.pose);
    }

    const RideTrack& track_;
    EngineTolerance tolerance_;
    double shortest_;
    Key last_;
    RideKeys keys_;
};

} // namespace

RidePose RidePose::of(const Frame& frame) {
    return {frame.position, glm::normalize(glm::quat_cast(Mat3(-frame.right(), frame.up, frame.tangent)))};
}

RidePose RidePose::blendedTo(const RidePose& other, double share) const {
    return {glm::mix(position, other.position, share), glm::slerp(rotation, other.rotation, share),
            glm::mix(fov, other.fov, share)};
}

double RidePose::degreesTo(const RidePose& other) const {
    const Quat turn = glm::conjugate(rotation) * other.rotation;
    return glm::degrees(2 * std::atan2(std::hypot(turn.x, turn.y, turn.z), std::abs(turn.w)));
}

void RideKeys::append(double time, const RidePose& next) {
    if (!times.empty() && float(time) <= times.back())
        return;
    // Some players blend the four numbers as they are.
    const Quat last = times.empty() ? RidePose().rotation : pose(times.size() - 1).rotation;
    const glm::quat q(glm::dot(next.rotation, last) < 0 ? -next.rotation : next.rotation);
    const glm::vec3 p(next.position);
    times.push_back(float(time));
    positions.insert(positions.end(), {p.x, p.y, p.z});
    rotations.insert(rotations.end(), {q.x, q.y, q.z, q.w});
    fovs.push_back(float(next.fov));
}

RidePose RideKeys::pose(std::size_t key) const {
    const float* p = &positions[3 * key];
    const float* q = &rotations[4 * key];
    return {{p[0], p[1], p[2]}, Quat(q[3], q[0], q[1], q[2]), fovs[key]};
}

RideTrack RideTrack::steady(Curve curve, double speed) {
    if (!limits::inRange(curve.length() / speed))
        throw Error(Text::tr("at {0} m/s the animation would last over the limit of 1e9 seconds", speed));
    RideTrack track{.perSecond = speed, .isSteady = true, .loops = curve.closed()};
    for (std::size_t next = 1; next <= curve.segmentCount(); ++next)
        track.stops.push_back(
            {curve.path().starts[next], next < curve.segmentCount() && curve.cornerAngle(next) > 1e-6});
    const auto kept = std::make_shared<const Curve>(std::move(curve));
    track.poseAt = [kept, sampler = Sampler(*kept)](double distance) mutable {
        const bool isLater = kept->closed() && distance > kept->length();
        return RidePose::of(sampler.frameAtDistance(isLater ? wrapped(distance, kept->length()) : distance));
    };
    return track;
}

RideTrack RideTrack::lasting(double seconds) const {
    constexpr int mostLaps = 100;
    RideTrack longer = *this;
    const double wanted = seconds * perSecond;
    for (int lap = 1; loops && lap < mostLaps && longer.end() < wanted; ++lap) {
        for (const Stop& stop : stops) {
            if (longer.end() < wanted)
                longer.stops.push_back({std::min(stop.at + lap * end(), wanted), stop.corner});
        }
    }
    return longer;
}

RideKeys rideKeys(const RideTrack& track, const EngineTolerance& tolerance, const Progress& progress) {
    return RideFitter(track, tolerance).run(progress);
}

} // namespace batten::io
