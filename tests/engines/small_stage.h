#pragma once

#include "tests/land/lands.h"
#include "tests/support/workspace.h"

namespace batten::test {

/// A banked road with rails and markers, which runs through a ridge in a tunnel and ends at a junction. Writes its
/// heightmap, land.asc.
inline Scene smallStage(const Workspace& work) {
    work.write("land.asc", asciiGridOf([](double x, double z) {
                   return 50 + 25 * tent(x, -150, 40) + 2 * std::sin(x / 9) * std::cos(z / 7);
               }));
    SceneSpline road = splineThrough({{-290, 51, 40}, {-245, 52, 0}, {-185, 51, 0}, {-115, 50, 0}, {-60, 50, 20}});
    road.name = "Road";
    road.autoTangents = AutoTangents::Fair;
    road.blend = Blend::Smooth;
    road.points[1].roll = 5;
    road = withPreset(withPreset(road, "Country road"), "Guardrail");
    for (Part& part : road.parts) {
        Side& side = std::visit([](auto& any) -> Side& { return any.edge.side; }, part);
        side = side == Side::Outside ? Side::Both : side;
    }
    road.earthworks = Earthworks{.except = {{2, 3}}};
    road.channels = {{"limit", ChannelBlend::Linear, {{0, 10}, {4, 30}}}};
    road.markers = {{"Start", 0.2}, {"Checkpoint", 2.5, R"({"lap":true})"}};
    road.ties = {{.junction = {.id = 1, .name = "Tee"}, .point = 4}};

    SceneSpline side = withPreset(splineThrough({{-45, 49, -40}, {-60, 50, 20}, {-85, 51, 75}}), "Country road");
    side.name = "Side";
    side.earthworks.emplace();
    side.ties = {{.junction = {.id = 1, .name = "Tee"}, .point = 1, .order = 1}};
    Scene scene = sceneOf({road, side});
    scene.settings.terrain = {.path = "land.asc", .origin = {-400, 0, -100}, .cell = 4};
    return scene;
}

} // namespace batten::test
