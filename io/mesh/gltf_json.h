#pragma once

#include "io/sink.h"
#include "model/build/build.h"

#include <tiny_gltf.h>

#include <array>
#include <deque>

namespace batten::io {

/// What Batten fills in of a glTF file with one scene and one buffer. The things of which there may be millions are
/// held in a tenth of the room that tinygltf gives them.
struct GltfContents {
    struct Node {
        std::string name;
        Copy placing;
        int mesh = -1;
        int camera = -1;
        std::vector<int> children;
        std::string extras; ///< JSON, or empty.
    };
    struct Mesh {
        std::string name;
        std::string primitives; ///< JSON.
    };
    struct Accessor {
        int view = 0;
        int componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
        int components = 1;
        std::size_t count = 0;
        std::array<float, 4> low{}; ///< Both are written only for floats.
        std::array<float, 4> high{};
    };
    struct View {
        std::size_t offset = 0;
        std::size_t length = 0;
        int target = 0;
    };

    std::string copyright;
    std::vector<int> roots;
    std::deque<Node> nodes;
    std::deque<Mesh> meshes;
    std::deque<Accessor> accessors;
    std::deque<View> views;
    std::vector<tinygltf::Camera> cameras;
    std::vector<tinygltf::Material> materials;
    std::vector<tinygltf::Texture> textures;
    std::vector<tinygltf::Sampler> samplers;
    std::vector<tinygltf::Image> images;
    std::vector<tinygltf::Animation> animations;
    std::vector<std::string> extensionsUsed;
    std::string extras; ///< JSON, or empty.

    std::deque<std::function<void(Sink&)>> buffer; ///< Each writes the next piece of it.

    std::size_t bufferBytes() const { return views.empty() ? 0 : views.back().offset + views.back().length; }
    void writeBuffer(Sink& sink) const;
};

std::string asGltfJson(const tinygltf::Value& extras);
std::string asGltfJson(const std::vector<tinygltf::Primitive>& primitives);

/// With the buffer inside it, unless it is for a `binary` file. Returns the bytes written. tinygltf's own writer first
/// builds a tree many times this size, and aborts the program if memory runs out there.
std::size_t writeGltfJson(const Sink::Drain& drain, const GltfContents& contents, bool binary);

} // namespace batten::io
