#pragma once

#include "io/engines/engine.h"
#include "io/json/json_writer.h"
#include "model/scene/scene.h"

namespace batten::io {

inline bool isTimed(const SceneSpline& spline) {
    return (spline.motion || spline.camera) && !spline.points.empty();
}

/// The members `duration`, `timing` and any `camera` of the open object, if the spline is timed.
void writeTiming(JsonWriter& json, const SceneSpline& spline, const Scene& scene, const EngineSpace& space);

} // namespace batten::io
