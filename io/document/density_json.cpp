#include "io/document/density_json.h"

#include "model/curve/size_limits.h"

namespace batten::io {

std::optional<TableDensity> readDensity(JsonFields& fields) {
    TableDensity density;
    const auto samples = fields.find("samplesPerSegment");
    if (samples)
        density.samplesPerSegment =
            int(samples->integer(limits::fewestSamplesPerSegment, limits::mostSamplesPerSegment));
    if (const auto interval = fields.find("bakeInterval"))
        density.interval = interval->positive();
    if (const auto tolerance = fields.find("bakeTolerance"))
        density.tolerance = tolerance->positive();
    return samples || density.interval || density.tolerance ? std::optional(density) : std::nullopt;
}

void writeDensity(JsonWriter& json, const TableDensity& density) {
    json.field("samplesPerSegment", density.samplesPerSegment);
    if (density.interval)
        json.field("bakeInterval", *density.interval);
    if (density.tolerance)
        json.field("bakeTolerance", *density.tolerance);
}

} // namespace batten::io
