#include "model/curve/table.h"

#include "model/curve/size_limits.h"
#include "model/curve/table_entries.h"
#include "model/curve/table_plan.h"
#include "model/curve/tangents.h"

#include <algorithm>
#include <deque>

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

bool dependsOnShape(const TableDensity& density) {
    return density.interval || density.tolerance;
}

/// What `planTable` gives for any other density.
std::size_t entriesBySamples(const Spline& spline, const TableDensity& density) {
    return spline.points.empty() ? 0 : spline.segmentCount() * static_cast<std::size_t>(density.samplesPerSegment) + 1;
}

void appendPoints(const Spline& spline, const Curve& curve, std::vector<PointRecord>& records) {
    const Mat3 linear = spline.transform.linear();
    const std::vector<Cubic>& cubics = curve.path().cubics;
    for (std::size_t i = 0; i < spline.points.size(); ++i) {
        const Knot& knot = curve.knots()[i];
        PointRecord& record = records.emplace_back();
        record.roll = float(knot.roll);
        record.scale = knot.scale;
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
    }
}

void appendEntries(const Curve& curve, std::size_t entries, EntryBaker& baker, const Progress& progress,
                   SampleRecords& samples) {
    std::size_t nextReport = 0;
    for (std::size_t first = 0; first < entries;) {
        if (first >= nextReport) {
            report(progress, double(first) / double(entries));
            nextReport += 16384;
        }
        first += baker.append(curve, entries, first, entries, samples);
    }
}

} // namespace

Table bake(std::span<const Spline* const> splines, const std::optional<TableDensity>& density,
           const Progress& progress) {
    const auto densityOf = [&](const Spline& spline) -> const TableDensity& {
        return density ? *density : spline.density;
    };
    // Sizes that need no measuring are refused first, since measuring a million segments takes a while.
    std::size_t entries = 0;
    std::size_t points = 0;
    for (const Spline* spline : splines) {
        points += spline->points.size();
        if (!dependsOnShape(densityOf(*spline)))
            entries += entriesBySamples(*spline, densityOf(*spline));
        requireRoom(entries, *spline, {});
    }

    // A curve is kept only if its plan needed it. Any other is measured just before it is baked, and so is in the
    // cache.
    Table table;
    table.names.reserve(splines.size());
    table.splines.reserve(splines.size());
    std::deque<Curve> planned;
    entries = 0;
    for (const Spline* spline : splines) {
        const TableDensity& wanted = densityOf(*spline);
        const TablePlan plan = dependsOnShape(wanted) ? planTable(planned.emplace_back(*spline), wanted)
                                                      : TablePlan{entriesBySamples(*spline, wanted)};
        requireRoom(entries + plan.entries, *spline, plan);
        if (!plan.shortfall.empty())
            table.warnings.push_back(Text::tr("spline \"{0}\": {1}", spline->name, plan.shortfall));
        table.names.push_back(spline->name);
        table.splines.push_back({.localToWorld = spline->transform.matrix(),
                                 .worldToLocal = spline->transform.inverseMatrix(),
                                 .pointCount = static_cast<std::uint32_t>(spline->points.size()),
                                 .sampleOffset = static_cast<std::uint32_t>(entries),
                                 .sampleCount = static_cast<std::uint32_t>(plan.entries),
                                 .flags = spline->isLoop() ? SplineRecord::closedFlag : 0,
                                 .id = spline->id});
        entries += plan.entries;
    }

    reserveLarge(table.points, points);
    reserveLarge(table.samples, entries + lanes::width);
    EntryBaker baker;
    auto next = planned.begin();
    for (std::size_t i = 0; i < splines.size(); ++i) {
        const Spline& spline = *splines[i];
        const Curve curve = dependsOnShape(densityOf(spline)) ? std::move(*next++) : Curve::withoutBounds(spline);
        if (i + 1 < splines.size())
            lanes::fetchStartOf(std::as_bytes(std::span(splines[i + 1]->points)));
        SplineRecord& record = table.splines[i];
        record.pointOffset = static_cast<std::uint32_t>(table.points.size());
        record.length = float(curve.length());
        appendPoints(spline, curve, table.points);
        appendEntries(curve, record.sampleCount, baker, partOf(progress, i, splines.size()), table.samples);
    }
    return table;
}

Table bake(const Spline& spline) {
    return bake(std::array{&spline});
}

} // namespace batten
