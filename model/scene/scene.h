#pragma once

#include "model/curve/spline.h"
#include "model/scene/channel.h"
#include "model/scene/export_target.h"
#include "model/scene/geo_origin.h"
#include "model/scene/motion.h"
#include "model/scene/part.h"
#include "model/scene/reference.h"
#include "model/scene/terrain.h"
#include "model/scene/tie.h"

#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace batten {

/// What lies along a spline. `remap` keeps it all in place through an edit of the points.
struct SplineContents {
    Parts parts;
    std::vector<Channel> channels;
    std::vector<Marker> markers;
    Vec2 width{0};              ///< Metres from the curve to the left and right edges, where no channel gives them.
    std::optional<Color> color; ///< Of its curve in the view. Without one, its id picks it.
    std::optional<Earthworks> earthworks;
    std::vector<Tie> ties; ///< Sorted by point, and one for each at most. `Junctions` gathers them.
    std::optional<Motion> motion;
    std::optional<CameraRig> camera;
    double heartline = 0; ///< Metres under the curve, along its up, at which the parts and a train stand.

    const SplineContents& contents() const { return *this; }
    SplineContents& contents() { return *this; }

    /// Null if there is none of that name.
    const Channel* findChannel(std::string_view name) const;
    /// Null if the point is in no junction.
    const Tie* tieAt(std::size_t point) const;

    bool operator==(const SplineContents&) const = default;
};

struct SceneSpline : Spline, SplineContents {
    bool operator==(const SceneSpline&) const = default;
};

/// Where a scene was read from, which is where its relative paths start. It is no part of the scene's value.
struct SceneFolder {
    std::string path; ///< Absolute, or empty for a scene that came from no file.

    bool operator==(const SceneFolder&) const { return true; }
};

/// Everything about a scene except its splines.
struct SceneSettings {
    std::vector<Reference> references;
    bool flat = false; ///< Editing is locked to the ground plane, where a metre stands for a pixel of a 2D game.
    double lift = 0;   ///< Metres above the ground at which points are drawn and draped.
    std::vector<ExportTarget> exportTargets;
    bool exportOnSave = false; ///< The window writes the targets whenever it saves.
    SceneFolder folder;
    UnknownKeys unknown;
    SharedMaterials materials; ///< Each has a name of its own.
    std::optional<Terrain> terrain;
    std::optional<GeoOrigin> geoOrigin; ///< Set by the first map that is imported, so that later ones line up.
    std::vector<std::string> credits;   ///< What the makers of imported data ask to have shown with it.

    /// Makes the export targets that name `spline` name `heir` too, since that now holds some of it.
    void shareTargets(SplineId spline, SplineId heir);
    /// Makes them name `heir` instead, which now holds all of it.
    void handOverTargets(SplineId spline, SplineId heir);

    bool operator==(const SceneSettings&) const = default;
};

/// The contents of a document, as a plain value.
struct Scene {
    SceneSettings settings;
    std::vector<SceneSpline> splines;
    std::vector<SceneSpline> followed; ///< What `narrowTo` kept for the cameras to look at. They are bare and disabled.

    std::size_t pointCount() const;
    std::size_t keyAndMarkerCount() const;
    /// The splines that are exported.
    std::vector<const Spline*> enabledSplines() const;

    /// Among those followed too. Null if there is none.
    const SceneSpline* findRidden(SplineId id) const;
    /// Leaves only the wanted splines, and returns how many went.
    std::size_t narrowTo(const std::function<bool(const SceneSpline&)>& isWanted);

    SplineId unusedId() const;
    /// `wanted`, with a number after it if a spline has that name.
    std::string unusedName(std::string_view wanted) const;
    /// Gives each of these an id and a name that neither the scene nor another of them has.
    void makeUnique(std::span<SceneSpline> arrivals) const;
    /// Gives an id to each spline that has none or repeats an earlier one's. Returns how many were repeats.
    std::size_t assignIds();

    bool operator==(const Scene&) const = default;
};

/// Throws an Error that names the first fault: a place off the curve, a value that is not finite, a channel without a
/// key or a name of its own, a range that runs backwards on an open spline, or a speed that is not positive.
void requireSoundPlaces(const SceneSpline& spline);

} // namespace batten
