#include "model/game/lightmap.h"

#include "model/game/islands.h"

#include <algorithm>
#include <bit>

namespace batten {
namespace lightmap {
namespace {

constexpr double wantedFill = 0.63;
constexpr double thinnestIsland = 5; ///< In gaps. A thinner one is widened, or it would be mostly margin.
constexpr double texelsPerMetre = 5;
constexpr double smallestSize = 32;
constexpr double largestUsualSize = 2048;
constexpr int largestSize = 1 << 15;

/// Islands in rows, each stretched to its row's height and each row to the square's width.
class Shelves {
public:
    /// `gap` is a share of the square's side.
    Shelves(std::span<const Island> islands, double gap) : gap_(gap) {
        // The side and the gap in metres depend on each other.
        for (int round = 0; round < 12; ++round) {
            double area = 0;
            for (const Island& island : islands) {
                const Vec2 room = glm::max(island.size, thinnestIsland * gap * side_) + gap * side_;
                area += room.x * room.y;
            }
            side_ = std::sqrt(area);
        }
        for (const Island& island : islands)
            std::ranges::move(shortened(island, side_), std::back_inserter(islands_));
        double least = infinity;
        for (const double share : {1.0, 1.1, 0.9, 1.2, 0.8, 1.35}) {
            std::vector<Row> rows = rowsOf(side_ * share);
            double height = 0;
            for (const Row& row : rows)
                height += row.height + gap * side_;
            // Both what is left over and a shape that is not square end up as stretching.
            if (const double cost = std::max(height, side_ * share) * std::sqrt(height * side_ * share); cost < least) {
                least = cost;
                rows_ = std::move(rows);
            }
        }
    }

    double side() const { return side_; }

    /// Gives each corner of each face its place. Returns the share of the square that they cover, or 0 if they do not
    /// fit.
    double place(std::vector<glm::vec2>& uvs) const {
        double heights = 0;
        for (const Row& row : rows_)
            heights += row.height;
        double fill = 0;
        Vec2 low(gap_);
        for (const Row& row : rows_) {
            Vec2 size(0, row.height / heights * (1 - gap_ * double(rows_.size() + 1)));
            low.x = gap_;
            for (const auto& [island, width] : row.items) {
                size.x = width / row.widths * (1 - gap_ * double(row.items.size() + 1));
                if (std::min(size.x, size.y) < 2 * gap_)
                    return 0;
                fill += placeIsland(*island, low, size, uvs);
                low.x += size.x + gap_;
            }
            low.y += size.y + gap_;
        }
        return fill;
    }

private:
    struct Row {
        double height = 0;
        double widths = 0;
        std::vector<std::pair<const Island*, double>> items; ///< Each with its width.
    };

    std::vector<Row> rowsOf(double width) const {
        constexpr std::size_t openRows = 32;
        const double gap = gap_ * side_;
        std::vector<std::pair<Vec2, const Island*>> order;
        for (const Island& island : islands_) {
            const double squeeze = std::max(island.size.x / width, 1.0);
            order.emplace_back(glm::max(island.size * Vec2(1 / squeeze, squeeze), thinnestIsland * gap), &island);
        }
        std::ranges::stable_sort(order, std::greater(),
                                 [](const auto& item) { return std::pair(item.first.y, item.first.x); });
        std::vector<Row> rows;
        for (const auto& [size, island] : order) {
            const auto hasRoom = [&, own = size.x](const Row& row) {
                return row.widths + gap * double(row.items.size()) + own <= width;
            };
            const auto found =
                std::find_if(rows.end() - std::ptrdiff_t(std::min(rows.size(), openRows)), rows.end(), hasRoom);
            Row& row = found == rows.end() ? rows.emplace_back(Row{size.y}) : *found;
            row.widths += size.x;
            row.items.emplace_back(island, size.x);
        }
        return rows;
    }

    double placeIsland(const Island& island, const Vec2& low, const Vec2& size, std::vector<glm::vec2>& uvs) const {
        // Each of two halves shrinks towards its right angle.
        const double kept = island.halves ? 1 - gap_ * glm::length(size) / (2 * size.x * size.y) : 1;
        for (std::size_t i = 0; i < island.corners.size(); ++i) {
            Vec2 share = island.corners[i] / island.size;
            if (island.halves) {
                const Vec2* own = &island.corners[i - i % 3];
                share = glm::mix(glm::round((own[0] + own[1] + own[2]) / island.size / 3.0), share, kept);
            }
            uvs[3 * island.faces[i / 3] + i % 3] = low + share * size;
        }
        return island.area / (island.size.x * island.size.y) * size.x * size.y * kept * kept;
    }

    double gap_;
    double side_ = 0; ///< Metres.
    std::vector<Island> islands_;
    std::vector<Row> rows_;
};

/// A vertex is repeated for each further place that it has in the lightmap.
void applyUvs(Mesh& mesh, std::span<const glm::vec2> uvs) {
    constexpr glm::vec2 unused(-1);
    mesh.secondUvs.assign(mesh.vertices.size(), unused);
    std::vector<std::uint32_t> repeats(mesh.vertices.size());
    for (auto uv = uvs.begin(); std::uint32_t & index : mesh.indices) {
        while (mesh.secondUvs[index] != *uv && repeats[index] != 0)
            index = repeats[index];
        if (mesh.secondUvs[index] != *uv && mesh.secondUvs[index] != unused) {
            mesh.vertices.push_back(mesh.vertices[index]);
            if (!mesh.colors.empty())
                mesh.colors.push_back(mesh.colors[index]);
            mesh.secondUvs.emplace_back();
            repeats.push_back(0);
            index = repeats[index] = std::uint32_t(mesh.vertices.size() - 1);
        }
        mesh.secondUvs[index] = *uv++;
    }
    std::ranges::replace(mesh.secondUvs, unused, glm::vec2(0));
}

} // namespace
} // namespace lightmap

Lightmapped withLightmapUvs(const Model& model, bool inMetres) {
    using namespace lightmap;
    const std::vector<Island> islands = Unfolder(model, inMetres).islands();
    double area = 0;
    double boxes = 0;
    for (const Island& island : islands) {
        area += island.area;
        boxes += island.size.x * island.size.y;
    }
    const auto powerOfTwo = [](double least) { return int(std::bit_ceil(unsigned(least))); };
    const int sharp = powerOfTwo(std::min(std::sqrt(area / wantedFill) * texelsPerMetre, largestUsualSize));

    // The gap is as wide as can be afforded, so that a program which picks a smaller size is served too.
    std::vector<glm::vec2> uvs(3 * model.triangleCount());
    int size =
        powerOfTwo(std::max(std::sqrt(double(islands.size())) * (thinnestIsland + 1) * lightmapGap, smallestSize));
    for (;; size *= 2) {
        const Shelves shelves(islands, double(lightmapGap) / size);
        const bool isWidened = shelves.side() > 1.2 * std::sqrt(boxes) && size < sharp;
        const bool isFull = shelves.place(uvs) >= wantedFill || model.triangleCount() == 1;
        if ((isFull && !isWidened) || size >= largestSize)
            break;
    }

    Lightmapped result{model, std::max(size, sharp)};
    for (std::span<const glm::vec2> rest = uvs; Submesh & submesh : result.model.submeshes) {
        applyUvs(submesh.mesh, rest);
        rest = rest.subspan(submesh.mesh.indices.size());
    }
    return result;
}

} // namespace batten
