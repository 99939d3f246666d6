#pragma once

#include "io/csv/csv_columns.h"
#include "io/csv/csv_rows.h"
#include "io/import/point_curves.h"

#include <map>

namespace batten::io {

/// Sorts a point list's rows into curves as `splitBy` asks. Unasked, it makes one, and looks for signs of several.
class CurveSplitter {
public:
    /// Throws an Error if `splitBy` names no column.
    CurveSplitter(const CsvSample& sample, const CsvColumns& coordinates, std::string_view splitBy);

    /// Returns the curve that it went to. The row's text must outlive this.
    PointRun& add(const CsvRow& row, const Vec3& position);
    std::vector<PointRun> finish(Findings& findings) &&;

private:
    struct Steps {
        double length = 0;
        std::size_t count = 0;

        void add(const Vec3& from, const Vec3& to);
        double mean() const { return length / double(count); }
    };
    /// A column that may tell curves apart.
    struct Suspect {
        std::size_t column = 0;
        std::string_view value;
        std::map<std::string_view, Vec3> lastPositions; ///< By value.
        Steps within;                                   ///< Between rows of one value.
        Steps across;                                   ///< From one row to the next, where the value changes.
    };

    void watch(const CsvRow& row, const Vec3& position);
    std::string warning() const;

    const CsvSample& sample_;
    bool atBlanks_;
    std::optional<std::size_t> column_;
    std::vector<PointRun> runs_;
    std::map<std::string_view, std::size_t> runOfValue_;
    std::size_t current_ = 0;

    std::vector<Suspect> suspects_;
    Vec3 lastPosition_{0};
    std::size_t blockRows_ = 0;
    std::size_t longBlocks_ = 0; ///< Of two rows or more: a file may have a blank line after every row.
    std::size_t secondBlockLine_ = 0;
};

} // namespace batten::io
