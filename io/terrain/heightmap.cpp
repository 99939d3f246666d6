#include "io/terrain/heightmap.h"

#include "io/assets/image.h"
#include "io/decoding.h"
#include "io/file_names.h"
#include "io/files.h"
#include "io/json/json_fields.h"
#include "io/maps/line_up.h"
#include "io/terrain/grid_on_earth.h"
#include "io/terrain/heightmap_readers.h"
#include "model/curve/size_limits.h"

#include <QFileInfo>
#include <QtEndian>

#include <stb/stb_image.h>

#include <algorithm>

namespace batten::io {
namespace {

void readRawHeights(HeightmapReading& reading) {
    HeightmapInfo& info = reading.info;
    info.isRaw = true;
    const auto rootOf = [](std::size_t count) { return std::size_t(std::llround(std::sqrt(double(count)))); };
    const bool isOdd = reading.bytes % 2 == 1;
    // Unity writes these too, and its sides are odd.
    const bool isNarrow = isOdd && reading.path.endsWith(".raw", Qt::CaseInsensitive) &&
                          rootOf(reading.bytes) * rootOf(reading.bytes) == reading.bytes;
    if (isOdd && !isNarrow)
        throw Error(Text::tr("the file is cut short, or is not 16-bit samples: it has an odd number of bytes"));
    info.bits = isNarrow ? 8 : 16;
    info.samples = isNarrow ? reading.bytes : reading.bytes / 2;
    const std::size_t columns = reading.columns ? std::size_t(std::max(*reading.columns, 1)) : rootOf(info.samples);
    if (columns > std::size_t(mostTerrainSamples))
        requireTerrainSize(std::int64_t(columns), std::int64_t(info.samples / columns));
    if (!reading.columns && columns * columns != info.samples) {
        if (reading.headerOnly)
            return;
        throw Error(
            Text::tr("its {0} samples are not a square, so it is cut short, or the terrain needs its \"columns\"",
                     Text::count(double(info.samples))));
    }
    if (info.samples % columns != 0) {
        throw Error(Text::tr("its {0} samples are not whole rows of {1}, so it is cut short, or has other \"columns\"",
                             Text::count(double(info.samples)), Text::count(double(columns))));
    }
    if (!reading.begin(std::int64_t(columns), std::int64_t(info.samples / columns)))
        return;
    std::string bytes(columns * (isNarrow ? 1 : 2), '\0');
    std::vector<float> values(columns);
    for (int row = 0; row < info.rows; ++row) {
        if (!reading.file.read(bytes.data(), std::ssize(bytes)))
            throw Error(Text::tr("the file is cut short"));
        for (std::size_t i = 0; i < columns; ++i)
            values[i] = isNarrow ? float(std::uint8_t(bytes[i])) : float(qFromLittleEndian<quint16>(&bytes[2 * i]));
        reading.setRow(row, values);
    }
}

/// JPEG, TGA and BMP.
void readPictureHeights(HeightmapReading& reading) {
    const std::string bytes = readFile(reading.path);
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto damaged = [] { return Error(Text::tr("the image is damaged, or is not a PNG, JPEG, TGA or BMP")); };
    int width = 0;
    int height = 0;
    if (!isOfferedImage(bytes) || !stbi_info_from_memory(data, int(bytes.size()), &width, &height, nullptr))
        throw damaged();
    reading.info.bits = 8;
    const bool wanted = reading.begin(width, std::abs(height));
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, int(bytes.size()), &width, &height, nullptr, 3), stbi_image_free);
    if (!pixels || width != reading.info.columns || height != reading.info.rows)
        throw damaged();
    std::vector<float> values(static_cast<std::size_t>(width));
    const stbi_uc* pixel = pixels.get();
    for (int row = 0; row < height; ++row) {
        for (float& value : values) {
            constexpr int jpegNoise = 4;
            value = pixel[0];
            reading.info.isGrey &= std::abs(pixel[0] - pixel[1]) + std::abs(pixel[0] - pixel[2]) <= jpegNoise;
            pixel += 3;
        }
        if (wanted)
            reading.setRow(row, values);
    }
}

/// What `batten terrain` wrote beside its heightmap. Any other file of that name is passed over.
void readBesideHeightmap(HeightmapReading& reading) {
    const QString path = reading.path + ".json";
    if (!isFile(path))
        return;
    try {
        std::vector<std::string> ignored;
        const Json json = parseJson(decodeText(readFile(path), {}, ignored));
        const JsonValue root(json);
        JsonFields fields(root);
        const auto columns = int(fields.require("columns").integer(2, mostTerrainSamples));
        HeightmapInfo told{.cell = fields.require("cell").positive(),
                           .height = fields.require("height").positive(),
                           .origin = fields.require("origin").vec3()};
        if (const auto mirrored = fields.find("mirrored"); mirrored && mirrored->flag())
            told.notes.push_back(Text::tr("this heightmap was written for Unity, so it is mirrored in X"));
        reading.info = std::move(told);
        reading.columns = reading.columns.value_or(columns);
    } catch (const Error&) {
        return;
    }
}

