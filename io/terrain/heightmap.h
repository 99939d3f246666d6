#pragma once

#include "model/base/progress.h"
#include "model/scene/terrain.h"
#include "model/terrain/height_field.h"

#include <QStringList>

namespace batten::io {

/// An ASCII grid's samples, in the units of its header.
struct SurveyGrid {
    int columns = 0;
    int rows = 0;
    Vec2 first{0}; ///< East and north, of the sample at the top left.
    Vec2 step{1};  ///< Along a row and down a column, both above zero.

    bool looksLikeDegrees() const {
        return step.x < 0.009 && std::abs(first.x) <= 360 && std::abs(first.y) <= 90 && std::abs(first.y) > 1;
    }
};

/// What the start of a heightmap's file tells.
struct HeightmapInfo {
    int columns = 0; ///< With the next, 0 for a raw file that is not square, until its columns are given.
    int rows = 0;
    std::size_t samples = 0;
    int bits = 16;         ///< 8, 16 or 32. Eight give steps that show.
    bool inMetres = false; ///< Its values are heights, so the terrain's `height` is 1.
    bool isGrey = true;    ///< False for a colour image, which is more likely a picture.
    bool isRaw = false;
    std::optional<double> cell; ///< Metres, if the file or the .json beside it says, like the next two.
    std::optional<double> height;
    std::optional<Vec3> origin;     ///< That of a surveyed grid is its easting, 0, and minus its northing.
    std::vector<std::string> notes; ///< What its user should know.
    std::optional<SurveyGrid> survey;
    std::optional<GeoOrigin> geoOrigin; ///< If given, the size, `cell` and `origin` are those of its projection.

    /// The value that stands for the terrain's `height`.
    double fullScale() const { return inMetres ? 1 : bits == 8 ? 255 : 65535; }
};

/// In lower case without the dot.
QStringList heightmapExtensions();

/// Reads only the header, but for an 8-bit image that could have colours. Throws a FileError.
/// `geoOrigin` is a terrain's, here and below.
HeightmapInfo probeHeightmap(const QString& path, std::optional<int> columns = {},
                             const std::optional<GeoOrigin>& geoOrigin = {});

/// The same for a file that is to become the terrain of a scene with this origin. A grid in the same region is
/// projected about that, and any other grid in degrees about its own middle.
HeightmapInfo probeForScene(const QString& path, std::optional<int> columns,
                            const std::optional<GeoOrigin>& sceneOrigin);

/// The values as the file has them, at the origin with cells of 1 m, and a unit for a `height` of 1. Throws a
/// FileError.
std::shared_ptr<const HeightField> readHeightmap(const QString& path, std::optional<int> columns = {},
                                                 const Progress& progress = {},
                                                 const std::optional<GeoOrigin>& geoOrigin = {});

/// Settings that suit a file: what it says of itself, and otherwise cells of 1 m, centred on the origin, with a
/// height in proportion. The path is left empty.
Terrain likelyTerrain(const HeightmapInfo& info);

} // namespace batten::io
