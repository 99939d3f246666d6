#include "io/mesh/gltf_json.h"

#include "io/json/json_writer.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace batten::io {
namespace {

class GltfJsonWriter {
public:
    GltfJsonWriter(Sink& sink, bool binary) : json_(sink), binary_(binary) {}

    void run(const tinygltf::Model& model) {
        json_.beginObject(layout());
        json_.key("asset").beginObject().field("generator", model.asset.generator).field("version", "2.0").end();
        unlessUsual("extensionsUsed", model.extensionsUsed);
        index("scene", model.defaultScene);
        list("scenes", model.scenes, layout());
        list("nodes", model.nodes, layout());
        list("meshes", model.meshes, layout());
        list("cameras", model.cameras, layout());
        list("materials", model.materials, layout());
        list("textures", model.textures, layout());
        list("samplers", model.samplers, layout());
        list("images", model.images, layout());
        list("animations", model.animations, layout());
        list("accessors", model.accessors, layout());
        list("bufferViews", model.bufferViews, layout());
        list("buffers", model.buffers, layout());
        extra("extras", model.extras);
        json_.end();
    }

private:
    JsonWriter::Layout layout() const { return binary_ ? JsonWriter::Layout::Inline : JsonWriter::Layout::Lines; }

    template <typename Value>
    void unlessUsual(std::string_view key, const Value& value, const std::type_identity_t<Value>& usual = {}) {
        if (value != usual)
            json_.field(key, value);
    }

    void index(std::string_view key, int value) { unlessUsual(key, value, -1); }

    template <typename Slot>
    void texture(std::string_view key, const Slot& slot, std::string_view factorKey = {}, double factor = 1) {
        if (slot.index < 0)
            return;
        json_.key(key).beginObject().field("index", slot.index);
        unlessUsual("texCoord", slot.texCoord);
        unlessUsual(factorKey, factor, 1);
        json_.end();
    }

    /// glTF allows no empty list.
    template <typename Item>
    void list(std::string_view key, const std::vector<Item>& items, JsonWriter::Layout itemLayout) {
        if (items.empty())
            return;
        json_.key(key).beginArray(itemLayout);
        for (const Item& item : items) {
            json_.beginObject();
            fields(item);
            json_.end();
        }
        json_.end();
    }

    void extra(std::string_view key, const tinygltf::Value& value) {
        if (value.IsObject()) {
            json_.key(key).beginObject();
            for (const auto& [name, member] : value.Get<tinygltf::Value::Object>())
                extra(name, member);
            json_.end();
        } else if (value.IsString()) {
            json_.field(key, value.Get<std::string>());
        } else if (value.IsBool()) {
            json_.field(key, value.Get<bool>());
        } else if (value.IsReal()) { // With its point, from which importers take a property's type.
            json_.key(key).raw(nlohmann::json(value.Get<double>()).dump());
        }
    }

    void fields(const tinygltf::Scene& scene) {
        json_.field("name", scene.name);
        unlessUsual("nodes", scene.nodes);
    }

    void fields(const tinygltf::Node& node) {
        json_.field("name", node.name);
        index("mesh", node.mesh);
        index("camera", node.camera);
        unlessUsual("children", node.children);
        unlessUsual("translation", node.translation);
        unlessUsual("rotation", node.rotation);
        unlessUsual("scale", node.scale);
        extra("extras", node.extras);
    }

    void fields(const tinygltf::Camera& camera) {
        const tinygltf::PerspectiveCamera& lens = camera.perspective;
        json_.field("name", camera.name).field("type", "perspective").key("perspective").beginObject();
        json_.field("aspectRatio", lens.aspectRatio).field("yfov", lens.yfov);
        json_.field("znear", lens.znear).field("zfar", lens.zfar).end();
    }

    void fields(const tinygltf::Mesh& mesh) {
        json_.field("name", mesh.name);
        list("primitives", mesh.primitives, JsonWriter::Layout::Inline);
    }

    void fields(const tinygltf::Primitive& primitive) {
        json_.field("mode", primitive.mode).key("attributes").beginObject();
        for (const auto& [name, accessor] : primitive.attributes)
            json_.field(name, accessor);
        json_.end();
        index("indices", primitive.indices);
        index("material", primitive.material);
    }

