#include "io/table/table_writers.h"

#include "io/document/names.h"
#include "io/engines/engine_table.h"
#include "io/file_names.h"
#include "io/godot/import_settings.h"
#include "io/json/json_writer.h"
#include "io/table/csv_metadata.h"
#include "io/table/place_buffer.h"
#include "io/table/places_by_distance.h"
#include "io/table/table_junctions.h"
#include "io/table/table_timing.h"
#include "io/text.h"
#include "model/curve/table_bounds.h"
#include "model/curve/table_error.h"

#include <algorithm>
#include <bit>

namespace batten::io {
namespace {

static_assert(std::endian::native == std::endian::little, "records are written as they lie in memory");

bool bakesPlaces(const Scene& scene) {
    return std::ranges::any_of(bakedSplines(scene), [](const SceneSpline* spline) {
        return !spline->channels.empty() || !spline->markers.empty();
    });
}

/// The members of the open object.
void writeTableMetadata(JsonWriter& json, const Table& table, const Target& target, JsonWriter::Layout layout) {
    const std::optional<Engine> engine = target.options.engine;
    json.field("names", table.names);
    writeSpaceFields(json, engine);
    json.key("splines").beginArray(layout);
    for (const SceneSpline* spline : bakedSplines(target.scene)) {
        json.beginObject(layout).field("id", spline->id).field("name", spline->name);
        json.field("up", EngineSpace::of(engine).direction(spline->up));
        json.field("upMode", nameOf(spline->upMode, upModeNames));
        if (spline->blend != Blend::Linear)
            json.field("blend", nameOf(spline->blend, blendNames));
        if (spline->closingTurns)
            json.field("closingTurns", *spline->closingTurns);
        writePlacesByDistance(json, *spline, EngineSpace::of(engine).unitsPerMetre, layout);
        writeTiming(json, *spline, target.scene, EngineSpace::of(engine));
        json.end();
    }
    writeNetwork(json.end(), Network::of(target.scene), EngineSpace::of(engine), layout);
}

/// Writing a table as text takes far longer than baking it, so it is most of the progress.
Table bakeForText(const Target& target) {
    const Progress baking = partOf(target.progress, 0, 10);
    return bakeTarget({target.path, target.scene, target.options, baking, target.files, target.notes, target.report});
}

void reportRow(const Target& target, const Table& table, const SampleRecord& sample) {
    if (const auto row = &sample - table.samples.data(); row % 8192 == 0)
        report(target.progress, 0.1 + 0.9 * double(row) / double(table.samples.size()));
}

void reportOnTable(const Target& target, const Spline& spline, std::size_t entries) {
    const Curve curve(spline);
    Figures figures = tableFigures(curve, entries);
    const double rounding = float32Floor(curve);
    // In other units, each number is rounded again, and then by up to twice as much.
    if (EngineSpace::of(target.options.engine).unitsPerMetre != 1)
        figures.positionError += 2 * rounding;
    target.report.push_back({.name = spline.name, .table = figures});
    // A table that was baked to a tolerance has been warned of already.
    if (rounding > 4 * target.tolerance().position && !target.options.density.value_or(spline.density).tolerance) {
        target.notes.push_back(
            Text::tr("spline {0} is so far from the origin that 32-bit floats round it by up to {1}; "
                     "recentre it, as --origin=auto does",
                     excerpt(spline.name), describeGap(rounding, target.scene.settings.flat)));
    }
}

} // namespace

Figures tableFigures(const Curve& curve, std::size_t entries) {
    return {entries, (entries < 2 ? 0 : TableError(curve).worst(entries).metres) + float32Floor(curve)};
}

std::vector<const SceneSpline*> bakedSplines(const Scene& scene) {
    std::vector<const SceneSpline*> baked;
    for (const SceneSpline& spline : scene.splines) {
        if (spline.enabled)
            baked.push_back(&spline);
    }
    return baked;
}

Table bakeTarget(const Target& target) {
    const std::vector<const Spline*> splines = target.scene.enabledSplines();
    if (splines.empty()) {
        throw Error(target.scene.splines.empty() ? Text::tr("there are no splines to bake")
                                                 : Text::tr("there is nothing to bake, because no spline is enabled"));
    }
    for (const SceneSpline& spline : target.scene.splines) {
        if (!spline.enabled)
            target.notes.push_back(Text::tr("spline {0} is not enabled, so it is left out", excerpt(spline.name)));
        else if (spline.points.empty())
            target.notes.push_back(Text::tr("spline {0} has no points, so its table is empty", excerpt(spline.name)));
    }
    Table table = bake(splines, target.options.density, target.progress);
    target.notes.insert(target.notes.end(), table.warnings.begin(), table.warnings.end());
    for (std::size_t i = 0; i < splines.size(); ++i)
        reportOnTable(target, *splines[i], table.splines[i].sampleCount);
    convertTable(table, EngineSpace::of(target.options.engine));
    return table;
}

void writeBinaryTable(const Target& target) {
    Sink& sink = target.files.open(target.path);
    const Table table = bakeTarget(target);
    Sink text;
    JsonWriter json(text);
    writeTableMetadata(json.beginObject(), table, target, JsonWriter::Layout::Inline);
    json.end();
    const std::string metadata = text.take();
    const auto count = [](const auto& items) { return static_cast<std::uint32_t>(items.size()); };
    sink.write("BATTENTB");
    sink.writeRecords<std::uint32_t>(std::array{tableVersion, count(table.splines), count(table.points),
                                                count(table.samples), count(metadata), std::uint32_t{0}});
    sink.writeRecords<SplineRecord>(table.splines);
    sink.writeRecords<PointRecord>(table.points);
    sink.writeRecords<SampleRecord>(table.samples);
    sink.write(metadata);
    if (target.options.bounds)
        target.files.open(target.path + ".bounds").writeRecords<BoundsRecord>(boundsOf(table));
    // One from an earlier bake is written again, so that it never holds what has been deleted since.
    if (const QString path = target.path + ".places"; bakesPlaces(target.scene) || isFile(path)) {
        target.files.open(path).writeRecords<glm::uvec4>(
            placeBufferOf(bakedSplines(target.scene), EngineSpace::of(target.options.engine).unitsPerMetre));
    }
}

void writeJsonTable(const Target& target) {
    constexpr auto lines = JsonWriter::Layout::Lines;
    JsonWriter json(target.files.open(target.path));
    const Table table = bakeForText(target);
    json.beginObject(lines).field("format", "batten-table").field("version", tableVersion);
    writeSpaceFields(json, target.options.engine);
    json.key("splines").beginArray(lines);
    const std::vector<const SceneSpline*> baked = bakedSplines(target.scene);
    for (std::size_t i = 0; i < table.splines.size(); ++i) {
        const SplineRecord& spline = table.splines[i];
        json.beginObject(lines).field("id", spline.id).field("name", table.names[i]);
        json.field("closed", (spline.flags & SplineRecord::closedFlag) != 0).field("length", spline.length);
        writePlacesByDistance(json, *baked[i], EngineSpace::of(target.options.engine).unitsPerMetre, lines);
        writeTiming(json, *baked[i], target.scene, EngineSpace::of(target.options.engine));
        json.key("points").beginArray(lines);
        for (const PointRecord& point : table.pointsOf(spline)) {
            json.beginObject().field("position", point.position).field("roll", point.roll);
            json.field("arrive", point.arrive).field("leave", point.leave).field("scale", point.scale).end();
        }
        json.end().key("samples").beginArray(lines);
        for (const SampleRecord& sample : table.samplesOf(spline)) {
            reportRow(target, table, sample);
            json.beginObject().field("position", sample.position).field("distance", sample.distance);
            json.field("tangent", sample.tangent).field("key", sample.key).field("up", sample.up);
            json.field("roll", sample.roll).field("scale", sample.scale).end();
        }
        json.end().end();
    }
    writeNetwork(json.end(), Network::of(target.scene), EngineSpace::of(target.options.engine), lines);
    json.end();
}

void writeCsvTable(const Target& target) {
    Sink& sink = target.files.open(target.path);
    const Table table = bakeForText(target);
    sink.write("spline,distance,key,px,py,pz,tx,ty,tz,ux,uy,uz,roll,sx,sy,sz\n");
    for (const SplineRecord& spline : table.splines) {
        for (const SampleRecord& s : table.samplesOf(spline)) {
            reportRow(target, table, s);
            sink.print("{}", spline.id);
            for (const float value :
                 {s.distance, s.key, s.position.x, s.position.y, s.position.z, s.tangent.x, s.tangent.y, s.tangent.z,
                  s.up.x, s.up.y, s.up.z, s.roll, s.scale.x, s.scale.y, s.scale.z}) {
                sink.write(",");
                sink.number(value);
            }
            sink.write("\n");
        }
    }
    const auto isTimedOrJoined = [](const SceneSpline* spline) { return isTimed(*spline) || !spline->ties.empty(); };
    if (bakesPlaces(target.scene) || std::ranges::any_of(bakedSplines(target.scene), isTimedOrJoined) ||
        !readCsvMetadata(target.path).empty()) {
        JsonWriter json(target.files.open(csvMetadataPath(target.path)));
        json.beginObject(JsonWriter::Layout::Lines).field("format", csvMetadataFormat).field("version", tableVersion);
        writeTableMetadata(json, table, target, JsonWriter::Layout::Lines);
        json.end();
    }
    if (target.options.engine == Engine::Godot)
        keepFromGodotsImporter(target);
}

} // namespace batten::io
