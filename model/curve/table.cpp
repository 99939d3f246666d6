#include "model/curve/table.h"

#include "model/curve/large_buffer.h"
#include "model/curve/size_limits.h"
#include "model/curve/table_entries.h"
#include "model/curve/table_plan.h"
#include "model/curve/tangents.h"

#include <algorithm>

namespace batten {
namespace {

void requireRoom(std::size_t entries, const Spline& spline, const TablePlan& plan) {
    if (entries <= limits::tableEntries)
        return;
    const std::string cause =
        plan.shortfall.empty() ? Text::tr("use fewer samples, or a larger interval or tolerance") : plan.shortfall;
    throw Error(Text::tr("spline \"{0}\" takes the table to {1} entries, over the limit of {2}: {3}", spline.name,
                         Text::count(double(entries)), Text::count(limits::tableEntries), cause));
}

void appendPoints(const Spline& spline, const Curve& curve, std::vector<PointRecord>& records) {
    const Mat3 linear = spline.transform.linear();
    const std::vector<Cubic>& cubics = curve.path().cubics;
    for (std::size_t i = 0; i < spline.points.size(); ++i) {
        const Knot& knot = curve.knots()[i];
        PointRecord record{.roll = float(knot.roll), .scale = knot.scale};
        if (i > 0 && i < cubics.size()) {
            record.position = cubics[i].start;
            record.arrive = cubics[i - 1].arrive;
            record.leave = cubics[i].leave;
        } else {
            const Tangents tangents = tangentsAt(spline, i);
            record.position = linear * spline.points[i].position + spline.transform.translation;
            record.arrive = linear * tangents.arrive;
            record.leave = linear * tangents.leave;
        }
        records.push_back(record);
    }
}

void appendEntries(const Curve& curve, std::size_t entries, EntryBaker& baker, const Progress& progress,
                   std::vector<SampleRecord>& samples) {
    std::size_t nextReport = 0;
    for (std::size_t first = 0; first < entries;) {
        if (first >= nextReport) {
            report(progress, double(first) / double(entries));
            nextReport += 16384;
        }
        const std::span<const SampleRecord> block = baker.bake(curve, entries, first, entries);
        samples.insert(samples.end(), block.begin(), block.end());
        first += block.size();
    }
}

} // namespace

Table bake(std::span<const Spline* const> splines, const std::optional<TableDensity>& density,
           const Progress& progress) {
    // Sizes that need no measuring are refused first, since measuring a million segments takes a while.
    std::size_t entries = 0;
    std::size_t points = 0;
    for (const Spline* spline : splines) {
        points += spline->points.size();
        const TableDensity& wanted = density ? *density : spline->density;
        if (!wanted.interval && !wanted.tolerance)
            entries += spline->segmentCount() * static_cast<std::size_t>(wanted.samplesPerSegment);
        requireRoom(entries, *spline, {});
    }

    Table table;
    reserveLarge(table.points, points);
    std::vector<Curve> curves;
    curves.reserve(splines.size());
    entries = 0;
    for (const Spline* spline : splines) {
        const Curve& curve = curves.emplace_back(*spline);
        const TablePlan plan = planTable(curve, density ? *density : spline->density);
        requireRoom(entries + plan.entries, *spline, plan);
        if (!plan.shortfall.empty())
            table.warnings.push_back(Text::tr("spline \"{0}\": {1}", spline->name, plan.shortfall));
        table.names.push_back(spline->name);
        table.splines.push_back({.localToWorld = spline->transform.matrix(),
                                 .worldToLocal = spline->transform.inverseMatrix(),
                                 .pointOffset = static_cast<std::uint32_t>(table.points.size()),
                                 .pointCount = static_cast<std::uint32_t>(spline->points.size()),
                                 .sampleOffset = static_cast<std::uint32_t>(entries),
                                 .sampleCount = static_cast<std::uint32_t>(plan.entries),
                                 .length = float(curve.length()),
                                 .flags = curve.closed() ? SplineRecord::closedFlag : 0,
                                 .id = spline->id});
        appendPoints(*spline, curve, table.points);
        entries += plan.entries;
    }

    reserveLarge(table.samples, entries);
    EntryBaker baker;
    for (std::size_t i = 0; i < curves.size(); ++i)
        appendEntries(curves[i], table.splines[i].sampleCount, baker, partOf(progress, i, curves.size()),
                      table.samples);
    return table;
}

Table bake(const Spline& spline) {
    return bake(std::array{&spline});
}

} // namespace batten
