#pragma once

#include <string_view>

namespace batten::io {

enum class ColumnRole {
    X,
    Y,
    Z,
    Height, ///< A z that says it points up.
    Latitude,
    Longitude,
    Other, ///< Known to be no coordinate: a width, a distance, a time, an index.
    Unknown,
};

struct ColumnName {
    ColumnRole role = ColumnRole::Unknown;
    bool plain = false;    ///< Says "x" or "position x" and no more, so it beats "tangent x".
    std::string_view unit; ///< A unit of length other than metres, if it names one.
};

/// What a header cell means, whatever its case, punctuation and units.
ColumnName readColumnName(std::string_view cell);

bool namesNorthing(std::string_view cell);

/// Whether a heading such as "road_id" or "Track" suggests a column that tells curves apart.
bool namesCurves(std::string_view cell);

} // namespace batten::io
