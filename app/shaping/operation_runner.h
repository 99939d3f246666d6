#pragma once

#include "app/shaping/operation.h"
#include "app/workbench/background_job.h"

#include <QPointer>

#include <functional>

namespace batten {
class Overlay;
}

namespace batten::app {

class OperationCard;

/// Makes operations undo steps. One with settings is worked out on another thread and shown in the document, in a step
/// that stays open until it is applied or cancelled. Going on to any other edit applies it.
class OperationRunner : public QObject {
    Q_DECLARE_TR_FUNCTIONS(OperationRunner)

public:
    explicit OperationRunner(Workbench& workbench);

    /// `name` is that of the undo step.
    void runAtOnce(const QString& name, const OperationWork& work, const OperationInput& input);
    void preview(const QString& name, const Operation& operation, OperationInput input);

    /// Marks where the changed curves were.
    void drawOriginals(Overlay& overlay) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Attempt {
        std::optional<Outcome> outcome;
        QString refusal;

        static Attempt at(const OperationWork& work, const OperationInput& input);
    };

    struct Preview {
        Preview(Document& edited, const QString& name) : document(&edited), step(edited, name) {}

        QPointer<Document> document;
        Transaction step;
        std::function<OperationWork()> plan;
        std::shared_ptr<const OperationInput> input;
        std::vector<Curve> originals;
        std::vector<std::string> notes;
        std::size_t splinesBefore = 0;
        Selection selection; ///< As the last result left it.
        std::uint64_t shownSettings = 0;
        bool movedCurves = false;
    };

    BackgroundJob::Work nextWork();
    void show(const Attempt& attempt, std::uint64_t settings);
    QString summaryOf(const Outcome& outcome) const;
    bool wasOvertaken() const;
    /// With `closing`, the result on show is kept unless the next is ready at once.
    void apply(bool closing = false);
    void keepShown();
    void cancel();

    Workbench& workbench_;
    OperationCard* card_;
    std::optional<Preview> preview_;
    std::uint64_t settings_ = 0; ///< Counts the changes to any preview's settings.
    std::uint64_t underWay_ = 0; ///< The settings that the job last took.
    BackgroundJob job_{[this] { return nextWork(); }};
};

} // namespace batten::app
