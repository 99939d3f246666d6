#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "io/document/earth_json.h"
#include "io/document/names.h"
#include "io/json/json_writer.h"
#include "io/table/table_junctions.h"
#include "io/terrain/scene_terrain.h"
#include "io/text.h"
#include "model/curve/ruler.h"
#include "model/curve/table.h"
#include "model/curve/table_plan.h"
#include "model/motion/timing.h"
#include <algorithm>

namespace batten::cli {
namespace {

struct SplineSummary {
    SplineId id = 0;
    std::string name;
    std::size_t points = 0;
    std::size_t segments = 0;
    bool closed = false;
    double length = 0;
    std::optional<std::array<Vec3, 2>> ends;
    std::size_t tableSamples = 0;
    std::vector<std::string> channels;
    std::vector<std::pair<Marker, double>> markers; ///< With their distances, in that order.
    std::optional<EarthVolumes> earthworks;
    std::optional<double> duration; ///< With a motion or a camera.
    std::optional<double> stall;

    std::size_t tableBytes() const { return tableSamples * sizeof(SampleRecord); }
};

struct TerrainSummary {
    HeightGrid grid;
    double height = 1;
    Box bounds;
    EarthVolumes volumes;
};

struct FileSummary {
    std::vector<SplineSummary> splines;
    std::optional<TerrainSummary> terrain;
    std::optional<GeoOrigin> geoOrigin;
    std::vector<std::string> credits;
    std::unique_ptr<const Scene> joined; ///< Kept only if it has junctions, since `network` refers to it.
    Network network;
};

SplineSummary summarise(const SceneSpline& spline, io::Notes& notes) {
    const Curve curve(spline);
    const TablePlan plan = planTable(curve, spline.density);
    if (!plan.shortfall.empty())
        notes.push_back(Text::tr("spline {0}: {1}", io::excerpt(spline.name), plan.shortfall));
    SplineSummary summary{spline.id,      spline.name,   spline.points.size(), curve.segmentCount(),
                          curve.closed(), curve.length()};
    summary.tableSamples = plan.entries;
    if (!curve.empty()) {
        const Point& last = curve.closed() ? spline.points.front() : spline.points.back();
        summary.ends = {spline.transform.toWorld(spline.points.front().position),
                        spline.transform.toWorld(last.position)};
    }
    if (spline.motion || spline.camera) {
        const Timing timing(spline, curve);
        summary.duration = timing.duration();
        summary.stall = timing.stall();
    }
    for (const Channel& channel : spline.channels)
        summary.channels.push_back(channel.name);
    Ruler ruler(curve);
    for (const Marker& marker : spline.markers)
        summary.markers.emplace_back(marker, ruler.distanceAt(marker.at));
    std::ranges::stable_sort(summary.markers, {}, &std::pair<Marker, double>::second);
    return summary;
}

/// A heightmap that cannot be read is a warning, since the splines can be listed without it.
void summariseTerrain(const Scene& scene, FileSummary& summary, io::Notes& notes) {
    if (!scene.settings.terrain)
        return;
    try {
        Carving carving = io::carvedTerrain(scene);
        std::ranges::copy(io::terrainNotes(scene.settings), std::back_inserter(notes));
        summary.terrain = {carving.field->grid(), scene.settings.terrain->height, carving.field->bounds(),
                           carving.volumes};
        for (std::size_t i = 0; i < scene.splines.size(); ++i) {
            if (movesEarth(scene.splines[i]))
                summary.splines[i].earthworks = carving.volumesBySpline[scene.splines[i].id];
        }
    } catch (const io::FileError& error) {
        notes.emplace_back(error.what());
    }
}

void writeSummary(io::JsonWriter& json, const QString& file, const FileSummary& summary) {
    json.beginObject(io::JsonWriter::Layout::Lines).field("file", file.toStdString());
    io::writeGeoOrigin(json, summary.geoOrigin);
    io::writeCredits(json, summary.credits);
    if (const std::optional<TerrainSummary>& terrain = summary.terrain) {
        json.key("terrain").beginObject().field("origin", terrain->grid.origin).field("cell", terrain->grid.cell);
        json.field("height", terrain->height).field("columns", terrain->grid.columns).field("rows", terrain->grid.rows);
        json.field("lowest", terrain->bounds.low.y).field("highest", terrain->bounds.high.y);
        json.field("cutVolume", terrain->volumes.cut).field("fillVolume", terrain->volumes.fill).end();
    }
    json.key("splines").beginArray(io::JsonWriter::Layout::Lines);
    for (const SplineSummary& spline : summary.splines) {
        json.beginObject().field("id", spline.id).field("name", spline.name).field("points", spline.points);
        json.field("segments", spline.segments).field("closed", spline.closed).field("length", spline.length);
        if (spline.ends)
            json.field("start", spline.ends->front()).field("end", spline.ends->back());
        else
            json.key("start").null().key("end").null();
        json.field("tableSamples", spline.tableSamples).field("tableBytes", spline.tableBytes());
        if (spline.duration)
            json.field("duration", *spline.duration);
        else
            json.key("duration").null();
        if (spline.stall)
            json.field("stall", *spline.stall);
        if (spline.earthworks)
            json.field("cutVolume", spline.earthworks->cut).field("fillVolume", spline.earthworks->fill);
        json.field("channels", spline.channels).key("markers").beginArray();
        for (const auto& [marker, distance] : spline.markers) {
            json.beginObject().field("name", marker.name).field("key", marker.at).field("distance", distance);
            json.key("value").raw(marker.value.empty() ? "null" : marker.value).end();
        }
        json.end().end();
    }
    io::writeNetwork(json.end(), summary.network, {}, io::JsonWriter::Layout::Lines);
    json.end();
}

void printSummary(io::Sink& out, const QString& file, const FileSummary& summary) {
    const auto row = [&](const std::string& label, const std::string& value) {
        out.print("    {:<10} {}\n", label, value);
    };
    const auto place = [](const Vec3& p) {
        return fmt::format("{:.3f}, {:.3f}, {:.3f}", withoutMinusZero(p.x), withoutMinusZero(p.y),
                           withoutMinusZero(p.z));
    };
    out.print("{}\n", file.toStdString());
    if (summary.geoOrigin || !summary.credits.empty())
        out.print("  {}\n", Text::tr("Map"));
    if (summary.geoOrigin)
        row(Text::tr("Origin"), fmt::format("{},{}", summary.geoOrigin->latitude, summary.geoOrigin->longitude));
    for (const std::string& credit : summary.credits)
        row(Text::tr("Credit"), QString::fromStdString(credit).simplified().toStdString());
    if (const std::optional<TerrainSummary>& terrain = summary.terrain) {
        out.print("  {}\n", Text::tr("Terrain"));
        row(Text::tr("Grid"), io::describeGrid(terrain->grid));
        row(Text::tr("Heights"), Text::tr("{0:.3f} to {1:.3f} m", terrain->bounds.low.y, terrain->bounds.high.y));
        row(Text::tr("Earthworks"), io::describeVolumes(terrain->volumes));
    }
    if (summary.splines.empty())
        out.print("  {}\n", Text::tr("the file has no splines"));
    for (const SplineSummary& spline : summary.splines) {
        out.print("  {}\n", Text::tr("{0} (id {1})", io::excerpt(spline.name), spline.id));
        row(Text::tr("Points"), Text::count(double(spline.points)));
        row(Text::tr("Segments"),
            Text::count(double(spline.segments)) + ", " + (spline.closed ? Text::tr("closed") : Text::tr("open")));
        row(Text::tr("Length"), Text::tr("{0:.3f} m", spline.length));
        if (spline.duration) {
            row(Text::tr("Duration"),
                spline.stall ? Text::tr("{0:.3f} s, until it stalls at {1:.3f} m", *spline.duration, *spline.stall)
                             : Text::tr("{0:.3f} s", *spline.duration));
        }
        if (spline.ends) {
            row(Text::tr("Start"), place(spline.ends->front()));
            row(Text::tr("End"), place(spline.ends->back()));
        }
        row(Text::tr("Table"), Text::tr("{0} entries, {1} bytes", Text::count(double(spline.tableSamples)),
                                        Text::count(double(spline.tableBytes()))));
        if (spline.earthworks)
            row(Text::tr("Earthworks"), io::describeVolumes(*spline.earthworks));
        for (const std::string& name : spline.channels)
            row(Text::tr("Channel"), io::excerpt(name));
        for (const auto& [marker, distance] : spline.markers)
            row(Text::tr("Marker"), Text::tr("{0} at {1:.3f} m", io::excerpt(marker.name), distance));
    }
    for (const Network::Node& node : summary.network.nodes()) {
        out.print("  {} ({})\n", Text::tr("Junction {0}", io::excerpt(node.name)),
                  io::nameOf(node.kind, io::junctionKindNames));
        row(Text::tr("Position"), place(node.position));
        for (const std::size_t index : node.arms) {
            const Network::Arm& arm = summary.network.arms()[index];
            const std::string& name = summary.network.line(arm.spline).spline.name;
            row(Text::tr("Spline"), Text::tr("{0} at {1:.3f} m", io::excerpt(name), arm.distance));
        }
    }
}

void declareInfo(Arguments& arguments) {
    Batch::declare(arguments);
    Input::declare(arguments);
}

Status runInfo(const Arguments& arguments) {
    const Batch batch(arguments);
    const Input input(arguments);
    std::vector<std::optional<FileSummary>> summaries(batch.size());
    const Status status = batch.run([&](std::size_t index, io::Notes& notes) {
        io::Loaded loaded = input.load(batch.file(index));
        notes = loaded.notes;
        FileSummary summary{.geoOrigin = loaded.scene.settings.geoOrigin, .credits = loaded.scene.settings.credits};
        for (const SceneSpline& spline : loaded.scene.splines)
            summary.splines.push_back(summarise(spline, notes));
        summariseTerrain(loaded.scene, summary, notes);
        if (!Junctions(loaded.scene).all().empty()) {
            summary.joined = std::make_unique<const Scene>(std::move(loaded.scene));
            summary.network = Network::of(*summary.joined, false);
        }
        summaries[index] = std::move(summary);
    });

    io::Sink out = standardOutput();
    std::optional<io::JsonWriter> json;
    if (arguments.has("json"))
        json.emplace(out).beginArray(io::JsonWriter::Layout::Lines);
    for (std::size_t index = 0; index < batch.size(); ++index) {
        if (summaries[index] && json)
            writeSummary(*json, batch.file(index), *summaries[index]);
        else if (summaries[index])
            printSummary(out, batch.file(index), *summaries[index]);
    }
    if (json)
        json->end();
    out.flush();
    return status;
}

} // namespace

Verb infoVerb() {
    return {"info", "FILE...", Text::tr("List each spline's points, length and table size"), declareInfo, runInfo};
}

} // namespace batten::cli
