#include "io/csv/geo_columns.h"

#include "io/csv/column_roles.h"
#include "io/import/option_hints.h"
#include "io/text.h"
#include "model/curve/size_limits.h"
#include "model/scene/channel.h"

#include <algorithm>
#include <utility>

namespace batten::io {
namespace {

/// The plainest heading with that role.
std::optional<std::size_t> headingWithRole(const CsvSample& sample, ColumnRole role) {
    std::optional<std::size_t> best;
    for (const std::size_t column : sample.numericColumns()) {
        const ColumnName name = column < sample.header.size() ? readColumnName(sample.header[column]) : ColumnName();
        if (name.role == role && (!best || (name.plain && !readColumnName(sample.header[*best]).plain)))
            best = column;
    }
    return best;
}

ColumnRole roleOfColumn(const CsvSample& sample, std::optional<std::size_t> column) {
    return column && *column < sample.header.size() ? readColumnName(sample.header[*column]).role : ColumnRole::Unknown;
}

/// Metres a second in the unit that a heading such as "Speed (km/h)" names.
double speedUnitOf(std::string_view heading) {
    std::string letters = asciiLower(heading);
    std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
    constexpr std::pair<std::string_view, double> units[] = {
        {"kmh", 1 / 3.6}, {"kph", 1 / 3.6},         {"kmph", 1 / 3.6},     {"kmhr", 1 / 3.6},
        {"mph", 0.44704}, {"knots", 1852.0 / 3600}, {"kts", 1852.0 / 3600}};
    for (const auto& [name, unit] : units) {
        if (letters.ends_with(name))
            return unit;
    }
    return 1;
}

} // namespace

bool namesDegrees(std::span<const std::string_view> cells) {
    const auto names = [&](ColumnRole role) {
        return std::ranges::any_of(cells, [role](std::string_view cell) { return readColumnName(cell).role == role; });
    };
    return names(ColumnRole::Latitude) && names(ColumnRole::Longitude);
}

std::optional<CsvColumns> geoColumns(const CsvSample& sample) {
    CsvColumns columns{.axes = {headingWithRole(sample, ColumnRole::Longitude),
                                headingWithRole(sample, ColumnRole::Latitude),
                                headingWithRole(sample, ColumnRole::Height)},
                       .geographic = true};
    if (!columns.axes[0] || !columns.axes[1])
        return std::nullopt;
    if (const auto z = headingWithRole(sample, ColumnRole::Z);
        !columns.axes[2] && z && readColumnName(sample.header[*z]).plain)
        columns.axes[2] = z;
    return columns;
}

CsvColumns asGeoColumns(const CsvSample& sample, CsvColumns chosen) {
    auto& [first, second, elevation] = chosen.axes;
    if (roleOfColumn(sample, first) == ColumnRole::Latitude && roleOfColumn(sample, second) == ColumnRole::Longitude)
        std::swap(first, second);
    chosen.geographic =
        roleOfColumn(sample, first) == ColumnRole::Longitude && roleOfColumn(sample, second) == ColumnRole::Latitude;
    return chosen;
}

GeoRows::GeoRows(const Source& source, const CsvSample& sample, const CsvColumns& columns, const CsvDialect& dialect)
    : columns_(columns), dialect_(dialect), channels_(channelColumns(sample, source.options.channels)),
      clockStarts_(channels_.size()), splitter_(sample, columns, source.options.splitBy), map_(source, {}) {
    if (const auto height = columns.axes[2]; height && *height < sample.header.size()) {
        const std::string_view unit = readColumnName(sample.header[*height]).unit;
        metresPerHeight_ = unit == "ft" || unit == "feet" ? 0.3048
                           : unit == "km"                 ? 1000
                           : unit == "cm"                 ? 0.01
                           : unit == "mm"                 ? 0.001
                                                          : 1;
    }
    for (const ChannelColumn& channel : channels_) {
        if (channel.name == speedChannel && channel.column < sample.header.size())
            speedUnit_ = speedUnitOf(sample.header[channel.column]);
    }
    std::string unread;
    for (const std::size_t column : sample.numericColumns()) {
        if (std::ranges::count(columns.axes, std::optional(column)) == 0 &&
            sample.find(source.options.splitBy) != column &&
            std::ranges::count(channels_, column, &ChannelColumn::column) == 0 && unread.size() < 300)
            unread += (unread.empty() ? "" : ", ") + sample.label(column);
    }
    if (!unread.empty()) {
        columns_.guess =
            withOptionHint(Text::tr("these columns are left out: {0}", unread), Text::tr("use {0}", "--channels"));
    }
}

double GeoRows::valueIn(const CsvRow& row, std::size_t column, bool& isClock) const {
    const std::string_view cell = column < row.cells.size() ? row.cells[column] : std::string_view();
    if (cell.empty() || cell == "-" || isMissingValue(cell))
        return NAN;
    const std::optional<double> number = dialect_.number(cell);
    const std::optional<double> value = number ? number : parseTime(cell);
    if (!value)
        throw Error(Text::tr("{0} is not a number", excerpt(cell)));
    isClock = !number || std::abs(*number) > limits::coordinate;
    return *value;
}

void GeoRows::add(const CsvRow& row, const Vec3& degrees) {
    atLine(row.line, [&] {
        bool isClock = false;
        const double elevation = columns_.axes[2] ? valueIn(row, *columns_.axes[2], isClock) * metresPerHeight_ : NAN;
        PointRun& run = splitter_.add(row, degrees);
        run.positions.back() = mapPosition(degrees.y, degrees.x, elevation);
        for (std::size_t i = 0; i < channels_.size(); ++i) {
            if (i == run.channels.size())
                run.channels.push_back({channels_[i].name});
            const double value =
                valueIn(row, channels_[i].column, isClock) * (channels_[i].name == speedChannel ? speedUnit_ : 1);
            if (!std::isfinite(value))
                continue;
            // A date's seconds are too large for a channel.
            clockStarts_[i] = clockStarts_[i].value_or(isClock ? value : 0);
            std::vector<ChannelKey>& keys = run.channels[i].keys;
            double elapsed = value - *clockStarts_[i];
            // A time of day starts again at midnight.
            if (constexpr double day = 86'400; isClock && value < day && !keys.empty())
                elapsed += day * std::max(0.0, std::round((keys.back().value - elapsed) / day));
            keys.push_back({double(run.positions.size() - 1), elapsed});
        }
    });
}

Reading GeoRows::finish(Notes notes) && {
    for (std::string& note : notes)
        map_.findings().note(std::move(note));
    for (PointRun& run : std::move(splitter_).finish(map_.findings()))
        map_.add(std::move(run));
    map_.dropUnfixedPositions();
    return std::move(map_).finish(Text::tr("A curve needs two different positions"));
}

} // namespace batten::io
