#include "io/csv/csv_columns.h"

#include "io/csv/bank_columns.h"
#include "io/csv/channel_columns.h"
#include "io/csv/column_roles.h"
#include "io/csv/csv_rows.h"
#include "io/csv/geo_columns.h"
#include "io/import/option_hints.h"
#include "io/text.h"
#include "model/base/error.h"
#include "model/curve/geometry.h"
#include "model/curve/size_limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace batten::io {
namespace {

using Indices = std::vector<std::size_t>;

class ColumnChooser {
public:
    ColumnChooser(const CsvSample& sample, std::string_view option, const ImportOptions& others)
        : sample_(sample), option_(option) {
        if (const auto split = sample.find(others.splitBy))
            spokenFor_.insert(*split);
        for (const ChannelColumn& channel : channelColumns(sample, others.channels))
            spokenFor_.insert(channel.column);
        for (const std::size_t column : findBankColumns(sample.header).known)
            spokenFor_.insert(column);
        for (const std::string& cell : sample.header)
            names_.push_back(readColumnName(cell));
        // Surveyors write N, E, Z in that order. Alone, each letter could mean anything.
        const auto east = sample.find("e");
        const auto north = sample.find("n");
        std::optional<std::size_t> up;
        for (const char* heading : {"z", "h", "rl", "el", "elev", "elevation", "height", "level"})
            up = up ? up : sample.find(heading);
        if (east && north && up && std::ranges::count(names_, ColumnRole::X, &ColumnName::role) == 0) {
            names_[*east].role = ColumnRole::X;
            names_[*north].role = ColumnRole::Y;
            names_[*up].role = ColumnRole::Z;
        }
    }

    CsvColumns asked(std::string_view wanted) const {
        std::vector<std::string_view> entries;
        splitCells(wanted, ',', entries);
        if (entries.size() < 2 || entries.size() > 3 || entries.front().empty())
            throw Error(Text::tr("{0} takes two or three columns, such as 1,2,3 or x,y", option_));
        CsvColumns chosen{.zUp = entries.size() == 2};
        for (std::size_t axis = 0; axis < entries.size(); ++axis) {
            if (!entries[axis].empty())
                chosen.axes[axis] = find(entries[axis]);
        }
        return chosen;
    }

    CsvColumns guessed() const {
        const auto isPlainX = [](const ColumnName& name) { return name.role == ColumnRole::X && name.plain; };
        const std::optional<CsvColumns> degrees = geoColumns(sample_);
        if (const auto named = degrees && std::ranges::none_of(names_, isPlainX) ? std::nullopt : byHeader())
            return *named;
        if (degrees)
            return *degrees;
        if (namesDegrees(std::vector<std::string_view>(sample_.header.begin(), sample_.header.end())))
            throw Error(Text::tr("latitude and longitude must be decimal degrees, such as 50.4372 and -5.9714"));
        return byNumbers();
    }

    Indices likely() const {
        Indices named;
        for (const ColumnRole role : {ColumnRole::X, ColumnRole::Y, ColumnRole::Z}) {
            if (const auto found = std::ranges::find(names_, role, &ColumnName::role); found != names_.end())
                named.push_back(std::size_t(found - names_.begin()));
        }
        if (named.size() >= 2)
            return named;
        Indices columns = candidates().size() >= 2 ? candidates() : sample_.numericColumns();
        if (columns.size() >= 7 && isQuaternion(std::span(columns).last(4)))
            columns.resize(columns.size() - 4);
        while (columns.size() > 3 && isClockOrId(columns.front()))
            columns.erase(columns.begin());
        columns.resize(std::min<std::size_t>(columns.size(), 3));
        return columns;
    }

private:
    static CsvColumns inOrder(const Indices& columns) {
        CsvColumns chosen{.zUp = columns.size() == 2};
        std::ranges::copy(columns, chosen.axes.begin());
        return chosen;
    }

    std::string overridable(const std::string& guess) const {
        return withOptionHint(guess, Text::tr("use {0} to choose otherwise", option_));
    }

    std::string advice() const {
        std::string list;
        for (const std::size_t column : likely())
            list += (list.empty() ? "" : ",") + sample_.optionValue(column);
        return Text::tr("choose the coordinates, as in {0}={1}", option_, list);
    }

    std::string labels(const Indices& columns) const {
        std::string list;
        for (std::size_t i = 0; i < std::min<std::size_t>(columns.size(), 20); ++i)
            list += (i == 0 ? "" : ", ") + sample_.label(columns[i]);
        return list;
    }

    std::size_t find(std::string_view entry) const {
        if (const auto column = sample_.find(entry))
            return *column;
        const ColumnRole role = readColumnName(entry).role;
        if (const auto column = role <= ColumnRole::Z ? withRole(role) : std::nullopt)
            return *column;
        throw Error(
            Text::tr("{0} asks for column {1}, but the columns are numbered 1 to {2}, and those with numbers are {3}",
                     option_, excerpt(entry), width_, labels(sample_.numericColumns())));
    }

