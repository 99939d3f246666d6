#pragma once

#include "io/gltf/gltf_input.h"
#include "model/curve/spline.h"

namespace batten::io {

/// The keys of one animated translation, rotation, scale or number.
class GltfKeys {
public:
    /// Throws an Error if the times and the values do not pair up. `type` is a TINYGLTF_TYPE; four numbers are a
    /// rotation.
    GltfKeys(const tinygltf::Model& model, const tinygltf::AnimationSampler& sampler, int type);

    const std::vector<double>& times() const { return times_; }
    bool changes() const { return changes_; }

    /// Takes the keys on either side of `from`, so that a step at `time` itself is not taken yet. Needs a key.
    Vec4 at(double time, double from) const;
    /// Exactly the curve that a translation follows. Needs a key.
    Spline path() const;

private:
    const Vec4& value(std::size_t key) const { return values_[cubic_ ? 3 * key + 1 : key]; }

    std::vector<double> times_;
    std::vector<Vec4> values_; ///< A cubic key is its arriving velocity, its value and its leaving velocity.
    bool isRotation_;
    bool cubic_;
    bool steps_;
    bool changes_ = false;
};

/// glTF puts w last.
inline Quat gltfRotation(const Vec4& v) {
    return glm::normalize(Quat(v.w, v.x, v.y, v.z));
}

} // namespace batten::io
