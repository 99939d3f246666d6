#pragma once

#include "model/build/build_site.h"
#include "model/build/ring.h"

namespace batten {

/// The triangles of an extrusion, or a little less, found without building it.
double expectedTriangles(const Deck& deck, const Extrusion& extrusion);

/// Where on the curve and on the profile a vertex of an extrusion was made.
struct VertexOrigin {
    static constexpr std::uint32_t onCap = -1;

    double distance = 0;
    std::uint32_t column = onCap; ///< One of `Profile::columns`.
    Anchor::Line line = Anchor::Line::Curve;
};

/// Empty if the profile has no width or the range no length. Where its inner edge was gathered is added to `folds`.
/// Throws an Error if caps are wanted and a hole is not inside the profile. One origin a vertex is added to `origins`.
Mesh extrude(const BuildSite& site, const Extrusion& extrusion, std::vector<Fold>* folds = nullptr,
             std::vector<VertexOrigin>* origins = nullptr);

} // namespace batten
