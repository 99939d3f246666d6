#include "io/godot/godot_resources.h"

#include "io/godot/godot_texture.h"
#include "io/godot/godot_values.h"
#include "io/mesh/mesh_scene.h"
#include "io/mesh/uv_tangents.h"

#include <QByteArray>

#include <glm/gtc/type_precision.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <utility>

namespace batten::io {
namespace {

/// Bits of Godot's Mesh.ArrayFormat.
struct GodotArrays {
    static constexpr std::uint64_t positionsNormalsTangents = 7;
    static constexpr std::uint64_t colors = 8;
    static constexpr std::uint64_t uvs = 16;
    static constexpr std::uint64_t secondUvs = 32;
    static constexpr std::uint64_t indices = 1 << 12;
    static constexpr std::uint64_t version2 = std::uint64_t{1} << 35;
};

/// Godot's front faces are clockwise.
std::uint32_t clockwiseCorner(std::span<const std::uint32_t> indices, std::size_t i) {
    return indices[i - i % 3 + (3 - i % 3) % 3];
}

/// A direction on the unit square, as an octahedron unfolds.
glm::vec2 octahedral(glm::vec3 direction) {
    direction /= std::max(std::abs(direction.x) + std::abs(direction.y) + std::abs(direction.z), 1e-20F);
    const glm::vec2 signs(direction.x < 0 ? -1 : 1, direction.y < 0 ? -1 : 1);
    const glm::vec2 folded = (1.0F - glm::abs(glm::vec2(direction.y, direction.x))) * signs;
    return (direction.z < 0 ? folded : glm::vec2(direction)) * 0.5F + 0.5F;
}

/// The tangent's handedness picks a half of the square.
glm::u16vec4 packedDirections(const glm::vec3& normal, const glm::vec4& tangent) {
    glm::vec2 along = octahedral(tangent);
    along.y = 0.5F + std::copysign(std::max(along.y, 0x1p-15F) / 2, tangent.w);
    glm::u16vec4 packed(glm::round(glm::vec4(octahedral(normal), along) * 65535.0F));
    // To Godot's shaders this corner means a compressed mesh. The other is the same direction.
    if (packed.z == 0 && packed.w == 65535)
        packed.z = 65535;
    return packed;
}

template <typename Record>
void appendRecord(std::string& bytes, const Record& record) {
    bytes.append(reinterpret_cast<const char*>(&record), sizeof record);
}

void writeGodotFloats(Sink& sink, std::string_view type, std::span<const float> values) {
    sink.print("{}(", type);
    for (const char* separator = ""; const float value : values) {
        sink.write(std::exchange(separator, ","));
        sink.number(value);
    }
    sink.write(")\n");
}

std::string godotColor(const Vec4& linear) {
    const glm::vec4 shown = displayColor(linear);
    return fmt::format("Color({}, {}, {}, {})", shown.r, shown.g, shown.b, shown.a);
}

} // namespace

std::string GodotResources::begin(std::string_view type) {
    const std::string id = fmt::format("\"{}_{}\"", type, ++count_);
    sink_.print("\n[sub_resource type=\"{}\" id={}]\n", type, id);
    return "SubResource(" + id + ')';
}

void GodotResources::writeBytes(std::string_view bytes) {
    const QByteArray text = QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())).toBase64();
    sink_.print("PackedByteArray(\"{}\")", std::string_view(text.constData(), std::size_t(text.size())));
}

std::string GodotResources::texture(const std::shared_ptr<const Texture>& texture, bool isNormalMap) {
    std::string& known = textures_[{texture, isNormalMap}];
    if (texture && known.empty()) {
        known = begin("PortableCompressedTexture2D");
        sink_.write("resource_name = ");
        writeGodotString(sink_, texture->name);
        sink_.write("\n_data = ");
        writeBytes(godotTextureData(*texture, isNormalMap));
        sink_.write("\n");
    }
    return known;
}