    std::optional<std::size_t> withRole(ColumnRole role) const {
        for (const bool plain : {true, false}) {
            Indices found;
            for (std::size_t column = 0; column < names_.size(); ++column) {
                if (names_[column].role == role && names_[column].plain == plain)
                    found.push_back(column);
            }
            if (found.size() > 1) {
                throw Error(
                    withOptionHint(Text::tr("columns {0} could each be the same coordinate", labels(found)), advice()));
            }
            if (found.size() == 1)
                return found.front();
        }
        return std::nullopt;
    }

    std::optional<CsvColumns> byHeader() const {
        CsvColumns chosen{{withRole(ColumnRole::X), withRole(ColumnRole::Y), withRole(ColumnRole::Z)}};
        auto& [x, y, z] = chosen.axes;
        if (!x || (!y && !z))
            return std::nullopt;
        if (const auto height = y && z ? std::nullopt : withRole(ColumnRole::Height)) {
            chosen.zUp = !z;
            (z ? y : z) = height;
            chosen.guess = withOptionHint(Text::tr("column {0} is taken as up", sample_.label(*height)),
                                          Text::tr("use {0} and --import-up to choose otherwise", option_));
        } else {
            chosen.zUp = !z;
        }

        Indices unused = sample_.numericColumns();
        std::erase_if(unused, [&](std::size_t column) {
            return spokenFor_.contains(column) || std::ranges::count(chosen.axes, std::optional(column)) > 0;
        });
        if (chosen.guess.empty() && !unused.empty()) {
            Indices used{*x};
            for (const auto& axis : {y, z})
                used.insert(used.end(), axis ? 1 : 0, axis.value_or(0));
            chosen.guess =
                overridable(Text::tr("the coordinates are columns {0}, leaving out {1}", labels(used), labels(unused)));
        }
        if (const std::string_view unit = names_[*x].unit; !unit.empty()) {
            chosen.guess +=
                (chosen.guess.empty() ? "" : ". ") +
                withOptionHint(Text::tr("the header says {0}, but numbers are metres unless a scale is given", unit),
                               Text::tr("give one with --import-scale"));
        }
        return chosen;
    }

    double change(std::size_t row, std::size_t column) const {
        const auto at = [&](const auto& cells) { return column < cells.size() ? cells[column].value_or(0) : 0; };
        return at(sample_.rows[row]) - at(sample_.rows[row - 1]);
    }

    bool countsRows(std::size_t column) const {
        for (std::size_t row = 1; row < sample_.rows.size(); ++row) {
            if (change(row, column) != 1)
                return false;
        }
        return sample_.rows.size() >= 3 && column < sample_.rows[0].size() && sample_.rows[0][column].value_or(2) <= 1;
    }

    bool isQuaternion(std::span<const std::size_t> columns) const {
        return std::ranges::all_of(sample_.rows, [&](const auto& row) {
            double squares = 0;
            for (const std::size_t column : columns)
                squares += column < row.size() ? std::pow(row[column].value_or(0), 2) : 0;
            return std::abs(squares - 1) < 0.03;
        });
    }

    /// It is too large for a coordinate, or counts up in ones or in runs, or is the first column and rises evenly.
    bool isClockOrId(std::size_t column) const {
        double least = infinity;
        double most = 0;
        std::size_t changes = 0;
        bool whole = true;
        for (std::size_t row = 1; row < sample_.rows.size(); ++row) {
            const double step = change(row, column);
            least = std::min(least, step);
            most = std::max(most, step);
            changes += step != 0 ? 1 : 0;
            whole = whole && step == std::floor(step);
        }
        const auto& first = sample_.rows.front();
        const bool huge = column < first.size() && !limits::inRange(first[column].value_or(0));
        const bool counts = whole && least >= 0 && (most == 1 || 2 * changes < sample_.rows.size());
        const bool leads = column == 0 || (column == 1 && countsRows(0));
        return huge || (most > 0 && (counts || (leads && least > most / 2)));
    }

    /// How far a column's steps are from the chords through `coordinates`, as a share of their length. A straight
    /// line proves nothing, since any of its coordinates grows as distance does.
    double distanceMismatch(std::size_t column, std::span<const std::size_t> coordinates) const {
        double mismatch = 0;
        double length = 0;
        Vec3 reach(0);
        for (std::size_t row = 1; row < sample_.rows.size(); ++row) {
            Vec3 chord(0);
            for (std::size_t axis = 0; axis < coordinates.size(); ++axis)
                chord[static_cast<int>(axis)] = change(row, coordinates[axis]);
            mismatch += std::abs(change(row, column) - glm::length(chord));
            length += glm::length(chord);
            reach += chord;
        }
        const double detour = length * (1 - 1e-9) - glm::length(reach);
        return sample_.rows.size() >= 4 && 4 * mismatch < detour ? mismatch / length : infinity;
    }

