#pragma once

#include "model/base/error.h"
#include "model/base/progress.h"
#include "model/shaping/gauges.h"

namespace batten {

/// The least and the greatest of some values.
struct Spread {
    double low = infinity;
    double high = -infinity;

    bool empty() const { return low > high; }
    void add(double value) { add({value, value}); }
    void add(const Spread& other) { *this = {glm::min(low, other.low), glm::max(high, other.high)}; }
};

/// The gauges along part of a curve, in columns of equal length. Every segment counts towards its column, so a short
/// jolt shows however long the curve is. A sharp corner has a radius of 0.
struct Survey {
    using Column = ByGauge<Spread>;

    double from = 0; ///< Metres.
    double to = 0;
    std::vector<Column> columns;

    const Spread& at(std::size_t column, Gauge gauge) const { return columns[column][gauge]; }
    /// Of all the columns.
    Column extremes() const;
};

/// True where the tangent jumps by over 1° at the start of a segment.
bool isSharpCorner(const Curve& curve, std::size_t segment);

/// Costs as much as the columns and the segments between the two distances, which must differ and lie on the curve.
Survey surveyCurve(const Rider& rider, double from, double to, std::size_t columns, const Progress& progress = {});

} // namespace batten