std::string GodotResources::material(const Material& material, bool painted, const Vec2& repeats) {
    const std::string albedo = texture(material.texture, false);
    const std::string normal = texture(material.normalMap, true);
    const std::string roughness = texture(material.metallicRoughnessMap, false);
    const std::string occlusion = texture(material.occlusionMap, false);
    std::string own = begin("StandardMaterial3D");
    sink_.write("resource_name = ");
    writeGodotString(sink_, material.name);
    sink_.print("\nalbedo_color = {}\nmetallic = {}\nroughness = {}\n", godotColor(material.color),
                godotReal(material.metallic), godotReal(material.roughness));
    if (material.alphaCutoff)
        sink_.print("transparency = 2\nalpha_scissor_threshold = {}\n", godotReal(*material.alphaCutoff));
    else if (material.blended)
        sink_.write("transparency = 4\n"); // With a depth pre-pass, as Godot imports glTF.
    if (material.doubleSided)
        sink_.write("cull_mode = 2\n");
    if (painted)
        sink_.write("vertex_color_use_as_albedo = true\nvertex_color_is_srgb = true\n");
    if (material.emission != Vec3(0))
        sink_.print("emission_enabled = true\nemission = {}\n", godotColor({material.emission, 1}));
    if (material.texture)
        sink_.print("albedo_texture = {}\n", albedo);
    if (repeats != Vec2(1))
        sink_.print("uv1_scale = Vector3({}, {}, 1)\n", float(repeats.x), float(repeats.y));
    if (material.normalMap) {
        sink_.print("normal_enabled = true\nnormal_scale = {}\nnormal_texture = {}\n", godotReal(material.normalScale),
                    normal);
    }
    if (material.metallicRoughnessMap) {
        sink_.print("roughness_texture = {0}\nroughness_texture_channel = 1\n"
                    "metallic_texture = {0}\nmetallic_texture_channel = 2\n",
                    roughness);
    }
    if (material.occlusionMap) {
        sink_.print("ao_enabled = true\nao_texture = {}\nao_on_uv2 = {}\n", occlusion,
                    material.occlusionMap->sampling.uvSet == 1);
    }
    // With mipmaps. An anisotropic filter would suit a road, but hangs Mesa's software renderer.
    const Sampling sampling = material.texture ? material.texture->sampling : Sampling();
    sink_.print("texture_filter = {}\ntexture_repeat = {}\n", sampling.magFilter == Sampling::nearest ? 2 : 3,
                sampling.wrapU != Sampling::clamp || sampling.wrapV != Sampling::clamp);
    return own;
}

void GodotResources::writeIndices(std::span<const std::uint32_t> indices, std::size_t vertexCount) {
    std::string bytes;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        if (vertexCount <= 1 << 16)
            appendRecord(bytes, std::uint16_t(clockwiseCorner(indices, i)));
        else
            appendRecord(bytes, clockwiseCorner(indices, i));
    }
    writeBytes(bytes);
}

void GodotResources::writeSurface(const GodotSurface& surface) {
    const Mesh& mesh = *surface.mesh;
    const std::vector<glm::vec4> tangents = uvTangents(mesh, surface.tangentUvSet);
    std::string positions;
    std::string directions;
    std::string attributes;
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        appendRecord(positions, mesh.vertices[i].position);
        appendRecord(directions, packedDirections(mesh.vertices[i].normal, tangents[i]));
        if (!mesh.colors.empty())
            appendRecord(attributes,
                         glm::u8vec4(glm::round(glm::clamp(displayColor(mesh.colors[i]), 0.0F, 1.0F) * 255.0F)));
        appendRecord(attributes, mesh.vertices[i].uv);
        if (!mesh.secondUvs.empty())
            appendRecord(attributes, mesh.secondUvs[i]);
    }
    const std::uint64_t format = GodotArrays::version2 | GodotArrays::positionsNormalsTangents | GodotArrays::uvs |
                                 GodotArrays::indices | (mesh.colors.empty() ? 0 : GodotArrays::colors) |
                                 (mesh.secondUvs.empty() ? 0 : GodotArrays::secondUvs);
    sink_.print("{{\n\"aabb\": {},\n\"format\": {},\n\"primitive\": 3,\n\"material\": {},\n\"vertex_count\": {},\n"
                "\"index_count\": {},\n\"vertex_data\": ",
                godotBox(mesh.bounds()), format, surface.material, mesh.vertices.size(), mesh.indices.size());
    writeBytes(positions + directions);
    sink_.write(",\n\"attribute_data\": ");
    writeBytes(attributes);
    sink_.write(",\n\"index_data\": ");
    writeIndices(mesh.indices, mesh.vertices.size());
    for (const char* separator = ",\n\"lods\": ["; const auto& [error, indices] : surface.levels) {
        sink_.print("{}{}, ", std::exchange(separator, ", "), godotReal(error));
        writeIndices(indices, mesh.vertices.size());
    }
    sink_.write(surface.levels.empty() ? "\n}" : "]\n}");
}

