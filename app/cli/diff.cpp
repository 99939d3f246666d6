#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "io/diff/difference.h"
#include "io/file_names.h"
#include "io/json/json_writer.h"
#include "io/text.h"

#include <fmt/ranges.h>

#include <QRegularExpression>

#include <map>

namespace batten::cli {
namespace {

/// Two versions of a file. One that only one folder has lacks the other.
struct ComparedFiles {
    QString before;
    QString after;
    io::Differences differences;

    const QString& name() const { return after.isEmpty() ? before : after; }
};

std::vector<ComparedFiles> filesToCompare(const QStringList& operands) {
    if (operands.size() != 2 || io::isFolder(operands[0]) != io::isFolder(operands[1]))
        throw UsageError(Text::tr("give two files or two folders, the older first"));
    std::map<QString, ComparedFiles> byName;
    for (const InputFile& file : inputFiles({operands[0]}))
        byName[file.inFolder].before = file.path;
    for (const InputFile& file : inputFiles({operands[1]}))
        byName[file.inFolder].after = file.path;
    std::vector<ComparedFiles> all;
    for (const auto& [name, files] : byName)
        all.push_back(files);
    return all;
}

void writeDifference(io::JsonWriter& json, const QString& file, const io::Difference& difference) {
    constexpr std::array changeNames{"added", "removed", "renamed", "moved", "changed"};
    json.beginObject().field("file", file.toStdString());
    if (difference.path.size() > 1 && difference.path.front() == "splines")
        json.field("spline", difference.path[1]);
    json.field("path", difference.path).field("change", changeNames.at(std::size_t(difference.change)));
    if (difference.amount)
        json.field("amount", *difference.amount);
    if (difference.at)
        json.field("at", *difference.at);
    if (!difference.stretches.empty())
        json.field("stretches", difference.stretches);
    if (!difference.before.empty())
        json.key("before").raw(difference.before);
    if (!difference.after.empty())
        json.key("after").raw(difference.after);
    json.field("message", difference.message).end();
}

/// Such as `Road > markers > "Pit lane": moved by 2.00 m`.
std::string describeDifference(const io::Difference& difference) {
    static const QRegularExpression plain(R"(\A[\w./-]{1,40}\z)", QRegularExpression::UseUnicodePropertiesOption);
    std::vector<std::string> steps;
    for (const std::string& step : difference.path)
        steps.push_back(plain.match(QString::fromStdString(step)).hasMatch() ? step : io::excerpt(step));
    if (steps.size() > 1 && steps.front() == "splines")
        steps.erase(steps.begin());
    return steps.empty() ? difference.message : fmt::format("{}: {}", fmt::join(steps, " > "), difference.message);
}

void declareDiff(Arguments& arguments) {
    arguments.addOption({"tolerance"}, "METRES",
                        Text::tr("Leave out what moved by less than this, and the points that a curve is drawn with."));
    Batch::declare(arguments);
    Input::declare(arguments);
}

Status runDiff(const Arguments& arguments) {
    const std::optional<double> tolerance = arguments.positive("tolerance");
    const Input input(arguments);
    std::vector<ComparedFiles> all = filesToCompare(arguments.operands());
    std::vector<InputFile> names;
    for (const ComparedFiles& files : all)
        names.push_back({files.name()});
    const Status status = Batch(arguments, names).run([&](std::size_t index, io::Notes& notes) {
        ComparedFiles& files = all[index];
        if (files.before.isEmpty()) {
            files.differences = {{.change = io::Difference::Change::Added, .message = Text::tr("added")}};
        } else if (files.after.isEmpty()) {
            files.differences = {{.change = io::Difference::Change::Removed, .message = Text::tr("removed")}};
        } else {
            const io::Loaded before = input.load(files.before);
            printNotes(files.before, before.notes);
            const io::Loaded after = input.loadBeside(files.after, before.scene);
            notes = after.notes;
            files.differences = io::compareScenes(before.scene, after.scene, tolerance, notes);
        }
    });

    io::Sink out = standardOutput();
    std::optional<io::JsonWriter> json;
    if (arguments.has("json"))
        json.emplace(out).beginArray(io::JsonWriter::Layout::Lines);
    const bool inFolders = io::isFolder(arguments.operands().front());
    bool same = true;
    for (const ComparedFiles& files : all) {
        for (const io::Difference& difference : files.differences) {
            if (json)
                writeDifference(*json, files.name(), difference);
            else
                out.print("{}{}\n", inFolders ? files.name().toStdString() + ": " : "", describeDifference(difference));
            same = false;
        }
    }
    if (json)
        json->end();
    else if (same && status == Status::Done)
        out.print("{}\n", Text::tr("No differences."));
    out.flush();
    return status == Status::Done && !same ? Status::ProblemsFound : status;
}

} // namespace

Verb diffVerb() {
    return {"diff", "OLD NEW", Text::tr("Say what moved or changed, and by how much; exit with 3 if anything did"),
            declareDiff, runDiff};
}

} // namespace batten::cli
