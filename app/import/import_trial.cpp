#include "app/import/import_trial.h"

#include "io/csv/csv_reader.h"
#include "io/import/cleaning.h"
#include "io/load_steps.h"
#include "io/osm/osm_reader.h"
#include "model/curve/curve.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace batten::app {
namespace {

void traceOutlines(ImportTrial& trial, const Progress& progress) {
    constexpr double mostSteps = 20'000;
    const Scene& scene = trial.loaded.scene;
    const double perSegment = std::min(16.0, mostSteps / double(std::max<std::size_t>(scene.pointCount(), 1)));
    for (const SceneSpline& spline : scene.splines) {
        report(progress, 0);
        if (spline.points.empty())
            continue;
        const Curve curve(spline);
        trial.length += curve.length();
        // A whole number of steps to a segment keeps the corners.
        const auto segments = double(curve.segmentCount());
        const int steps = int(std::max(1.0, segments * (perSegment < 1 ? perSegment : std::floor(perSegment))));
        std::vector<Vec3>& outline = trial.outlines.emplace_back();
        for (int step = 0; step <= steps; ++step)
            trial.bounds.add(outline.emplace_back(curve.positionAtKey(segments * step / steps)));
    }
}

ImportReading readForTrials(const QString& path, const io::ImportOptions& options, bool countsClasses) {
    ImportReading read{options, surveyColumns(path, options)};
    try {
        read.reading = io::withFile(path, [&] {
            io::Source source{path, io::readFile(path), options};
            if (countsClasses)
                read.classes = io::classesIn(source);
            return io::readSource(source);
        });
        read.isNoisy = read.isMap() && io::holdsNoisyTrace(read.reading->scene);
        read.suitableCleaning = io::suitableCleaning(read.reading->scene);
    } catch (const io::FileError& error) {
        read.error = error.what();
    }
    return read;
}

} // namespace

std::optional<ColumnSurvey> surveyColumns(const QString& path, const io::ImportOptions& options) {
    std::optional<ColumnSurvey> survey;
    // Spares reading a large file of another kind twice.
    if (const io::Format* format = io::findReader(QFileInfo(path).suffix()); format && format->read != io::readCsv)
        return survey;
    try {
        io::withFile(path, [&] {
            const io::ImportOptions unchosen{.encoding = options.encoding};
            io::Source source{path, io::readFile(path), unchosen};
            if (io::Notes unused; io::prepareSource(source, unused).read != io::readCsv)
                return;
            io::CsvSample sample = io::sampleCsv(source.bytes);
            if (sample.numericColumns().size() < 2)
                return;
            survey = ColumnSurvey{std::move(sample)};
            survey->guess = io::chooseColumns(survey->sample, {}, {}, {.splitBy = options.splitBy});
        });
    } catch (const io::FileError&) {
        // The trial meets the same fault, and shows it.
    }
    return survey;
}

bool ImportReading::hasCameras() const {
    return reading && std::ranges::any_of(reading->scene.splines,
                                          [](const SceneSpline& spline) { return spline.camera.has_value(); });
}

ImportTrial tryImport(const QString& path, const io::ImportOptions& options, std::shared_ptr<const ImportReading> read,
                      const Progress& progress) {
    // A camera is fitted as it is read, with a level horizon and to tolerances in metres. A drawing warns of its unit
    // until a scale is given.
    const bool hasCameras = read && read->hasCameras();
    const auto forReading = [&](const io::ImportOptions& all) {
        return std::tuple(all.columns, all.channels, all.splitBy, all.encoding, all.keepCameras, all.geoOrigin,
                          all.classes, hasCameras ? all.up : std::nullopt, hasCameras ? all.scale : std::nullopt,
                          all.scale.has_value());
    };
    if (!read || forReading(read->options) != forReading(options))
        read = std::make_shared<ImportReading>(readForTrials(path, options, !read || !read->reading));
    ImportTrial trial{.read = read, .error = read->error};
    if (!read->reading)
        return trial;
    try {
        io::withFile(path, [&] {
            report(progress, 0);
            trial.loaded = io::applyImportOptions(*read->reading, path, options);
            traceOutlines(trial, progress);
            if (io::ImportOptions plain = options; std::exchange(plain.clean, std::nullopt)) {
                plain.connect.reset();
                ImportTrial before{.loaded = io::applyImportOptions(*read->reading, path, plain)};
                traceOutlines(before, progress);
                trial.uncleaned = std::move(before.outlines);
                trial.uncleanedPoints = before.loaded.scene.pointCount();
            }
        });
    } catch (const io::FileError& error) {
        return {.read = trial.read, .error = error.what()};
    }
    return trial;
}

} // namespace batten::app
