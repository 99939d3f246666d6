#include "io/terrain/terrain_mesh.h"

#include "io/gltf/glb_container.h"
#include "io/json/json_writer.h"
#include "model/base/error.h"
#include "model/curve/size_limits.h"
#include "model/terrain/float_below.h"

#include <tiny_gltf.h>

#include <algorithm>

namespace batten::io {
namespace {

constexpr int chunkCells = 128;

struct TerrainChunk {
    glm::ivec2 first{0};
    glm::ivec2 size{0}; ///< In samples.
    glm::vec3 low{0};
    glm::vec3 high{0};
    std::size_t indexList = 0;

    std::size_t vertexCount() const { return std::size_t(size.x) * std::size_t(size.y); }
};

class TerrainMeshWriter {
public:
    TerrainMeshWriter(const HeightField& field, const Texture* colors)
        : field_(field), grid_(field.grid()), colors_(colors) {}

    std::size_t write(Sink& sink, const Progress& progress) {
        for (int row = 0; row < grid_.rows - 1; row += chunkCells) {
            report(progress, 0);
            for (int column = 0; column < grid_.columns - 1; column += chunkCells)
                addChunk({column, row});
        }
        if (chunks_.empty())
            throw Error(Text::tr("the terrain has no heights, only gaps"));
        const std::string json = describe();
        writeGlbContainer(sink, {json.size(), [&] { sink.write(json); }}, {bytes_, [&] { writeData(sink, progress); }});
        return triangles_;
    }

private:
    void writeData(Sink& sink, const Progress& progress) const {
        const auto writePadded = [&](std::string_view bytes) {
            sink.write(bytes);
            sink.write(std::string(paddedForGlb(bytes.size()) - bytes.size(), '\0'));
        };
        for (const TerrainChunk& chunk : chunks_) {
            report(progress, double(&chunk - chunks_.data()) / double(chunks_.size()));
            sink.writeRecords<Vertex>(verticesOf(chunk));
        }
        for (const std::vector<std::uint16_t>& indices : indexLists_)
            writePadded({reinterpret_cast<const char*>(indices.data()), indices.size() * 2});
        if (colors_)
            writePadded(colors_->bytes);
    }

    /// From the chunk's corner, at the height of the terrain's origin.
    glm::vec3 positionOf(const TerrainChunk& chunk, int x, int z) const {
        return {x * grid_.cell, floatNotAbove(field_.value(chunk.first.x + x, chunk.first.y + z) * grid_.unit),
                z * grid_.cell};
    }

    void addChunk(const glm::ivec2& first) {
        TerrainChunk chunk{first, glm::min(glm::ivec2(grid_.columns, grid_.rows) - first, chunkCells + 1)};
        chunk.low = chunk.high = positionOf(chunk, 0, 0);
        std::vector<bool> holes;
        std::vector<std::uint16_t> indices;
        for (int z = 0; z < chunk.size.y; ++z) {
            for (int x = 0; x < chunk.size.x; ++x) {
                const glm::vec3 position = positionOf(chunk, x, z);
                chunk.low = glm::min(chunk.low, position);
                chunk.high = glm::max(chunk.high, position);
                const auto here = std::uint16_t(holes.size());
                holes.push_back((field_.marks(first.x + x, first.y + z) & GroundMark::hole) != 0);
                const auto left = std::uint16_t(here - 1);
                const auto above = std::uint16_t(here - chunk.size.x);
                const auto across = std::uint16_t(above - 1);
                if (x > 0 && z > 0 && !holes[here] && !holes[left] && !holes[above] && !holes[across])
                    indices.insert(indices.end(), {across, left, above, above, left, here});
            }
        }
        if (indices.empty())
            return;
        triangles_ += indices.size() / 3;
        // Whole chunks of one size have the same triangles.
        chunk.indexList = std::size_t(std::ranges::find(indexLists_, indices) - indexLists_.begin());
        if (chunk.indexList == indexLists_.size())
            indexLists_.push_back(std::move(indices));
        chunks_.push_back(chunk);
    }

    std::vector<Vertex> verticesOf(const TerrainChunk& chunk) const {
        std::vector<Vertex> vertices;
        const glm::ivec2 last(grid_.columns - 1, grid_.rows - 1);
        for (int z = 0; z < chunk.size.y; ++z) {
            for (int x = 0; x < chunk.size.x; ++x) {
                const glm::ivec2 at = chunk.first + glm::ivec2(x, z);
                vertices.push_back({positionOf(chunk, x, z), field_.normal(at.x, at.y), Vec2(at) / Vec2(last)});
            }
        }
        return vertices;
    }

