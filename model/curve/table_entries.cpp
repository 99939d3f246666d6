#include "model/curve/table_entries.h"

#include "model/curve/sampler.h"

#include <algorithm>

namespace batten {

std::span<const SampleRecord> EntryBaker::bake(const Curve& curve, std::size_t entries, std::size_t first,
                                               std::size_t end) {
    records_.clear();
    append(curve, entries, first, end, records_);
    return records_;
}

std::size_t EntryBaker::append(const Curve& curve, std::size_t entries, std::size_t first, std::size_t end,
                               SampleRecords& records) {
    Sampler sampler(curve);
    const double steps = std::max(1.0, double(entries) - 1);
    const std::size_t before = records.size();
    records.resize(before + std::min(end - first, EvenFrames::capacity) + lanes::width);
    frames_.fillRecords(curve, {0, curve.length() / steps}, first, end, &records[before]);
    const std::size_t count = frames_.size();
    records.resize(before + count);
    for (std::size_t i = frames_.nextOpen(0, count); i < count; i = frames_.nextOpen(i + 1, count)) {
        const Frame frame = sampler.frameAtDistance(curve.length() * (double(first + i) / steps));
        records[before + i] = {frame.position, float(frame.distance), frame.tangent, float(frame.key),
                               frame.up,       float(frame.roll),     frame.scale};
    }
    return count;
}

} // namespace batten
