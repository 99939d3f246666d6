#pragma once

#include "tests/support/splines.h"

namespace batten::test {

/// A car that laps the hilly circuit with a train of three; and a moved, rolled camera that for twelve eased seconds
/// slows to look at a statue, zooms, and then follows the car.
inline Scene statueShot() {
    SceneSpline car = track();
    car.name = "Car";
    car.motion = {.speed = 30, .train = Train{.count = 3, .spacing = 4}};
    SceneSpline camera = splineThrough({{-30, 4, 50}, {-10, 6, 35}, {15, 3, 40}, {35, 9, 20}, {30, 14, -15}});
    camera.name = "Shot";
    camera.transform = {{3, 1, -2}, glm::angleAxis(0.4, axisY)};
    camera.points[3].roll = 12;
    camera.motion = {.kind = MotionKind::Duration, .duration = 12, .easeIn = 2, .easeOut = 1.5};
    camera.channels = {{"speed", ChannelBlend::Smooth, {{0, 3}, {1.5, 1}, {3, 3}}},
                       {"fov", ChannelBlend::Smooth, {{1, 50}, {1.6, 25}, {2.5, 45}}}};
    camera.camera = {.targets = {{{1.1, 1.8}, {12, 2, 25}, 0, 1.5}, {{3, 4}, {}, 1, 1}}};
    return sceneOf({car, camera});
}

} // namespace batten::test
