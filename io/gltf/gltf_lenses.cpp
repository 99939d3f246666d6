#include "io/gltf/gltf_lenses.h"

namespace batten::io {
namespace {

/// Null where there is nothing.
const Json& jsonAt(const Json& json, std::string_view path) {
    static const Json nothing;
    const Json::json_pointer pointer{std::string(path)};
    return json.contains(pointer) ? json.at(pointer) : nothing;
}

} // namespace

GltfLenses::GltfLenses(const Json& json, const tinygltf::Model& model) {
    std::map<std::string, Lens*> byPointer;
    for (int index = 0; const Json& camera : jsonAt(json, "/cameras")) {
        Lens& lens = *(byPointer[fmt::format("/cameras/{}/perspective/yfov", index)] = &lenses_[index]);
        if (const Json& radians = jsonAt(camera, "/perspective/yfov"); radians.is_number())
            lens.fov = glm::degrees(radians.get<double>());
        if (const Json& aspect = jsonAt(camera, "/perspective/aspectRatio"); aspect.is_number())
            lens.aspect = aspect.get<double>();
        ++index;
    }
    for (std::size_t index = 0; index < model.animations.size(); ++index) {
        for (const Json& channel : jsonAt(json, fmt::format("/animations/{}/channels", index))) {
            const Json& pointer = jsonAt(channel, "/target/extensions/KHR_animation_pointer/pointer");
            const Json& sampler = jsonAt(channel, "/sampler");
            const auto found = byPointer.find(pointer.is_string() ? pointer.get<std::string>() : "");
            if (found == byPointer.end() || !sampler.is_number_integer() || found->second->zoom)
                continue;
            GltfKeys keys(model, gltfItem(model.animations[index].samplers, sampler.get<int>(), "samplers"),
                          TINYGLTF_TYPE_SCALAR);
            if (!keys.times().empty())
                found->second->zoom = std::move(keys);
        }
    }
}

double GltfLenses::aspect(int camera) const {
    return lenses_.contains(camera) ? lenses_.at(camera).aspect : 0;
}

double GltfLenses::fov(int camera, double time) const {
    if (const GltfKeys* keys = zoom(camera))
        return glm::degrees(keys->at(time, time).x);
    return lenses_.contains(camera) ? lenses_.at(camera).fov : Lens().fov;
}

const GltfKeys* GltfLenses::zoom(int camera) const {
    return lenses_.contains(camera) && lenses_.at(camera).zoom ? &*lenses_.at(camera).zoom : nullptr;
}

} // namespace batten::io
