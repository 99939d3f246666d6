#include "io/document/targets_json.h"

#include "io/assets/asset_paths.h"
#include "io/document/density_json.h"
#include "model/base/error.h"
#include "model/terrain/height_field.h"

namespace batten::io {
namespace {

using TargetNumber = std::pair<std::string_view, std::optional<double> ExportTarget::*>;
constexpr std::array targetNumbers{TargetNumber{"tolerance", &ExportTarget::tolerance},
                                   TargetNumber{"upTolerance", &ExportTarget::upTolerance},
                                   TargetNumber{"animationSpeed", &ExportTarget::animationSpeed}};

using TargetFlag = std::pair<std::string_view, bool ExportTarget::*>;
constexpr std::array newTargetFlags{
    TargetFlag{"noTable", &ExportTarget::noTable}, TargetFlag{"terrain", &ExportTarget::terrain},
    TargetFlag{"masks", &ExportTarget::masks}, TargetFlag{"withMeshes", &ExportTarget::withMeshes}};

GameOptions readGameOptions(JsonFields& fields, const DocumentReading& reading) {
    GameOptions game;
    if (const auto collision = reading.findNew(fields, "collision"))
        game.collision = collision->flag();
    if (const auto chunk = reading.findNew(fields, "chunk")) {
        game.chunk = chunk->number();
        if (game.chunk < GameOptions::shortestChunk)
            chunk->failExpecting(Text::tr("a number of at least {0}", GameOptions::shortestChunk));
    }
    if (const auto lods = reading.findNew(fields, "lods"))
        game.lods = int(lods->integer(0, GameOptions::mostLods));
    if (const auto uvs = reading.findNew(fields, "lightmapUvs"))
        game.lightmapUvs = uvs->flag();
    return game;
}

void writeGameOptions(JsonWriter& json, const GameOptions& game) {
    if (game.collision)
        json.field("collision", true);
    if (game.chunk)
        json.field("chunk", *game.chunk);
    if (game.lods > 0)
        json.field("lods", game.lods);
    if (game.lightmapUvs)
        json.field("lightmapUvs", true);
}

/// The format and the engine are checked only on exporting, so that a newer release's target costs no more than itself.
ExportTarget readExportTarget(const JsonValue& value, DocumentReading& reading) {
    JsonFields fields(value);
    ExportTarget target;
    const JsonValue path = fields.require("path");
    target.path = path.text();
    // The system would end the name there, and so write another type of file than the one that is checked.
    if (target.path.find('\0') != std::string::npos)
        path.fail(Text::tr("a path cannot hold a null character"));
    fields.read("table", target.table);
    fields.read("engine", target.engine);
    if (const auto splines = fields.find("splines")) {
        for (const JsonValue& id : splines->elements())
            target.splines.push_back(static_cast<SplineId>(id.integer(1, std::numeric_limits<SplineId>::max())));
    }
    for (const auto& [key, member] : targetNumbers) {
        if (const auto number = fields.find(key))
            target.*member = number->positive();
    }
    target.density = readDensity(fields);
    fields.read("bounds", target.bounds);
    for (const auto& [key, member] : newTargetFlags) {
        if (const auto flag = reading.findNew(fields, key))
            target.*member = flag->flag();
    }
    if (const auto size = reading.findNew(fields, "size"))
        target.size = int(size->integer(2, mostTerrainSamples));
    target.game = readGameOptions(fields, reading);
    target.unknown = fields.unknown(reading.unknownNames);
    return target;
}

void writeExportTarget(JsonWriter& json, const ExportTarget& target, const std::string& path,
                       DocumentWriting& writing) {
    json.beginObject().field("path", path);
    if (target.table)
        json.field("table", true);
    if (!target.engine.empty())
        json.field("engine", target.engine);
    if (!target.splines.empty())
        json.field("splines", target.splines);
    for (const auto& [key, member] : targetNumbers) {
        if (target.*member)
            json.field(key, *(target.*member));
    }
    if (target.density)
        writeDensity(json, *target.density);
    if (target.bounds)
        json.field("bounds", true);
    for (const auto& [key, member] : newTargetFlags) {
        if (target.*member)
            json.field(key, true);
    }
    if (target.size)
        json.field("size", *target.size);
    writeGameOptions(json, target.game);
    json.raw(writing.ownKeys(target.unknown, KeyOwner::Target)).end();
}

} // namespace

void readExportTargets(JsonFields& document, SceneSettings& settings, DocumentReading& reading) {
    if (const auto targets = document.find("exports")) {
        for (const JsonValue& value : targets->elements())
            settings.exportTargets.push_back(readExportTarget(value, reading));
    }
    document.read("exportOnSave", settings.exportOnSave);
}

void writeExportTargets(JsonWriter& json, const SceneSettings& settings, const SceneFolder& folder,
                        DocumentWriting& writing) {
    if (!settings.exportTargets.empty()) {
        json.key("exports").beginArray(JsonWriter::Layout::Lines);
        for (const ExportTarget& target : settings.exportTargets)
            writeExportTarget(json, target, rebasedAsset(target.path, settings.folder, folder), writing);
        json.end();
    }
    if (settings.exportOnSave)
        json.field("exportOnSave", true);
}

} // namespace batten::io
