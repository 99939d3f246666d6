#include "io/mesh/gltf_json.h"

#include "io/json/json_writer.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace batten::io {
namespace {

class GltfJsonWriter {
public:
    GltfJsonWriter(Sink& sink, bool binary) : sink_(sink), json_(sink), binary_(binary) {}

    void run(const GltfContents& model) {
        json_.beginObject(layout());
        json_.key("asset").beginObject().field("generator", "Batten").field("version", "2.0");
        if (!model.copyright.empty())
            json_.field("copyright", model.copyright);
        json_.end();
        unlessEmpty("extensionsUsed", model.extensionsUsed);
        json_.field("scene", 0).key("scenes").beginArray(layout()).beginObject().field("name", "Scene");
        unlessEmpty("nodes", model.roots);
        json_.end().end();
        list("nodes", model.nodes, layout());
        list("meshes", model.meshes, layout());
        list("cameras", model.cameras, layout());
        list("materials", model.materials, layout());
        list("textures", model.textures, layout());
        list("samplers", model.samplers, layout());
        list("images", model.images, layout());
        list("animations", model.animations, layout());
        list("accessors", model.accessors, layout());
        list("bufferViews", model.views, layout());
        if (!model.views.empty())
            buffers(model);
        extras(model.extras);
        json_.end();
    }

    void run(const std::vector<tinygltf::Primitive>& primitives) { items(primitives, JsonWriter::Layout::Inline); }

    void run(const tinygltf::Value& value) {
        if (value.IsObject()) {
            json_.beginObject();
            for (const auto& [name, member] : value.Get<tinygltf::Value::Object>()) {
                json_.key(name);
                run(member);
            }
            json_.end();
        } else if (value.IsString()) {
            json_.value(value.Get<std::string>());
        } else if (value.IsBool()) {
            json_.value(value.Get<bool>());
        } else { // With its point, from which importers take a property's type.
            json_.raw(nlohmann::json(value.GetNumberAsDouble()).dump());
        }
    }

private:
    JsonWriter::Layout layout() const { return binary_ ? JsonWriter::Layout::Inline : JsonWriter::Layout::Lines; }

    template <typename Value>
    void unlessUsual(std::string_view key, const Value& value, const std::type_identity_t<Value>& usual = {}) {
        if (value != usual)
            json_.field(key, value);
    }

    template <typename Item>
    void unlessEmpty(std::string_view key, const std::vector<Item>& values) {
        if (!values.empty())
            json_.field(key, values);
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
    template <typename Items>
    void list(std::string_view key, const Items& all, JsonWriter::Layout itemLayout) {
        if (all.empty())
            return;
        json_.key(key);
        items(all, itemLayout);
    }

    template <typename Items>
    void items(const Items& all, JsonWriter::Layout itemLayout) {
        json_.beginArray(itemLayout);
        for (const auto& item : all) {
            json_.beginObject();
            fields(item);
            json_.end();
        }
        json_.end();
    }

    void extras(const std::string& text) {
        if (!text.empty())
            json_.key("extras").raw(text);
    }

    void fields(const GltfContents::Node& node) {
        json_.field("name", node.name);
        index("mesh", node.mesh);
        index("camera", node.camera);
        unlessEmpty("children", node.children);
        const auto& [position, rotation, scale] = node.placing;
        unlessUsual("translation", position, Vec3(0));
        if (rotation != Copy().rotation)
            json_.field("rotation", glm::clamp(Vec4(rotation.x, rotation.y, rotation.z, rotation.w), -1.0, 1.0));
        unlessUsual("scale", scale, Vec3(1));
        extras(node.extras);
    }

    void fields(const tinygltf::Camera& camera) {
        const tinygltf::PerspectiveCamera& lens = camera.perspective;
        json_.field("name", camera.name).field("type", "perspective").key("perspective").beginObject();
        json_.field("aspectRatio", lens.aspectRatio).field("yfov", lens.yfov);
        json_.field("znear", lens.znear).field("zfar", lens.zfar).end();
    }

    void fields(const GltfContents::Mesh& mesh) {
        json_.field("name", mesh.name);
        if (mesh.primitives != "[]")
            json_.key("primitives").raw(mesh.primitives);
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

    void fields(const GltfContents::Accessor& accessor) {
        constexpr std::array types{"SCALAR", "VEC2", "VEC3", "VEC4"};
        json_.field("bufferView", accessor.view).field("componentType", accessor.componentType);
        json_.field("type", types.at(std::size_t(accessor.components - 1))).field("count", accessor.count);
        if (accessor.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT)
            return;
        for (const auto& [key, bound] : {std::pair{"min", accessor.low}, {"max", accessor.high}}) {
            json_.key(key).beginArray();
            for (const float value : std::span(bound).first(std::size_t(accessor.components)))
                json_.value(double(value));
            json_.end();
        }
    }

    void fields(const GltfContents::View& view) {
        json_.field("buffer", 0).field("byteLength", view.length);
        unlessUsual("byteOffset", view.offset);
        unlessUsual("target", view.target);
    }

    void buffers(const GltfContents& model) {
        json_.key("buffers").beginArray(layout()).beginObject().field("byteLength", model.bufferBytes());
        if (!binary_) {
            json_.key("uri").raw("\"data:application/octet-stream;base64,");
            QByteArray waiting;
            const auto encode = [&](qsizetype count) {
                sink_.write(waiting.first(count).toBase64().toStdString());
                waiting.remove(0, count);
            };
            Sink bytes([&](std::string_view block) { encode(waiting.append(QByteArrayView(block)).size() / 3 * 3); });
            model.writeBuffer(bytes);
            bytes.flush();
            encode(waiting.size());
            sink_.write("\"");
        }
        json_.end().end();
    }

    Sink& sink_;
    JsonWriter json_;
    bool binary_;
};

template <typename Value>
std::string inlineGltfJson(const Value& value) {
    Sink sink;
    GltfJsonWriter(sink, true).run(value);
    std::string text = sink.take();
    text.pop_back(); // The end of the line.
    return text;
}

} // namespace

void GltfContents::writeBuffer(Sink& sink) const {
    for (const auto& writePiece : buffer)
        writePiece(sink);
}

std::string asGltfJson(const tinygltf::Value& extras) {
    return inlineGltfJson(extras);
}

std::string asGltfJson(const std::vector<tinygltf::Primitive>& primitives) {
    return inlineGltfJson(primitives);
}

std::size_t writeGltfJson(const Sink::Drain& drain, const GltfContents& contents, bool binary) {
    std::size_t bytes = 0;
    Sink sink([&](std::string_view block) {
        bytes += block.size();
        drain(block);
    });
    GltfJsonWriter(sink, binary).run(contents);
    sink.flush();
    return bytes;
}

} // namespace batten::io
