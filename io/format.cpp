#include "io/format.h"

#include "io/assimp/assimp_curves.h"
#include "io/csv/csv_reader.h"
#include "io/document/document_format.h"
#include "io/dxf/dxf_reader.h"
#include "io/dxf/dxf_writer.h"
#include "io/engines/engine_writers.h"
#include "io/geojson/geojson_format.h"
#include "io/gltf/gltf_reader.h"
#include "io/godot/godot_reader.h"
#include "io/godot/godot_writer.h"
#include "io/gpx/gpx_format.h"
#include "io/json/json_points.h"
#include "io/kml/kml_reader.h"
#include "io/mesh/mesh_writers.h"
#include "io/nolimits/nolimits_writer.h"
#include "io/obj/obj_reader.h"
#include "io/osm/osm_reader.h"
#include "io/svg/svg_reader.h"
#include "io/svg/svg_writer.h"
#include "io/table/exr_reader.h"
#include "io/table/exr_writer.h"
#include "io/table/table_readers.h"
#include "io/table/table_writers.h"
#include "io/usd/usd_format.h"
#include "model/base/per_language.h"

#include <algorithm>

namespace batten::io {
namespace {

template <typename Accept>
const Format* findFormat(const QString& extension, const Accept& accept) {
    const std::string wanted = extension.toLower().toStdString();
    for (const Format& format : formats()) {
        if (accept(format) && std::ranges::count(format.extensions, wanted) > 0)
            return &format;
    }
    return nullptr;
}

template <typename Accept>
std::string listExtensions(const Accept& accept) {
    std::string list;
    for (const Format& format : formats()) {
        for (const std::string& extension : format.extensions) {
            if (findFormat(QString::fromStdString(extension), accept) == &format)
                list += (list.empty() ? "." : ", .") + extension;
        }
    }
    return list;
}

bool reads(const Format& format) {
    return format.read != nullptr;
}

auto writes(Content content) {
    return [content](const Format& format) { return format.write != nullptr && format.content == content; };
}

} // namespace

std::span<const Format> formats() {
    return perLanguage([] {
        const std::vector godots{Engine::Godot, Engine::Godot3};
        const UsedOptions fitted{.tolerance = true, .upTolerance = true};
        const UsedOptions banked{.upTolerance = true};
        const UsedOptions baked{.density = true};
        const UsedOptions scenic{
            .density = true, .animation = true, .noTable = true, .gameMeshes = true, .lightmapUvs = true};
        const UsedOptions level{
            .tolerance = true, .upTolerance = true, .gameMeshes = true, .lightmapUvs = true, .withMeshes = true};
        const std::string everything = Text::tr("Meshes, copies and the editable document, in one file.");
        const std::string framesAsText = Text::tr("Evenly spaced frames, as text.");
        const UsedOptions mapped{.tolerance = true, .engine = false};
        const std::string onEarth = Text::tr("Lines and markers in latitude and longitude, for a map.");
        // clang-format off
        return std::vector<Format>{
            {.label = Text::tr("Batten document"), .extensions = {"batten", "json"}, .read = readDocument,
             .write = writeDocument, .usedOptions = {.engine = false}, .holds = Text::tr("A copy of the document.")},
            {.label = Text::tr("Point list"), .extensions = {"csv", "tsv", "txt", "xyz", "dat"}, .read = readCsv},
            {.label = Text::tr("GeoJSON"), .extensions = {"geojson", "json"}, .read = readGeoJson,
             .write = writeGeoJson, .recognises = isGeoJson, .usedOptions = mapped, .holds = onEarth},
            {.label = Text::tr("GPX track"), .extensions = {"gpx"}, .read = readGpx, .write = writeGpx,
             .usedOptions = mapped, .holds = onEarth},
            {.label = Text::tr("KML map"), .extensions = {"kml"}, .read = readKml},
            {.label = Text::tr("OpenStreetMap XML"), .extensions = {"osm"}, .read = readOsm},
            {.label = Text::tr("Point list as JSON"), .extensions = {"json"}, .read = readJsonPoints,
             .recognises = isJsonPoints},
            {.label = Text::tr("Binary glTF"), .extensions = {"glb"}, .read = readGltf, .write = writeGlb,
             .usedOptions = scenic, .holds = everything},
            {.label = Text::tr("glTF"), .extensions = {"gltf"}, .read = readGltf, .write = writeGltf,
             .usedOptions = scenic, .holds = everything},
            {.label = Text::tr("Wavefront OBJ"), .extensions = {"obj"}, .read = readObj, .write = writeObj,
             .usedOptions = {.tolerance = true, .gameMeshes = true},
             .holds = Text::tr("Meshes and copies. A spline with neither becomes a line.")},
            {.label = Text::tr("FBX"), .extensions = {"fbx"}, .read = readFbx, .write = writeFbx,
             .usedOptions = {.animation = true, .gameMeshes = true, .lightmapUvs = true},
             .holds = Text::tr("Meshes and copies, without the curves.")},
            {.label = Text::tr("USD text"), .extensions = {"usda", "usd"}, .read = readUsd, .write = writeUsd,
             .usedOptions = {.tolerance = true, .upTolerance = true, .animation = true, .gameMeshes = true,
                             .lightmapUvs = true},
             .holds = Text::tr("Meshes, copies, cameras, and curves with bank and width.")},
            {.label = Text::tr("COLLADA"), .extensions = {"dae"}, .read = readDae},
            {.label = Text::tr("SVG drawing"), .extensions = {"svg"}, .read = readSvg, .write = writeSvg,
             .usedOptions = {.engine = false}, .holds = Text::tr("The exact curves, seen from above.")},
            {.label = Text::tr("DXF drawing"), .extensions = {"dxf"}, .read = readDxf, .write = writeDxf,
             .usedOptions = {.engine = false}, .holds = Text::tr("The exact curves, with z up and a layer for each.")},
            {.label = Text::tr("Godot resource"), .extensions = {"tres"}, .read = readGodot,
             .write = writeGodotResource, .dialects = godots, .usedOptions = fitted,
             .holds = Text::tr("An editable curve with its bank, in a file for each spline.")},
            {.label = Text::tr("Godot scene"), .extensions = {"tscn"}, .read = readGodot,
             .write = writeGodotScene, .dialects = godots, .usedOptions = level,
             .holds = Text::tr("A path and a follower for each spline, with its bank.")},
            {.label = Text::tr("Unity splines"), .extensions = {"battenspline", "json"},
             .write = writeUnitySplines, .dialects = {Engine::Unity}, .usedOptions = banked,
             .holds = Text::tr("Editable knots with bank and scale, for Batten's Unity importer.")},
            {.label = Text::tr("Unreal spline points"), .extensions = {"json"},
             .write = writeUnrealSplines, .dialects = {Engine::Unreal}, .usedOptions = banked,
             .holds = Text::tr("A DataTable with a row of points for each spline.")},
            {.label = Text::tr("Unreal DataTable"), .extensions = {"csv"},
             .write = writeUnrealPointRows, .dialects = {Engine::Unreal}, .usedOptions = banked,
             .holds = Text::tr("A DataTable with a row for each spline point.")},
            {.label = Text::tr("three.js curve path"), .extensions = {"json"},
             .write = writeThreeCurves, .dialects = {Engine::ThreeJs},
             .holds = Text::tr("The exact curves, without bank or scale, for CurvePath.fromJSON.")},
            {.label = Text::tr("NoLimits 2 track spline"), .extensions = {"csv"},
             .write = writeNoLimitsTrack, .dialects = {Engine::NoLimits}, .usedOptions = fitted,
             .holds = Text::tr("Evenly spaced points with their bank, in a file for each spline.")},
            {.label = Text::tr("Baked table"), .extensions = {"btable"}, .content = Content::Table,
             .read = readBinaryTable, .write = writeBinaryTable, .usedOptions = {.density = true, .bounds = true},
             .holds = Text::tr("Evenly spaced frames, for the runtime readers and shaders.")},
            {.label = Text::tr("Baked table as JSON"), .extensions = {"json"}, .content = Content::Table,
             .read = readJsonTable, .write = writeJsonTable, .recognises = isJsonTable, .usedOptions = baked,
             .holds = framesAsText},
            {.label = Text::tr("Baked table as CSV"), .extensions = {"csv"}, .content = Content::Table,
             .read = readCsvTable, .write = writeCsvTable, .recognises = isCsvTable, .usedOptions = baked,
             .holds = framesAsText},
            {.label = Text::tr("Baked table as a texture"), .extensions = {"exr"}, .content = Content::Table,
             .read = readExrTable, .write = writeExrTable, .usedOptions = baked,
             .holds = Text::tr("Evenly spaced frames, four texels each.")},
        };
        // clang-format on
    });
}

const Format* findReader(const QString& extension) {
    return findFormat(extension, reads);
}

const Format* findWriter(const QString& extension, Content content, std::optional<Engine> engine) {
    const auto isOwn = [&](const Format& format) { return engine && std::ranges::count(format.dialects, *engine) > 0; };
    const auto suitsAll = [](const Format& format) { return format.dialects.empty(); };
    if (const Format* own = findFormat(extension, [&](const Format& f) { return writes(content)(f) && isOwn(f); }))
        return own;
    // An extension implies its engine only if it means nothing else, as .tres does and .csv does not.
    const bool implied = !engine && !findFormat(extension, [&](const Format& f) { return f.write && suitsAll(f); });
    return findFormat(extension, [&](const Format& f) { return writes(content)(f) && (implied || suitsAll(f)); });
}

std::string readableExtensions() {
    return listExtensions(reads);
}

std::string writableExtensions(Content content) {
    return listExtensions([content](const Format& format) {
        return findWriter(QString::fromStdString(format.extensions.front()), content) == &format;
    });
}

} // namespace batten::io
