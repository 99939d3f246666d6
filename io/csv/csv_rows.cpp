#include "io/csv/csv_rows.h"

#include "io/text.h"
#include "model/base/error.h"
#include "model/base/thread_progress.h"

#include <algorithm>
#include <array>

namespace batten::io {
namespace {

constexpr std::size_t notFound = std::string_view::npos;
constexpr std::size_t mostCells = 16'384; ///< As many as a spreadsheet has.

/// Where the quote that opens `text` closes; two quotes together are one inside it.
std::size_t closingQuote(std::string_view text) {
    std::size_t at = text.find('"', 1);
    while (at != notFound && at + 1 < text.size() && text[at + 1] == '"')
        at = text.find('"', at + 2);
    return at;
}

std::size_t commentMarkLength(std::string_view line) {
    if (line.starts_with('#') && isMissingValue(line.substr(0, line.find_first_of(",;|\t\""))))
        return 0;
    if (line.starts_with('#') || line.starts_with('%') || line.starts_with("//"))
        return std::min(line.find_first_not_of("#%/"), line.size());
    return 0;
}

/// Rows pasted from code look like `(1, 2, 3),` and may end in a comment.
std::string_view withoutDecoration(std::string_view record) {
    for (const std::string_view mark : {" # ", "\t# ", " // "}) {
        if (const std::size_t at = record.find(mark); at != notFound && record.find('"', at) == notFound)
            record = record.substr(0, at);
    }
    const std::string_view line = trimmed(record);
    const std::size_t first = line.find_first_not_of("([{");
    const std::size_t last = line.find_last_not_of(")]},;");
    if (first == 0 || first == notFound || last == notFound || line.find_first_of(")]}", first) < last)
        return record;
    return line.substr(first, last + 1 - first);
}

} // namespace

bool isMissingValue(std::string_view cell) {
    constexpr std::array<std::string_view, 8> words{"n/a", "na", "null", "none", "?", "#n/a", "#nv", "#name?"};
    if (cell.size() > 8)
        return false;
    // Most of a spreadsheet's errors look like #REF! in every language.
    const auto isCapital = [](char character) { return character >= 'A' && character <= 'Z'; };
    if (cell.size() > 2 && cell.starts_with('#') && cell.ends_with('!'))
        return std::ranges::all_of(cell.substr(1, cell.size() - 2), isCapital) || cell == "#DIV/0!";
    return std::ranges::count(words, asciiLower(cell)) > 0;
}

void splitCells(std::string_view record, char delimiter, std::vector<std::string_view>& cells) {
    const std::string_view delimiters = delimiter == spaceDelimiter ? " \t" : std::string_view(&delimiter, 1);
    const std::string_view padding = delimiter == '\t' ? " " : " \t";
    cells.clear();
    while (true) {
        record.remove_prefix(std::min(record.find_first_not_of(padding), record.size()));
        const std::size_t quoteEnd = record.starts_with('"') ? closingQuote(record) : notFound;
        const std::size_t end = record.find_first_of(delimiters, quoteEnd == notFound ? 0 : quoteEnd);
        const std::string_view cell = trimmed(record.substr(0, end));
        cells.push_back(quoteEnd != notFound && quoteEnd + 1 == cell.size() ? trimmed(cell.substr(1, quoteEnd - 1))
                                                                            : cell);
        if (end == notFound)
            break;
        if (cells.size() == mostCells)
            throw Error(Text::tr("a row has more than {0} cells, where each point needs a row of its own",
                                 Text::count(mostCells)));
        record.remove_prefix(end + 1);
    }
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
}

std::string_view CsvRows::takeRecord() {
    chanceToCancel();
    std::size_t end = std::min(text_.find('\n'), text_.size());
    // A quote counts only at the start of a cell, and only if it closes at the end of one: a title may say 5" gauge.
    const bool comment = commentMarkLength(trimmed(text_.substr(0, end))) > 0;
    for (std::size_t at = 0; !comment && (at = text_.substr(0, end).find('"', at)) != notFound; ++at) {
        const std::size_t length =
            at == 0 || text_[at - 1] == delimiter_ ? closingQuote(text_.substr(at, 4096)) : notFound;
        if (length == notFound)
            continue;
        at += length;
        if (at > end && (at + 1 == text_.size() || text_[at + 1] == delimiter_ || text_[at + 1] == '\n'))
            end = std::min(text_.find('\n', at), text_.size());
    }
    const std::string_view record = text_.substr(0, end);
    text_.remove_prefix(std::min(end + 1, text_.size()));
    line_ += 1 + static_cast<std::size_t>(std::ranges::count(record, '\n'));
    return record;
}

bool CsvRows::next(CsvRow& row) {
    row.afterBlank = false;
    row.emptyLine = 0;
    while (!text_.empty()) {
        row.line = line_;
        const std::string_view record = takeRecord();
        row.text = trimmed(record);
        // A spreadsheet saves a comment that holds the delimiter in quotes.
        const bool quoted = row.text.starts_with("\"#");
        const std::size_t mark = commentMarkLength(row.text.substr(quoted ? 1 : 0));
        row.comment = mark > 0;
        splitCells(row.comment && !quoted ? row.text.substr(mark) : withoutDecoration(record), delimiter_, row.cells);
        if (quoted && !row.cells.empty())
            row.cells.front() = trimmed(row.cells.front().substr(std::min(mark, row.cells.front().size())));
        if (!row.cells.empty())
            return true;
        row.afterBlank = row.afterBlank || !row.comment;
        if (!row.comment && delimiter_ != spaceDelimiter && record.find(delimiter_) != notFound)
            row.emptyLine = row.line;
    }
    return false;
}

} // namespace batten::io
