#pragma once

#include "model/junctions/paving.h"

namespace batten {

/// The meshes of a site. The paving comes first, if there is any.
struct BuiltSite {
    Built built;
    Parts parts; ///< What each built part's `source` counts in.
};

/// Throws the Errors that building a spline would.
BuiltSite buildSite(const JunctionSite& site, const BuildOptions& options);

/// Splines and their junctions.
struct BuiltNetwork {
    Paving paving;
    std::vector<Built> splines;   ///< One for each that was given.
    std::vector<BuiltSite> sites; ///< One for each of the paving's.
};

/// As `buildSplines`. Only splines that are enabled take part in junctions.
BuiltNetwork buildNetwork(std::span<const SceneSpline* const> splines, const BuildOptions& options);
/// The same, where those are paved already.
BuiltNetwork buildNetwork(std::span<const SceneSpline* const> splines, Paving paving, const BuildOptions& options);

} // namespace batten
