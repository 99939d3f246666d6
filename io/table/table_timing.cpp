#include "io/table/table_timing.h"

#include "model/motion/shot.h"

#include <algorithm>

namespace batten::io {
namespace {

/// Writes a camera's aim at times so close that straight lines between them give the rest.
class AimKeys {
public:
    AimKeys(JsonWriter& json, const Shot& shot, const EngineSpace& space) : json_(json), shot_(shot), space_(space) {}

    void write() {
        const Timing& timing = shot_.rider().timing();
        std::vector<double> times = shot_.events();
        for (const double start : shot_.rider().curve().path().starts)
            times.push_back(timing.atDistance(start).time);
        times.push_back(timing.duration());
        std::ranges::sort(times);
        add(0);
        for (const double time : times) {
            if (time > time_ && time <= timing.duration())
                reach(time);
        }
    }

private:
    static constexpr double mostDegrees = 0.04;
    static constexpr double shortestStep = 1e-5; ///< Seconds, which is how long a jump takes.

    void add(double time) {
        time_ = time;
        pose_ = shot_.at(time);
        const auto rounded = [](double value) { return float(withoutMinusZero(std::round(value * 1e5) / 1e5)); };
        json_.beginArray().value(time);
        for (const Vec3& direction : {space_.direction(pose_.look), space_.direction(pose_.up)})
            json_.value(rounded(direction.x)).value(rounded(direction.y)).value(rounded(direction.z));
        json_.value(rounded(pose_.fov)).end();
    }

    bool isStraightTo(double time) const {
        const CameraPose end = shot_.at(time);
        const int probes = int(std::clamp(30 * (time - time_), 6.0, 64.0));
        for (int probe = 1; probe < probes; ++probe) {
            const double share = double(probe) / probes;
            const CameraPose pose = shot_.at(std::lerp(time_, time, share));
            const Vec3 look = glm::mix(pose_.look, end.look, share);
            const Vec3 up = glm::mix(pose_.up, end.up, share);
            if (glm::dot(pose_.look, end.look) < 0 || glm::dot(pose_.up, end.up) < 0 ||
                glm::degrees(std::max(angleBetween(look, pose.look), angleBetween(up, pose.up))) > mostDegrees ||
                std::abs(std::lerp(pose_.fov, end.fov, share) - pose.fov) > mostDegrees / 4)
                return false;
        }
        return true;
    }

    void reach(double time) {
        const double middle = (time_ + time) / 2;
        if (middle - time_ < shortestStep || middle >= time || spare_ == 0 || isStraightTo(time)) {
            add(time);
            return;
        }
        --spare_;
        reach(middle);
        reach(time);
    }

    JsonWriter& json_;
    const Shot& shot_;
    const EngineSpace& space_;
    double time_ = 0; ///< Of the last key.
    CameraPose pose_;
    std::size_t spare_ = 200'000; ///< Keys, past which an absurd shot is followed only roughly.
};

} // namespace

void writeTiming(JsonWriter& json, const SceneSpline& spline, const Scene& scene, const EngineSpace& space) {
    if (!isTimed(spline))
        return;
    const Shot shot(spline, scene);
    const Timing& timing = shot.rider().timing();
    json.field("duration", timing.duration()).key("timing").beginArray();
    for (const Timing::Key& key : timing.fewKeys())
        json.value(Vec3(key.time, key.distance * space.unitsPerMetre, key.speed * space.unitsPerMetre));
    json.end();
    if (spline.camera) {
        AimKeys(json.key("camera").beginArray(), shot, space).write();
        json.end();
    }
}

} // namespace batten::io
