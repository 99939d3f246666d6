#include "io/nolimits/nolimits_writer.h"

#include "io/engines/curve_export.h"
#include "io/import/attitudes.h"
#include "io/text.h"
#include "model/curve/nearest.h"
#include "model/curve/sampler.h"
#include "model/curve/size_limits.h"

namespace batten::io {
namespace {

/// One more than `steps`, so a loop's last repeats its first.
std::vector<Frame> trackRows(const Curve& curve, std::size_t steps, const Progress& progress) {
    Sampler sampler(curve);
    std::vector<Frame> rows;
    for (std::size_t step = 0; step <= steps; ++step) {
        report(progress, 0);
        rows.push_back(sampler.frameAtDistance(curve.length() * double(step) / double(steps)));
    }
    return rows;
}

/// How far the fair curve through the rows, which is what Batten reads from them, is from the true one.
SplineReport measureTrack(const Curve& curve, std::span<const Frame> rows, const Progress& progress) {
    Spline spline;
    spline.closed = curve.closed();
    spline.autoTangents = AutoTangents::Fair;
    std::vector<Vec3> ups;
    for (const Frame& row : rows.first(rows.size() - (curve.closed() ? 1 : 0))) {
        spline.points.push_back({row.position});
        ups.push_back(row.up);
    }
    rollToUps(spline, ups);
    const Curve read(spline);
    const Path& path = read.path();

    Sampler sampler(curve);
    SplineReport measured{.points = rows.size(), .upError = 0};
    for (std::size_t step = 0; step + 1 < rows.size(); ++step) {
        report(progress, 0);
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            const Frame truth = sampler.frameAtDistance(glm::mix(rows[step].distance, rows[step + 1].distance, share));
            const double t = nearestOn(path.cubics[step], truth.position).t;
            const Frame frame = read.frameAt({step, t}, path.starts[step] + t * path.lengths[step]);
            measured.positionError = std::max(measured.positionError, glm::distance(frame.position, truth.position));
            measured.upError = std::max(*measured.upError, glm::degrees(angleBetween(frame.up, truth.up)));
        }
    }
    return measured;
}

void writeTrack(const Target& target, const SceneSpline& spline, Sink& sink, const Progress& progress) {
    // Metres between rows. No number of them follows a corner, so there has to be a least.
    constexpr double widest = 2;
    constexpr double closest = 0.1;
    constexpr double fewestSteps = 8;
    const Curve curve(spline);
    const EngineTolerance tolerance = target.tolerance();
    auto steps = std::size_t(std::max(fewestSteps, stepsToCover(curve.length(), widest)));
    requirePointRoom(steps + 1);
    std::vector<Frame> rows;
    SplineReport measured;
    do {
        rows = trackRows(curve, steps, progress);
        measured = measureTrack(curve, rows, progress);
        steps *= 2;
    } while ((measured.positionError > tolerance.position || measured.upError > tolerance.up) &&
             curve.length() / double(steps) >= closest && steps < limits::points);

    sink.write("\"No.\"");
    for (const char* vector : {"Pos", "Front", "Left", "Up"})
        sink.print("\t\"{0}X\"\t\"{0}Y\"\t\"{0}Z\"", vector);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        sink.print("\n{}", i + 1);
        for (const Vec3& vector : {rows[i].position, rows[i].tangent, -rows[i].right(), rows[i].up}) {
            const Vec3 rounded = withoutMinusZero(glm::round(vector * 1e6) / 1e6);
            sink.print("\t{:.6f}\t{:.6f}\t{:.6f}", rounded.x, rounded.y, rounded.z);
        }
    }
    sink.write("\n");
    measured.name = spline.name;
    reportCurve(target, curve, measured, 0, false);
}

} // namespace

void writeNoLimitsTrack(const Target& target) {
    const std::vector<const SceneSpline*> splines = curvesToExport(target, "NoLimits 2", {.roll = true});
    const std::vector<QString> paths = pathForEach(target, splines, "csv");
    for (std::size_t i = 0; i < splines.size(); ++i) {
        const SceneSpline& spline = *splines[i];
        if (spline.heartline != 0) {
            target.notes.push_back(Text::tr("the file holds the heartline of spline {0}, and its rails lie {1} m under "
                                            "that, so give the track the same heartline in NoLimits 2",
                                            excerpt(spline.name), spline.heartline));
        }
        writeTrack(target, spline, target.files.open(paths[i]), partOf(target.progress, i, splines.size()));
    }
}

} // namespace batten::io
