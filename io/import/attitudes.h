#pragma once

#include "io/format.h"

#include <span>

namespace batten::io {

/// Sets the rolls, the blend and the up mode that give each point its up. One that is zero, or along the curve, keeps
/// the roll before it. Ups beyond the last point are ignored.
void rollToUps(Spline& spline, std::span<const Vec3> ups);

/// The same for a spline that is in Batten's space, from attitudes that are still in the axes of its file.
void rollToAttitudes(Spline& spline, const Attitudes& attitudes, UpAxis fileUp);

} // namespace batten::io
