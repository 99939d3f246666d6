#include "model/build/follower.h"

#include "model/curve/table_entries.h"

#include <algorithm>

namespace batten {
namespace {

/// Works out only the two entries that are needed.
Frame frameFromTable(const Curve& curve, std::size_t entries, double ratio) {
    const double steps = std::max(1.0, double(entries) - 1);
    const double cell = std::min(std::floor(ratio * steps), steps - 1);
    EntryBaker baker;
    const auto entry = [&](std::size_t index) { return baker.bake(curve, entries, index, index + 1).front(); };
    const SampleRecord before = entry(std::size_t(cell));
    const SampleRecord after = entry(std::size_t(cell) + 1);
    const auto blend = [&](glm::vec3 SampleRecord::*field) {
        return glm::mix(Vec3(before.*field), Vec3(after.*field), ratio * steps - cell);
    };
    const Vec3 tangent = unitOr(blend(&SampleRecord::tangent), glm::normalize(Vec3(before.tangent)));
    return {.position = blend(&SampleRecord::position),
            .tangent = tangent,
            .up = squareTo(tangent, blend(&SampleRecord::up), before.up)};
}

} // namespace

Pose Follower::poseAt(const Curve& curve, double distance) const {
    const double ratio = curve.length() > 0 ? std::clamp(distance / curve.length(), 0.0, 1.0) : 0;
    const Frame frame = tableEntries ? frameFromTable(curve, *tableEntries, ratio) : curve.frameAtDistance(distance);
    const Vec3 position = frame.position + frame.right() * (curve.mirrored() ? -offset.x : offset.x) +
                          frame.up * offset.y + frame.tangent * offset.z;
    return rotate ? Pose{position, frame.tangent, frame.up} : Pose{position};
}

} // namespace batten
