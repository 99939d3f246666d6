#include "io/csv/csv_reader.h"

#include "io/csv/bank_columns.h"
#include "io/csv/channel_columns.h"
#include "io/csv/column_roles.h"
#include "io/csv/csv_dialect.h"
#include "io/csv/csv_rows.h"
#include "io/csv/curve_splitter.h"
#include "io/csv/geo_columns.h"
#include "io/csv/labelled_rows.h"
#include "io/import/option_hints.h"
#include "io/import_space.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

namespace batten::io {
namespace {

/// Degrees, minutes and seconds may look like a time of day.
std::optional<double> clockTime(std::string_view heading, std::string_view cell) {
    if (cell.find(':') == std::string_view::npos)
        return std::nullopt;
    const ColumnRole role = readColumnName(heading).role;
    return role == ColumnRole::Latitude || role == ColumnRole::Longitude ? std::nullopt : parseTime(cell);
}

class PointListReader {
public:
    using RowTaker = std::function<void(const CsvRow&, const Vec3& position)>;

    explicit PointListReader(std::string_view text, Progress progress = {})
        : progress_(std::move(progress)), broken_(withLineForEachTuple(text)),
          labelled_(readLabelledRows(broken_.empty() ? text : broken_)),
          text_(labelled_         ? std::string_view(labelled_->table)
                : broken_.empty() ? text
                                  : broken_),
          dialect_(CsvDialect::detect(text_)), sample_(survey()) {}

    const CsvSample& sample() const { return sample_; }
    const CsvDialect& dialect() const { return dialect_; }

    /// Hands each point to `take`, and returns what the user should know. `option` is the one that gives `columns`.
    Notes read(const CsvColumns& columns, const ImportOptions& options, std::string_view option, const RowTaker& take) {
        Notes notes;
        if (!columns.guess.empty())
            notes.push_back(columns.guess);
        if (numberedHeader_) {
            notes.push_back(Text::tr("line {0} is taken as a header, not a point: {1}", numberedHeader_->line,
                                     excerpt(numberedHeader_->text)));
        }
        if (!dialect_.doubtful.empty()) {
            notes.push_back(Text::tr("{0} is read as {1}, since nothing in the file shows what its comma means",
                                     excerpt(dialect_.doubtful), dialect_.number(dialect_.doubtful).value_or(0)));
        }
        readRows(columns, options, option, take, notes);
        return notes;
    }

