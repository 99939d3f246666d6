// Builds towns of 100 and 1,000 junctions on rolling ground, then moves one junction. It prints processor seconds, and
// what the move made stale, as JSON.

#include "bench/least_seconds.h"
#include "model/build/presets.h"
#include "model/junctions/site_meshes.h"

#include <algorithm>

namespace batten::bench {
namespace {

/// A crooked grid with a junction about every 80 m, and a spline for each block's street.
Scene townOf(int columns, int rows) {
    const std::vector<Preset> presets = builtInPresets();
    const Preset& street = *std::ranges::find(presets, "Street", &Preset::name);
    Scene town;
    const auto addStreet = [&](glm::ivec2 from, glm::ivec2 to) {
        SceneSpline& spline = town.splines.emplace_back();
        spline.id = SplineId(town.splines.size());
        spline.width = street.width;
        spline.parts = street.parts;
        for (const glm::ivec2& node : {from, to}) {
            const Vec2 spot = 80.0 * Vec2(node) + 9.0 * glm::sin(Vec2(3 * node.x + node.y, node.x + 2 * node.y));
            const auto junction = JunctionId(1 + node.x + columns * node.y);
            spline.ties.push_back({{junction, std::to_string(junction)}, spline.points.size(), spline.id});
            spline.points.push_back({.position = {spot.x, 4 * std::sin(spot.x / 90) * std::cos(spot.y / 70), spot.y}});
        }
    };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (column > 0)
                addStreet({column - 1, row}, {column, row});
            if (row > 0)
                addStreet({column, row - 1}, {column, row});
        }
    }
    return town;
}

std::string measureTown(int columns, int rows) {
    Scene town = townOf(columns, rows);
    std::vector<const SceneSpline*> streets;
    for (const SceneSpline& spline : town.splines)
        streets.push_back(&spline);
    BuiltNetwork network;
    const double whole = leastSeconds(2, [&] { network = buildNetwork(streets, {}); });
    const Paving& before = network.paving;

    const auto moved = JunctionId(1 + columns / 2 + columns * (rows / 2));
    for (SceneSpline& spline : town.splines) {
        for (const Tie& tie : spline.ties)
            spline.points[tie.point].position += Vec3(2, 0.3, 1) * double(tie.junction.id == moved);
    }
    Paving after;
    const double drag = leastSeconds(3, [&] { after = Paving::of(town.splines, before); });
    int sites = 0;
    for (std::size_t i = 0; i < after.sites().size(); ++i)
        sites += int(after.sites()[i] != before.sites().at(i));
    const auto splines = std::ranges::count_if(town.splines, [&](const SceneSpline& spline) {
        return after.takenFrom(spline.id) != before.takenFrom(spline.id);
    });
    const auto paved = std::ranges::count_if(before.sites(), &JunctionSite::isPaved);
    return fmt::format(R"({{"paved": {}, "build": {}, "drag": {}, "sites": {}, "splines": {}}})", paved, whole, drag,
                       sites, splines);
}

} // namespace
} // namespace batten::bench

int main() {
    try {
        fmt::print("[{}, {}]", batten::bench::measureTown(10, 10), batten::bench::measureTown(40, 25));
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
