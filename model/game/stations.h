#pragma once

#include "model/build/extrude.h"

namespace batten {

// At a coarser level every extrusion of a spline has its rings at the same distances, the *stations*. So the parts
// stray from the curve together, and paint stays on its road however far that is.

/// Metres about the curve, to the right and up, that hold the spline's extrusions.
Box reachOfParts(const SceneSpline& spline, const Deck& deck);

struct CoarseLevel {
    double tolerance = 0; ///< Metres.
    std::vector<double> stations;
};

/// `count` levels, each coarser than the last. Every one has a station at each of `kept`, which are sorted. The deck
/// sinks by no more than `headroom` below its true surface.
std::vector<CoarseLevel> coarseLevels(const SceneSpline& spline, const Deck& deck, std::span<const double> kept,
                                      int count, double headroom, const Progress& progress);

/// For a mesh that was swept at the site's stations: rings between those, as at the ends of a dash, move onto the
/// straight band.
void moveOntoBands(Mesh& mesh, std::span<const VertexOrigin> origins, std::span<const Fold> folds,
                   const BuildSite& site);

/// Splits each twisted face that looks upward along its lower diagonal, so that it hides nothing that lies on it.
void creaseDownward(Mesh& mesh, std::span<const VertexOrigin> origins, const BuildSite& site);

} // namespace batten
