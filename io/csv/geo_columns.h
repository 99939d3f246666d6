#pragma once

#include "io/csv/channel_columns.h"
#include "io/csv/csv_dialect.h"
#include "io/csv/curve_splitter.h"
#include "io/maps/map_curves.h"

namespace batten::io {

/// Whether these cells of a header name a latitude and a longitude.
bool namesDegrees(std::span<const std::string_view> cells);

/// The columns that the header calls longitude, latitude and any elevation. Nothing unless it has the first two.
std::optional<CsvColumns> geoColumns(const CsvSample& sample);
/// The user's choice, as geographic columns if the first two are a latitude and a longitude in either order.
CsvColumns asGeoColumns(const CsvSample& sample, CsvColumns chosen);

/// Makes a map of the rows of a point list with geographic columns.
class GeoRows {
public:
    GeoRows(const Source& source, const CsvSample& sample, const CsvColumns& columns, const CsvDialect& dialect);

    /// Those that every row must have.
    CsvColumns degreeColumns() const { return {{columns_.axes[0], columns_.axes[1]}, true, columns_.guess}; }
    /// `degrees` are the numbers in those.
    void add(const CsvRow& row, const Vec3& degrees);
    Reading finish(Notes notes) &&;

private:
    /// NaN for a cell without a value.
    double valueIn(const CsvRow& row, std::size_t column, bool& isClock) const;

    CsvColumns columns_;
    const CsvDialect& dialect_;
    double metresPerHeight_ = 1;
    double speedUnit_ = 1; ///< In metres a second.
    std::vector<ChannelColumn> channels_;
    std::vector<std::optional<double>> clockStarts_; ///< For each channel.
    CurveSplitter splitter_;
    MapCurves map_;
};

} // namespace batten::io
