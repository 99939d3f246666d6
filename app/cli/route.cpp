#include "model/routes/route.h"

#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/verb.h"
#include "io/json/json_writer.h"
#include "io/text.h"

#include <algorithm>

namespace batten::cli {
namespace {

void declareRoute(Arguments& arguments) {
    arguments.addOption({"from"}, "SPLINE:METRES", Text::tr("Where to start: a spline's name, and metres along it."));
    arguments.addOption({"to"}, "SPLINE:METRES", Text::tr("Where to go."));
    declareImportOptions(arguments);
}

std::pair<std::string, double> namedPlace(const Arguments& arguments, const QString& option) {
    const QString text = arguments.text(option);
    const qsizetype colon = text.lastIndexOf(':');
    const std::optional<double> metres = io::parseNumber(text.mid(colon + 1).toStdString());
    if (colon < 0 || !metres || !std::isfinite(*metres))
        arguments.failExpecting(option, Text::tr("a spline's name and metres along it, such as Road:12.5"));
    return {text.left(colon).toStdString(), *metres};
}

void writeRoute(io::Sink& out, const Network& network, const Route& route) {
    io::JsonWriter json(out);
    json.beginObject(io::JsonWriter::Layout::Lines).field("length", route.length);
    json.key("legs").beginArray(io::JsonWriter::Layout::Lines);
    for (const RouteLeg& leg : route.legs) {
        json.beginObject().field("spline", leg.spline).field("name", network.line(leg.spline).spline.name);
        json.field("from", leg.from).field("to", leg.to).key("junction");
        (leg.move ? json.value(network.nodeOf(leg.move->in).name) : json.null()).end();
    }
    json.end().end();
}

void printRoute(io::Sink& out, const Network& network, const Route& route) {
    out.print("{}\n", Text::tr("{0:.3f} m", route.length));
    for (const RouteLeg& leg : route.legs) {
        out.print("  {}: {}\n", io::excerpt(network.line(leg.spline).spline.name),
                  Text::tr("{0:.3f} to {1:.3f} m", leg.from, leg.to));
        if (leg.move)
            out.print("    {}\n", Text::tr("through {0}", io::excerpt(network.nodeOf(leg.move->in).name)));
    }
}

Status runRoute(const Arguments& arguments) {
    if (!arguments.has("from") || !arguments.has("to"))
        throw UsageError(Text::tr("give both places, with --from and --to"));
    const std::array wanted{namedPlace(arguments, "from"), namedPlace(arguments, "to")};
    const QString file = arguments.file();
    const io::Loaded loaded = io::load(file, importOptions(arguments));
    printNotes(file, loaded.notes);
    std::vector<const SceneSpline*> splines;
    for (const SceneSpline& spline : loaded.scene.splines) {
        if (spline.enabled && !spline.points.empty())
            splines.push_back(&spline);
    }
    const auto placeOf = [&](const std::pair<std::string, double>& named) {
        const auto found = std::ranges::find(splines, named.first, &SceneSpline::name);
        if (found == splines.end())
            throw io::FileError(file, Text::tr("no enabled spline with points is named {0}", io::excerpt(named.first)));
        return NetworkPlace{(*found)->id, named.second};
    };
    const NetworkPlace from = placeOf(wanted[0]);
    const Network network(splines);
    const std::optional<Route> route = shortestRoute(network, from, placeOf(wanted[1]));
    if (!route) {
        throw io::FileError(file, Text::tr("no way leads from {0} to {1}: no junctions join them, or a train would "
                                           "have to reverse at a switch",
                                           io::excerpt(wanted[0].first), io::excerpt(wanted[1].first)));
    }
    io::Sink out = standardOutput();
    (arguments.has("json") ? writeRoute : printRoute)(out, network, *route);
    out.flush();
    return Status::Done;
}

} // namespace

Verb routeVerb() {
    return {"route", "FILE", Text::tr("Print the shortest way between two places, through junctions"), declareRoute,
            runRoute};
}

} // namespace batten::cli
