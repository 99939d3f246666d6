#pragma once

#include "model/build/build.h"
#include "model/junctions/paved_surface.h"

namespace batten {

/// One junction laid out, or several that are too close to be paved apart. It refers to no spline.
struct JunctionSite {
    /// The stretch of a spline, on one side of a junction's point, that the site takes over.
    struct Arm {
        JunctionId junction = 0;
        SplineId spline = 0;
        std::size_t point = 0;
        bool ahead = true;
        PlaceRange taken;
        PlaceRange unmarked;  ///< A little more: lane lines and copies on the roadway stay out of it.
        bool hasMouth = true; ///< False if it runs into another junction of the site, or ends inside it.

        /// Where its own deck starts.
        double mouth() const { return ahead ? taken.to : taken.from; }
    };

    std::string name;                  ///< The first junction's.
    std::vector<JunctionId> junctions; ///< Sorted.
    JunctionKind kind = JunctionKind::Road;
    std::string fault; ///< Why it cannot be built, if it cannot. Its arms then take nothing, and nor do a link's.
    std::vector<Arm> arms;

    Transform frame; ///< That of the first arm's spline, without its scale. The meshes and trims are in it.
    paving::PavedSurface surface;
    Mesh paved;                    ///< Only a road junction has this. Its texture coordinates are metres.
    std::optional<Extrusion> look; ///< The roadway that the paving carries on. Without one it is not shown.
    double level = 0;              ///< Metres by which that lies above its curve.
    std::vector<Extrusion> slabs;  ///< Solids that every arm has from edge to edge, such as a bridge's beam.
    Mesh markings;
    /// Each builds parts that belong to the site: round a corner, or under the rails of a switch.
    std::vector<SceneSpline> trims;
    std::vector<Vec2> trimWidths;         ///< At a switch, for each of those, the widths of one track.
    std::optional<Earthworks> earthworks; ///< Of the first arm that has any here.
    SplineId digger = 0;                  ///< That arm's spline.

    bool isPaved() const { return !paved.indices.empty(); }
};

} // namespace batten
