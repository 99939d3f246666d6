#pragma once

#include "io/csv/csv_columns.h"

namespace batten::io {

/// The columns of a point list that say which way is up.
struct BankColumns {
    std::vector<std::size_t> parts; ///< x, y and z of an up vector, or those and w of a quaternion. Empty for neither.
    std::vector<std::size_t> known; ///< Those, and the columns that say nothing more.
    bool isTrack = false;           ///< As NoLimits 2 writes it: even samples of a smooth curve.

    bool quaternions() const { return parts.size() == 4; }
};

/// By headings such as UpX, up.x, qw or pose.orientation.w. Up vectors come before quaternions.
BankColumns findBankColumns(std::span<const std::string> header);

/// Takes the parts of an attitude to the axes that the columns were chosen as, so that swapped columns keep their bank.
Mat4 toChosenAxes(const CsvSample& sample, const CsvColumns& coordinates, const BankColumns& bank);

} // namespace batten::io
