#include "bench/growth/rows.h"

#include <cmath>

namespace batten::bench {

Scene sceneWith(std::vector<SceneSpline> splines) {
    Scene scene{.splines = std::move(splines)};
    scene.assignIds();
    return scene;
}

Scene manySplines(std::size_t count) {
    constexpr std::size_t perRow = 200;
    std::vector<SceneSpline> splines(count);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t row = i / perRow;
        const Vec3 corner(40.0 * double(i % perRow), 0, 12.0 * double(row));
        splines[i].name = "Path " + std::to_string(i + 1);
        for (const Vec3& step : {Vec3(0, 0, 0), Vec3(10, 0.5, 2), Vec3(20, 1, -1), Vec3(30, 1, 1)})
            splines[i].points.push_back({corner + step});
    }
    return sceneWith(std::move(splines));
}

SceneSpline longRoad(std::size_t points) {
    SceneSpline road;
    road.id = 1;
    road.name = "Road";
    for (std::size_t i = 0; i < points; ++i) {
        const auto at = double(i);
        road.points.push_back({{15 * at, 3 * std::sin(at * 0.11), 30 * std::sin(at * 0.5) + 70 * std::sin(at * 0.13)}});
    }
    return road;
}

} // namespace batten::bench
