#pragma once

#include "model/curve/spline.h"

#include <optional>
#include <string>
#include <vector>

namespace batten {

/// What is done to meshes to make them ready for a game.
struct GameOptions {
    static constexpr int mostLods = 4;
    static constexpr double shortestChunk = 1;

    bool collision = false;
    std::optional<double> chunk; ///< Metres along the curve.
    int lods = 0;                ///< Coarser levels, besides the full one.
    bool lightmapUvs = false;

    bool operator==(const GameOptions&) const = default;
};

/// An export that is kept in the document, to be written again. What is absent takes the exporter's default.
struct ExportTarget {
    std::string path;                     ///< Relative to the document. Its extension picks the format.
    bool table = false;                   ///< A baked table, and not curves or meshes.
    std::string engine;                   ///< As `--engine` spells it, or empty.
    std::vector<SplineId> splines;        ///< Empty for all of them.
    std::optional<double> tolerance;      ///< Metres.
    std::optional<double> upTolerance;    ///< Degrees.
    std::optional<TableDensity> density;  ///< Overrides every spline's own.
    std::optional<double> animationSpeed; ///< Metres a second.
    bool bounds = false;
    bool noTable = false; ///< A glTF file is written without its table.
    UnknownKeys unknown;
    bool terrain = false;    ///< The carved terrain, and not the splines.
    bool masks = false;      ///< With a terrain: pictures of its decks, cuts, fills and holes go beside it.
    std::optional<int> size; ///< With a terrain: its samples on the longer side.
    GameOptions game;
    bool withMeshes = false; ///< A Godot scene holds the whole level.

    bool operator==(const ExportTarget&) const = default;
};

} // namespace batten
