#pragma once

#include "io/sink.h"
#include "model/build/build.h"

#include <map>

namespace batten::io {

/// One material's share of a mesh.
struct GodotSurface {
    const Mesh* mesh = nullptr;
    std::string material; ///< As `GodotResources::material` returned it.
    int tangentUvSet = 0;
    /// Coarser lists of indices, with the metres that each is off by. Godot shows one when that is under a pixel.
    std::vector<std::pair<float, std::vector<std::uint32_t>>> levels;
};

/// Writes the sub-resources of a Godot 4 scene of format 4. Each function returns the value that refers to its own.
class GodotResources {
public:
    explicit GodotResources(Sink& sink) : sink_(sink) {}

    /// A `painted` one is multiplied by the vertices' colours. Its roughness and occlusion maps are as in glTF.
    std::string material(const Material& material, bool painted, const Vec2& repeats = Vec2(1));
    /// `lightmapSize` is texels on a side, or 0.
    std::string mesh(std::string_view name, std::span<const GodotSurface> surfaces, int lightmapSize);
    std::string multiMesh(const std::string& mesh, std::span<const Copy> copies);
    /// Solid from both sides.
    std::string triangleShape(const Mesh& mesh);
    /// Rows of samples one unit apart, about the shape's origin.
    std::string heightShape(const glm::ivec2& size, std::span<const float> heights);

private:
    std::string begin(std::string_view type);
    std::string texture(const std::shared_ptr<const Texture>& texture, bool isNormalMap);
    void writeSurface(const GodotSurface& surface);
    void writeBytes(std::string_view bytes);
    void writeIndices(std::span<const std::uint32_t> indices, std::size_t vertexCount);

    Sink& sink_;
    std::size_t count_ = 0;
    std::map<std::pair<std::shared_ptr<const Texture>, bool>, std::string> textures_;
};

/// The heading of a node, and its transform. `parent` is a path from the root, which is ".".
void writeGodotNode(Sink& sink, std::string_view name, std::string_view type, std::string_view parent,
                    const Copy& placing = {});
/// The property that holds a box.
std::string godotBox(const Box& box);

} // namespace batten::io
