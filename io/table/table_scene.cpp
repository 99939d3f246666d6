#include "io/table/table_scene.h"

#include "io/document/names.h"
#include "io/engines/engine_table.h"
#include "io/import/findings.h"
#include "io/import/found_junctions.h"
#include "io/json/json_fields.h"
#include "io/table/table_curves.h"
#include "io/table/table_places.h"
#include "io/text.h"
#include "model/curve/curve.h"
#include "model/curve/size_limits.h"

#include <algorithm>

namespace batten::io {
namespace {

void checkTableRecords(const Table& table) {
    std::size_t points = 0;
    std::size_t samples = 0;
    for (const SplineRecord& spline : table.splines) {
        points += spline.pointCount;
        samples += spline.sampleCount;
        if (std::size_t{spline.pointOffset} + spline.pointCount > table.points.size() ||
            std::size_t{spline.sampleOffset} + spline.sampleCount > table.samples.size())
            throw Error(Text::tr("a spline's points or samples run past the end of the table"));
    }
    if (points > table.points.size() || samples > table.samples.size())
        throw Error(Text::tr("the splines claim more points or samples than the table has"));
    const auto inRange = [](const auto&... values) { return (limits::inRange(Vec3(values)) && ...); };
    const auto goodPoint = [&](const PointRecord& p) {
        return inRange(p.position, p.roll, p.arrive / 6.0F, p.leave / 6.0F, p.scale);
    };
    const auto goodSample = [&](const SampleRecord& s) {
        return inRange(s.position, s.tangent, s.key, s.up, s.roll, s.scale) && std::isfinite(s.distance);
    };
    if (!std::ranges::all_of(table.points, goodPoint) || !std::ranges::all_of(table.samples, goodSample))
        throw Error(Text::tr("a coordinate is not finite or is beyond the limit of 1e9"));
}

/// The density that bakes as many entries again.
TableDensity densityOf(std::span<const SampleRecord> samples, std::size_t segments) {
    if (samples.size() < 2 || segments == 0)
        return {};
    const std::size_t steps = samples.size() - 1;
    if (const auto each = int(steps / segments);
        steps % segments == 0 && each >= limits::fewestSamplesPerSegment && each <= limits::mostSamplesPerSegment)
        return {.samplesPerSegment = each};
    const double interval = samples.back().distance / (double(steps) - 0.5);
    return interval > 0 && limits::inRange(interval) ? TableDensity{.interval = interval} : TableDensity();
}

FoundJunctions junctionsOfTable(const Table& table, const std::optional<JsonValue>& list, double unitsPerMetre) {
    std::map<std::int64_t, std::size_t> byId;
    for (std::size_t i = 0; list && i < table.splines.size(); ++i)
        byId.emplace(table.splines[i].id, i);
    FoundJunctions found;
    for (const JsonValue& junction : list ? list->elements() : std::vector<JsonValue>()) {
        found.add(junction, unitsPerMetre, [&](JsonFields& arm) {
            const auto spline = byId.find(arm.require("spline").integer(0, std::numeric_limits<SplineId>::max()));
            return spline == byId.end() ? std::nullopt : std::optional(spline->second);
        });
    }
    return found;
}

} // namespace

Reading curvesOfTable(Table table, std::string_view metadata, const QString& path) {
    const Json json = trimmed(metadata).empty() ? Json::object() : parseJson(metadata);
    const JsonValue root(json);
    JsonFields fields(root);
    const auto engine = fields.find("engine");
    const EngineSpace space = EngineSpace::of(engine ? findEngine(engine->text()) : std::nullopt);
    const EngineSpace back = space.inverse();
    convertTable(table, back);
    checkTableRecords(table);
    const auto listed = fields.find("splines");
    const std::vector<JsonValue> described = listed ? listed->elements() : std::vector<JsonValue>();

    Findings findings(path);
    for (std::size_t i = 0; i < table.splines.size(); ++i) {
        const SplineRecord& record = table.splines[i];
        const std::span samples = table.samplesOf(record);
        Spline spline =
            record.pointCount == 0 && !samples.empty()
                ? splineFromSampleRecords(samples)
                : splineFromPointRecords(table.pointsOf(record), (record.flags & SplineRecord::closedFlag) != 0);
        spline.id = record.id;
        spline.density = densityOf(samples, spline.segmentCount());
        std::string name;
        if (i < described.size()) {
            JsonFields members(described[i]);
            members.read("name", name);
            if (const auto up = members.find("up"))
                spline.up = withoutMinusZero(unitOr(Mat3(record.localToWorld) * back.direction(up->vec3()), axisY));
            if (const auto mode = members.find("upMode"))
                spline.upMode = mode->choice<UpMode>(upModeNames);
            if (const auto blend = members.find("blend"))
                spline.blend = blend->choice<Blend>(blendNames);
        }
        if (!limits::inRange(spline.up))
            spline.up = axisY;
        if (const double error = matchSampleUps(spline, samples); error > 0.5)
            findings.note(Text::tr("the bank of spline {0} differs from the table's by up to {1:.1f}°", i + 1, error));
        const double stated = samples.empty() ? 0 : samples.back().distance;
        const Curve curve(spline);
        if (const double length = curve.length(); stated > 0 && std::abs(length / stated - 1) > 0.01) {
            findings.note(Text::tr("spline {0} is {1:.2f} m long, but its table says {2:.2f} m: the entries are too "
                                   "sparse to give the curve back",
                                   i + 1, length, stated));
        } else if (record.pointCount == 0 && stated > 0) {
            // A millimetre, and what float32 keys and positions blur.
            const double unseen = 1e-3 + 1e-5 * stated + 1e-6 * largestComponent(samples.front().position);
            if (const double gap = worstGapToSamples(curve, samples); gap > unseen) {
                findings.note(Text::tr("spline {0} is up to {1:.3f} m from its table, and its bank may differ too: "
                                       "some segments have too few entries to be found again. A .btable or .json "
                                       "table keeps the points themselves",
                                       i + 1, gap));
            }
        }
        SceneSpline found{std::move(spline)};
        if (i < described.size()) {
            found.name = name;
            readPlacesByDistance(described[i], found, stated, space.unitsPerMetre);
        }
        findings.add(std::move(found), name);
    }
    Reading reading =
        std::move(findings).finish(Text::tr("Bake the table again from a document that has an enabled spline"));
    junctionsOfTable(table, fields.find("junctions"), space.unitsPerMetre).tie(reading);
    return reading;
}

} // namespace batten::io
