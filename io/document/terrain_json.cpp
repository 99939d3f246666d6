#include "io/document/terrain_json.h"

#include "io/assets/asset_paths.h"
#include "io/document/earth_json.h"
#include "io/terrain/heightmap.h"

namespace batten::io {
namespace {

Hills readHills(const JsonValue& value, DocumentReading& reading) {
    JsonFields fields(value);
    Hills hills;
    if (const auto seed = fields.find("seed"))
        hills.seed = std::uint32_t(seed->integer(0, std::numeric_limits<std::uint32_t>::max()));
    if (const auto size = fields.find("size"))
        hills.size = int(size->integer(2, mostTerrainSamples));
    hills.unknown = fields.unknown(reading.unknownNames);
    return hills;
}

/// A file that cannot be read is reported when the terrain is used, so that the document still opens.
double cellInFile(const Terrain& terrain, const SceneFolder& folder) {
    try {
        return probeHeightmap(assetFile(folder, terrain.path), terrain.columns, terrain.geoOrigin)
            .cell.value_or(terrain.cell);
    } catch (const FileError&) {
        return terrain.cell;
    }
}

} // namespace

std::optional<Terrain> readTerrain(JsonFields& document, DocumentReading& reading, const SceneFolder& folder) {
    const auto value = reading.findNew(document, "terrain");
    if (!value)
        return std::nullopt;
    JsonFields fields(*value);
    Terrain terrain;
    if (const auto hills = fields.find("hills"))
        terrain.hills = readHills(*hills, reading);
    else
        terrain.path = fields.require("path").text();
    if (terrain.hills && fields.find("path"))
        value->fail(Text::tr("a terrain has a path or hills, not both"));
    fields.read("origin", terrain.origin);
    if (const auto columns = fields.find("columns"))
        terrain.columns = int(columns->integer(2, mostTerrainSamples));
    terrain.geoOrigin = readGeoOrigin(fields, reading);
    if (const auto cell = fields.find("cell"))
        terrain.cell = cell->positive();
    else if (!terrain.hills)
        terrain.cell = cellInFile(terrain, folder);
    if (const auto height = fields.find("height"))
        terrain.height = height->positive();
    if (std::min(terrain.cell, terrain.height) < 1e-6)
        value->fail(Text::tr("its cell and its height must be at least 0.000001"));
    fields.read("colorImage", terrain.colorImage);
    fields.read("visible", terrain.visible);
    terrain.unknown = fields.unknown(reading.unknownNames);
    return terrain;
}

std::optional<Earthworks> readEarthworks(JsonFields& spline, DocumentReading& reading) {
    const auto value = reading.findNew(spline, "earthworks");
    if (!value)
        return std::nullopt;
    JsonFields fields(*value);
    Earthworks works;
    for (const auto& [key, degrees] : {std::pair{"cut", &works.cut}, {"fill", &works.fill}}) {
        const auto given = fields.find(key);
        if (given && !((*degrees = given->number()) > 0 && *degrees <= 90))
            given->failExpecting(Text::tr("degrees above 0 and up to 90"));
    }
    for (const auto& [key, metres] : {std::pair{"verge", &works.verge},
                                      {"depth", &works.depth},
                                      {"bed", &works.bed},
                                      {"headroom", &works.headroom}}) {
        const auto given = fields.find(key);
        if (given && (*metres = given->number()) < 0)
            given->failExpecting(Text::tr("metres, 0 or more"));
    }
    if (const auto except = fields.find("except")) {
        for (const JsonValue& range : except->elements())
            works.except.push_back({range.vec2().x, range.vec2().y});
    }
    if (const auto pad = fields.find("pad"))
        works.pad = pad->flag();
    works.unknown = fields.unknown(reading.unknownNames);
    return works;
}

void writeTerrain(JsonWriter& json, const SceneSettings& settings, const SceneFolder& folder) {
    if (!settings.terrain)
        return;
    const Terrain& terrain = *settings.terrain;
    json.key("terrain").beginObject();
    if (terrain.hills) {
        json.key("hills").beginObject().field("seed", terrain.hills->seed).field("size", terrain.hills->size);
        json.raw(terrain.hills->unknown.members()).end();
    } else {
        json.field("path", rebasedAsset(terrain.path, settings.folder, folder));
    }
    json.field("origin", terrain.origin).field("cell", terrain.cell).field("height", terrain.height);
    if (terrain.columns)
        json.field("columns", *terrain.columns);
    writeGeoOrigin(json, terrain.geoOrigin);
    if (!terrain.colorImage.empty())
        json.field("colorImage", rebasedAsset(terrain.colorImage, settings.folder, folder));
    if (!terrain.visible)
        json.field("visible", false);
    json.raw(terrain.unknown.members()).end();
}

void writeEarthworks(JsonWriter& json, const std::optional<Earthworks>& works) {
    if (!works)
        return;
    json.key("earthworks").beginObject().field("cut", works->cut).field("fill", works->fill);
    json.field("verge", works->verge).field("depth", works->depth);
    if (!works->except.empty()) {
        json.key("except").beginArray();
        for (const PlaceRange& range : works->except)
            json.value(Vec2(range.from, range.to));
        json.end();
    }
    if (works->pad)
        json.field("pad", *works->pad);
    if (works->bed != 0)
        json.field("bed", works->bed);
    if (works->headroom != Earthworks().headroom)
        json.field("headroom", works->headroom);
    json.raw(works->unknown.members()).end();
}

} // namespace batten::io
