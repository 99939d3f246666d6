#include "app/cli/gpu_spline.h"
#include "app/cli/input.h"
#include "app/cli/result_list.h"
#include "app/cli/verb.h"
#include "io/csv/csv_reader.h"
#include "io/decoding.h"
#include "io/import_space.h"
#include "io/text.h"
#include "model/curve/nearest_index.h"
#include "model/curve/nearest_so_far.h"

namespace batten::cli {
namespace {

void declareNearest(Arguments& arguments) {
    arguments.addOption({"to"}, "X,Y,Z", Text::tr("A position to find the nearest point to. May be repeated."));
    arguments.addOption({"queries"}, "CSV", Text::tr("A file of such positions, one a row."));
    arguments.addOption({"query-columns"}, "A,B[,C]", Text::tr("The columns of that file that hold x, y and z."));
    arguments.addFlag({"gpu"}, Text::tr("Search with the shader library, on the GPU."));
    Input::declare(arguments);
}

std::vector<Vec3> readQueries(const Arguments& arguments) {
    const QString path = arguments.text("queries");
    io::CsvPoints points = io::withFile(path, [&] {
        io::Notes lostLetters;
        const std::string text = io::decodeText(io::readFile(path), importOptions(arguments).encoding, lostLetters);
        printNotes(path, lostLetters);
        return io::readCsvPoints(text, arguments.text("query-columns").toStdString(), "--query-columns");
    });
    printNotes(path, points.notes);
    for (Vec3& position : points.positions)
        position = io::toBattenAxes(position, points.up);
    return std::move(points.positions);
}

Status runNearest(const Arguments& arguments) {
    if (!arguments.has("to") && !arguments.has("queries"))
        throw UsageError(Text::tr("give the positions, with --to or --queries"));
    std::vector<Vec3> queries = arguments.positions("to");
    const SceneSpline spline = Input(arguments).loadOne(arguments.file());
    const Curve curve(spline);
    if (arguments.has("queries")) {
        const std::vector<Vec3> listed = readQueries(arguments);
        queries.insert(queries.end(), listed.begin(), listed.end());
    }

    if (arguments.has("origin") || arguments.has("import-up") || arguments.has("import-scale")) {
        printNotes(arguments.file(), {Text::tr("the curve is moved as the options ask, but the queries are not: give "
                                               "them in Batten's axes and metres, from the new origin")});
    }

    ResultList results(arguments.has("json"));
    const auto print = [&](const Nearest& found) {
        results.add({{"position", found.position},
                     {"key", found.key},
                     {"distance", found.distance},
                     {"alpha", found.alpha},
                     {"gap", found.gap}});
    };
    if (arguments.has("gpu")) {
        std::ranges::for_each(nearestOnGpu(arguments.file(), spline, curve, queries), print);
    } else {
        nearestToEach(curve, queries, [&](const NearestPlace& found) { print(withDistance(curve, found)); });
    }
    results.finish();
    return Status::Done;
}

} // namespace

Verb nearestVerb() {
    return {"nearest", "FILE", Text::tr("Print the point of a spline that is nearest to each position"), declareNearest,
            runNearest};
}

} // namespace batten::cli
