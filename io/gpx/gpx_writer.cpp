#include "io/gpx/gpx_format.h"
#include "io/maps/map_export.h"
#include "io/xml_escape.h"

#include <fmt/ranges.h>

namespace batten::io {
namespace {

/// Leaves the element open.
void beginGpxPoint(Sink& sink, std::string_view element, const MapSpot& spot) {
    // GPX has no longitude of 180.
    const double longitude = spot.place.longitude >= 180 - 5e-11 ? -180 : spot.place.longitude;
    sink.print(R"(<{} lat="{}" lon="{}"><ele>{}</ele>)", element, degreesText(spot.place.latitude),
               degreesText(longitude), elevationText(spot.elevation));
}

} // namespace

void writeGpx(const Target& target) {
    const std::vector<MapLine> lines = mapLines(target, "GPX");
    Sink& sink = target.files.open(target.path);
    sink.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<gpx version=\"1.1\" creator=\"Batten\" xmlns=\"http://www.topografix.com/GPX/1/1\">\n");
    if (const std::vector<std::string>& credits = target.scene.settings.credits; !credits.empty())
        sink.print("  <metadata><copyright author=\"{}\"/></metadata>\n",
                   escapedForXml(fmt::format("{}", fmt::join(credits, "\n"))));
    for (const MapLine& line : lines) {
        for (std::size_t i = 0; i < line.markers.size(); ++i) {
            sink.write("  ");
            beginGpxPoint(sink, "wpt", line.markers[i]);
            sink.print("<name>{}</name></wpt>\n", escapedForXml(line.spline.markers[i].name));
        }
    }
    for (const MapLine& line : lines) {
        sink.print("  <trk>\n    <name>{}</name>\n    <trkseg>\n", escapedForXml(line.spline.name));
        for (std::size_t i = 0; i < line.spots.size(); ++i) {
            sink.write("      ");
            beginGpxPoint(sink, "trkpt", line.spots[i]);
            if (!line.times.empty())
                sink.print("<time>{}</time>", line.times[i]);
            sink.write("</trkpt>\n");
        }
        sink.write("    </trkseg>\n  </trk>\n");
    }
    sink.write("</gpx>\n");
}

} // namespace batten::io
