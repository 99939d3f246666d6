#pragma once

#include "model/base/progress.h"
#include "model/curve/curve.h"
#include "model/junctions/site.h"
#include "model/terrain/height_field.h"
#include "model/terrain/works.h"

namespace batten {

/// Adds the strip between a spline's edges, with its verges and banks. `ground` tells tunnels from bridges. The `paved`
/// ranges are left to their junctions.
void addDeckWorks(WorksBuilder& builder, const Curve& curve, const SceneSpline& spline, const HeightField& ground,
                  std::span<const PlaceRange> paved, const Progress& progress);

/// The same for the segments from `first` up to `end`, with the spline's ends if they have them. It also gives works
/// for the segment before, which are not to be used, and no guards for a gathered mesh.
void addSomeDeckWorks(WorksBuilder& builder, const Curve& curve, const SceneSpline& spline, const HeightField& ground,
                      std::span<const PlaceRange> paved, std::size_t first, std::size_t end);

/// The same for the paving of a junction that has earthworks, and the verges round its corners.
WorksList worksOf(const JunctionSite& site, const HeightField& ground, const Progress& progress);

} // namespace batten
