#pragma once

#include "io/gltf/gltf_keys.h"

#include <map>

namespace batten::io {

/// A glTF's cameras, with the keys that KHR_animation_pointer gives their fields of view. tinygltf reads no such keys.
class GltfLenses {
public:
    GltfLenses(const Json& json, const tinygltf::Model& model);

    /// 0 if it is not given.
    double aspect(int camera) const;
    /// Vertical degrees.
    double fov(int camera, double time) const;
    /// Null if it does not zoom.
    const GltfKeys* zoom(int camera) const;

private:
    struct Lens {
        double aspect = 0;
        double fov = CameraRig().fov;
        std::optional<GltfKeys> zoom;
    };

    std::map<int, Lens> lenses_;
};

} // namespace batten::io
