#include "app/cli/export_run.h"

#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "io/file_names.h"
#include "io/targets/export_record.h"
#include "io/targets/export_targets.h"

#include <QDir>

namespace batten::cli {
namespace {

/// From the current folder, if it is under that.
QString shortSpelling(const QString& file) {
    const QString relative = QDir::current().relativeFilePath(file);
    return relative.startsWith("../") ? file : relative;
}

/// Runs `work` as a batch, with the indices of the jobs.
Status runDueJobs(const Arguments& arguments, const std::vector<ExportRun::Job>& jobs, const Batch::Work& work) {
    std::vector<std::size_t> due;
    std::vector<InputFile> documents;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        if (jobs[i].due) {
            due.push_back(i);
            documents.push_back(jobs[i].document);
        }
    }
    return Batch(arguments, documents).run([&](std::size_t index, io::Notes& notes) { work(due[index], notes); });
}

/// Whether each job has something of its own to write. A folder may also hold the copies that targets made, which
/// have their original's targets.
std::vector<bool> findOriginals(const std::vector<ExportRun::Job>& jobs) {
    QSet<QString> copies;
    for (const ExportRun::Job& job : jobs) {
        const io::SavedTargets targets(job.scene, job.document.path);
        for (std::size_t target = 0; target < targets.size(); ++target) {
            if (targets.destination(target) != io::resolvedPath(job.document.path))
                copies.insert(targets.destination(target));
        }
    }
    std::vector<bool> originals;
    for (const ExportRun::Job& job : jobs)
        originals.push_back(job.document.inFolder.isEmpty() || !copies.contains(io::resolvedPath(job.document.path)));
    return originals;
}

} // namespace

std::vector<InputFile> documentsToExport(const Arguments& arguments) {
    std::vector<InputFile> documents;
    for (const QString& operand : arguments.files()) {
        const std::vector<InputFile> found =
            io::isFolder(operand) ? documentsIn(operand) : std::vector<InputFile>{{operand}};
        documents.insert(documents.end(), found.begin(), found.end());
    }
    return documents;
}

ExportRun::ExportRun(const Arguments& arguments, Progress progress)
    : arguments_(arguments), progress_(std::move(progress)), input_(arguments), watching_(arguments.has("watch")),
      onlyChanged_(watching_ || arguments.has("if-changed")), allowOutside_(arguments.has("allow-outside")) {}

Status ExportRun::read(std::vector<Job>& jobs) const {
    return runDueJobs(arguments_, jobs, [&](std::size_t index, io::Notes& notes) {
        Job& job = jobs[index];
        job.scene = {};
        io::Loaded loaded = input_.load(job.document.path);
        notes = loaded.notes;
        if (loaded.scene.settings.exportTargets.empty() && job.document.inFolder.isEmpty()) {
            throw Error(Text::tr("it has no export targets; tick Keep as a Target when exporting from the editor, or "
                                 "use batten convert or batten bake"));
        }
        job.scene = std::move(loaded.scene);
    });
}

Written ExportRun::writeOne(const Job& job, std::size_t target, io::OutputClaims& claims) const {
    const io::SavedTargets targets(job.scene, job.document.path);
    if (targets.isOutside(target) && !allowOutside_) {
        throw Error(Text::tr("{0} is outside the document's folder, so it was not written; if you trust the "
                             "document, add --allow-outside",
                             targets.destination(target).toStdString()));
    }
    const ExportTarget& wanted = job.scene.settings.exportTargets[target];
    const QString file = io::targetFile(job.scene.settings, wanted);
    const auto record = io::withFile(file, [&] { return io::ExportRecord(job.scene, wanted); });
    if (const QStringList kept = onlyChanged_ ? record.upToDateFiles() : QStringList(); !kept.isEmpty()) {
        for (const QString& output : kept)
            claims.claim(output, targets.writerName(target));
        return {.file = job.document.path, .output = shortSpelling(kept.front()), .upToDate = true};
    }
    io::Exported exported = targets.write(target, allowOutside_, claims, progress_);
    try {
        record.keep(exported);
    } catch (const io::FileError& error) {
        if (onlyChanged_)
            exported.notes.push_back(Text::tr("it will be written again next time, since {0}", error.what()));
    }
    const QString output = shortSpelling(exported.files.front().path);
    return {job.document.path, output, std::move(exported)};
}

Status ExportRun::write(const std::vector<Job>& jobs) const {
    const std::vector<bool> originals = findOriginals(jobs);
    io::OutputClaims claims;
    try {
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            if (originals[i])
                claims.protect(jobs[i].document.path);
        }
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            if (originals[i])
                io::SavedTargets(jobs[i].scene, jobs[i].document.path).claim(claims);
        }
    } catch (const Error& clash) {
        throw Error(Text::tr("{0}; nothing was written", clash.what()));
    }

    std::vector<std::vector<Written>> written(jobs.size());
    std::vector<std::vector<std::string>> failures(jobs.size());
    Status status = runDueJobs(arguments_, jobs, [&](std::size_t index, io::Notes& notes) {
        const Job& job = jobs[index];
        for (std::size_t i = 0; originals[index] && i < job.scene.settings.exportTargets.size(); ++i) {
            try {
                report(progress_, 0);
                const Written& done = written[index].emplace_back(writeOne(job, i, claims));
                for (const std::string& note : done.exported.notes)
                    notes.push_back(done.output.toStdString() + ": " + note);
            } catch (const Error& error) {
                failures[index].push_back(job.document.path.toStdString() + ": " + error.what());
            } catch (const Cancelled&) {
                return;
            }
        }
    });
    std::vector<Written> all;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        all.insert(all.end(), written[i].begin(), written[i].end());
        for (const std::string& failure : failures[i]) {
            printError(failure);
            status = Status::Failed;
        }
    }
    printWritten(all, arguments_.has("json"), watching_);
    return status;
}

} // namespace batten::cli
