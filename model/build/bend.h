#pragma once

#include "model/build/build_site.h"
#include "model/build/prop.h"
#include "model/build/ring.h"
#include "model/build/trace.h"

namespace batten {

/// Metres that a bent model may stray from the curve's true shape.
inline constexpr double bendTolerance = 0.002;

/// The rectangle that holds each of the models, which is swept to carry them.
SweepSettings cageSettings(const Deck& deck, const Placement& placement, std::span<const Prop> props);

/// The models repeated along the curve and bent to follow it. Long triangles are cut so that they bend too.
/// It has no submeshes if the models or the range have no length. Where it was gathered is added to `folds`.
/// `trails` gets one for each submesh.
Model bendModel(const BuildSite& site, const Placement& placement, std::span<const Prop> props,
                std::vector<Fold>& folds, std::vector<Trail>* trails = nullptr);

} // namespace batten
