#pragma once

#include "model/curve/geometry.h"
#include "model/curve/unknown_keys.h"
#include "model/scene/coverage.h"
#include "model/scene/geo_origin.h"

#include <cstdint>
#include <string>

namespace batten {

/// Land that is made from a number, and needs no file.
struct Hills {
    std::uint32_t seed = 1;
    int size = 513; ///< Samples on each side.
    UnknownKeys unknown;

    bool operator==(const Hills&) const = default;
};

/// A document's ground. The sample in column c of row r stands at `origin + (c·cell, v·height, r·cell)`, where v is
/// in metres in an EXR file or an ASCII grid, and otherwise runs from 0 to 1.
struct Terrain {
    std::string path;           ///< A heightmap, relative to the document. It is never written.
    std::optional<Hills> hills; ///< Stands in for `path`.
    Vec3 origin{0};
    double cell = 1;            ///< Metres, above zero.
    double height = 1;          ///< Above zero.
    std::optional<int> columns; ///< Of a raw file that is not square.
    std::string colorImage;     ///< Laid over the whole of it in the view. Relative to the document, or empty.
    bool visible = true;
    UnknownKeys unknown;
    /// If given, `path` is a grid with a place on Earth, and its samples are those of its projection about this.
    std::optional<GeoOrigin> geoOrigin;

    bool operator==(const Terrain&) const = default;
};

/// How a spline brings the terrain to its deck.
struct Earthworks {
    double cut = 45;     ///< Degrees at which the ground rises from the verge. This and the next are in (0, 90].
    double fill = 34;    ///< Degrees at which it falls.
    double verge = 1;    ///< Metres for which the deck's plane is carried on, or √2 cells if that is more.
    double depth = 0.05; ///< Metres from the deck down to the ground.
    std::vector<PlaceRange> except; ///< Bridges and tunnels, where the ground is left alone.
    /// Whether a closed spline's inside is a deck too. If absent, it is where the spline has a fill, or no width.
    std::optional<bool> pad;
    /// Makes a river's bed or a lake's basin: from the edges the ground falls at `fill` degrees until it is this many
    /// metres deeper, and what is deeper still is left alone.
    double bed = 0;
    double headroom = 6; ///< Metres above the deck in an `except` range. Ground within them is a tunnel's mouth.
    UnknownKeys unknown;

    bool operator==(const Earthworks&) const = default;
};

} // namespace batten
