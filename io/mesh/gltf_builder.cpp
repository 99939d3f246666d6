#include "io/mesh/gltf_builder.h"

#include "io/gltf/glb_container.h"
#include "io/mesh/uv_tangents.h"
#include "model/base/thread_progress.h"

#include <glm/gtc/type_ptr.hpp>

#include <array>

namespace batten::io {
namespace {

template <int Size>
std::vector<float> floatsOf(const Mesh& mesh, glm::vec<Size, float> Vertex::*member) {
    std::vector<float> floats;
    floats.reserve(mesh.vertices.size() * Size);
    for (const Vertex& vertex : mesh.vertices)
        floats.insert(floats.end(), glm::value_ptr(vertex.*member), glm::value_ptr(vertex.*member) + Size);
    return floats;
}

template <int Size>
std::span<const float> floatsIn(const std::vector<glm::vec<Size, float>>& values) {
    return {glm::value_ptr(values.front()), values.size() * Size};
}

void requireFitsGltf(std::size_t bytes, std::size_t limit) {
    if (bytes >= limit)
        throw Error(
            Text::tr("the glTF file would be over its limit of {0} GiB; export fewer splines at once", limit >> 30));
}

} // namespace

int GltfBuilder::promiseView(std::size_t length, int target) {
    constexpr std::array<std::byte, 3> zeros{};
    const std::size_t padding = (4 - model_.bufferBytes() % 4) % 4;
    if (padding > 0)
        keep(std::span(zeros).first(padding));
    model_.views.push_back({model_.bufferBytes() + padding, length, target});
    return static_cast<int>(model_.views.size() - 1);
}

void GltfBuilder::keep(std::span<const std::byte> bytes) {
    chanceToCancel();
    supply([kept = std::vector(bytes.begin(), bytes.end())](Sink& sink) { sink.writeRecords<std::byte>(kept); });
}

int GltfBuilder::addView(std::span<const std::byte> bytes, int target) {
    const int view = promiseView(bytes.size(), target);
    keep(bytes);
    return view;
}

int GltfBuilder::promiseFloats(std::span<const float> values, int components, int target) {
    const auto size = static_cast<std::size_t>(components);
    GltfContents::Accessor accessor{
        .view = promiseView(values.size_bytes(), target), .components = components, .count = values.size() / size};
    accessor.low.fill(std::numeric_limits<float>::infinity());
    accessor.high.fill(-std::numeric_limits<float>::infinity());
    for (std::size_t first = 0; first < values.size(); first += size) {
        for (std::size_t i = 0; i < size; ++i) {
            accessor.low[i] = std::min(accessor.low[i], values[first + i]);
            accessor.high[i] = std::max(accessor.high[i], values[first + i]);
        }
    }
    model_.accessors.push_back(accessor);
    return static_cast<int>(model_.accessors.size() - 1);
}

int GltfBuilder::addFloats(std::span<const float> values, int components, int target) {
    const int accessor = promiseFloats(values, components, target);
    keep(std::as_bytes(values));
    return accessor;
}

int GltfBuilder::addIndices(const Mesh& mesh) {
    constexpr int target = TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER;
    GltfContents::Accessor& accessor = model_.accessors.emplace_back();
    accessor.count = mesh.indices.size();
    // The index 65,535 would restart the primitive.
    if (mesh.vertices.size() <= std::numeric_limits<std::uint16_t>::max()) {
        const std::vector<std::uint16_t> narrow(mesh.indices.begin(), mesh.indices.end());
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
        accessor.view = addView(std::as_bytes(std::span(narrow)), target);
    } else {
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
        accessor.view = addView(std::as_bytes(std::span(mesh.indices)), target);
    }
    return static_cast<int>(model_.accessors.size() - 1);
}

int GltfBuilder::addNode(const std::string& name, const Copy& placing, std::optional<int> parent, int mesh) {
    chanceToCancel();
    const auto index = static_cast<int>(model_.nodes.size());
    model_.nodes.push_back({name, placing, mesh});
    (parent ? model_.nodes[static_cast<std::size_t>(*parent)].children : model_.roots).push_back(index);
    return index;
}

void GltfBuilder::setExtras(int node, const tinygltf::Value::Object& own) {
    using tinygltf::Value;
    model_.nodes[static_cast<std::size_t>(node)].extras = asGltfJson(Value(Value::Object{{"batten", Value(own)}}));
}

int GltfBuilder::addMesh(const std::string& name, const std::vector<tinygltf::Primitive>& primitives) {
    model_.meshes.push_back({name, asGltfJson(primitives)});
    return static_cast<int>(model_.meshes.size() - 1);
}

int GltfBuilder::addTexture(const std::shared_ptr<const Texture>& texture, const MeshScene& scene) {
    if (!texture)
        return -1;
    const auto [entry, isNew] = textures_.try_emplace(texture.get(), static_cast<int>(model_.textures.size()));
    if (isNew) {
        tinygltf::Image& image = model_.images.emplace_back();
        const std::string& file = scene.imageNames.at(texture);
        image.name = file.substr(0, file.rfind('.'));
        image.mimeType = texture->isPng() ? "image/png" : "image/jpeg";
        image.bufferView = addView(std::as_bytes(std::span(texture->bytes)), 0);
        model_.textures.emplace_back().source = entry->second;
        model_.textures.back().sampler = addSampler(texture->sampling);
    }
    return entry->second;
}

int GltfBuilder::addSampler(const Sampling& sampling) {
    const Sampling wanted{sampling.magFilter, sampling.minFilter, sampling.wrapU, sampling.wrapV};
    if (wanted == Sampling())
        return -1;
    const auto [entry, isNew] = samplers_.try_emplace(wanted, static_cast<int>(model_.samplers.size()));
    if (isNew) {
        tinygltf::Sampler& sampler = model_.samplers.emplace_back();
        sampler.magFilter = wanted.magFilter;
        sampler.minFilter = wanted.minFilter;
        sampler.wrapS = wanted.wrapU;
        sampler.wrapT = wanted.wrapV;
    }
    return entry->second;
}

void GltfBuilder::addMaterial(const Material& material, const MeshScene& scene) {
    tinygltf::Material& out = model_.materials.emplace_back();
    out.name = material.name;
    out.doubleSided = material.doubleSided;
    out.alphaMode = material.alphaCutoff ? "MASK" : material.blended ? "BLEND" : "OPAQUE";
    out.alphaCutoff = material.alphaCutoff.value_or(out.alphaCutoff);
    out.emissiveFactor = {material.emission.r, material.emission.g, material.emission.b};
    const auto use = [&](auto& slot, const std::shared_ptr<const Texture>& texture) {
        slot.index = addTexture(texture, scene);
        slot.texCoord = texture ? texture->sampling.uvSet : 0;
    };
    use(out.normalTexture, material.normalMap);
    out.normalTexture.scale = material.normalScale;
    tinygltf::PbrMetallicRoughness& pbr = out.pbrMetallicRoughness;
    pbr.baseColorFactor = {material.color.r, material.color.g, material.color.b, material.color.a};
    use(pbr.baseColorTexture, material.texture);
    pbr.metallicFactor = material.metallic;
    pbr.roughnessFactor = material.roughness;
    use(pbr.metallicRoughnessTexture, material.metallicRoughnessMap);
    use(out.occlusionTexture, material.occlusionMap);
    out.occlusionTexture.strength = material.occlusionStrength;
}

tinygltf::Primitive GltfBuilder::primitiveOf(const Submesh& submesh, std::size_t material, const MeshScene& scene) {
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = static_cast<int>(material);
    primitive.attributes["POSITION"] = addFloats(floatsOf(submesh.mesh, &Vertex::position), 3);
    primitive.attributes["NORMAL"] = addFloats(floatsOf(submesh.mesh, &Vertex::normal), 3);
    primitive.attributes["TEXCOORD_0"] = addFloats(floatsOf(submesh.mesh, &Vertex::uv), 2);
    if (!submesh.mesh.secondUvs.empty())
        primitive.attributes["TEXCOORD_1"] = addFloats(floatsIn(submesh.mesh.secondUvs), 2);
    // Blender would make two of a material that only some of its meshes have colours for.
    if (!submesh.mesh.colors.empty())
        primitive.attributes["COLOR_0"] = addFloats(floatsIn(submesh.mesh.colors), 4);
    else if (scene.paintedMaterials.contains(material))
        primitive.attributes["COLOR_0"] = addFloats(std::vector(submesh.mesh.vertices.size() * 4, 1.0F), 4);
    if (const auto& normalMap = submesh.material.normalMap)
        primitive.attributes["TANGENT"] = addFloats(floatsIn(uvTangents(submesh.mesh, normalMap->sampling.uvSet)), 4);
    primitive.indices = addIndices(submesh.mesh);
    return primitive;
}

void GltfBuilder::addMeshes(const MeshScene& scene, const Progress& progress) {
    for (const Material& material : scene.materials)
        addMaterial(material, scene);
    for (const SharedMesh& mesh : scene.meshes) {
        report(progress, double(model_.meshes.size()) / double(scene.meshes.size()));
        std::vector<tinygltf::Primitive> primitives;
        for (std::size_t submesh = 0; submesh < mesh.materials.size(); ++submesh)
            primitives.push_back(primitiveOf(mesh.model->submeshes[submesh], mesh.materials[submesh], scene));
        addMesh(mesh.name, primitives);
    }
}

std::size_t GltfBuilder::write(Sink& sink, bool binary) {
    const std::size_t dataBytes = model_.bufferBytes();
    // GLB counts its bytes in 32 bits, and so do readers for the text of a buffer.
    requireFitsGltf(dataBytes, std::size_t{binary ? 4U : 2U} << 30);
    const auto writeJson = [&] { return writeGltfJson(std::bind_front(&Sink::write, &sink), model_, binary); };
    if (!binary)
        return writeJson();

    const GlbChunk json{writeGltfJson([](std::string_view) {}, model_, binary), writeJson};
    const GlbChunk data{dataBytes, [&] { model_.writeBuffer(sink); }};
    const std::size_t size = glbBytes(json, data);
    requireFitsGltf(size, std::size_t{4} << 30);
    writeGlbContainer(sink, json, data);
    return size;
}

} // namespace batten::io
