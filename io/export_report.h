#pragma once

#include <optional>
#include <string>
#include <vector>

namespace batten::io {

/// How one spline came out in an export.
struct SplineReport {
    std::string name;
    std::size_t points = 0;        ///< Or a table's samples.
    double positionError = 0;      ///< Metres, at worst.
    std::optional<double> upError; ///< Degrees, at worst; absent where up is not carried or not measured.
    std::size_t triangles = 0;     ///< With every copy's.
    std::size_t copies = 0;
};

using ExportReport = std::vector<SplineReport>;

/// Such as "49 points, worst error 0.31 mm and 0.18°", over all the splines. Empty if there are none.
std::string summarise(const ExportReport& report);

/// Two digits, in a unit that suits: "0.31 mm".
std::string describeGap(double metres);

} // namespace batten::io
