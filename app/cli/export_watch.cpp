#include "app/cli/console.h"
#include "app/cli/export_run.h"
#include "io/file_names.h"
#include "io/targets/export_record.h"
#include "platform/file_system.h"

#include <QTime>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <map>
#include <thread>

namespace batten::cli {
namespace {

std::atomic<bool> askedToStop = false;

/// A second signal ends the program at once.
void stopWatching(int signal) {
    askedToStop = true;
    std::signal(signal, SIG_DFL);
}

struct DiskStamp {
    explicit DiskStamp(const QString& path) : file(io::resolvedPath(path)) {
        std::error_code absent;
        modified = platform::modificationTicks(io::nativePath(path));
        bytes = std::filesystem::file_size(io::nativePath(path), absent);
    }
    bool operator==(const DiskStamp&) const = default;

    QString file; ///< Where its links lead.
    std::int64_t modified = 0;
    std::uintmax_t bytes = 0;
};

/// For each document, itself and the files that it uses.
using WatchedFiles = std::map<QString, std::map<QString, DiskStamp>>;

/// Looks at the files by their names, and waits for no events: network drives and containers' shared folders send
/// none, and nobody is there to notice.
class ExportWatch {
public:
    explicit ExportWatch(const Arguments& arguments)
        : arguments_(arguments), run_(arguments, [](double) {
              if (askedToStop)
                  throw Cancelled();
          }) {}

    void run() {
        exportChanged(look(), false);
        printError(Text::tr("watching for changes; press Ctrl+C to stop"));
        for (WatchedFiles last = exported_; pause(), !askedToStop;) {
            // A file may be in the middle of being saved until it looks the same twice.
            const WatchedFiles now = look();
            if (std::exchange(last, now) == now && now != exported_)
                exportChanged(now, true);
        }
    }

private:
    /// Long enough that a large folder takes no more than a tenth of a core.
    void pause() const {
        using namespace std::chrono_literals;
        const auto end = std::chrono::steady_clock::now() + 10 * lookTook_;
        do
            std::this_thread::sleep_for(150ms);
        while (!askedToStop && std::chrono::steady_clock::now() < end);
    }

    WatchedFiles look() {
        const auto start = std::chrono::steady_clock::now();
        WatchedFiles now;
        documents_ = documentsToExport(arguments_);
        for (const InputFile& document : documents_) {
            auto& stamps = now[document.path];
            stamps.try_emplace(document.path, document.path);
            if (const auto known = exported_.find(document.path); known != exported_.end()) {
                for (const auto& [path, stamp] : known->second)
                    stamps.try_emplace(path, path);
            }
        }
        lookTook_ = std::chrono::steady_clock::now() - start;
        return now;
    }

    void exportChanged(WatchedFiles now, bool announce) {
        std::vector<ExportRun::Job> jobs;
        for (const InputFile& document : documents_) {
            const auto& stamps = now[document.path];
            const auto& before = exported_[document.path];
            for (const auto& [path, stamp] : stamps) {
                if (const auto old = before.find(path); announce && (old == before.end() || old->second != stamp)) {
                    printError(Text::tr("{0}: {1} changed", QTime::currentTime().toString().toStdString(),
                                        path.toStdString()));
                }
            }
            jobs.push_back({document, std::move(scenes_[document.path]), refused_ || stamps != before});
        }
        run_.read(jobs);
        for (const ExportRun::Job& job : jobs) {
            if (job.due)
                now[job.document.path] = stampsOfUsed(job, now[job.document.path].at(job.document.path));
        }
        try {
            if (std::ranges::any_of(jobs, &ExportRun::Job::due))
                run_.write(jobs);
            refused_ = false;
        } catch (const Error& error) {
            printError(error.what());
            refused_ = true;
        }
        scenes_.clear();
        for (ExportRun::Job& job : jobs) {
            // Writing into a folder changes it, which must not start another round.
            for (auto& [path, stamp] : now[job.document.path]) {
                if (io::isFolder(path))
                    stamp = DiskStamp(path);
            }
            scenes_[job.document.path].settings = std::move(job.scene.settings);
        }
        exported_ = std::move(now);
    }

    static std::map<QString, DiskStamp> stampsOfUsed(const ExportRun::Job& job, const DiskStamp& own) {
        std::map<QString, DiskStamp> stamps{{job.document.path, own}};
        for (const ExportTarget& target : job.scene.settings.exportTargets) {
            try {
                for (const QString& path : io::filesUsedBy(job.scene, target))
                    stamps.try_emplace(path, path);
            } catch (const Error&) {
                continue; // Writing it gives the cause.
            }
        }
        return stamps;
    }

    const Arguments& arguments_;
    ExportRun run_;
    std::vector<InputFile> documents_;
    WatchedFiles exported_;           ///< As they were just before their targets were last written.
    std::map<QString, Scene> scenes_; ///< Only their settings, whose targets another document's must not clash with.
    bool refused_ = false;            ///< A clash kept the last round from writing anything.
    std::chrono::steady_clock::duration lookTook_{};
};

} // namespace

Status watchAndExport(const Arguments& arguments) {
    ExportWatch watch(arguments);
    for (const QString& operand : arguments.files()) {
        if (!io::isFile(operand) && !io::isFolder(operand))
            throw io::FileError(operand, Text::tr("there is no such file or folder"));
    }
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, stopWatching);
    watch.run();
    return Status::Done;
}

} // namespace batten::cli
