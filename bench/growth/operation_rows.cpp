#include "bench/growth/rows.h"
#include "io/assets/surroundings.h"
#include "io/terrain/scene_terrain.h"
#include "model/curve/nearest_index.h"
#include "model/ground/bridging.h"
#include "model/ground/drape.h"
#include "model/ground/grading.h"
#include "model/junctions/site_meshes.h"
#include "model/problems/problem.h"
#include "model/routes/network.h"
#include "model/shaping/connect.h"
#include "model/shaping/exact.h"
#include "model/shaping/join.h"
#include "model/shaping/reshape.h"
#include "model/terrain/carving.h"
#include "model/terrain/hills.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace batten::bench {
namespace {

SceneSpline paved(SceneSpline spline) {
    spline.width = {3, 3};
    spline.parts = {Extrusion{.profile = {{-3, 0}, {3, 0}}, .edge = {Side::Between}}};
    return spline;
}

GrowthRow onRoad(const std::string& name, std::size_t points,
                 const std::function<void(const SceneSpline&, const Progress&)>& operation) {
    return {name, points, "points",
            [=](std::size_t size, const QDir&) -> Work { return std::bind_front(operation, paved(longRoad(size))); }};
}

GrowthRow onLand(const std::string& name,
                 const std::function<void(const SceneSpline&, const Ground&, const Progress&)>& operation) {
    return {name, 1000, "points", [=](std::size_t size, const QDir&) -> Work {
                Terrain terrain = startingHills();
                terrain.hills->size = 129;
                terrain.cell = 16.0 * double(std::max<std::size_t>(size, 1000)) / 128;
                terrain.origin = {-10, -30, -64 * terrain.cell};
                return std::bind_front(operation, paved(longRoad(size)), io::untouchedGround({.terrain = terrain}));
            }};
}

Work earthworks(std::size_t points, const QDir& /*folder*/) {
    SceneSpline road = paved(longRoad(points));
    road.earthworks.emplace();
    Terrain terrain = startingHills();
    terrain.hills->size = 1025;
    terrain.cell = 8;
    terrain.height = 10;
    terrain.origin = {-10, -5, -4096};
    return [road, land = io::loadTerrain({.terrain = terrain}, {})](const Progress& progress) {
        carve(land, std::span(&road, 1), {}, progress);
    };
}

/// The road in pieces of four points, out of order, and every third one backwards.
GrowthRow joinRow(const std::string& name, bool withGapsAndParts) {
    return {name, 5000, "splines", [=](std::size_t count, const QDir&) -> Work {
                const SceneSpline road = longRoad(4 * count);
                std::vector<SceneSpline> pieces(count);
                for (std::size_t i = 0; i < count; ++i) {
                    const std::size_t place = i % 2 == 0 ? i / 2 : count - 1 - i / 2;
                    const auto first = road.points.begin() + std::ptrdiff_t(place * (withGapsAndParts ? 4 : 3));
                    pieces[i].points.assign(first, first + 4);
                    if (i % 3 == 2)
                        std::reverse(pieces[i].points.begin(), pieces[i].points.end());
                    if (withGapsAndParts) {
                        pieces[i] = paved(pieces[i]);
                        pieces[i].markers = {{"Gate", 1.5}};
                        pieces[i].channels = {{.name = "grip", .keys = {{0, 1}, {2, double(i % 7)}}}};
                    }
                }
                return [scene = sceneWith(std::move(pieces))](const Progress&) {
                    std::vector<const SceneSpline*> splines;
                    for (const SceneSpline& spline : scene.splines)
                        splines.push_back(&spline);
                    joinAll(splines);
                };
            }};
}

/// `corner` gives each point of a closed profile, from its number and their count.
GrowthRow capsRow(const std::string& name, Vec2 (*corner)(std::size_t, std::size_t)) {
    GrowthRow row{name, 10'000, "points", [=](std::size_t count, const QDir&) -> Work {
                      Extrusion bar{.spacing = 100, .loop = true, .caps = true};
                      for (std::size_t i = 0; i < count; ++i)
                          bar.profile.push_back(corner(i, count));
                      SceneSpline spline;
                      spline.points = {{Vec3(0)}, {Vec3(0, 0, 10)}};
                      spline.parts = {bar};
                      return [spline](const Progress& progress) { buildSpline(spline, {.progress = progress}); };
                  }};
    row.smallest = 600;
    return row;
}

Vec2 onCircle(std::size_t index, std::size_t count) {
    const double angle = -2 * std::numbers::pi * double(index) / double(count);
    return Vec2(std::cos(angle), std::sin(angle)) * 50.0;
}

Vec2 onStar(std::size_t index, std::size_t count) {
    return onCircle(index, count) * (index % 2 == 0 ? 1 : 0.7);
}

Vec2 onComb(std::size_t index, std::size_t count) {
    const double pitch = 100.0 / double(count);
    if (index + 2 >= count)
        return {index + 2 == count ? 100 : -1, -1};
    const std::size_t side = index / 2;
    return {2 * pitch * double(side), (index + 1) % 4 < 2 ? 0 : 10};
}

