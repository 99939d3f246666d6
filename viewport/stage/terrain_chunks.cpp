#include "viewport/stage/terrain_chunks.h"

#include "viewport/stage/daylight.h"
#include "viewport/stage/terrain_mesh.h"

#include <algorithm>
#include <bit>

namespace batten {
namespace {

constexpr int chunkCells = 32;
constexpr double largestCellPixels = 7;
constexpr double largestCarvedCellPixels = 3; ///< Cuts are narrow and sharp.
constexpr std::size_t mostChunksKept = 900;   ///< About 100 MB.

/// The columns and rows of tiles that hold the samples from `low` to `high`.
std::pair<glm::ivec2, glm::ivec2> tilesHolding(const HeightField& field, const glm::ivec2& low,
                                               const glm::ivec2& high) {
    const glm::ivec2 last(field.tileColumns() - 1, field.tileRows() - 1);
    return {glm::clamp(low / HeightTile::cells, glm::ivec2(0), last),
            glm::clamp((high - 1) / HeightTile::cells, glm::ivec2(0), last)};
}

Box boundsOfSamples(const HeightField& field, const glm::ivec2& low, const glm::ivec2& high) {
    Box box;
    const auto [first, last] = tilesHolding(field, low, high);
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column)
            box.add(field.tileBounds(column, row));
    }
    const Vec2 from = field.grid().spotOf(low.x, low.y);
    const Vec2 to = field.grid().spotOf(high.x, high.y);
    return {{from.x, box.low.y, from.y}, {std::min(to.x, box.high.x), box.high.y, std::min(to.y, box.high.z)}};
}

bool isCarved(const HeightField& field, const glm::ivec2& low, const glm::ivec2& high) {
    const auto [first, last] = tilesHolding(field, low, high);
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            if (!field.tile(column, row)->marks.empty())
                return true;
        }
    }
    return false;
}

/// True if two tiles agree from the column and row `low` to `high`, which may lie beyond them.
bool agreeWithin(const HeightTile& a, const HeightTile& b, glm::ivec2 low, glm::ivec2 high) {
    low = glm::max(low, 0);
    high = glm::min(high, HeightTile::cells);
    const auto marksOf = [](const HeightTile& tile, std::size_t i) { return tile.marks.empty() ? 0 : tile.marks[i]; };
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            const std::size_t i = HeightTile::indexOf(column, row);
            if (a.values[i] != b.values[i] || marksOf(a, i) != marksOf(b, i))
                return false;
        }
    }
    return true;
}

} // namespace

void TerrainChunks::addTo(Stage& stage, const HeightField& field, const std::shared_ptr<const Texture>& colors,
                          const PixelSize& pixelSize) {
    constexpr double floorStep = 4; // Metres, so that digging seldom moves it.
    const double floor = floorStep * std::floor(plainUnder(field.bounds()) / floorStep);
    if (field.grid() != grid_ || colors != colors_ || floor != floor_)
        chunks_.clear();
    floor_ = floor;
    grid_ = field.grid();
    colors_ = colors;
    ++uses_;
    const int chunksAcross = (std::max(grid_.columns, grid_.rows) - 2) / chunkCells + 1;
    visit({0, 0, int(std::bit_ceil(unsigned(chunksAcross)))}, stage, field, pixelSize);
    // Each pane of a split view asks in turn.
    if (chunks_.size() > mostChunksKept)
        std::erase_if(chunks_, [&](const auto& entry) { return entry.second.lastUse + 8 < uses_; });
}

void TerrainChunks::visit(const Square& square, Stage& stage, const HeightField& field, const PixelSize& pixelSize) {
    if (square.column >= grid_.columns - 1 || square.row >= grid_.rows - 1)
        return;
    const glm::ivec2 low(square.column, square.row);
    const glm::ivec2 high = low + chunkCells * square.stride;
    const double cellPixels = square.stride * grid_.cell / pixelSize(boundsOfSamples(field, low, high));
    if (square.stride > 1 && cellPixels > (isCarved(field, low, high) ? largestCarvedCellPixels : largestCellPixels)) {
        const glm::ivec2 middle = (low + high) / 2;
        for (const int row : {low.y, middle.y}) {
            for (const int column : {low.x, middle.x})
                visit({column, row, square.stride / 2}, stage, field, pixelSize);
        }
        return;
    }

    // The meshes read no further than a step of the coarse one beyond their edges.
    const glm::ivec2 readLow = low - 2 * square.stride;
    const glm::ivec2 readHigh = high + 2 * square.stride;
    const auto [first, last] = tilesHolding(field, readLow, readHigh);
    Chunk& chunk = chunks_[square];
    chunk.tiles.resize(std::size_t(last.x - first.x + 1) * std::size_t(last.y - first.y + 1));
    bool holds = true;
    auto known = chunk.tiles.begin();
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column, ++known) {
            const std::shared_ptr<const HeightTile>& tile = field.tile(column, row);
            if (*known == tile)
                continue;
            const glm::ivec2 corner = glm::ivec2(column, row) * HeightTile::cells;
            holds = holds && *known && agreeWithin(**known, *tile, readLow - corner, readHigh - corner);
            *known = tile;
        }
    }
    if (!holds) {
        chunk.mesh = {StagedMesh::Role::Terrain, terrainMesh(field, low, high, square.stride, floor_, colors_),
                      terrainMesh(field, low, high, 2 * square.stride, floor_, colors_)};
    }
    chunk.lastUse = uses_;
    stage.push_back(chunk.mesh);
}

} // namespace batten