void readHeights(HeightmapReading& reading) {
    const QString extension = QFileInfo(reading.path).suffix().toLower();
    if (!isFile(reading.path))
        throw Error(Text::tr("there is no such heightmap file"));
    reading.file.open(nativePath(reading.path), std::ios::binary);
    if (!reading.file)
        throw Error(Text::tr("cannot read the file: {0}", qt_error_string().toStdString()));
    reading.bytes = std::filesystem::file_size(nativePath(reading.path));
    if (reading.bytes == 0)
        throw Error(Text::tr("the file is empty"));
    if (!heightmapExtensions().contains(extension))
        throw Error(Text::tr("a heightmap must be a .{0} file", heightmapExtensions().join(", .").toStdString()));
    readBesideHeightmap(reading);

    // An image is often saved under another kind's name.
    std::string start(8, '\0');
    reading.file.read(start.data(), std::ssize(start));
    reading.file.clear();
    reading.file.seekg(0);
    if (start == "\x89PNG\r\n\x1a\n")
        readPngHeights(reading);
    else if (extension == "r16" || extension == "raw")
        readRawHeights(reading);
    else if (extension == "exr")
        readExrHeights(reading);
    else if (extension == "asc")
        readAsciiGrid(reading);
    else
        readPictureHeights(reading);

    std::vector<std::string>& notes = reading.info.notes;
    if (reading.info.bits == 8)
        notes.push_back(
            Text::tr("this heightmap has only 8 bits, so its slopes will show steps; save it with 16 bits"));
    if (!reading.info.isGrey)
        notes.push_back(Text::tr("this heightmap has colours, and only its red is used"));
}

GridOnEarth requireOnEarth(const HeightmapReading& reading, const GeoOrigin& origin) {
    const std::optional<SurveyGrid>& survey = reading.info.survey;
    const std::optional<GridOnEarth> found = survey ? GridOnEarth::find(reading.path, *survey, origin) : std::nullopt;
    if (!found || !limits::inRange(found->gridAbout(origin).origin))
        throw Error(Text::tr("the terrain is lined up with a map, but neither this file nor a .prj beside it says "
                             "where on Earth it is"));
    return *found;
}

} // namespace

bool HeightmapReading::begin(std::int64_t columnCount, std::int64_t rowCount) {
    requireTerrainSize(columnCount, rowCount);
    info.columns = int(columnCount);
    info.rows = int(rowCount);
    info.samples = std::size_t(columnCount * rowCount);
    if (!headerOnly)
        builder.emplace(info.columns, info.rows);
    return !headerOnly;
}

void HeightmapReading::setRow(int row, std::span<float> values) {
    report(progress, double(row) / info.rows);
    if (info.inMetres)
        std::ranges::replace_if(
            values, [](float value) { return !limits::inRange(value); }, NAN);
    builder->setRow(row, values);
}

QStringList heightmapExtensions() {
    return {"png", "r16", "raw", "exr", "asc", "jpg", "jpeg", "tga", "bmp"};
}

HeightmapInfo probeHeightmap(const QString& path, std::optional<int> columns,
                             const std::optional<GeoOrigin>& geoOrigin) {
    return withFile(path, [&] {
        HeightmapReading reading{.path = path, .columns = columns, .headerOnly = true};
        readHeights(reading);
        if (!geoOrigin)
            return reading.info;
        const GridOnEarth onEarth = requireOnEarth(reading, *geoOrigin);
        const HeightGrid grid = onEarth.gridAbout(*geoOrigin);
        HeightmapInfo info{.columns = grid.columns,
                           .rows = grid.rows,
                           .samples = std::size_t(grid.columns) * std::size_t(grid.rows),
                           .bits = 32,
                           .inMetres = true,
                           .cell = grid.cell,
                           .height = 1,
                           .origin = grid.origin,
                           .geoOrigin = geoOrigin};
        if (!onEarth.doubt().empty())
            info.notes.push_back(onEarth.doubt());
        return info;
    });
}

HeightmapInfo probeForScene(const QString& path, std::optional<int> columns,
                            const std::optional<GeoOrigin>& sceneOrigin) {
    HeightmapInfo info = probeHeightmap(path, columns);
    const std::optional<GridOnEarth> onEarth =
        withFile(path, [&] { return info.survey ? GridOnEarth::find(path, *info.survey, sceneOrigin) : std::nullopt; });
    if (onEarth && sceneOrigin && glm::length(Projection(*sceneOrigin).toScene(onEarth->middle())) < sameRegion)
        return probeHeightmap(path, columns, sceneOrigin);
    // One in metres keeps its samples, and its place among other data of its survey.
    return onEarth && onEarth->inDegrees() ? probeHeightmap(path, columns, onEarth->middle()) : info;
}

std::shared_ptr<const HeightField> readHeightmap(const QString& path, std::optional<int> columns,
                                                 const Progress& progress, const std::optional<GeoOrigin>& geoOrigin) {
    return withFile(path, [&] {
        HeightmapReading reading{.path = path, .columns = columns, .progress = partOf(progress, 0, geoOrigin ? 2 : 1)};
        readHeights(reading);
        const auto field = reading.builder->finish(Vec3(0), 1, 1 / reading.info.fullScale());
        return geoOrigin ? requireOnEarth(reading, *geoOrigin).projected(*field, *geoOrigin, partOf(progress, 1, 2))
                         : field;
    });
}

Terrain likelyTerrain(const HeightmapInfo& info) {
    Terrain terrain{.cell = info.cell.value_or(1), .geoOrigin = info.geoOrigin};
    const Vec2 extent = Vec2(std::max(info.columns - 1, 0), std::max(info.rows - 1, 0)) * terrain.cell;
    const double inProportion = std::max(10.0, std::round(std::max(extent.x, extent.y) / 80) * 10);
    terrain.height = info.height.value_or(info.inMetres ? 1 : inProportion);
    // An engine's floats would lose the centimetres of a survey's coordinates.
    constexpr double farthest = 1e5;
    const bool isPlaced = info.origin && (info.height || largestComponent(*info.origin) < farthest);
    terrain.origin = isPlaced ? *info.origin : negated(Vec3(extent.x, 0, extent.y) / 2.0);
    if (info.isRaw && info.columns != info.rows)
        terrain.columns = info.columns;
    return terrain;
}

} // namespace batten::io
