#pragma once

#include "io/options.h"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace batten::io {

/// The value of `ImportOptions::splitBy` that names no column.
inline constexpr std::string_view splitAtBlanks = "blank";

/// The start of a file's data, from which its columns are chosen.
struct CsvSample {
    std::vector<std::string> header;                      ///< Empty if there is none.
    std::vector<std::vector<std::optional<double>>> rows; ///< A cell that is no number has no value.

    std::size_t width() const;
    /// Those that hold a number in most rows.
    std::vector<std::size_t> numericColumns() const;
    /// The column with this heading, or this number from 1.
    std::optional<std::size_t> find(std::string_view nameOrNumber) const;
    /// A column as a message names it.
    std::string label(std::size_t column) const;
    /// A column as it can be typed in an option, without quotes.
    std::string optionValue(std::size_t column) const;
};

struct CsvColumns {
    std::array<std::optional<std::size_t>, 3> axes; ///< The columns of x, y and z, from 0.
    bool zUp = false;                               ///< A flat file, or one whose third column is a height.
    std::string guess;                              ///< What was assumed, for telling the user; may be empty.
    bool geographic = false;                        ///< The columns are longitude, latitude and elevation instead.
};

/// True if these cells name at least two coordinates, as a header does.
bool namesCoordinates(std::span<const std::string_view> cells);

/// Takes the columns that `wanted` lists, or if it is empty those that the header or the numbers point to.
/// A y that is left blank in `wanted`, as in "1,,3", is 0. Throws an Error that names `option` where there is real
/// doubt. The columns that `others` names, for splitting and as channels, are no coordinates.
CsvColumns chooseColumns(const CsvSample& sample, std::string_view wanted, std::string_view option,
                         const ImportOptions& others = {});

/// The three columns most likely to be the coordinates where `chooseColumns` is in doubt, or two if there are no more.
std::vector<std::size_t> likelyColumns(const CsvSample& sample);

} // namespace batten::io
