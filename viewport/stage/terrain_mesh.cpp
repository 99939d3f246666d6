#include "viewport/stage/terrain_mesh.h"

#include "model/terrain/ground_color.h"

#include <algorithm>

namespace batten {
namespace {

/// A square of vertices, and the samples that they stand on. The last row and column stop at the field's edge.
struct Lattice {
    glm::ivec2 low;
    glm::ivec2 high;
    int stride;
    glm::ivec2 count = (high - low + stride - 1) / stride + 1;

    glm::ivec2 sampleOf(int x, int y) const { return glm::min(low + glm::ivec2(x, y) * stride, high); }
    std::uint32_t indexOf(int x, int y) const { return std::uint32_t(y * count.x + x); }
};

/// Lowers the corners of each coarse cell to the lowest ground under a deck in it, or beside it.
void sinkUnderDecks(const HeightField& field, const Lattice& lattice, std::vector<Vertex>& vertices) {
    const glm::ivec2 lastTile(field.tileColumns() - 1, field.tileRows() - 1);
    const glm::ivec2 from = glm::max(lattice.low - lattice.stride, 0) / HeightTile::cells;
    const glm::ivec2 to = glm::min((lattice.high + lattice.stride) / HeightTile::cells, lastTile);
    const auto sinkAround = [&](const glm::ivec2& sample, float height) {
        const glm::ivec2 cell = glm::floor(Vec2(sample - lattice.low) / double(lattice.stride));
        for (int y = std::max(cell.y, 0); y <= std::min(cell.y + 1, lattice.count.y - 1); ++y) {
            for (int x = std::max(cell.x, 0); x <= std::min(cell.x + 1, lattice.count.x - 1); ++x) {
                float& own = vertices[lattice.indexOf(x, y)].position.y;
                own = std::min(own, height);
            }
        }
    };
    for (int row = from.y; row <= to.y; ++row) {
        for (int column = from.x; column <= to.x; ++column) {
            const HeightTile& tile = *field.tile(column, row);
            for (std::size_t i = 0; i < tile.marks.size(); ++i) {
                if ((tile.marks[i] & GroundMark::deck) != 0) {
                    sinkAround(glm::ivec2(column, row) * HeightTile::cells +
                                   glm::ivec2(i % HeightTile::side, i / HeightTile::side),
                               float(tile.values.at(i) * field.grid().unit));
                }
            }
        }
    }
}

/// Hangs a wall under the side from `a` to `b`, down to a height. Without a normal it is shaded as the ground above.
void addWall(Mesh& mesh, std::uint32_t a, std::uint32_t b, float bottom, std::optional<glm::vec3> normal) {
    constexpr glm::vec4 subsoil(0.2, 0.15, 0.1, 1); // Linear light.
    const auto first = std::uint32_t(mesh.vertices.size());
    for (const bool isTop : {true, false}) {
        for (const std::uint32_t above : {a, b}) {
            Vertex vertex = mesh.vertices[above];
            vertex.position.y = isTop ? vertex.position.y : std::min(vertex.position.y, bottom);
            vertex.normal = normal.value_or(vertex.normal);
            mesh.vertices.push_back(vertex);
            if (!mesh.colors.empty())
                mesh.colors.push_back(normal ? subsoil : glm::vec4(mesh.colors[above]));
        }
    }
    mesh.indices.insert(mesh.indices.end(), {first, first + 2, first + 1, first + 1, first + 2, first + 3});
}

} // namespace

Drawable terrainMesh(const HeightField& field, const glm::ivec2& low, glm::ivec2 high, int stride, double floor,
                     const std::shared_ptr<const Texture>& colors) {
    const HeightGrid& grid = field.grid();
    const glm::ivec2 last(grid.columns - 1, grid.rows - 1);
    high = glm::min(high, last);
    const Lattice lattice{low, high, stride};
    const auto slopeAt = [&](const glm::ivec2& at, const glm::ivec2& step) {
        const glm::ivec2 back = glm::max(at - step, 0);
        const glm::ivec2 ahead = glm::min(at + step, last);
        return (field.height(ahead.x, ahead.y) - field.height(back.x, back.y)) /
               (glm::distance(Vec2(back), Vec2(ahead)) * grid.cell);
    };

    Mesh mesh;
    std::vector<bool> holes;
    for (int y = 0; y < lattice.count.y; ++y) {
        for (int x = 0; x < lattice.count.x; ++x) {
            const glm::ivec2 at = lattice.sampleOf(x, y);
            const Vec2 offset = Vec2(at - low) * grid.cell;
            const glm::vec3 normal = glm::normalize(Vec3(-slopeAt(at, {stride, 0}), 1, -slopeAt(at, {0, stride})));
            const std::uint8_t marks = field.marks(at.x, at.y);
            mesh.vertices.push_back(
                {Vec3(offset.x, field.value(at.x, at.y) * grid.unit, offset.y), normal, Vec2(at) / Vec2(last)});
            if (!colors)
                mesh.colors.emplace_back(groundColorAt(field, at, normal), 1);
            // From afar, a tunnel's mouth would open a whole coarse cell.
            holes.push_back((marks & GroundMark::hole) != 0 &&
                            (stride <= 2 || (field.marks(at.x + stride, at.y) & field.marks(at.x, at.y + stride) &
                                             GroundMark::hole) != 0));
        }
    }
    if (stride > 1)
        sinkUnderDecks(field, lattice, mesh.vertices);

    // As deep as a neighbour of twice the stride could be out. At the finest stride that would hang into a tunnel.
    const auto skirt = float((stride == 1 ? 0.5 : 2 * stride) * grid.cell);
    const std::array isOuter{low.x == 0, high.y == last.y, high.x == last.x, low.y == 0};
    const std::array<glm::vec3, 4> outward{-axisX, axisZ, axisX, -axisZ};
    for (int y = 0; y + 1 < lattice.count.y; ++y) {
        for (int x = 0; x + 1 < lattice.count.x; ++x) {
            const std::array corner{lattice.indexOf(x, y), lattice.indexOf(x, y + 1), lattice.indexOf(x + 1, y + 1),
                                    lattice.indexOf(x + 1, y)};
            if (std::ranges::any_of(corner, [&](std::uint32_t index) { return holes[index]; }))
                continue;
            // The more level diagonal follows the rim of a cut, where the other would notch it.
            const auto riseFrom = [&](std::size_t i) {
                return std::abs(mesh.vertices[corner.at(i)].position.y - mesh.vertices[corner.at(i + 2)].position.y);
            };
            const std::size_t first = riseFrom(0) < riseFrom(1) ? 0 : 1;
            for (const std::size_t step : {0, 1, 2, 2, 3, 0})
                mesh.indices.push_back(corner.at((first + step) % 4));
            const std::array isRim{x == 0, y + 2 == lattice.count.y, x + 2 == lattice.count.x, y == 0};
            for (std::size_t side = 0; side < 4; ++side) {
                if (!isRim.at(side))
                    continue;
                const std::uint32_t a = corner.at(side);
                const std::uint32_t b = corner.at((side + 1) % 4);
                const auto [lower, higher] = std::minmax({mesh.vertices[a].position.y, mesh.vertices[b].position.y});
                if (isOuter.at(side))
                    addWall(mesh, a, b, float(floor - grid.origin.y), outward.at(side));
                else
                    addWall(mesh, a, b, 2 * lower - higher - skirt, std::nullopt);
            }
        }
    }
    auto model = std::make_shared<Model>();
    if (!mesh.indices.empty())
        model->submeshes.push_back({std::move(mesh), {.texture = colors, .roughness = 1}});
    const Vec2 corner = grid.spotOf(low.x, low.y);
    return Drawable::of(std::move(model), {corner.x, grid.origin.y, corner.y});
}

} // namespace batten