    /// Chunk i has the view i, and the accessors from 3i on. Those of the lists of indices follow.
    std::string describe() {
        Sink sink;
        JsonWriter json(sink);
        json.beginObject().key("asset").raw(R"({"version": "2.0", "generator": "Batten"})");
        json.field("scene", 0).key("scenes").raw(R"([{"name": "Scene", "nodes": [0]}])");
        describeNodes(json);
        describeData(json);
        json.key("materials").beginArray().beginObject().field("name", "Terrain").key("pbrMetallicRoughness");
        json.beginObject().field("metallicFactor", 0);
        if (colors_)
            json.key("baseColorTexture").raw(R"({"index": 0})");
        else
            json.field("baseColorFactor", srgbToLinear({0.45, 0.53, 0.33, 1}));
        json.end().end().end();
        if (colors_) {
            json.key("textures").raw(R"([{"source": 0, "sampler": 0}])").key("samplers").beginArray().beginObject();
            json.field("wrapS", Sampling::clamp).field("wrapT", Sampling::clamp).end().end();
            json.key("images").beginArray().beginObject().field("name", colors_->name);
            json.field("mimeType", colors_->isPng() ? "image/png" : "image/jpeg");
            json.field("bufferView", chunks_.size() + indexLists_.size()).end().end();
        }
        json.end();
        return sink.take();
    }

    void describeNodes(JsonWriter& json) const {
        const auto nameOf = [](const TerrainChunk& chunk) {
            return fmt::format("Terrain_{}_{}", chunk.first.x / chunkCells, chunk.first.y / chunkCells);
        };
        json.key("nodes").beginArray().beginObject().field("name", "Terrain").key("children").beginArray();
        for (std::size_t i = 0; i < chunks_.size(); ++i)
            json.value(i + 1);
        json.end().end();
        for (std::size_t i = 0; const TerrainChunk& chunk : chunks_) {
            const Vec2 corner = grid_.spotOf(chunk.first.x, chunk.first.y);
            json.beginObject().field("name", nameOf(chunk)).field("mesh", i++);
            json.field("translation", Vec3(corner.x, grid_.origin.y, corner.y)).end();
        }
        json.end().key("meshes").beginArray();
        for (std::size_t i = 0; const TerrainChunk& chunk : chunks_) {
            json.beginObject().field("name", nameOf(chunk)).key("primitives").beginArray().beginObject();
            json.key("attributes").beginObject().field("POSITION", i).field("NORMAL", i + 1).field("TEXCOORD_0", i + 2);
            json.end().field("indices", 3 * chunks_.size() + chunk.indexList).field("material", 0).end().end().end();
            i += 3;
        }
        json.end();
    }

    void describeData(JsonWriter& json) {
        std::size_t view = 0;
        const auto accessor = [&](std::size_t offset, int component, std::size_t count,
                                  const char* type) -> JsonWriter& {
            json.beginObject().field("bufferView", view).field("byteOffset", offset).field("componentType", component);
            return json.field("count", count).field("type", type);
        };
        json.key("accessors").beginArray();
        for (const TerrainChunk& chunk : chunks_) {
            accessor(offsetof(Vertex, position), TINYGLTF_COMPONENT_TYPE_FLOAT, chunk.vertexCount(), "VEC3");
            json.field("min", Vec3(chunk.low)).field("max", Vec3(chunk.high)).end();
            accessor(offsetof(Vertex, normal), TINYGLTF_COMPONENT_TYPE_FLOAT, chunk.vertexCount(), "VEC3").end();
            accessor(offsetof(Vertex, uv), TINYGLTF_COMPONENT_TYPE_FLOAT, chunk.vertexCount(), "VEC2").end();
            ++view;
        }
        for (const std::vector<std::uint16_t>& indices : indexLists_) {
            accessor(0, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, indices.size(), "SCALAR").end();
            ++view;
        }
        const auto beginView = [&](std::size_t size) -> JsonWriter& {
            json.beginObject().field("buffer", 0).field("byteOffset", bytes_).field("byteLength", size);
            bytes_ += paddedForGlb(size);
            return json;
        };
        json.end().key("bufferViews").beginArray();
        for (const TerrainChunk& chunk : chunks_) {
            beginView(chunk.vertexCount() * sizeof(Vertex)).field("byteStride", sizeof(Vertex));
            json.field("target", TINYGLTF_TARGET_ARRAY_BUFFER).end();
        }
        for (const std::vector<std::uint16_t>& indices : indexLists_)
            beginView(indices.size() * 2).field("target", TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER).end();
        if (colors_)
            beginView(colors_->bytes.size()).end();
        json.end().key("buffers").beginArray().beginObject().field("byteLength", bytes_).end().end();
    }

    const HeightField& field_;
    const HeightGrid& grid_;
    const Texture* colors_;
    std::vector<TerrainChunk> chunks_;
    std::vector<std::vector<std::uint16_t>> indexLists_;
    std::size_t triangles_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace

std::size_t writeTerrainMesh(Sink& sink, const HeightField& field, const Texture* colors, const Progress& progress) {
    const double triangles = 2.0 * (field.grid().columns - 1) * (field.grid().rows - 1);
    if (triangles > double(limits::triangles)) {
        throw Error(Text::tr("the terrain would be {0} triangles, over the limit of {1}; choose a smaller size",
                             Text::count(triangles), Text::count(limits::triangles)));
    }
    return TerrainMeshWriter(field, colors).write(sink, progress);
}

} // namespace batten::io
