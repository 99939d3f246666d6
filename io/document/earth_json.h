#pragma once

#include "io/document/versions.h"
#include "io/json/json_writer.h"

namespace batten::io {

/// The `geoOrigin` of a document or of its terrain.
std::optional<GeoOrigin> readGeoOrigin(JsonFields& owner, const DocumentReading& reading);
void writeGeoOrigin(JsonWriter& json, const std::optional<GeoOrigin>& origin);

std::vector<std::string> readCredits(JsonFields& document, const DocumentReading& reading);
void writeCredits(JsonWriter& json, const std::vector<std::string>& credits);

} // namespace batten::io