std::string GodotResources::mesh(std::string_view name, std::span<const GodotSurface> surfaces, int lightmapSize) {
    std::string own = begin("ArrayMesh");
    sink_.write("resource_name = ");
    writeGodotString(sink_, name);
    if (lightmapSize > 0)
        sink_.print("\nlightmap_size_hint = Vector2i({0}, {0})", lightmapSize);
    sink_.write("\n_surfaces = [");
    for (const char* separator = ""; const GodotSurface& surface : surfaces) {
        sink_.write(std::exchange(separator, ", "));
        writeSurface(surface);
    }
    sink_.write("]\n");
    return own;
}

std::string GodotResources::multiMesh(const std::string& mesh, std::span<const Copy> copies) {
    std::vector<float> rows;
    for (const Copy& copy : copies) {
        const glm::mat4 byRows(glm::transpose(copy.matrix()));
        rows.insert(rows.end(), glm::value_ptr(byRows), glm::value_ptr(byRows) + 12);
    }
    std::string own = begin("MultiMesh");
    sink_.print("transform_format = 1\ninstance_count = {}\nmesh = {}\nbuffer = ", copies.size(), mesh);
    writeGodotFloats(sink_, "PackedFloat32Array", rows);
    return own;
}

std::string GodotResources::triangleShape(const Mesh& mesh) {
    std::vector<float> corners;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const glm::vec3& position = mesh.vertices[clockwiseCorner(mesh.indices, i)].position;
        corners.insert(corners.end(), {position.x, position.y, position.z});
    }
    std::string own = begin("ConcavePolygonShape3D");
    sink_.write("backface_collision = true\ndata = ");
    writeGodotFloats(sink_, "PackedVector3Array", corners);
    return own;
}

std::string GodotResources::heightShape(const glm::ivec2& size, std::span<const float> heights) {
    std::string own = begin("HeightMapShape3D");
    sink_.print("map_width = {}\nmap_depth = {}\nmap_data = ", size.x, size.y);
    writeGodotFloats(sink_, "PackedFloat32Array", heights);
    return own;
}

void writeGodotNode(Sink& sink, std::string_view name, std::string_view type, std::string_view parent,
                    const Copy& placing) {
    sink.print("\n[node name=\"{}\" type=\"{}\" parent=\"{}\"]\n", name, type, parent);
    if (placing.matrix() == Mat4(1))
        return;
    // The basis is spelled a row at a time.
    const glm::mat3 rows(glm::transpose(Mat3(placing.matrix())));
    const glm::mat4x3 numbers(rows[0], rows[1], rows[2], glm::vec3(placing.position));
    sink.write("transform = ");
    writeGodotFloats(sink, "Transform3D", {glm::value_ptr(numbers), 12});
}

std::string godotBox(const Box& box) {
    // Godot takes a box without depth for one that is not set.
    const glm::vec3 low(box.low);
    const glm::vec3 size(glm::max(box.size(), 1e-5));
    return fmt::format("AABB({}, {}, {}, {}, {}, {})", low.x, low.y, low.z, size.x, size.y, size.z);
}

} // namespace batten::io
