#include "app/cli/batch.h"

#include "app/cli/console.h"
#include "model/base/parallel.h"
#include "platform/address_space.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

namespace batten::cli {

void Batch::declare(Arguments& arguments) {
    arguments.addOption({"j", "jobs"}, "N",
                        Text::tr("Use this many cores, for several files at once or within one. The default is all."));
}

Batch::Batch(const Arguments& arguments, const QString& output)
    : Batch(arguments, inputFiles(arguments.files(), output)) {}

Batch::Batch(const Arguments& arguments, std::vector<InputFile> inputs)
    : inputs_(std::move(inputs)),
      jobs_(static_cast<std::size_t>(arguments.integer("jobs", 1, 1024).value_or(QThread::idealThreadCount()))) {}

Status Batch::run(const Work& work) const {
    struct Outcome {
        io::Notes notes;
        std::optional<std::string> error;
        bool finished = false;
    };
    std::vector<Outcome> outcomes(size());
    std::atomic<std::size_t> taken = 0;
    std::mutex printing;
    std::size_t printed = 0;
    std::size_t done = 0;
    Status status = Status::Done;
    ProgressBar bar(size());
    bar.show(0);

    const auto finish = [&](Outcome& finished) {
        const std::scoped_lock lock(printing);
        finished.finished = true;
        for (; printed < size() && outcomes[printed].finished; ++printed) {
            const Outcome& outcome = outcomes[printed];
            if (outcome.error || !outcome.notes.empty())
                bar.hide();
            printNotes(file(printed), outcome.notes);
            if (outcome.error) {
                printError(*outcome.error);
                status = Status::Failed;
            }
        }
        bar.show(++done);
    };
    const std::size_t atOnce = std::clamp<std::size_t>(size(), 1, jobs_);
    const auto worker = [&] {
        threadSettings().cores = std::clamp<std::size_t>(platform::threadsThatFit() / atOnce, 1, jobs_ / atOnce);
        for (std::size_t index = taken++; index < size(); index = taken++) {
            try {
                io::withFile(file(index), [&] { work(index, outcomes[index].notes); });
            } catch (const Error& error) {
                outcomes[index].error = error.what();
            }
            finish(outcomes[index]);
        }
    };

    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < atOnce)
        helpers.emplace_back(worker);
    worker();
    helpers.clear();
    return status;
}

} // namespace batten::cli