    /// Nothing for a cell that is left empty, or says that it has no value.
    std::optional<double> optionalNumber(const CsvRow& row, std::size_t column) const {
        return holdsNoValue(row, column) ? std::nullopt : std::optional(number(row, column));
    }

private:
    /// Finds the header and the first row of data, past any titles, and samples the data.
    CsvSample survey() {
        if (trimmed(text_).empty())
            throw Error(Text::tr("the file is empty"));
        std::vector<CsvRow> head;
        std::map<std::size_t, std::size_t> widths;
        CsvRows rows(text_, dialect_.delimiter);
        for (CsvRow row; head.size() < 2000 && rows.next(row);) {
            if (numbersIn(row) >= 2)
                ++widths[row.cells.size()];
            if (row.comment && !head.empty() && head.size() > 500 && head.back().comment)
                head.pop_back();
            head.push_back(row);
        }
        if (widths.empty())
            throw Error(Text::tr("no points were found: a point is a row of two or three numbers, such as 1.5,0,-2"));
        const std::size_t width =
            std::ranges::max_element(widths, {}, [](const auto& entry) { return entry.second; })->first;

        CsvSample sample;
        const auto numeric = [&](const CsvRow& row) { return numbersIn(row) >= 2; };
        // A title may hold numbers too, but it has words where the data has numbers.
        const std::size_t usual = numbersIn(*std::ranges::find_if(
            head.rbegin(), head.rend(), [&](const CsvRow& row) { return numeric(row) && row.cells.size() == width; }));
        auto first = std::ranges::find_if(head, [&](const CsvRow& row) {
            const bool oneBadCell = row.cells.size() == width && numbersIn(row) + 1 == usual;
            return numeric(row) && (numbersIn(row) >= usual || oneBadCell || dialect_.number(row.cells.front()));
        });
        auto start = first;
        for (auto row = head.begin(); row != head.end() && (row < first || (!namedHeader_ && row - first < 4)); ++row) {
            const auto cells = row->comment && row > first ? std::nullopt : asNamedHeader(*row, width);
            if (cells && (row < first || first->cells.size() != width || numbersIn(*first) < usual)) {
                sample.header.assign(cells->begin(), cells->end());
                namedHeader_ = true;
                start = row + 1;
            }
        }
        if (!namedHeader_ && first != head.begin() && std::prev(first)->cells.size() == width)
            sample.header.assign(std::prev(first)->cells.begin(), std::prev(first)->cells.end());
        if (!namedHeader_ && head.end() - first > 1 && numbersTheColumns(*first, *std::next(first))) {
            sample.header.assign(first->cells.front().empty() ? 1 : 0, "index");
            numberedHeader_ = *first;
            start = std::next(first);
        }

        if (labelled_)
            sample.header = labelled_->labels;

        // A row of units may follow the header.
        start = std::ranges::find_if(start, head.end(), [&](const CsvRow& row) { return numbersIn(row) > 0; });
        if (start == head.end())
            throw Error(Text::tr("no points were found below the header"));
        firstLine_ = start->line;
        std::vector<std::optional<double>> clockStarts(sample.header.size());
        const bool isMap = namesDegrees(std::vector<std::string_view>(sample.header.begin(), sample.header.end()));
        for (auto row = start; row != head.end(); ++row) {
            if (!numeric(*row))
                continue;
            auto& values = sample.rows.emplace_back();
            for (const std::string_view cell : row->cells)
                values.push_back(dialect_.number(cell));
            // A map's column of times can be a channel, so it counts as numbers: seconds from its first.
            for (std::size_t column = 0; isMap && column < std::min(values.size(), clockStarts.size()); ++column) {
                if (const std::optional<double> time = clockTime(sample.header[column], row->cells[column])) {
                    clockStarts[column] = clockStarts[column].value_or(*time);
                    values[column] = *time - *clockStarts[column];
                }
            }
        }
        forgetEmptyCoordinates(sample);
        return sample;
    }

    bool holdsNoValue(const CsvRow& row, std::size_t column) const {
        const std::string_view cell = column < row.cells.size() ? row.cells[column] : std::string_view();
        return cell.empty() || cell == "-" || isMissingValue(cell) || std::isnan(dialect_.number(cell).value_or(0));
    }

    /// A program that writes flat curves may still head a column z. One short row may only have been cut off.
    void forgetEmptyCoordinates(CsvSample& sample) const {
        for (std::size_t column = 0; sample.rows.size() > 1 && column < sample.header.size(); ++column) {
            const ColumnRole role = readColumnName(sample.header[column]).role;
            bool empty = role == ColumnRole::Y || role == ColumnRole::Z || role == ColumnRole::Height;
            CsvRows rows(text_, dialect_.delimiter);
            for (CsvRow row; empty && rows.next(row);)
                empty = row.line < firstLine_ || numbersIn(row) < 2 || holdsNoValue(row, column);
            if (empty)
                sample.header[column].clear();
        }
    }

    std::size_t numbersIn(const CsvRow& row) const {
        const auto isNumber = [&](std::string_view cell) { return dialect_.number(cell).has_value(); };
        return row.comment ? 0 : static_cast<std::size_t>(std::ranges::count_if(row.cells, isNumber));
    }

