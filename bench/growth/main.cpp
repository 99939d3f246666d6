// How time and memory grow with ten times the work, and how long Cancel may have to wait.
// Usage: batten-growth-bench [--times=N] [ROW...], where N multiplies the sizes and a ROW is part of a name.

#include "bench/core/heap.h"
#include "bench/growth/rows.h"
#include "bench/least_seconds.h"
#include "model/base/thread_progress.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <fmt/format.h>

#include <chrono>
#include <malloc.h>
#include <mutex>

namespace batten::bench {
namespace {

using Clock = std::chrono::steady_clock;

/// The most processor time between two chances to cancel.
class StretchTimer {
public:
    void chance() {
        const std::scoped_lock lock(guard_);
        if (Clock::now() - looked_ > std::chrono::milliseconds(1)) // Asking for processor time is slow.
            look();
    }
    double longest() {
        look();
        return double(longest_) / CLOCKS_PER_SEC;
    }

private:
    void look() {
        const std::clock_t now = std::clock();
        longest_ = std::max(longest_, now - std::exchange(last_, now));
        looked_ = Clock::now();
    }

    std::mutex guard_;
    Clock::time_point looked_ = Clock::now();
    std::clock_t last_ = std::clock();
    std::clock_t longest_ = 0;
};

/// As when a user asks for something once. Otherwise the smaller size alone would run in the cache, on pages that it
/// has had before.
void startCold() {
    static std::vector<char> larger(std::size_t{48} << 20);
    malloc_trim(0);
    for (std::size_t i = 0; i < larger.size(); i += 64)
        ++larger[i];
}

struct Cost {
    double seconds = infinity;
    double bytes = 0;
    double stretch = 0;
};

Cost costOf(const GrowthRow& row, std::size_t size, int rounds) {
    const QTemporaryDir folder;
    const Work work = row.prepare(size, QDir(folder.path()));
    Cost cost;
    {
        StretchTimer timer;
        const Progress progress = [&](double) { timer.chance(); };
        const ThreadProgress ofThread(progress);
        cost.bytes = double(peakHeapOf([&] { work(progress); }));
        cost.stretch = timer.longest();
    }
    for (int round = 0; round < rounds; ++round) {
        startCold();
        const Clock::time_point start = Clock::now();
        const double own = leastSeconds(1, [&] { work({}); });
        const std::chrono::duration<double> passed = Clock::now() - start;
        cost.seconds = std::min(cost.seconds, row.inAnotherProcess ? passed.count() : own);
    }
    return cost;
}

int runRows(QStringList wanted) {
    const double times = !wanted.empty() && wanted[0].startsWith("--times=") ? wanted.takeFirst().mid(8).toDouble() : 1;
    fmt::print("| Row | Size | Seconds | Time against a tenth | Peak heap, MB | Heap against a tenth | Longest wait to "
               "cancel, ms |\n|---|--:|--:|--:|--:|--:|--:|\n");
    std::pair<double, std::string> longest;
    int status = 0;
    for (const auto& rows : {editRows(), operationRows(), exportRows(), readerRows()}) {
        for (const GrowthRow& row : rows) {
            const auto names = [&](const QString& part) { return QString::fromStdString(row.name).contains(part); };
            if (!wanted.empty() && std::ranges::none_of(wanted, names))
                continue;
            const auto size = std::size_t(double(row.size) * times);
            try {
                const Cost small = costOf(row, size / 10, 3);
                const Cost large = costOf(row, size, times > 1 ? 1 : 2);
                fmt::print("| {} | {} {} | {:.3f} | {:.1f}× | {:.1f} | {:.1f}× | {} |\n", row.name, size, row.unit,
                           large.seconds, large.seconds / small.seconds, large.bytes / 1e6, large.bytes / small.bytes,
                           row.cancellable ? fmt::format("{:.0f}", 1000 * large.stretch) : "");
                longest = std::max(longest, {row.cancellable ? large.stretch : 0, row.name});
            } catch (const std::exception& error) {
                fmt::print(stderr, "{}: {}\n", row.name, error.what());
                status = 1;
            }
            std::fflush(stdout);
        }
    }
    fmt::print("\nThe longest stretch between two chances to cancel: {:.0f} ms, in {}\n", 1000 * longest.first,
               longest.second);
    return status;
}

} // namespace
} // namespace batten::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return batten::bench::runRows(QCoreApplication::arguments().mid(1));
}