    /// The neighbouring columns whose distance along the curve another column gives.
    std::optional<CsvColumns> byDistanceColumn(const Indices& numeric) const {
        std::optional<CsvColumns> best;
        double bestMismatch = 0.03;
        for (const std::size_t count : {2U, 3U}) {
            for (std::size_t first = 0; first + count <= std::min<std::size_t>(numeric.size(), 16); ++first) {
                const auto coordinates = std::span(numeric).subspan(first, count);
                for (const std::size_t column : numeric) {
                    const double mismatch =
                        std::ranges::count(coordinates, column) > 0 ? infinity : distanceMismatch(column, coordinates);
                    if (!(mismatch < bestMismatch))
                        continue;
                    // A later choice, such as a third coordinate, has to explain the distances clearly better.
                    bestMismatch = mismatch / 2 - 1e-9;
                    const Indices used(coordinates.begin(), coordinates.end());
                    best = inOrder(used);
                    best->guess = overridable(Text::tr(
                        "the coordinates are taken to be columns {0}, because column {1} is the distance along them",
                        labels(used), sample_.label(column)));
                }
            }
        }
        return best;
    }

    /// The columns of numbers that are not known to be something else.
    Indices candidates() const {
        Indices numeric = sample_.numericColumns();
        std::erase_if(numeric, [&](std::size_t column) {
            return spokenFor_.contains(column) || (column < names_.size() && names_[column].role == ColumnRole::Other);
        });
        return numeric;
    }

    CsvColumns byNumbers() const {
        Indices numeric = candidates();
        if (numeric.size() > 3 && countsRows(numeric.front()))
            numeric.erase(numeric.begin());
        if (const auto measured = byDistanceColumn(numeric))
            return *measured;
        if (numeric.size() < 2) {
            throw Error(withOptionHint(Text::tr("two or three columns of coordinates are needed"), advice()));
        }
        if (numeric.size() > 3) {
            throw Error(withOptionHint(
                Text::tr("columns {0} all hold numbers, and no header says which are x, y and z", labels(numeric)),
                advice()));
        }
        CsvColumns chosen = inOrder(numeric);
        chosen.guess = overridable(Text::tr("no header names the coordinates, so columns {0} are taken as {1}",
                                            labels(numeric), numeric.size() == 2 ? "x, y" : "x, y, z"));
        return chosen;
    }

    const CsvSample& sample_;
    std::string_view option_;
    std::set<std::size_t> spokenFor_;
    std::vector<ColumnName> names_;
    std::size_t width_ = sample_.width();
};

} // namespace

std::size_t CsvSample::width() const {
    std::size_t most = 0;
    for (const auto& row : rows)
        most = std::max(most, row.size());
    return most;
}

std::vector<std::size_t> CsvSample::numericColumns() const {
    Indices columns;
    for (std::size_t column = 0, count = width(); column < count; ++column) {
        const auto filled =
            std::ranges::count_if(rows, [&](const auto& row) { return column < row.size() && row[column]; });
        if (2 * static_cast<std::size_t>(filled) >= rows.size())
            columns.push_back(column);
    }
    return columns;
}

std::optional<std::size_t> CsvSample::find(std::string_view nameOrNumber) const {
    const auto named = std::ranges::find(header, asciiLower(nameOrNumber), asciiLower);
    if (named != header.end() && !nameOrNumber.empty())
        return std::size_t(named - header.begin());
    const double number = parseNumber(nameOrNumber).value_or(0);
    if (number >= 1 && number <= double(width()) && number == std::floor(number))
        return std::size_t(number) - 1;
    return std::nullopt;
}

std::string CsvSample::label(std::size_t column) const {
    return column < header.size() && !header[column].empty() ? excerpt(header[column]) : std::to_string(column + 1);
}

std::string CsvSample::optionValue(std::size_t column) const {
    const std::string name = column < header.size() ? header[column] : std::string();
    const bool plain =
        asciiLower(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") == std::string::npos;
    return plain && name != splitAtBlanks && find(name) == column ? name : std::to_string(column + 1);
}

bool namesCoordinates(std::span<const std::string_view> cells) {
    std::array<bool, 3> named{};
    for (const std::string_view cell : cells) {
        if (const ColumnRole role = readColumnName(cell).role; role <= ColumnRole::Z)
            named[static_cast<std::size_t>(role)] = true;
    }
    return (named[0] && (named[1] || named[2])) || namesDegrees(cells);
}

CsvColumns chooseColumns(const CsvSample& sample, std::string_view wanted, std::string_view option,
                         const ImportOptions& others) {
    const ColumnChooser chooser(sample, option, others);
    return wanted.empty() ? chooser.guessed() : asGeoColumns(sample, chooser.asked(wanted));
}

std::vector<std::size_t> likelyColumns(const CsvSample& sample) {
    return ColumnChooser(sample, {}, {}).likely();
}

} // namespace batten::io