    /// pandas heads unnamed columns 0, 1, 2, after a blank over its index. Without the blank that could be a point,
    /// so it counts only if the next row is written with decimals throughout.
    static bool numbersTheColumns(const CsvRow& row, const CsvRow& next) {
        const std::size_t blanks = row.cells.front().empty() ? 1 : 0;
        for (std::size_t column = blanks; column < row.cells.size(); ++column) {
            if (row.cells[column] != std::to_string(column - blanks))
                return false;
        }
        const auto hasDecimals = [](std::string_view cell) {
            return cell.find_first_of(".,") != std::string_view::npos;
        };
        return blanks == 1 || std::ranges::all_of(next.cells, hasDecimals);
    }

    /// A header typed by hand, or kept in a comment, may not share the data's delimiter.
    std::optional<std::vector<std::string_view>> asNamedHeader(const CsvRow& row, std::size_t width) const {
        if (numbersIn(row) >= 2)
            return std::nullopt;
        std::vector<std::string_view> cells = row.cells;
        // "x (m)  y (m)" splits into more cells than there are columns.
        if (dialect_.delimiter == spaceDelimiter)
            std::erase_if(cells, [](std::string_view cell) { return cell.starts_with('(') || cell.starts_with('['); });
        if (cells.size() == 1 || (dialect_.delimiter == spaceDelimiter && cells.size() > width)) {
            const std::string_view text =
                row.text.substr(std::min(row.text.find_first_not_of("#%/ "), row.text.size()));
            for (const char delimiter : {';', ',', '\t', spaceDelimiter}) {
                splitCells(text, delimiter, cells);
                if (cells.size() == width)
                    break;
            }
            if (cells.size() != width)
                return std::nullopt;
        }
        // A remark such as "# x, y in metres" is a header only if it has a cell for each column.
        if (row.comment && cells.size() != width)
            return std::nullopt;
        return namesCoordinates(cells) ? std::optional(cells) : std::nullopt;
    }

    double number(const CsvRow& row, std::size_t column) const {
        const std::string_view cell = column < row.cells.size() ? row.cells[column] : std::string_view();
        const auto value = dialect_.number(cell);
        if (value && limits::inRange(*value))
            return *value;
        throw Error(Text::tr("line {0}, column {1}", row.line, column + 1) + ": " +
                    (cell.empty() ? Text::tr("a coordinate is missing from the row {0}", excerpt(row.text))
                     : value      ? Text::tr("{0} is not finite or is beyond the limit of 1e9", excerpt(cell))
                                  : Text::tr("{0} is not a number", excerpt(cell))));
    }

    Vec3 position(const CsvRow& row, const CsvColumns& columns) const {
        Vec3 result(0);
        for (int axis = 0; axis < 3; ++axis) {
            if (const auto column = columns.axes[static_cast<std::size_t>(axis)])
                result[axis] = number(row, *column);
        }
        return result;
    }

    static bool isTotal(const CsvRow& row) {
        const std::string label = asciiLower(row.cells.front());
        const std::string word = label.substr(0, label.find_first_of(" :("));
        return word == "total" || word == "totals" || word == "sum" || word == "average";
    }

    /// A row of words under the data, or a spreadsheet's row of totals.
    bool couldBeFooter(const CsvRow& row) const {
        const std::string_view label = row.cells.front();
        const bool worded = label.find_first_of("0123456789+-.") != 0;
        return isTotal(row) || (worded && numbersIn(row) < 2 && !isMissingValue(label));
    }

    /// A logger that loses a sample still writes its row. One with only some coordinates is a fault instead.
    bool isLostSample(const CsvRow& row, const CsvColumns& columns) const {
        const auto isLost = [&](const auto& column) { return !column || holdsNoValue(row, *column); };
        return std::ranges::all_of(columns.axes, isLost) && !isTotal(row) &&
               (row.cells.size() > 1 || row.text.find(dialect_.delimiter) != std::string_view::npos ||
                (dialect_.delimiter == '\t' && dialect_.number(row.cells.front())));
    }

