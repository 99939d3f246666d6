#pragma once

#include "model/build/dress.h"

namespace batten {

// Steps of `buildSpline`, for code that sweeps a spline's extrusions in its own way.

/// The spline with its parts where they are built, if that differs.
std::optional<SceneSpline> asBuilt(const SceneSpline& spline);

/// Of each extrusion that is enabled, by the index of its part.
std::map<std::size_t, Dress> dressesOf(const SceneSpline& spline, const BuildOptions& options);

} // namespace batten
