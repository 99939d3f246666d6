#pragma once

#include "io/csv/csv_columns.h"
#include "io/load.h"
#include "io/osm/way_classes.h"

#include <memory>

namespace batten::app {

/// The columns that a point list offers.
struct ColumnSurvey {
    io::CsvSample sample;
    std::optional<io::CsvColumns> guess; ///< Nothing where there is real doubt.
};

/// Nothing unless the file is a point list with at least two columns of numbers.
std::optional<ColumnSurvey> surveyColumns(const QString& path, const io::ImportOptions& options);

/// A file as it was read for one choice of the options that a reader heeds, such as columns and encoding.
struct ImportReading {
    io::ImportOptions options;
    std::optional<ColumnSurvey> survey;
    std::optional<io::Reading> reading; ///< Nothing if reading failed.
    std::string error;
    std::vector<io::osm::ClassCount> classes; ///< Of an OpenStreetMap file.
    bool isNoisy = false;
    double suitableCleaning = 1; ///< In the file's units.

    bool hasCameras() const;
    bool isMap() const { return reading && reading->scene.settings.geoOrigin && !reading->isDocument; }
};

/// What importing a file with some options would give.
struct ImportTrial {
    std::shared_ptr<const ImportReading> read;
    io::Loaded loaded;
    std::string error;
    std::vector<std::vector<Vec3>> outlines;  ///< In world space, and coarse where there is much to draw.
    std::vector<std::vector<Vec3>> uncleaned; ///< The same without cleaning, if that was chosen.
    std::size_t uncleanedPoints = 0;
    Box bounds;
    double length = 0;
};

/// Uses `read` if the options leave it true. A fault goes into the result, and only `Cancelled` is thrown.
ImportTrial tryImport(const QString& path, const io::ImportOptions& options, std::shared_ptr<const ImportReading> read,
                      const Progress& progress);

} // namespace batten::app
