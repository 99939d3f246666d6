#include "io/assimp/program/node_paths.h"

#include "io/assimp/program/scene_file.h"
#include "io/import/pen.h"
#include "model/curve/size_limits.h"

#include <algorithm>

namespace batten::io::assimp {
namespace {

Vec3 keyValue(const aiVectorKey& key) {
    return toVec3(key.mValue);
}

Quat keyValue(const aiQuatKey& key) {
    return glm::normalize(Quat(key.mValue.w, key.mValue.x, key.mValue.y, key.mValue.z));
}

template <typename Key, typename Value>
Value valueAtTime(std::span<Key> keys, double time, const Value& otherwise) {
    if (keys.empty())
        return otherwise;
    const auto after =
        std::partition_point(keys.begin(), keys.end(), [&](const Key& key) { return key.mTime <= time; });
    if (after == keys.begin() || after == keys.end())
        return keyValue(after == keys.begin() ? keys.front() : keys.back());
    const Key& before = *std::prev(after);
    const double share = (time - before.mTime) / (after->mTime - before.mTime);
    if constexpr (std::is_same_v<Value, Quat>)
        return glm::slerp(keyValue(before), keyValue(*after), share);
    else
        return glm::mix(keyValue(before), keyValue(*after), share);
}

/// A child swings on an arc while its parent turns, so times are added until the steps are small.
void addTurningTimes(std::span<const aiQuatKey> keys, std::vector<double>& times) {
    for (std::size_t i = 0; i + 1 < keys.size(); ++i) {
        const double turn = 2 * std::acos(std::min(1.0, std::abs(glm::dot(keyValue(keys[i]), keyValue(keys[i + 1])))));
        const int steps = turn > 1e-6 ? int(std::ceil(glm::degrees(turn) / 5)) : 0;
        for (int step = 0; steps > 0 && step <= steps; ++step)
            times.push_back(std::lerp(keys[i].mTime, keys[i + 1].mTime, double(step) / steps));
    }
}

} // namespace

NodePaths::NodePaths(const aiAnimation& animation, const Mat4& root)
    : name_(animation.mName.C_Str()), root_(root),
      ticksInSecond_(animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 1) {
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels))
        channels_[channel->mNodeName.C_Str()] = channel;
}

const aiNodeAnim* NodePaths::channelOf(const aiNode& node) const {
    const auto found = channels_.find(node.mName.C_Str());
    return found == channels_.end() ? nullptr : found->second;
}

std::vector<double> NodePaths::timesOf(const aiNode& node) const {
    std::vector<double> times;
    for (const aiNode* above = &node; above->mParent; above = above->mParent) {
        const aiNodeAnim* channel = channelOf(*above);
        if (!channel)
            continue;
        for (const auto keys : {std::span(channel->mPositionKeys, channel->mNumPositionKeys),
                                std::span(channel->mScalingKeys, above == &node ? 0 : channel->mNumScalingKeys)}) {
            // A single key only says where something rests.
            for (std::size_t i = 0; keys.size() > 1 && i < keys.size(); ++i)
                times.push_back(keys[i].mTime);
        }
        if (above != &node)
            addTurningTimes({channel->mRotationKeys, channel->mNumRotationKeys}, times);
    }
    std::erase_if(times, [](double time) { return !std::isfinite(time); });
    std::sort(times.begin(), times.end());
    times.erase(std::unique(times.begin(), times.end()), times.end());
    requirePointRoom(times.size());
    return times;
}

Mat4 NodePaths::toWorld(const aiNode& node, double time) const {
    if (!node.mParent)
        return root_;
    Mat4 local = toMat4(node.mTransformation);
    if (const aiNodeAnim* channel = channelOf(node)) {
        local =
            Transform{valueAtTime(std::span(channel->mPositionKeys, channel->mNumPositionKeys), time, Vec3(local[3])),
                      valueAtTime(std::span(channel->mRotationKeys, channel->mNumRotationKeys), time, Quat(1, 0, 0, 0)),
                      valueAtTime(std::span(channel->mScalingKeys, channel->mNumScalingKeys), time, Vec3(1))}
                .matrix();
    }
    return toWorld(*node.mParent, time) * local;
}

std::vector<Vec3> NodePaths::pathOf(const aiNode& node) const {
    std::vector<Vec3> path;
    for (const double time : timesOf(node))
        path.emplace_back(toWorld(node, time)[3]);
    return !path.empty() && pathIfMoving(polyline(path)) ? path : std::vector<Vec3>();
}

std::vector<ViewAt> NodePaths::viewsOf(const aiNode& node, const Vec3& look, double fov) const {
    std::vector<double> times;
    const auto addTimes = [&](const auto* keys, unsigned count) {
        for (unsigned i = 0; count > 1 && i < count; ++i)
            times.push_back(keys[i].mTime / ticksInSecond_);
    };
    for (const aiNode* above = &node; above->mParent; above = above->mParent) {
        if (const aiNodeAnim* channel = channelOf(*above)) {
            addTimes(channel->mPositionKeys, channel->mNumPositionKeys);
            addTimes(channel->mRotationKeys, channel->mNumRotationKeys);
        }
    }
    std::vector<ViewAt> views;
    for (const double time : viewTimes(std::move(times)))
        views.push_back(viewThrough(toWorld(node, time * ticksInSecond_), look, axisY, time, fov));
    return views;
}

} // namespace batten::io::assimp
