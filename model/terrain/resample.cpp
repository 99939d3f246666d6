#include "model/terrain/resample.h"

#include <algorithm>

namespace batten {

float valueAmongSamples(const HeightField& source, const Vec2& at) {
    const glm::ivec2 low(glm::min(at, Vec2(source.grid().columns - 2, source.grid().rows - 2)));
    const Vec2 within = at - Vec2(low);
    const HeightTile& tile = *source.tile(low.x / HeightTile::cells, low.y / HeightTile::cells);
    const std::size_t first = HeightTile::indexOf(low.x % HeightTile::cells, low.y % HeightTile::cells);
    const auto along = [&](std::size_t index) {
        return glm::mix(double(tile.values[index]), double(tile.values[index + 1]), within.x);
    };
    const std::size_t nearest = first + HeightTile::indexOf(within.x > 0.5, within.y > 0.5);
    const bool isHole = !tile.marks.empty() && (tile.marks[nearest] & GroundMark::hole) != 0;
    return isHole ? NAN : float(glm::mix(along(first), along(first + HeightTile::side), within.y));
}

std::shared_ptr<const HeightField> resampled(const HeightField& source, int columns, int rows, const Vec2& corner,
                                             double cell, const Progress& progress) {
    const HeightGrid& grid = source.grid();
    const Vec2 last(grid.columns - 1, grid.rows - 1);
    HeightFieldBuilder builder(columns, rows);
    std::vector<float> values(static_cast<std::size_t>(columns));
    for (int row = 0; row < rows; ++row) {
        report(progress, double(row) / rows);
        for (int column = 0; float& value : values) {
            const Vec2 spot = corner + Vec2(column++, row) * cell;
            const Vec2 at = glm::clamp((spot - grid.spotOf(0, 0)) / grid.cell, Vec2(0), last);
            value = valueAmongSamples(source, at);
        }
        builder.setRow(row, values);
    }
    return builder.finish({corner.x, grid.origin.y, corner.y}, cell, grid.unit);
}

} // namespace batten
