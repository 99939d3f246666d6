#pragma once

#include "model/curve/geometry.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace batten {

inline constexpr int mostTerrainSamples = 8193; ///< On a side.

/// Throws an Error if a terrain cannot have that many samples.
void requireTerrainSize(std::int64_t columns, std::int64_t rows);

/// Where samples stand: the one in column c of row r at `origin + (c·cell, value·unit, r·cell)`.
struct HeightGrid {
    int columns = 2;
    int rows = 2;
    Vec3 origin{0};
    double cell = 1;
    double unit = 1; ///< Metres, above zero. Values stay as the file had them, so that they can be written back.

    double heightOf(double value) const { return origin.y + value * unit; }
    double valueOf(double height) const { return (height - origin.y) / unit; }
    /// X and Z.
    Vec2 spotOf(int column, int row) const { return {origin.x + column * cell, origin.z + row * cell}; }
    /// Metres along X and Z.
    Vec2 extent() const { return Vec2(columns - 1, rows - 1) * cell; }

    bool operator==(const HeightGrid&) const = default;
};

/// What is known of a sample, as bits.
struct GroundMark {
    static constexpr std::uint8_t deck = 1; ///< It is under a deck that has earthworks there.
    static constexpr std::uint8_t cut = 2;
    static constexpr std::uint8_t fill = 4;
    /// A tunnel's mouth, or a sample without data. No cell with such a corner is drawn, though it still has a height.
    static constexpr std::uint8_t hole = 8;
};

/// A square of cells. It holds the samples on all four of its sides, so neighbours repeat a row or a column. Past the
/// field's edges it repeats the last sample.
struct HeightTile {
    static constexpr int cells = 64;
    static constexpr int side = cells + 1;
    static constexpr std::size_t indexOf(int column, int row) { return std::size_t(row) * side + std::size_t(column); }

    std::array<float, std::size_t(side) * side> values{};
    std::vector<std::uint8_t> marks; ///< One for each value, or empty if none is marked.
    float least = 0;
    float greatest = 0;

    /// Sets `least` and `greatest`.
    void measure();
};

/// Heights on a grid. It never changes, and shares tiles with the fields that it was made from, so whatever is derived
/// from a tile can be kept by its pointer. A cell is split from (c + 1, r) to (c, r + 1).
class HeightField {
public:
    using Tiles = std::vector<std::shared_ptr<const HeightTile>>; ///< Row by row.
    struct Hit {
        Vec3 position{0};
        double distance = 0; ///< In lengths of the ray's direction.
    };

    HeightField(const HeightGrid& grid, Tiles tiles);

    static int tilesFor(int samples) { return (samples - 2) / HeightTile::cells + 1; }

    const HeightGrid& grid() const { return grid_; }
    const Box& bounds() const { return bounds_; }
    const Tiles& tiles() const { return tiles_; }
    int tileColumns() const { return tilesFor(grid_.columns); }
    int tileRows() const { return tilesFor(grid_.rows); }
    const std::shared_ptr<const HeightTile>& tile(int tileColumn, int tileRow) const {
        return tiles_[std::size_t(tileRow) * std::size_t(tileColumns()) + std::size_t(tileColumn)];
    }
    Box tileBounds(int tileColumn, int tileRow) const;

    // These three clamp to the edges.
    float value(int column, int row) const;
    double height(int column, int row) const { return grid_.heightOf(value(column, row)); }
    std::uint8_t marks(int column, int row) const;

    /// From the samples on either side.
    Vec3 normal(int column, int row) const;

    /// At an X and a Z. Nothing beyond the edges.
    std::optional<double> heightAt(const Vec2& spot) const;
    /// The same, for whichever split of the cell gives more.
    std::optional<double> highestAt(const Vec2& spot) const;
    /// The first hit from either side, exact to double precision. With `bothWays`, the ray starts infinitely far
    /// behind its origin.
    std::optional<Hit> cast(const Vec3& origin, const Vec3& direction, bool bothWays = false) const;

private:
    std::pair<const HeightTile*, std::size_t> find(int column, int row) const;

    HeightGrid grid_;
    Tiles tiles_;
    Box bounds_;
};

/// Makes a field from its rows, without a second copy of them.
class HeightFieldBuilder {
public:
    /// Throws an Error if the size is refused.
    HeightFieldBuilder(int columns, int rows);

    /// Each row once, in any order. A value that is not finite makes a hole, level with the ground beside it.
    void setRow(int row, std::span<const float> values);
    /// Throws an Error if there is nothing but holes.
    std::shared_ptr<const HeightField> finish(const Vec3& origin = Vec3(0), double cell = 1, double unit = 1);

private:
    void store(int row, std::span<const float> values, std::span<const std::uint8_t> marks);

    int columns_;
    int rows_;
    std::vector<std::shared_ptr<HeightTile>> tiles_;
    std::vector<bool> hasData_; ///< For each row.
};

} // namespace batten
