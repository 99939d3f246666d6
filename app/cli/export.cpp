#include "app/cli/batch.h"
#include "app/cli/export_run.h"

#include <algorithm>

namespace batten::cli {
namespace {

void declareExport(Arguments& arguments) {
    arguments.addFlag({"watch"}, Text::tr("Keep running, and write targets again whenever a document, or a file that "
                                          "it uses, changes. Ctrl+C stops."));
    arguments.addFlag({"if-changed"}, Text::tr("Skip the targets that are up to date."));
    arguments.addFlag({"allow-outside"}, Text::tr("Also write the targets that are outside their document's folder."));
    Batch::declare(arguments);
    Input::declare(arguments);
}

Status runExport(const Arguments& arguments) {
    if (arguments.has("watch"))
        return watchAndExport(arguments);
    std::vector<ExportRun::Job> jobs;
    for (const InputFile& document : documentsToExport(arguments))
        jobs.push_back({document});
    const ExportRun run(arguments);
    const Status read = run.read(jobs);
    const auto isIdle = [](const ExportRun::Job& job) { return job.scene.settings.exportTargets.empty(); };
    if (read == Status::Done && std::ranges::all_of(jobs, isIdle))
        throw io::FileError(arguments.files().join(", "), Text::tr("no document there has export targets"));
    return run.write(jobs) == Status::Done ? read : Status::Failed;
}

} // namespace

Verb exportVerb() {
    return {"export", "FILE...", Text::tr("Write the export targets that are saved in each document"), declareExport,
            runExport};
}

} // namespace batten::cli
