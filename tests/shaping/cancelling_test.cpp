#include "bench/growth/rows.h"
#include "model/base/thread_progress.h"
#include "tests/support/checks.h"
#include "tests/support/workspace.h"

#include <QThread>

#include <atomic>

namespace batten::test {

/// Every long operation of the growth benchmark, at a small size.
class CancellingTest : public QObject {
    Q_OBJECT

    struct Run {
        std::size_t chances = 0;
        bool cancelled = false;
    };

    static Run runUntil(const bench::Work& work, std::size_t lastChance) {
        std::atomic<std::size_t> chances = 0;
        const Progress progress = [&](double) {
            if (++chances >= lastChance)
                throw Cancelled();
        };
        const ThreadProgress ofThread(progress);
        try {
            work(progress);
        } catch (const Cancelled&) {
            return {chances, true};
        }
        return {chances, false};
    }

    static QMap<QString, std::string> filesIn(const Workspace& folder) {
        QMap<QString, std::string> files;
        for (const QString& name : folder.files())
            files[name] = folder.read(name);
        return files;
    }

    std::vector<bench::GrowthRow> rows_;

private Q_SLOTS:
    void longWorkStopsWhenAsked_data() {
        QTest::addColumn<std::size_t>("index");
        for (const auto& rows : {bench::operationRows(), bench::exportRows(), bench::readerRows()}) {
            for (const bench::GrowthRow& row : rows) {
                QTest::newRow(row.name.c_str()) << rows_.size();
                rows_.push_back(row);
            }
        }
    }

    void longWorkStopsWhenAsked() {
        QFETCH(const std::size_t, index);
        const bench::GrowthRow& row = rows_[index];
        const Workspace folder;
        constexpr std::size_t never = ~std::size_t(0);
        const std::size_t size = std::max(row.size / 400 * 4, row.smallest);
        const Run small = runUntil(row.prepare(size, QDir(folder.path())), never);
        const bench::Work work = row.prepare(3 * size, QDir(folder.path()));
        const Run whole = runUntil(work, never);
        QVERIFY(!whole.cancelled);
        // Otherwise the stretch between two chances would grow with the work.
        QVERIFY2(whole.chances > small.chances, qPrintable(QString("%1, %2").arg(small.chances).arg(whole.chances)));

        const auto files = filesIn(folder);
        for (const std::size_t chance : {std::size_t(1), whole.chances / 2}) {
            const Run stopped = runUntil(work, chance);
            QVERIFY(stopped.cancelled);
            // Each other thread may come to one more.
            QVERIFY(stopped.chances <= chance + std::size_t(QThread::idealThreadCount()));
            QVERIFY(filesIn(folder) == files);
        }
    }
};

BATTEN_TEST(CancellingTest)

} // namespace batten::test

#include "cancelling_test.moc"
