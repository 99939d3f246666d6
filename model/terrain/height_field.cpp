#include "model/terrain/height_field.h"

#include "model/base/error.h"

#include <algorithm>

namespace batten {
namespace {

constexpr int tileCells = HeightTile::cells;

/// The cell that holds a spot, and the heights of its corners.
struct CellAt {
    Vec2 within;                   ///< From 0 to 1.
    std::array<double, 4> corners; ///< Row by row.

    double height() const {
        const auto [a, b, c, d] = corners;
        return within.x + within.y <= 1 ? a + (b - a) * within.x + (c - a) * within.y
                                        : d + (c - d) * (1 - within.x) + (b - d) * (1 - within.y);
    }
    CellAt mirrored() const { return {{1 - within.x, within.y}, {corners[1], corners[0], corners[3], corners[2]}}; }
};

CellAt cellOf(const HeightField& field, int column, int row, const Vec2& within) {
    const float* first = &field.tile(column / tileCells, row / tileCells)
                              ->values[HeightTile::indexOf(column % tileCells, row % tileCells)];
    const HeightGrid& grid = field.grid();
    return {within,
            {grid.heightOf(first[0]), grid.heightOf(first[1]), grid.heightOf(first[HeightTile::side]),
             grid.heightOf(first[HeightTile::side + 1])}};
}

std::optional<CellAt> cellAt(const HeightField& field, const Vec2& spot) {
    constexpr double rim = 1e-9; // Cells.
    const HeightGrid& grid = field.grid();
    const Vec2 at = (spot - grid.spotOf(0, 0)) / grid.cell;
    if (!(at.x >= -rim && at.y >= -rim && at.x <= grid.columns - 1 + rim && at.y <= grid.rows - 1 + rim))
        return std::nullopt;
    const int column = std::min(int(at.x), grid.columns - 2);
    const int row = std::min(int(at.y), grid.rows - 2);
    return cellOf(field, column, row, at - Vec2(column, row));
}

/// Visits the squares that a ray crosses between two distances, in order, until `visit` finds a distance. The ray is
/// in cells, and the squares have `size` of them a side.
template <typename Visit>
std::optional<double> walkSquares(const Vec2& origin, const Vec2& direction, double from, double to, int size,
                                  const glm::ivec2& first, const glm::ivec2& last, const Visit& visit) {
    glm::ivec2 square(glm::clamp(glm::floor((origin + direction * from) / double(size)), Vec2(first), Vec2(last)));
    while (true) {
        Vec2 leaves(infinity);
        for (int axis = 0; axis < 2; ++axis) {
            if (direction[axis] != 0 && square[axis] != (direction[axis] > 0 ? last : first)[axis])
                leaves[axis] = ((square[axis] + (direction[axis] > 0)) * size - origin[axis]) / direction[axis];
        }
        const int axis = leaves.y < leaves.x;
        const double end = std::clamp(leaves[axis], from, to);
        if (const std::optional<double> found = visit(square, from, end))
            return found;
        if (leaves[axis] >= to)
            return std::nullopt;
        square[axis] += direction[axis] > 0 ? 1 : -1;
        from = end;
    }
}

/// Gives each value that is not finite the nearest that is, and marks it. False if there is none.
bool levelGaps(std::span<float> values, std::vector<std::uint8_t>& marks) {
    std::optional<std::size_t> last;
    for (std::size_t i = 0; i <= values.size(); ++i) {
        const bool atEnd = i == values.size();
        if (!atEnd && !std::isfinite(values[i]))
            continue;
        if (atEnd && !last)
            return false;
        for (std::size_t gap = last ? *last + 1 : 0; gap < i; ++gap) {
            values[gap] = values[atEnd || (last && gap - *last <= i - gap) ? *last : i];
            marks.resize(values.size());
            marks[gap] = GroundMark::hole;
        }
        last = i;
    }
    return true;
}

} // namespace

void requireTerrainSize(std::int64_t columns, std::int64_t rows) {
    if (std::max(columns, rows) > mostTerrainSamples) {
        throw Error(Text::tr("a terrain of {0} × {1} samples is over the limit of {2} on a side",
                             Text::count(double(columns)), Text::count(double(rows)), Text::count(mostTerrainSamples)));
    }
    if (std::min(columns, rows) < 2)
        throw Error(Text::tr("a terrain needs at least 2 × 2 samples, not {0} × {1}", columns, rows));
}

void HeightTile::measure() {
    least = greatest = values[0];
    for (const float value : values) {
        least = std::min(least, value);
        greatest = std::max(greatest, value);
    }
}

HeightField::HeightField(const HeightGrid& grid, Tiles tiles) : grid_(grid), tiles_(std::move(tiles)) {
    for (int row = 0; row < tileRows(); ++row) {
        for (int column = 0; column < tileColumns(); ++column)
            bounds_.add(tileBounds(column, row));
    }
}

Box HeightField::tileBounds(int tileColumn, int tileRow) const {
    const HeightTile& held = *tile(tileColumn, tileRow);
    const Vec2 low = grid_.spotOf(tileColumn * tileCells, tileRow * tileCells);
    const Vec2 high = grid_.spotOf(std::min((tileColumn + 1) * tileCells, grid_.columns - 1),
                                   std::min((tileRow + 1) * tileCells, grid_.rows - 1));
    return {{low.x, grid_.heightOf(held.least), low.y}, {high.x, grid_.heightOf(held.greatest), high.y}};
}

std::pair<const HeightTile*, std::size_t> HeightField::find(int column, int row) const {
    column = std::clamp(column, 0, grid_.columns - 1);
    row = std::clamp(row, 0, grid_.rows - 1);
    const int tileColumn = std::min(column, grid_.columns - 2) / tileCells;
    const int tileRow = std::min(row, grid_.rows - 2) / tileCells;
    return {tile(tileColumn, tileRow).get(),
            HeightTile::indexOf(column - tileColumn * tileCells, row - tileRow * tileCells)};
}

float HeightField::value(int column, int row) const {
    const auto [held, index] = find(column, row);
    return held->values[index];
}

std::uint8_t HeightField::marks(int column, int row) const {
    const auto [held, index] = find(column, row);
    return held->marks.empty() ? 0 : held->marks[index];
}

Vec3 HeightField::normal(int column, int row) const {
    const glm::ivec2 at(column, row);
    const Vec2 run =
        Vec2(glm::min(at + 1, glm::ivec2(grid_.columns, grid_.rows) - 1) - glm::max(at - 1, 0)) * grid_.cell;
    return glm::normalize(Vec3((height(column - 1, row) - height(column + 1, row)) / run.x, 1,
                               (height(column, row - 1) - height(column, row + 1)) / run.y));
}

std::optional<double> HeightField::heightAt(const Vec2& spot) const {
    const std::optional<CellAt> cell = cellAt(*this, spot);
    return cell ? std::optional(cell->height()) : std::nullopt;
}

std::optional<double> HeightField::highestAt(const Vec2& spot) const {
    const std::optional<CellAt> cell = cellAt(*this, spot);
    return cell ? std::optional(std::max(cell->height(), cell->mirrored().height())) : std::nullopt;
}

std::optional<HeightField::Hit> HeightField::cast(const Vec3& origin, const Vec3& direction, bool bothWays) const {
    const double slack = 1e-9 * (grid_.cell + bounds_.size().y);
    double from = bothWays ? -infinity : 0;
    double to = infinity;
    for (int axis = 0; axis < 3; ++axis) {
        const double low = bounds_.low[axis] - slack - origin[axis];
        const double high = bounds_.high[axis] + slack - origin[axis];
        if (direction[axis] != 0) {
            from = std::max(from, (direction[axis] > 0 ? low : high) / direction[axis]);
            to = std::min(to, (direction[axis] > 0 ? high : low) / direction[axis]);
        } else if (!(low <= 0 && high >= 0)) {
            return std::nullopt;
        }
    }
    if (!(from <= to) || !std::isfinite(to - from) || !std::isfinite(lengthSquared(origin) + lengthSquared(direction)))
        return std::nullopt;

    const Vec2 start = (Vec2(origin.x, origin.z) - grid_.spotOf(0, 0)) / grid_.cell;
    const Vec2 heading = Vec2(direction.x, direction.z) / grid_.cell;
    const auto heightOfRay = [&](double distance) { return origin.y + direction.y * distance; };
    // A gap is worked out once where two pieces meet, so that no ray slips between them.
    std::optional<double> lastGap;
    const auto inCell = [&](const glm::ivec2& at, double enters, double leaves) -> std::optional<double> {
        CellAt cell = cellOf(*this, at.x, at.y, {});
        const auto gapAt = [&](double distance) {
            cell.within = start + heading * distance - Vec2(at);
            return heightOfRay(distance) - cell.height();
        };
        const double across = heading.x + heading.y;
        const double fold = across == 0 ? enters : (at.x + at.y + 1 - start.x - start.y) / across;
        double gap = lastGap ? *lastGap : gapAt(enters);
        for (const double end : {std::clamp(fold, enters, leaves), leaves}) {
            const double next = gapAt(end);
            if (gap * next <= 0)
                return gap == next ? enters : std::lerp(enters, end, gap / (gap - next));
            enters = end;
            gap = next;
        }
        lastGap = gap;
        return std::nullopt;
    };
    const auto inTile = [&](const glm::ivec2& at, double enters, double leaves) -> std::optional<double> {
        const Box box = tileBounds(at.x, at.y);
        if (std::min(heightOfRay(enters), heightOfRay(leaves)) > box.high.y + slack ||
            std::max(heightOfRay(enters), heightOfRay(leaves)) < box.low.y - slack) {
            lastGap.reset();
            return std::nullopt;
        }
        const glm::ivec2 last = glm::min((at + 1) * tileCells, glm::ivec2(grid_.columns, grid_.rows) - 1) - 1;
        return walkSquares(start, heading, enters, leaves, 1, at * tileCells, last, inCell);
    };
    const std::optional<double> distance =
        walkSquares(start, heading, from, to, tileCells, {0, 0}, {tileColumns() - 1, tileRows() - 1}, inTile);
    if (!distance)
        return std::nullopt;
    Vec3 position = origin + direction * *distance;
    position.y = heightAt({position.x, position.z}).value_or(position.y);
    return Hit{position, *distance};
}

HeightFieldBuilder::HeightFieldBuilder(int columns, int rows) : columns_(columns), rows_(rows) {
    requireTerrainSize(columns, rows);
    tiles_.resize(std::size_t(HeightField::tilesFor(columns)) * std::size_t(HeightField::tilesFor(rows)));
    hasData_.resize(std::size_t(rows));
}

void HeightFieldBuilder::setRow(int row, std::span<const float> values) {
    std::vector<float> levelled(values.begin(), values.end());
    std::vector<std::uint8_t> marks;
    hasData_[std::size_t(row)] = levelGaps(levelled, marks);
    if (hasData_[std::size_t(row)])
        store(row, levelled, marks);
}

void HeightFieldBuilder::store(int row, std::span<const float> values, std::span<const std::uint8_t> marks) {
    const int tileColumns = HeightField::tilesFor(columns_);
    const auto copyInto = [&](auto* target, const auto& source, int first) {
        const int count = std::min(HeightTile::side, columns_ - first);
        std::fill_n(std::copy_n(source.begin() + first, count, target), HeightTile::side - count, source.back());
    };
    for (int tileRow = std::max(row - 1, 0) / tileCells;
         tileRow <= std::min(row / tileCells, HeightField::tilesFor(rows_) - 1); ++tileRow) {
        const int firstLine = row - tileRow * tileCells;
        for (int tileColumn = 0; tileColumn < tileColumns; ++tileColumn) {
            std::shared_ptr<HeightTile>& tile = tiles_[std::size_t(tileRow) * std::size_t(tileColumns) + tileColumn];
            if (!tile)
                tile = std::make_shared<HeightTile>();
            const int first = tileColumn * tileCells;
            const auto isSet = [](std::uint8_t mark) { return mark != 0; };
            const bool marked =
                !marks.empty() &&
                std::ranges::any_of(marks.subspan(first, std::min(HeightTile::side, columns_ - first)), isSet);
            if (marked)
                tile->marks.resize(tile->values.size());
            for (int line = firstLine; line <= (row == rows_ - 1 ? tileCells : firstLine); ++line) {
                copyInto(&tile->values[HeightTile::indexOf(0, line)], values, first);
                if (marked)
                    copyInto(&tile->marks[HeightTile::indexOf(0, line)], marks, first);
            }
        }
    }
}

std::shared_ptr<const HeightField> HeightFieldBuilder::finish(const Vec3& origin, double cell, double unit) {
    int known = int(std::find(hasData_.begin(), hasData_.end(), true) - hasData_.begin());
    if (known == rows_)
        throw Error(Text::tr("the terrain has no heights, only gaps"));
    const std::vector<std::uint8_t> holes(std::size_t(columns_), GroundMark::hole);
    std::vector<float> values(holes.size());
    for (int row = 0; row < rows_; ++row) {
        if (hasData_[std::size_t(row)]) {
            known = row;
            continue;
        }
        const int tileRow = std::min(known, rows_ - 2) / tileCells;
        for (int column = 0; column < columns_; ++column) {
            const int tileColumn = std::min(column, columns_ - 2) / tileCells;
            values[std::size_t(column)] =
                tiles_[std::size_t(tileRow) * std::size_t(HeightField::tilesFor(columns_)) + tileColumn]
                    ->values[HeightTile::indexOf(column - tileColumn * tileCells, known - tileRow * tileCells)];
        }
        store(row, values, holes);
    }
    for (const std::shared_ptr<HeightTile>& tile : tiles_)
        tile->measure();
    return std::make_shared<const HeightField>(HeightGrid{columns_, rows_, origin, cell, unit},
                                               HeightField::Tiles(tiles_.begin(), tiles_.end()));
}

} // namespace batten
