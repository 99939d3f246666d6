#pragma once

#include "model/build/dress.h"
#include "model/build/trace.h"

namespace batten {

// Steps of `buildSpline`, for code that sweeps a spline's extrusions in its own way.

/// The spline with its parts where they are built, if that differs. With its curve, it needs no points.
std::optional<SceneSpline> asBuilt(const SceneSpline& spline, const Curve* measured = nullptr);

/// As `buildSpline`, for parts that are where they are built already. The spline needs no points. A trace for each
/// built part is added to `traces`.
Built buildOnCurve(const SceneSpline& spline, const Curve& curve, const BuildOptions& options,
                   std::vector<PartTrace>* traces = nullptr);

/// Of each extrusion that is enabled, by the index of its part.
std::map<std::size_t, Dress> dressesOf(const SceneSpline& spline, const BuildOptions& options);

} // namespace batten
