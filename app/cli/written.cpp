#include "app/cli/written.h"

#include "app/cli/console.h"
#include "io/json/json_writer.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace batten::cli {
namespace {

void writeFigures(io::JsonWriter& json, std::string_view key, std::string_view counted, const io::Figures& figures) {
    if (figures.count == 0)
        return;
    json.key(key).beginObject().field(counted, figures.count).field("positionError", figures.positionError);
    if (figures.upError)
        json.field("upError", *figures.upError);
    json.end();
}

void writeSplineReport(io::JsonWriter& json, const io::SplineReport& spline) {
    json.beginObject().field("name", spline.name);
    json.field("points", spline.table.count > 0 ? spline.table.count : spline.points + spline.vertices);
    json.field("positionError", std::max({spline.positionError, spline.mesh.positionError, spline.table.positionError,
                                          spline.ride.positionError}));
    if (spline.upError)
        json.field("upError", *spline.upError);
    if (spline.mesh.count > 0)
        json.field("triangles", spline.mesh.count).field("copies", spline.copies);
    writeFigures(json, "curve", "points", {spline.points, spline.positionError, spline.upError});
    writeFigures(json, "mesh", "vertices", {spline.vertices, spline.mesh.positionError});
    writeFigures(json, "table", "entries", spline.table);
    writeFigures(json, "ride", "keys", spline.ride);
    json.end();
}

} // namespace

void printWritten(std::span<const Written> outputs, bool asJson, bool stream) {
    if (!asJson) {
        for (const Written& written : outputs) {
            if (const std::vector<std::string>& summary = written.exported.summary; !summary.empty())
                printError(
                    Text::tr("wrote {0}: {1}", written.output.toStdString(), fmt::to_string(fmt::join(summary, "; "))));
            else if (written.upToDate)
                printError(Text::tr("{0} is up to date", written.output.toStdString()));
            else if (stream)
                printError(Text::tr("wrote {0}", written.output.toStdString()));
            for (const auto& [label, value] : written.exported.settings)
                printError(fmt::format("  {}: {}", label, value));
        }
        return;
    }
    io::Sink out = standardOutput();
    io::JsonWriter json(out);
    json.beginArray(stream ? io::JsonWriter::Layout::Inline : io::JsonWriter::Layout::Lines);
    for (const Written& written : outputs) {
        json.beginObject().field("file", written.file.toStdString()).field("output", written.output.toStdString());
        if (written.upToDate)
            json.field("upToDate", true);
        if (written.uses) {
            json.key("uses").beginArray();
            for (const QString& file : *written.uses)
                json.value(file.toStdString());
            json.end();
        }
        json.field("warnings", written.exported.notes).key("splines").beginArray();
        for (const io::SplineReport& spline : written.exported.report)
            writeSplineReport(json, spline);
        json.end();
        if (!written.exported.settings.empty()) {
            json.key("settings").beginObject();
            for (const auto& [label, value] : written.exported.settings)
                json.field(label, value);
            json.end();
        }
        json.end();
    }
    json.end();
    out.flush();
}

} // namespace batten::cli
