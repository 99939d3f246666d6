// Carves 10 km of road into 4,097² samples, beside decoding their PNG with libpng alone. It leaves stage.batten and
// its heightmap in the current folder, and prints processor seconds as JSON.

#include "bench/least_seconds.h"
#include "io/document/document_format.h"
#include "io/terrain/scene_terrain.h"
#include "io/terrain/terrain_export.h"
#include "model/curve/curve.h"

#include <png.h>

#include <numbers>

namespace batten::bench {
namespace {

/// A banked loop with a point every 40 m. It keeps to the land only roughly, so its cuts and fills are deep.
SceneSpline stageOn(const HeightField& land) {
    constexpr int points = 250;
    SceneSpline road;
    road.id = 1;
    road.closed = true;
    road.autoTangents = AutoTangents::Fair;
    road.width = Vec2(3.5);
    road.earthworks.emplace();
    const auto spotOf = [](int point) {
        const double angle = 2 * std::numbers::pi * point / points;
        return Vec2(std::cos(angle), std::sin(angle)) * (1200 + 150 * std::sin(9 * angle) + 25 * std::sin(31 * angle));
    };
    for (int point = 0; point < points; ++point) {
        double height = 0;
        for (int near = point - 7; near <= point + 7; ++near)
            height += land.heightAt(spotOf(near)).value() / 15;
        road.points.push_back({.position = {spotOf(point).x, height, spotOf(point).y}, .roll = 8 * std::sin(point)});
    }
    return road;
}

void decodePng(const char* path) {
    png_image image{.version = PNG_IMAGE_VERSION};
    png_image_begin_read_from_file(&image, path);
    std::vector<png_byte> pixels(PNG_IMAGE_SIZE(image));
    if (!png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr))
        throw Error(image.message);
}

void run() {
    Scene scene;
    scene.settings.terrain = {.hills = Hills{1, 4097}, .origin = {-2048, 0, -2048}, .height = 400};
    io::saveTerrain(scene, "stage.png");
    scene.settings.terrain->hills.reset();
    scene.settings.terrain->path = "stage.png";
    const std::shared_ptr<const HeightField> land = io::loadTerrain(scene.settings);
    scene.splines = {stageOn(*land)};
    io::writeFile("stage.batten", io::documentText(scene));

    const double decoding = leastSeconds(3, [] { decodePng("stage.png"); });
    Carving carving;
    const double whole = leastSeconds(3, [&] { carving = carve(land, scene.splines); });
    const std::size_t tiles = carving.tilesCarved;
    constexpr int moves = 50;
    std::size_t dragTiles = 0;
    const double drag = leastSeconds(1, [&] {
        for (int move = 0; move < moves; ++move) {
            scene.splines[0].points[std::size_t(5 * move)].position += Vec3(1, 0.5, 1);
            carving = carve(land, scene.splines, carving);
            dragTiles += carving.tilesCarved;
        }
    });
    fmt::print(R"({{"metres": {}, "decode": {}, "carve": {}, "tiles": {}, "drag": {}, "dragTiles": {}}})",
               Curve(scene.splines[0]).length(), decoding, whole, tiles, drag / moves, double(dragTiles) / moves);
}

} // namespace
} // namespace batten::bench

int main() {
    try {
        batten::bench::run();
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
