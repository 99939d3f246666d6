#pragma once

#include "io/engines/engine.h"
#include "model/curve/spline.h"
#include "model/scene/export_target.h"
#include "model/scene/geo_origin.h"

#include <optional>
#include <string>

namespace batten::io {

enum class UpAxis { Y, Z };

/// Choices that override what a file says, or what is guessed from it.
struct ImportOptions {
    std::optional<double> scale; ///< Metres in one of the file's units.
    std::optional<UpAxis> up;
    std::string columns;  ///< Of a CSV file: two or three names or numbers, with commas between.
    std::string splitBy;  ///< Of a point list: the column whose value tells its curves apart, or "blank".
    std::string encoding; ///< Of a text file that does not state its own, or empty for UTF-8.
    bool close = false;
    std::optional<Vec3> origin; ///< The place, in Batten's axes and metres, that becomes (0, 0, 0).
    bool autoOrigin = false;    ///< Takes the middle of the curves as the origin.
    std::string channels;       ///< Of a point list: COLUMN or COLUMN:NAME for each channel, with commas between.
    std::optional<AutoTangents> autoTangents;
    std::optional<double> connect; ///< Makes junctions where curves cross, or an end comes within these metres of one.
    bool keepCameras = false;      ///< An animated camera keeps its timing, aim and field of view, on few points.
    std::optional<GeoOrigin> geoOrigin; ///< What a map is projected about, if not its own middle.
    std::string classes; ///< Of an OpenStreetMap file: the kinds of way to take, with commas between. Empty for all.
    std::optional<double> clean; ///< Metres within which a noisy trace becomes a fair curve; 0 to suit its noise.
};

/// In a 2D document a metre is a pixel, and a thousandth of one would cost many points for nothing that shows.
inline EngineTolerance usualTolerance(bool flat) {
    return flat ? EngineTolerance{.position = 0.25} : EngineTolerance();
}

struct ExportOptions {
    std::optional<TableDensity> density;  ///< Overrides every spline's own.
    std::optional<Engine> engine;         ///< Sets axes, units and dialect.
    std::optional<double> tolerance;      ///< Metres that a fitted curve may stray, if not the usual.
    std::optional<double> upTolerance;    ///< Degrees, likewise.
    bool bounds = false;                  ///< Writes the shader library's bounds buffer beside a `.btable`.
    bool noTable = false;                 ///< Leaves the table out of a glTF file.
    std::optional<double> animationSpeed; ///< Metres a second, for a node that rides each spline in a glTF.
    GameOptions game;
    bool withMeshes = false; ///< Makes a Godot scene the whole level.
};

} // namespace batten::io
