#include "model/base/error.h"
#include "model/base/parallel.h"
#include "model/base/thread_progress.h"
#include "tests/support/checks.h"
#include "tests/support/registry.h"
#include "tests/support/workspace.h"

#include <QTest>

#include <atomic>
#include <numeric>
#include <thread>

namespace batten::test {

/// Work on several cores comes to what it would on one.
class ParallelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { threadSettings() = {.cores = 4, .lengthsInPixels = true}; }
    void cleanup() { threadSettings() = {}; }

    void progressAndResultsComeInOrderOnTheCallingThread() {
        const std::thread::id caller = std::this_thread::get_id();
        std::atomic<int> strays = 0;
        const Progress progress = [&](double) { strays += int(std::this_thread::get_id() != caller); };
        const Progress captured = onAnyThread(progress);
        std::vector<std::size_t> made(500);
        std::vector<std::size_t> seen;
        forEachInParallel(
            made.size(), progress,
            [&](std::size_t i, const Progress& own) {
                own(0.5);
                captured(0.5);
                strays += int(std::this_thread::get_id() == caller || !threadSettings().lengthsInPixels);
                made[i] = i;
            },
            [&](std::size_t i) { seen.push_back(made[i]); });
        std::iota(made.begin(), made.end(), 0);
        QCOMPARE(seen, made);
        QCOMPARE(strays.load(), 0);
    }

    void theErrorOfTheLowestIndexWinsThoughItComesLast() {
        std::atomic<bool> laterFailed = false;
        const auto task = [&](std::size_t i, const Progress&) {
            while (i == 1 && !laterFailed)
                std::this_thread::yield();
            laterFailed = laterFailed || i == 7;
            if (i == 1 || i == 7)
                throw Error(std::to_string(i));
        };
        QCOMPARE(errorFrom([&] { forEachInParallel(100, {}, task); }), "1");
    }

    void aCancelStopsTasksThatAreUnderWay() {
        std::atomic<int> started = 0;
        const Progress progress = [&](double) {
            if (started == 4)
                throw Cancelled();
        };
        const auto endless = [&](std::size_t, const Progress&) {
            for (++started;; std::this_thread::yield())
                chanceToCancel();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, forEachInParallel(100, progress, endless));
        QCOMPARE(started.load(), 4);
    }

    void exportsHaveTheSameBytesOnOneCoreAndOnSeveral() {
        const Workspace space;
        const QString stage = sourcePath("resources/examples/Rally.batten");
        for (const auto& [verb, file] : {std::pair("convert", "stage.glb"), {"terrain", "stage.r16"}}) {
            QCOMPARE(space.batten({verb, stage, "-o", file, "--jobs=1"}).status, 0);
            const std::string alone = space.read(file);
            QCOMPARE(space.batten({verb, stage, "-o", file, "--jobs=5"}).status, 0);
            QVERIFY(alone.size() > 100'000 && space.read(file) == alone);
        }
    }
};

BATTEN_TEST(ParallelTest)

} // namespace batten::test

#include "parallel_test.moc"