    void fields(const tinygltf::Material& material) {
        json_.field("name", material.name);
        unlessUsual("doubleSided", material.doubleSided);
        unlessUsual("alphaMode", material.alphaMode, "OPAQUE");
        unlessUsual("alphaCutoff", material.alphaCutoff, 0.5);
        if (!material.emissiveFactor.empty())
            unlessUsual("emissiveFactor", material.emissiveFactor, {0, 0, 0});
        texture("normalTexture", material.normalTexture, "scale", material.normalTexture.scale);
        texture("occlusionTexture", material.occlusionTexture, "strength", material.occlusionTexture.strength);
        const tinygltf::PbrMetallicRoughness& pbr = material.pbrMetallicRoughness;
        json_.key("pbrMetallicRoughness").beginObject();
        unlessUsual("baseColorFactor", pbr.baseColorFactor, {1, 1, 1, 1});
        texture("baseColorTexture", pbr.baseColorTexture);
        unlessUsual("metallicFactor", pbr.metallicFactor, 1);
        unlessUsual("roughnessFactor", pbr.roughnessFactor, 1);
        texture("metallicRoughnessTexture", pbr.metallicRoughnessTexture);
        json_.end();
    }

    void fields(const tinygltf::Texture& texture) {
        index("source", texture.source);
        index("sampler", texture.sampler);
    }

    void fields(const tinygltf::Sampler& sampler) {
        unlessUsual("magFilter", sampler.magFilter);
        unlessUsual("minFilter", sampler.minFilter);
        json_.field("wrapS", sampler.wrapS).field("wrapT", sampler.wrapT);
    }

    void fields(const tinygltf::Image& image) {
        json_.field("name", image.name).field("mimeType", image.mimeType).field("bufferView", image.bufferView);
    }

    void fields(const tinygltf::Animation& animation) {
        json_.field("name", animation.name);
        list("channels", animation.channels, JsonWriter::Layout::Inline);
        list("samplers", animation.samplers, JsonWriter::Layout::Inline);
    }

    /// A path that starts with a slash points into the file.
    void fields(const tinygltf::AnimationChannel& channel) {
        json_.field("sampler", channel.sampler).key("target").beginObject();
        if (channel.target_path.starts_with('/')) {
            json_.field("path", "pointer").key("extensions").beginObject().key("KHR_animation_pointer").beginObject();
            json_.field("pointer", channel.target_path).end().end();
        } else {
            json_.field("node", channel.target_node).field("path", channel.target_path);
        }
        json_.end();
    }

    void fields(const tinygltf::AnimationSampler& sampler) {
        json_.field("input", sampler.input).field("output", sampler.output);
        json_.field("interpolation", sampler.interpolation);
    }

    void fields(const tinygltf::Accessor& accessor) {
        json_.field("bufferView", accessor.bufferView).field("componentType", accessor.componentType);
        json_.field("type", accessor.type == TINYGLTF_TYPE_SCALAR ? "SCALAR" : fmt::format("VEC{}", accessor.type));
        json_.field("count", accessor.count);
        unlessUsual("min", accessor.minValues);
        unlessUsual("max", accessor.maxValues);
    }

    void fields(const tinygltf::BufferView& view) {
        json_.field("buffer", view.buffer).field("byteLength", view.byteLength);
        unlessUsual("byteOffset", view.byteOffset);
        unlessUsual("target", view.target);
    }

    void fields(const tinygltf::Buffer& buffer) {
        json_.field("byteLength", buffer.data.size());
        if (binary_)
            return;
        const auto* bytes = reinterpret_cast<const char*>(buffer.data.data());
        json_.field("uri", "data:application/octet-stream;base64," +
                               QByteArray::fromRawData(bytes, std::ssize(buffer.data)).toBase64().toStdString());
    }

    JsonWriter json_;
    bool binary_;
};

} // namespace

std::string gltfJson(const tinygltf::Model& model, bool binary) {
    Sink sink;
    GltfJsonWriter(sink, binary).run(model);
    return sink.take();
}

} // namespace batten::io
