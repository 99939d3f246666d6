// Builds towns of 100 and 1,000 junctions on rolling ground, then drags one junction, and then a point of a road of
// 1,000 and of 100,000 points. It prints processor seconds, elapsed ones on one core and on two, and what was redone,
// as JSON.

#include "bench/least_seconds.h"
#include "model/base/parallel.h"
#include "model/build/presets.h"
#include "model/junctions/site_meshes.h"
#include "model/live/live_meshes.h"
#include "model/scene/junctions.h"

#include <algorithm>
#include <chrono>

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

/// The seconds from the news of a move to its meshes, and how many junctions and splines that made.
std::string measureDrag(const Scene& scene, const Vec3& grabbed) {
    LiveScene live;
    LiveMeshes meshes;
    const LiveMeshes::Request request{.exact = false};
    std::uint64_t revision = 1;
    SceneNews all{.order = std::vector<SplineId>()};
    SceneNews move;
    for (const SceneSpline& spline : scene.splines) {
        all.order->push_back(spline.id);
        all.splines.push_back({revision, spline});
        if (const auto point = std::ranges::find(spline.points, grabbed, &Point::position);
            point != spline.points.end())
            move.splines.push_back({0,
                                    {{spline.settings(), {*point}}, spline.contents()},
                                    {{std::size_t(point - spline.points.begin())}}});
    }
    live.tell(std::move(all));
    meshes.update(live, request, {});
    std::array<int, 2> made{};
    const double seconds = leastSeconds(10, [&] {
        ++revision;
        for (SplineNews& news : move.splines) {
            news.revision = revision;
            news.spline.points.front().position += Vec3(0.2, 0.03, 0.1);
        }
        live.tell(move);
        meshes.update(live, request, {});
        made = {};
        for (const auto& [key, mesh] : meshes.takeChanges())
            ++made.at(key.isJunction ? 0 : 1);
    });
    return fmt::format(R"("drag": {}, "sites": {}, "splines": {})", seconds, made[0], made[1]);
}

std::string measureTown(int columns, int rows) {
    const Scene town = townOf(columns, rows);
    std::vector<const SceneSpline*> streets;
    for (const SceneSpline& spline : town.splines)
        streets.push_back(&spline);
    std::array processor{infinity, infinity};
    std::array elapsed{infinity, infinity};
    std::ptrdiff_t paved = 0;
    for (const std::size_t side : {0, 1, 0, 1}) {
        threadSettings().cores = side + 1;
        BuiltNetwork network;
        const auto start = std::chrono::steady_clock::now();
        processor.at(side) =
            std::min(processor.at(side), leastSeconds(1, [&] { network = buildNetwork(streets, {}); }));
        elapsed.at(side) =
            std::min(elapsed.at(side), std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        paved = std::ranges::count_if(network.paving.sites(), &JunctionSite::isPaved);
    }
    threadSettings().cores = 1;
    const auto middle = JunctionId(1 + columns / 2 + columns * (rows / 2));
    return fmt::format(R"({{"paved": {}, "build": {}, "oneCore": {}, "twoCores": {}, {}}})", paved, processor[0],
                       elapsed[0], elapsed[1], measureDrag(town, Junctions(town).find(middle)->position()));
}

/// A winding country road with a point every 5 m.
std::string measureRoad(int points) {
    const std::vector<Preset> presets = builtInPresets();
    const Preset& preset = *std::ranges::find(presets, "Country road", &Preset::name);
    Scene scene;
    SceneSpline& road = scene.splines.emplace_back();
    road.id = 1;
    road.autoTangents = AutoTangents::Fair;
    road.width = preset.width;
    road.parts = preset.parts;
    for (int i = 0; i < points; ++i)
        road.points.push_back({.position = {5 * i, std::sin(0.07 * i), 12 * std::sin(0.1 * i)}});
    const Vec3 grabbed = road.points[450].position;
    return fmt::format(R"({{"points": {}, {}}})", points, measureDrag(scene, grabbed));
}

} // namespace
} // namespace batten::bench

int main() {
    try {
        using namespace batten::bench;
        fmt::print(R"({{"towns": [{}, {}], )", measureTown(10, 10), measureTown(40, 25));
        fmt::print(R"("roads": [{}, {}]}})", measureRoad(1000), measureRoad(100'000));
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