    void readRows(const CsvColumns& columns, const ImportOptions& options, std::string_view option,
                  const RowTaker& take, Notes& notes) const {
        const std::size_t headerWidth = options.columns.empty() && namedHeader_ ? sample_.header.size() : 0;
        std::optional<CsvRow> footer;
        std::vector<std::size_t> lostLines;
        std::size_t count = 0;
        bool parted = false; // From the last point, by a blank row or the header again.
        CsvRows rows(text_, dialect_.delimiter);
        for (CsvRow row; rows.next(row);) {
            report(progress_, double(row.text.data() - text_.data()) / double(text_.size()));
            parted = parted || row.afterBlank;
            if (row.line < firstLine_ || row.comment)
                continue;
            if (!footer && isLostSample(row, columns)) {
                lostLines.push_back(row.line);
                continue;
            }
            if (!dialect_.number(row.cells.front())) {
                if (numbersIn(row) == 0 && namesCoordinates(row.cells)) {
                    parted = true;
                    continue;
                }
                if (couldBeFooter(row) || (footer && isLostSample(row, columns))) {
                    footer = footer.value_or(row);
                    continue;
                }
            }
            if (footer) {
                throw Error(Text::tr("line {0}: {1} is among the points but is not one; remove it, or start it with #",
                                     footer->line, excerpt(footer->text)));
            }
            if (headerWidth > 0 && row.cells.size() > headerWidth && dialect_.number(row.cells.back())) {
                throw Error(withOptionHint(
                    Text::tr("line {0}: there are {1} values under {2} headings. If commas are both decimal marks "
                             "and separators, save the file with semicolons",
                             row.line, row.cells.size(), headerWidth),
                    Text::tr("otherwise choose columns with {0}", option)));
            }
            // The last point may yet be merged into the first.
            requirePointRoom(count++);
            if (row.emptyLine > firstLine_ && options.splitBy.empty())
                lostLines.push_back(row.emptyLine);
            row.afterBlank = std::exchange(parted, false);
            take(row, position(row, columns));
        }
        if (count == 0)
            throw Error(Text::tr("no points were found below the header"));
        if (!lostLines.empty())
            notes.push_back(lostSamplesNote(Text::tr("line {0}", lostLines.front()), lostLines.size()));
        if (footer)
            notes.push_back(
                Text::tr("the text from line {0} on is left out: {1}", footer->line, excerpt(footer->text)));
    }

