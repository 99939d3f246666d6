#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/outputs.h"
#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/file_names.h"
#include "io/json/json_writer.h"
#include "io/targets/export_targets.h"
#include "io/terrain/scene_terrain.h"
#include "io/text.h"
#include "model/junctions/paving.h"
#include "model/problems/problem.h"
#include "model/shaping/junction_hold.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace batten::cli {
namespace {

struct CheckedFile {
    QString file; ///< With --fix, the one that was written.
    std::string fixes;
    std::vector<Problem> problems;
    std::map<SplineId, std::string> names;
};

void writeProblem(io::JsonWriter& json, const QString& file, const std::string& spline, const Problem& problem) {
    json.beginObject().field("file", file.toStdString()).field("spline", spline).field("id", problem.spline);
    json.field("kind", problemKindName(problem.kind)).field("from", problem.from).field("to", problem.to);
    json.field("message", problem.message);
    if (problem.fix)
        json.field("fix", problem.fix->label);
    json.end();
}

void printProblem(io::Sink& out, const QString& file, const std::string& spline, const Problem& problem) {
    const std::string place =
        problem.spline == 0 ? "" : fmt::format("{}, {}: ", io::excerpt(spline), problemPlace(problem));
    out.print("{}: {}{} [{}]\n", file.toStdString(), place, problem.message, problemKindName(problem.kind));
}

/// As Fix All does in the editor.
void fixScene(Scene& scene, const CheckOptions& options) {
    holdJunctions(scene, [&] {
        for (SceneSpline& spline : scene.splines)
            fixProblems(spline, options);
    });
    holdJunctions(scene, [&] { fixDeckProblems(scene, options); });
}

/// Such as "fixed 2 cusp, 1 fold". Problems have no identity through a fix, so they are counted by kind.
std::string describeFixes(const std::vector<Problem>& before, const std::vector<Problem>& after) {
    if (before.empty())
        return Text::tr("there was nothing to fix");
    std::map<ProblemKind, int> gone;
    for (const Problem& problem : before)
        ++gone[problem.kind];
    for (const Problem& problem : after)
        --gone[problem.kind];
    std::vector<std::string> counts;
    for (const auto& [kind, count] : gone) {
        if (count > 0)
            counts.push_back(fmt::format("{} {}", count, problemKindName(kind)));
    }
    return counts.empty() ? Text::tr("nothing could be fixed")
                          : Text::tr("fixed {0}", fmt::to_string(fmt::join(counts, ", ")));
}

void declareCheck(Arguments& arguments) {
    arguments.addOption({"min-radius"}, "METRES", Text::tr("Report bends that are tighter than this."));
    arguments.addOption({"max-slope"}, "DEGREES", Text::tr("Report climbs and descents that are steeper than this."));
    arguments.addOption(
        {"min-clearance"}, "METRES",
        Text::tr("Report decks that pass less than this above another. The default is {0}, and 0 reports none.",
                 *CheckOptions().leastClearance));
    arguments.addFlag({"fix"}, Text::tr("Take every fix that works, write the result to -o, and report what is left."));
    Outputs::declare(arguments, io::Content::Curves);
    Batch::declare(arguments);
    Input::declare(arguments);
}

Status runCheck(const Arguments& arguments) {
    if (!arguments.has("fix") && (arguments.has("output") || arguments.has("format")))
        throw UsageError(Text::tr("check writes a file only with --fix"));
    const Batch batch(arguments, arguments.text("output"));
    const Input input(arguments);
    CheckOptions limits{arguments.positive("min-radius"), arguments.positive("max-slope")};
    if (limits.steepestSlope > 90)
        arguments.failExpecting("max-slope", Text::tr("an angle of at most 90 degrees"));
    if (arguments.has("min-clearance"))
        limits.leastClearance =
            arguments.numbers("min-clearance") == std::vector{0.0} ? std::nullopt : arguments.positive("min-clearance");

    std::optional<Outputs> outputs;
    if (arguments.has("fix"))
        outputs.emplace(arguments, batch.inputs(), io::Content::Curves);
    std::vector<CheckedFile> checked(batch.size());
    const Status status = batch.run([&](std::size_t index, io::Notes& notes) {
        io::Loaded loaded = input.loadWhole(batch.file(index));
        const io::OutputFiles::Guard keepAssets = io::assetGuard(loaded.scene);
        if (input.narrow(loaded.scene, batch.file(index)))
            io::dropTargets(loaded.scene.settings);
        notes = loaded.notes;
        CheckOptions options = limits;
        options.paving = std::make_shared<Paving>();
        options.carvedGround = [paving = options.paving](const Scene& scene) {
            return io::carvedTerrain(scene, {}, paving.get()).field;
        };
        options.fileExists = [folder = io::folderOf(batch.file(index))](const std::string& path) {
            return io::isFile(io::assetFile(folder, path));
        };
        options.model = io::assetsOf(loaded.scene.settings).model;
        CheckedFile result{.file = batch.file(index), .problems = findProblems(loaded.scene, options)};
        if (outputs) {
            options.materials = loaded.scene.settings.materials;
            if (!result.problems.empty())
                fixScene(loaded.scene, options);
            std::ranges::move(outputs->save(index, loaded.scene, {}, keepAssets).notes, std::back_inserter(notes));
            std::vector<Problem> left = findProblems(loaded.scene, options);
            result = {outputs->path(index), describeFixes(result.problems, left), std::move(left)};
        }
        for (const SceneSpline& spline : loaded.scene.splines)
            result.names[spline.id] = spline.name;
        checked[index] = std::move(result);
    });
    for (const CheckedFile& result : checked) {
        if (!result.fixes.empty())
            printError(Text::tr("wrote {0}: {1}", result.file.toStdString(), result.fixes));
    }

    io::Sink out = standardOutput();
    std::optional<io::JsonWriter> json;
    if (arguments.has("json"))
        json.emplace(out).beginArray(io::JsonWriter::Layout::Lines);
    bool clean = true;
    for (CheckedFile& result : checked) {
        for (const Problem& problem : result.problems) {
            const std::string& name = result.names[problem.spline];
            if (json)
                writeProblem(*json, result.file, name, problem);
            else
                printProblem(out, result.file, name, problem);
            clean = false;
        }
    }
    if (json)
        json->end();
    else if (clean && status == Status::Done)
        out.print("{}\n", Text::tr("No problems found."));
    out.flush();
    return status == Status::Done && !clean ? Status::ProblemsFound : status;
}

} // namespace

Verb checkVerb() {
    return {"check", "FILE...",
            Text::tr("Look for flips, cusps, folds and other problems; exit with 3 if there are any"), declareCheck,
            runCheck};
}

} // namespace batten::cli
