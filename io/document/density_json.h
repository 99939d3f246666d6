#pragma once

#include "io/json/json_fields.h"
#include "io/json/json_writer.h"
#include "model/curve/spline.h"

namespace batten::io {

/// The members `samplesPerSegment`, `bakeInterval` and `bakeTolerance`, which splines and export targets share.
/// Nothing if none is there.
std::optional<TableDensity> readDensity(JsonFields& fields);
void writeDensity(JsonWriter& json, const TableDensity& density);

} // namespace batten::io
