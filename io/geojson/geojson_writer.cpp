#include "io/geojson/geojson_format.h"
#include "io/json/json_writer.h"
#include "io/maps/map_export.h"

namespace batten::io {
namespace {

void writeGeoJsonPosition(JsonWriter& json, const MapSpot& spot) {
    json.beginArray().raw(degreesText(spot.place.longitude)).raw(degreesText(spot.place.latitude));
    json.raw(elevationText(spot.elevation)).end();
}

} // namespace

void writeGeoJson(const Target& target) {
    constexpr auto onLines = JsonWriter::Layout::Lines;
    const std::vector<MapLine> lines = mapLines(target, "GeoJSON");
    JsonWriter json(target.files.open(target.path));
    json.beginObject(onLines).field("type", "FeatureCollection");
    if (!target.scene.settings.credits.empty())
        json.field("credits", target.scene.settings.credits);
    json.key("features").beginArray(onLines);
    for (const MapLine& line : lines) {
        json.beginObject(onLines).field("type", "Feature");
        json.key("properties").beginObject().field("name", line.spline.name);
        if (!line.times.empty())
            json.field("coordTimes", line.times);
        json.end();
        json.key("geometry").beginObject(onLines).field("type", "LineString").key("coordinates").beginArray(onLines);
        for (const MapSpot& spot : line.spots)
            writeGeoJsonPosition(json, spot);
        json.end().end().end();
        for (std::size_t i = 0; const Marker& marker : line.spline.markers) {
            json.beginObject().field("type", "Feature");
            json.key("properties").beginObject().field("name", marker.name).field("spline", line.spline.name);
            if (!marker.value.empty())
                json.key("value").raw(marker.value);
            json.end().key("geometry").beginObject().field("type", "Point").key("coordinates");
            writeGeoJsonPosition(json, line.markers[i++]);
            json.end().end();
        }
    }
    json.end().end();
}

} // namespace batten::io
