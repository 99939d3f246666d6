#include "io/godot/godot_terrain.h"

#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/assets/image.h"
#include "io/terrain/scene_terrain.h"
#include "model/curve/size_limits.h"
#include "model/terrain/float_below.h"
#include "model/terrain/ground_color.h"
#include "model/terrain/thinned_ground.h"

namespace batten::io {
namespace {

class GodotTerrainWriter {
public:
    GodotTerrainWriter(const Target& target, const HeightField& field, GodotResources& resources)
        : field_(field), grid_(field.grid()), last_(grid_.columns - 1, grid_.rows - 1),
          ground_(field, target.scene.splines), resources_(resources), lightmapped_(target.options.game.lightmapUvs) {
        const SceneSettings& settings = target.scene.settings;
        painted_ = settings.terrain->colorImage.empty();
        // Plain colours would give a driver no sense of speed.
        constexpr double grainSize = 4; // Metres.
        Texture texture = painted_ ? textureOfPattern(Pattern::Grass)
                                   : *loadTexture(assetFile(settings.folder, settings.terrain->colorImage));
        texture.sampling.wrapU = texture.sampling.wrapV = painted_ ? Sampling::repeat : Sampling::clamp;
        material_ = resources.material(
            {.name = "Terrain", .texture = std::make_shared<const Texture>(std::move(texture)), .roughness = 1},
            painted_, painted_ ? grid_.extent() / grainSize : Vec2(1));
    }

    void write(Sink& nodes, const std::string& parent, const Progress& progress) {
        writeGodotNode(nodes, "Collider", "StaticBody3D", parent);
        for (int row = 0; row < last_.y; row += side) {
            report(progress, double(row) / last_.y);
            for (int column = 0; column < last_.x; column += side)
                writeChunk(nodes, parent, {column, row});
        }
    }

private:
    static constexpr int side = ThinnedGround::chunkCells;

    void addVertex(Mesh& mesh, const glm::ivec2& first, const glm::ivec2& at) const {
        const Vec2 offset = Vec2(at - first) * grid_.cell;
        const glm::vec3 normal = field_.normal(at.x, at.y);
        mesh.vertices.push_back({{offset.x, floatNotAbove(field_.value(at.x, at.y) * grid_.unit), offset.y},
                                 normal,
                                 Vec2(at) / Vec2(last_)});
        if (painted_)
            mesh.colors.emplace_back(groundColorAt(field_, at, normal), 1);
        if (lightmapped_)
            mesh.secondUvs.emplace_back(Vec2(at - first) / double(side));
    }

    void writeChunk(Sink& nodes, const std::string& parent, const glm::ivec2& first) {
        Mesh mesh;
        std::vector<int> vertexOf(std::size_t{side + 1} * (side + 1), -1);
        const auto indicesWithin = [&](float tolerance) {
            std::vector<std::uint32_t> indices;
            for (const glm::ivec2& at : ground_.triangles(first, tolerance)) {
                int& vertex = vertexOf[std::size_t(at.y - first.y) * (side + 1) + (at.x - first.x)];
                if (vertex < 0) {
                    vertex = int(mesh.vertices.size());
                    addVertex(mesh, first, at);
                }
                indices.push_back(std::uint32_t(vertex));
            }
            return indices;
        };
        mesh.indices = indicesWithin(ThinnedGround::finest);
        if (mesh.indices.empty())
            return;
        triangles_ += mesh.triangleCount();
        if (triangles_ > limits::triangles) {
            throw Error(Text::tr("the terrain is over the limit of {0} triangles; export it as a heightmap",
                                 Text::count(limits::triangles)));
        }
        GodotSurface surface{&mesh, material_};
        std::size_t count = mesh.indices.size();
        for (const float tolerance : {0.25F, 1.0F}) {
            if (std::vector<std::uint32_t> indices = indicesWithin(tolerance); indices.size() < count * 3 / 4) {
                count = indices.size();
                surface.levels.emplace_back(tolerance, std::move(indices));
            }
        }

        const std::string name = fmt::format("Terrain_{}_{}", first.x / side, first.y / side);
        const Vec2 corner = grid_.spotOf(first.x, first.y);
        const Copy placing{{corner.x, grid_.origin.y, corner.y}};
        writeGodotNode(nodes, name, "MeshInstance3D", parent, placing);
        nodes.print("mesh = {}\n", resources_.mesh(name, {&surface, 1}, lightmapped_ ? 2 * side : 0));
        writeShape(nodes, name, parent + "/Collider", placing, first, mesh);
    }

    void writeShape(Sink& nodes, const std::string& name, const std::string& body, Copy placing,
                    const glm::ivec2& first, const Mesh& mesh) {
        const glm::ivec2 size = glm::min(last_ - first, side) + 1;
        const double steps = std::pow(10, std::ceil(std::log10(500 * grid_.cell))); // In a cell: 2 mm at most.
        std::vector<float> heights;
        bool hasHoles = false;
        for (int row = first.y; row < first.y + size.y; ++row) {
            for (int column = first.x; column < first.x + size.x; ++column) {
                heights.push_back(
                    float(std::floor(field_.value(column, row) * grid_.unit / grid_.cell * steps) / steps));
                hasHoles = hasHoles || (field_.marks(column, row) & GroundMark::hole) != 0;
            }
        }
        // A triangle takes as much text as eight heights. Godot's two physics engines differ on holes among heights.
        const bool asTriangles = hasHoles || 8 * mesh.triangleCount() < heights.size();
        if (!asTriangles) {
            placing.position += Vec3(size.x - 1, 0, size.y - 1) * grid_.cell / 2.0;
            placing.scale = Vec3(grid_.cell);
        }
        writeGodotNode(nodes, name, "CollisionShape3D", body, placing);
        nodes.print("shape = {}\n",
                    asTriangles ? resources_.triangleShape(mesh) : resources_.heightShape(size, heights));
    }

    const HeightField& field_;
    const HeightGrid& grid_;
    glm::ivec2 last_;
    ThinnedGround ground_;
    GodotResources& resources_;
    bool lightmapped_;
    bool painted_ = false;
    std::string material_;
    std::size_t triangles_ = 0;
};

} // namespace

void writeGodotTerrain(const Target& target, const Paving& paving, GodotResources& resources, Sink& nodes,
                       const std::string& parent, const Progress& progress) {
    const Carving carving = carvedTerrain(target.scene, partOf(progress, 0, 2), &paving);
    GodotTerrainWriter(target, *carving.field, resources).write(nodes, parent, partOf(progress, 1, 2));
}

} // namespace batten::io