    Progress progress_;
    std::string broken_;
    std::optional<LabelledRows> labelled_;
    std::string_view text_;
    CsvDialect dialect_;
    std::size_t firstLine_ = 0;
    bool namedHeader_ = false;
    std::optional<CsvRow> numberedHeader_;
    CsvSample sample_;
};

/// Zero if the row lacks any part of it.
Vec4 attitudeIn(const PointListReader& reader, const CsvRow& row, const BankColumns& bank) {
    Vec4 attitude(0);
    for (int part = 0; const std::size_t column : bank.parts) {
        const std::optional<double> value = reader.optionalNumber(row, column);
        if (!value)
            return Vec4(0);
        attitude[part++] = *value;
    }
    return attitude;
}

/// On most map grids a northing has seven digits and an easting six, and surveyors often write the northing first.
std::string northingFirstWarning(const CsvSample& sample, const CsvColumns& columns) {
    const auto& [x, y, z] = columns.axes;
    if (!x || !y || sample.rows.empty())
        return {};
    const auto sizeIn = [&row = sample.rows.front()](std::size_t column) {
        return column < row.size() ? std::abs(row[column].value_or(0)) : 0;
    };
    const bool byDigits = sizeIn(*x) >= 1e6 && sizeIn(*x) < 1e7 && sizeIn(*y) >= 1e5 && sizeIn(*y) < 1e6;
    if (!byDigits || asciiLower(sample.label(*x)).starts_with("\"e"))
        return {};
    return withOptionHint(
        Text::tr("x looks like a northing and y like an easting, which would mirror the curves"),
        Text::tr("use {0}", fmt::format("--columns={},{}{}", *y + 1, *x + 1, z ? fmt::format(",{}", *z + 1) : "")),
        Text::tr("swap the columns X and Y"));
}

} // namespace

CsvPoints readCsvPoints(std::string_view text, std::string_view columns, std::string_view option) {
    PointListReader reader(text);
    const CsvColumns chosen = chooseColumns(reader.sample(), columns, option);
    if (chosen.geographic)
        throw Error(Text::tr("the columns hold latitude and longitude, but metres are needed here"));
    CsvPoints points{.up = chosen.zUp ? UpAxis::Z : UpAxis::Y};
    points.notes = reader.read(chosen, {.columns = std::string(columns)}, option,
                               [&](const CsvRow&, const Vec3& position) { points.positions.push_back(position); });
    return points;
}

CsvSample sampleCsv(std::string_view text) {
    return PointListReader(text).sample();
}

Reading readCsv(Source& source) {
    const ImportOptions& options = source.options;
    const std::string text = std::move(source.bytes);
    PointListReader reader(text, source.progress);
    const CsvColumns columns = chooseColumns(reader.sample(), options.columns, "--columns", options);
    if (columns.geographic) {
        GeoRows rows(source, reader.sample(), columns, reader.dialect());
        Notes notes = reader.read(rows.degreeColumns(), options, "--columns", std::bind_front(&GeoRows::add, &rows));
        return std::move(rows).finish(std::move(notes));
    }
    CurveSplitter splitter(reader.sample(), columns, options.splitBy);
    Findings findings(source.path);
    const std::vector<ChannelColumn> channels = channelColumns(reader.sample(), options.channels);
    const bool rollIsChosen = std::ranges::count(channels, rollColumnName, &ChannelColumn::name) > 0;
    const BankColumns bank = rollIsChosen ? BankColumns() : findBankColumns(reader.sample().header);
    const Mat4 bankAxes = toChosenAxes(reader.sample(), columns, bank);
    const auto take = [&](const CsvRow& row, const Vec3& position) {
        PointRun& run = splitter.add(row, position);
        run.attitudes.quaternions = bank.quaternions();
        if (!bank.parts.empty())
            run.attitudes.values.push_back(bankAxes * attitudeIn(reader, row, bank));
        for (std::size_t i = 0; i < channels.size(); ++i) {
            Channel& channel =
                i < run.channels.size() ? run.channels[i] : run.channels.emplace_back(Channel{channels[i].name});
            if (const std::optional<double> value = reader.optionalNumber(row, channels[i].column))
                channel.keys.push_back({double(run.positions.size() - 1), *value});
        }
    };
    for (std::string& note : reader.read(columns, options, "--columns", take))
        findings.note(std::move(note));
    std::vector<Attitudes> attitudes = addPointRuns(std::move(splitter).finish(findings), findings);
    Reading reading = std::move(findings).finish({});
    reading.attitudes = std::move(attitudes);
    for (SceneSpline& spline : reading.scene.splines)
        spline.autoTangents = bank.isTrack ? AutoTangents::Fair : spline.autoTangents;
    reading.up = columns.zUp ? UpAxis::Z : UpAxis::Y;
    if (const std::string warning = northingFirstWarning(reader.sample(), columns); !warning.empty())
        reading.notes.push_back(warning);
    // Near the origin, only the header shows that this is a survey.
    const std::string y = columns.axes[1] ? reader.sample().label(*columns.axes[1]) : std::string();
    if (!columns.zUp && !options.up && namesNorthing(y) && !adviseOnSurvey(reading, options))
        reading.notes.push_back(onItsSideWarning(false));
    return reading;
}

} // namespace batten::io
