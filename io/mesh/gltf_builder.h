#pragma once

#include "io/mesh/gltf_json.h"
#include "io/mesh/mesh_scene.h"

namespace batten::io {

/// Fills a glTF file. Each `add` returns the index of what it added. Of tinygltf's structures, only the fields that
/// gltf_json.cpp names are written.
class GltfBuilder {
public:
    GltfContents& model() { return model_; }

    /// Floats, `components` to an element. `target` is a TINYGLTF_TARGET, or 0 for an animation's data.
    int addFloats(std::span<const float> values, int components, int target = TINYGLTF_TARGET_ARRAY_BUFFER);
    /// The same for floats that are not kept. Before anything else is added, `supply` takes what writes them again.
    int promiseFloats(std::span<const float> values, int components, int target = TINYGLTF_TARGET_ARRAY_BUFFER);
    void supply(std::function<void(Sink&)> write) { model_.buffer.push_back(std::move(write)); }
    /// A root of the scene if it has no parent.
    int addNode(const std::string& name, const Copy& placing = {}, std::optional<int> parent = {}, int mesh = -1);
    /// Sets the node's `extras.batten`. No arrays may go there, since Assimp aborts at them.
    void setExtras(int node, const tinygltf::Value::Object& own);
    int addMesh(const std::string& name, const std::vector<tinygltf::Primitive>& primitives);

    /// Adds the materials and meshes, so that their indices are the same as in `scene`. Call it first.
    void addMeshes(const MeshScene& scene, const Progress& progress);

    /// Returns the bytes written. Throws an Error if the result is too large for the format.
    std::size_t write(Sink& sink, bool binary);

private:
    int promiseView(std::size_t length, int target);
    void keep(std::span<const std::byte> bytes);
    int addView(std::span<const std::byte> bytes, int target);
    int addIndices(const Mesh& mesh);
    int addTexture(const std::shared_ptr<const Texture>& texture, const MeshScene& scene);
    /// None for the sampling that glTF assumes.
    int addSampler(const Sampling& sampling);
    void addMaterial(const Material& material, const MeshScene& scene);
    tinygltf::Primitive primitiveOf(const Submesh& submesh, std::size_t material, const MeshScene& scene);

    GltfContents model_;
    std::map<const Texture*, int> textures_;
    std::map<Sampling, int> samplers_;
};

} // namespace batten::io
