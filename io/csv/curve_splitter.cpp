#include "io/csv/curve_splitter.h"

#include "io/csv/column_roles.h"
#include "io/import/option_hints.h"
#include "io/text.h"

#include <algorithm>
#include <utility>

namespace batten::io {
namespace {

std::string_view cellAt(const CsvRow& row, std::size_t column) {
    return column < row.cells.size() ? row.cells[column] : std::string_view();
}

} // namespace

void CurveSplitter::Steps::add(const Vec3& from, const Vec3& to) {
    length += glm::distance(from, to);
    ++count;
}

CurveSplitter::CurveSplitter(const CsvSample& sample, const CsvColumns& coordinates, std::string_view splitBy)
    : sample_(sample), atBlanks_(splitBy == splitAtBlanks), column_(atBlanks_ ? std::nullopt : sample.find(splitBy)) {
    constexpr std::size_t mostSuspects = 32;
    const std::size_t width = sample.width();
    if (!splitBy.empty() && !atBlanks_ && !column_) {
        throw Error(
            Text::tr("there is no column {0} to split by; give a heading, a number from 1 to {1}, or the word blank",
                     excerpt(splitBy), width));
    }
    for (std::size_t column = 0; splitBy.empty() && column < std::min(width, mostSuspects); ++column) {
        const auto measures = [&](const auto& row) {
            return column < row.size() && row[column] && *row[column] != std::floor(*row[column]);
        };
        if (std::ranges::count(coordinates.axes, std::optional(column)) == 0 &&
            std::ranges::none_of(sample.rows, measures))
            suspects_.push_back({column});
    }
}

PointRun& CurveSplitter::add(const CsvRow& row, const Vec3& position) {
    if (!column_ && !atBlanks_)
        watch(row, position);
    // People write a name only on its first row, so an empty cell carries on the curve above.
    if (const std::string_view value = column_ ? cellAt(row, *column_) : std::string_view(); !value.empty()) {
        current_ = runOfValue_.try_emplace(value, runs_.size()).first->second;
        if (current_ == runs_.size())
            runs_.push_back({std::string(value)});
    } else if (runs_.empty() || (atBlanks_ && row.afterBlank)) {
        current_ = runs_.size();
        runs_.emplace_back();
    }
    runs_[current_].positions.push_back(position);
    return runs_[current_];
}

void CurveSplitter::watch(const CsvRow& row, const Vec3& position) {
    if (row.afterBlank && !runs_.empty()) {
        blockRows_ = 0;
        secondBlockLine_ = secondBlockLine_ == 0 ? row.line : secondBlockLine_;
    }
    longBlocks_ += ++blockRows_ == 2 ? 1 : 0;

    for (Suspect& suspect : suspects_) {
        const std::string_view cell = cellAt(row, suspect.column);
        if (!cell.empty() && cell != std::exchange(suspect.value, cell) && !runs_.empty())
            suspect.across.add(lastPosition_, position);
        const auto [last, isNew] = suspect.lastPositions.try_emplace(suspect.value, position);
        if (!isNew)
            suspect.within.add(std::exchange(last->second, position), position);
    }
    lastPosition_ = position;
    // A value for each row is a time or a count, and remembering a million of them would be slow.
    std::erase_if(suspects_,
                  [](const Suspect& suspect) { return suspect.lastPositions.size() > suspect.within.count + 1000; });
}

std::string CurveSplitter::warning() const {
    const Suspect* likeliest = nullptr;
    double bestScore = 0;
    for (const Suspect& suspect : suspects_) {
        if (suspect.lastPositions.size() < 2 || suspect.within.count < suspect.lastPositions.size())
            continue;
        const bool named = suspect.column < sample_.header.size() && namesCurves(sample_.header[suspect.column]);
        const bool jumps = suspect.across.mean() > 2 * suspect.within.mean();
        // Of equal signs, the column that leaves the shortest steps explains the most.
        const double score = named || jumps ? 2 * named + jumps + 1 / (2 + suspect.within.mean()) : 0;
        if (score > bestScore) {
            bestScore = score;
            likeliest = &suspect;
        }
    }
    if (!likeliest && longBlocks_ < 2)
        return {};
    const std::string cause =
        likeliest
            ? Text::tr("column {0} seems to tell {1} curves apart, but they are joined into one",
                       sample_.label(likeliest->column), Text::count(double(likeliest->lastPositions.size())))
            : Text::tr("blank lines, as before line {0}, seem to part several curves, but they are joined into one",
                       secondBlockLine_);
    const std::string value = likeliest ? sample_.optionValue(likeliest->column) : std::string(splitAtBlanks);
    return withOptionHint(cause, Text::tr("use --split-by={0} to keep them apart", value),
                          Text::tr("set Splitting to keep them apart"));
}

std::vector<PointRun> CurveSplitter::finish(Findings& findings) && {
    if (const std::string text = warning(); !text.empty())
        findings.note(text);
    return std::move(runs_);
}

} // namespace batten::io
