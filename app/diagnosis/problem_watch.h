#pragma once

#include "app/files/file_watch.h"
#include "app/workbench/after_drag.h"
#include "app/workbench/background_job.h"
#include "app/workbench/workbench.h"
#include "model/problems/problem.h"

namespace batten {
class LiveChecks;
}

namespace batten::app {

/// Keeps the current document's problems up to date. After a pause in editing it checks copies of the splines that
/// have changed, and the decks near them, on other threads.
class ProblemWatch : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t mostListed = 500;

    explicit ProblemWatch(Workbench& workbench);

    /// The first `mostListed` of `count`.
    const std::vector<Problem>& listed() const { return listed_; }
    std::size_t count() const { return count_; }
    /// Why a spline could not be checked, if one could not.
    const QString& failure() const { return failure_; }
    /// False while the list is that of an earlier state, to which its fixes belong.
    bool isCurrent() const;

    /// They are the user's, and hold for every document.
    const CheckOptions& limits() const { return limits_; }
    void setLimits(const CheckOptions& limits);

Q_SIGNALS:
    void listChanged();

private:
    struct Checked {
        std::uint64_t revision = 0;
        std::vector<Problem> problems;
        QString failure;
    };

    struct Findings {
        std::map<SplineId, Checked> splines; ///< 0 stands for the document itself.
        std::vector<Problem> ofDecks;
        std::map<QString, bool> files; ///< Whether each that was asked about was there.
    };

    BackgroundJob::Work nextCheck();
    void take(Findings findings, std::uint64_t revision);
    void checkSoon();
    void forgetAll();
    void lookAtFiles();

    Workbench& workbench_;
    CheckOptions limits_;
    Findings known_;
    std::shared_ptr<LiveChecks> decks_; ///< Only the worker uses it. Null when nothing is known.
    std::string folder_;
    bool flat_ = false;
    SharedMaterials materials_;
    std::optional<std::uint64_t> listedRevision_;
    std::vector<Problem> listed_;
    std::size_t count_ = 0;
    QString failure_;
    FileWatch files_{[this](const QString&) { lookAtFiles(); }};
    AfterDrag afterDrag_{[this] { checkSoon(); }};
    BackgroundJob job_{[this] { return nextCheck(); }};
};

} // namespace batten::app
