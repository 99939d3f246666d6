#include "io/document/earth_json.h"

#include "model/base/error.h"

namespace batten::io {

std::optional<GeoOrigin> readGeoOrigin(JsonFields& owner, const DocumentReading& reading) {
    const auto value = reading.findNew(owner, "geoOrigin");
    if (!value)
        return std::nullopt;
    JsonFields fields(*value);
    const auto degrees = [&](std::string_view key, int most) {
        const JsonValue given = fields.require(key);
        if (std::abs(given.number()) > most)
            given.failExpecting(Text::tr("degrees from {0} to {1}", -most, most));
        return given.number();
    };
    return GeoOrigin{degrees("latitude", 90), degrees("longitude", 180)};
}

void writeGeoOrigin(JsonWriter& json, const std::optional<GeoOrigin>& origin) {
    if (origin)
        json.key("geoOrigin")
            .beginObject()
            .field("latitude", origin->latitude)
            .field("longitude", origin->longitude)
            .end();
}

std::vector<std::string> readCredits(JsonFields& document, const DocumentReading& reading) {
    std::vector<std::string> credits;
    if (const auto list = reading.findNew(document, "credits")) {
        for (const JsonValue& credit : list->elements())
            credits.push_back(credit.text());
    }
    return credits;
}

void writeCredits(JsonWriter& json, const std::vector<std::string>& credits) {
    if (!credits.empty())
        json.field("credits", credits);
}

} // namespace batten::io
