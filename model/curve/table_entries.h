#pragma once

#include "model/curve/even_frames.h"
#include "model/curve/table.h"

namespace batten {

/// Works out any entries of a table without the rest. Their positions are the same as in the whole table, to the bit.
class EntryBaker {
public:
    /// Entries from `first` on, of a table that has `entries` in all: at least one, and none from `end`. They last
    /// until the next call. Throws an Error if the curve has no points.
    std::span<const SampleRecord> bake(const Curve& curve, std::size_t entries, std::size_t first, std::size_t end);
    /// The same, but adds them to `records` and returns their number. It uses room for `lanes::width` after the last.
    std::size_t append(const Curve& curve, std::size_t entries, std::size_t first, std::size_t end,
                       SampleRecords& records);

private:
    EvenFrames frames_;
    SampleRecords records_;
};

} // namespace batten
