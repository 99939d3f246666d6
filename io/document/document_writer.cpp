#include "io/assets/asset_paths.h"
#include "io/document/color_json.h"
#include "io/document/density_json.h"
#include "io/document/document_format.h"
#include "io/document/earth_json.h"
#include "io/document/junctions_json.h"
#include "io/document/motion_json.h"
#include "io/document/names.h"
#include "io/document/parts_json.h"
#include "io/document/places_json.h"
#include "io/document/surfaces_json.h"
#include "io/document/targets_json.h"
#include "io/document/terrain_json.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace batten::io {
namespace {

void writePoint(JsonWriter& json, const Point& point) {
    json.beginObject().field("position", point.position).field("mode", nameOf(point.mode, pointModeNames));
    if (point.mode == PointMode::User || point.in != Vec3(0) || point.out != Vec3(0))
        json.field("in", point.in).field("out", point.out);
    if (point.link != HandleLink::Broken)
        json.field("handles", nameOf(point.link, handleLinkNames));
    if (point.roll != 0)
        json.field("roll", point.roll);
    if (point.scale != Vec3(1))
        json.field("scale", point.scale);
    json.raw(point.unknown.members()).end();
}

void writeTransform(JsonWriter& json, const Transform& transform) {
    json.key("transform").beginObject().field("translation", transform.translation);
    json.field("rotation", transform.rotation).field("scale", transform.scale).raw(transform.unknown.members()).end();
}

void writeReferences(JsonWriter& json, const SceneSettings& settings, const SceneFolder& folder) {
    json.key("references").beginArray(JsonWriter::Layout::Lines);
    for (const Reference& reference : settings.references) {
        json.beginObject().field("name", reference.name).field("kind", nameOf(reference.kind, referenceKindNames));
        writeTransform(json.field("path", rebasedAsset(reference.path, settings.folder, folder)), reference.transform);
        json.field("visible", reference.visible).raw(reference.unknown.members()).end();
    }
    json.end();
}

void writeSettings(JsonWriter& json, const SplineSettings& spline, DocumentWriting& writing) {
    writeTransform(json.field("id", spline.id).field("name", spline.name), spline.transform);
    json.field("closed", spline.closed);
    if (spline.closingTurns)
        json.field("closingTurns", *spline.closingTurns);
    json.field("smooth", spline.smooth).field("up", spline.up).field("upMode", nameOf(spline.upMode, upModeNames));
    json.field("autoTangents", nameOf(spline.autoTangents, autoTangentsNames));
    if (spline.blend != Blend::Linear)
        json.field("blend", nameOf(spline.blend, blendNames));
    writeDensity(json, spline.density);
    json.field("sendToGpu", spline.sendToGpu).field("enabled", spline.enabled).field("visible", spline.visible);
    json.raw(writing.ownKeys(spline.unknown, KeyOwner::Spline));
}

/// Returns the names of the user's own keys that had to move.
std::set<std::string> writeScene(Sink& sink, const Scene& scene, const SceneFolder& folder, const Progress& progress) {
    constexpr auto lines = JsonWriter::Layout::Lines;
    DocumentWriting writing{versionNeeded(scene)};
    JsonWriter json(sink);
    json.beginObject(lines).field("format", "batten").field("version", writing.version);
    if (scene.settings.flat)
        json.field("flat", true);
    if (scene.settings.lift != 0)
        json.field("lift", scene.settings.lift);
    writeGeoOrigin(json, scene.settings.geoOrigin);
    writeCredits(json, scene.settings.credits);
    if (!scene.settings.references.empty())
        writeReferences(json, scene.settings, folder);
    writeTerrain(json, scene.settings, folder);
    SharedMaterials materials = scene.settings.materials;
    rebaseAssets(materials, scene.settings.folder, folder);
    writeMaterials(json, materials);
    json.raw(writing.ownKeys(scene.settings.unknown, KeyOwner::Document));
    writeExportTargets(json, scene.settings, folder, writing);
    json.key("splines").beginArray(lines);
    double written = 0;
    const auto writeSpline = [&](const SceneSpline& spline) {
        report(progress, written++ / double(scene.splines.size() + scene.followed.size()));
        writeSettings(json.beginObject(lines), spline, writing);
        if (spline.width != Vec2(0))
            json.field("width", spline.width);
        if (spline.color)
            json.field("color", colorText(*spline.color));
        writeEarthworks(json, spline.earthworks);
        writeMotion(json, spline, scene.settings.folder, folder);
        json.key("points").beginArray(lines);
        for (const Point& point : spline.points)
            writePoint(json, point);
        json.end();
        Parts parts = spline.parts;
        rebaseAssets(parts, scene.settings.folder, folder);
        writeParts(json, parts, writing);
        writeChannels(json, spline.channels);
        writeMarkers(json, spline.markers);
        json.end();
    };
    std::ranges::for_each(scene.splines, writeSpline);
    std::ranges::for_each(scene.followed, writeSpline);
    writeJunctions(json.end(), scene);
    json.end();
    return writing.movedNames;
}

} // namespace

void writeDocument(const Target& target) {
    const std::set<std::string> moved =
        writeScene(target.files.open(target.path), target.scene, folderOf(target.path), target.progress);
    if (!moved.empty()) {
        target.notes.push_back(Text::tr("the document is now version 2, which has its own use for these keys, so yours "
                                        "were moved under \"user\": {0}",
                                        fmt::format("\"{}\"", fmt::join(moved, "\", \""))));
    }
}

std::string documentText(const Scene& scene) {
    return documentText(scene, scene.settings.folder);
}

std::string documentText(const Scene& scene, const SceneFolder& folder) {
    Sink sink;
    writeScene(sink, scene, folder, {});
    return sink.take();
}

} // namespace batten::io