/// Laps of 100 points that all but lie on each other, and 1,000 places round them.
Work nearestOnLaps(std::size_t points, const QDir& /*folder*/) {
    const auto around = [](std::size_t index, double count, double radius) {
        const double angle = 2 * std::numbers::pi * double(index) / count;
        return Vec3(std::cos(angle), 0, std::sin(angle)) * radius;
    };
    Spline laps;
    for (std::size_t i = 0; i < points; ++i)
        laps.points.push_back({around(i, 100.3, 100 + 0.5 * std::sin(0.37 * double(i)))});
    std::vector<Vec3> queries;
    while (queries.size() < 1000)
        queries.push_back(around(queries.size(), 1000, 100 + 20 * std::sin(double(queries.size()))));
    return [laps, queries](const Progress&) { nearestToEach(Curve(laps), queries, [](const NearestPlace&) {}); };
}

/// Straight streets, in pairs that cross.
Scene crossings(std::size_t count, bool connected) {
    std::vector<SceneSpline> streets(count, paved({}));
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t pair = i / 2;
        const std::size_t row = pair / 100;
        const Vec3 middle = Vec3(double(pair % 100), 0, double(row)) * 80.0;
        const Vec3 arm = i % 2 == 0 ? Vec3(30, 0, 0) : Vec3(0, 0, 30);
        streets[i].points = {{middle - arm}, {middle + arm}};
    }
    Scene scene = sceneWith(std::move(streets));
    if (connected)
        connectSplines(scene, {});
    return scene;
}

GrowthRow onCrossings(const std::string& name, std::size_t count, bool connected,
                      const std::function<void(const Scene&, const Progress&)>& operation) {
    return {name, count, "splines", [=](std::size_t size, const QDir&) -> Work {
                return std::bind_front(operation, crossings(size, connected));
            }};
}

std::vector<double> everyKeyOf(const Spline& spline) {
    std::vector<double> keys(spline.points.size());
    std::iota(keys.begin(), keys.end(), 0);
    return keys;
}

} // namespace

std::vector<GrowthRow> operationRows() {
    using Road = const SceneSpline&;
    using Told = const Progress&;
    return {
        joinRow("shape/join", false),
        joinRow("shape/join-over-gaps", true),
        onRoad("shape/split", 10'000, [](Road road, Told) { splitAt(road, everyKeyOf(road)); }),
        // 500 points are 10 km.
        onRoad("shape/offset-5m", 500,
               [](Road road, Told) {
                   offsetCurve(road, {5, 0});
               }),
        onRoad("shape/offset-200m", 500,
               [](Road road, Told) {
                   offsetCurve(road, {200, 0});
               }),
        onRoad("shape/simplify", 2000, [](Road road, Told) { simplify(road, 0.5); }),
        onRoad("shape/resample", 10'000, [](Road road, Told) { resample(road, 10); }),
        onRoad("shape/smooth", 5000, [](Road road, Told) { smoothOut(road, 4); }),
        onRoad("shape/subdivide", 10'000, [](Road road, Told) { subdivide(road, 1); }),
        onRoad("shape/reverse", 10'000, [](Road road, Told) { reverse(road); }),
        onRoad("shape/round-corners", 10'000,
               [](SceneSpline road, Told) {
                   road.smooth = false;
                   roundCorners(road, 5);
               }),
        onRoad("shape/auto-bank", 2000, [](Road road, Told) { autoBank(road, Banking::ofCoaster()); }),
        onCrossings("shape/connect", 4000, false, [](Scene scene, Told) { connectSplines(scene, {}); }),
        onLand("land/drape",
               [](Road road, const Ground& ground, Told progress) { drape(road, ground, {.progress = progress}); }),
        onLand("land/fit", [](Road road, const Ground& ground,
                              Told progress) { fitToGround(road, ground, {.progress = progress}); }),
        onLand("land/downhill",
               [](Road road, const Ground& ground, Told progress) { runDownhill(road, ground, progress); }),
        onLand("land/bridges", [](Road road, const Ground& ground,
                                  Told progress) { findBridgesAndTunnels(road, ground, {}, {.progress = progress}); }),
        {"land/earthworks", 500, "points", earthworks},
        {"land/hills", 1'000'000, "samples",
         [](std::size_t samples, const QDir&) -> Work {
             return [samples](Told progress) { makeHills({.size = int(std::sqrt(double(samples)))}, progress); };
         }},
        {"nearest/overlapping-laps", 100'000, "points", nearestOnLaps},
        capsRow("build/caps-convex", onCircle),
        capsRow("build/caps-concave", onStar),
        capsRow("build/caps-comb", onComb),
        onRoad("build/road", 20'000, [](Road road, Told progress) { buildSpline(road, {.progress = progress}); }),
        onCrossings("build/junctions", 200, true,
                    [](const Scene& scene, Told progress) {
                        std::vector<const SceneSpline*> splines;
                        for (const SceneSpline& spline : scene.splines)
                            splines.push_back(&spline);
                        buildNetwork(splines, {.progress = progress});
                    }),
        onRoad("check/road", 2000, [](Road road, Told progress) { findProblems(road, {.progress = progress}); }),
        onCrossings("check/junctions", 200, true,
                    [](const Scene& scene, Told progress) { findProblems(scene, {.progress = progress}); }),
        onCrossings("routes/network", 4000, true, [](const Scene& scene, Told) { Network::of(scene); })};
}

} // namespace batten::bench
