#include "app/shaping/operation_runner.h"

#include "app/shaping/operation_card.h"
#include "app/widgets/texts.h"
#include "model/base/thread_progress.h"
#include "viewport/navigation.h"
#include "viewport/tools/framing.h"
#include "viewport/tools/screen_curve.h"
#include "viewport/viewport.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDeadlineTimer>
#include <QDockWidget>
#include <QMouseEvent>

namespace batten::app {
namespace {

bool isPanelOrTabButton(const QObject* object) {
    for (const QObject* holder = qobject_cast<const QAbstractButton*>(object); holder; holder = holder->parent()) {
        if (qobject_cast<const QDockWidget*>(holder) || qobject_cast<const QTabBar*>(holder))
            return true;
    }
    return false;
}

bool closesCurrentTab(const QObject* object, const QTabBar& tabs) {
    return object == tabs.tabButton(tabs.currentIndex(), QTabBar::RightSide) ||
           object == tabs.tabButton(tabs.currentIndex(), QTabBar::LeftSide);
}

bool seemsMoved(const Curve& before, const Curve& after) {
    if (before.empty() || after.empty())
        return false;
    const auto probe = [](const Curve& curve) { return curve.frameAtDistance(0.37 * curve.length()).position; };
    return std::abs(before.length() - after.length()) + glm::distance(probe(before), probe(after)) > 1e-6;
}

QString changeText(const QString& before, const QString& after) {
    return before == after ? after : before + " → " + after;
}

} // namespace

OperationRunner::Attempt OperationRunner::Attempt::at(const OperationWork& work, const OperationInput& input) {
    try {
        return {work(input)};
    } catch (const Error& error) {
        return {{}, asSentence(error.what())};
    } catch (const std::bad_alloc&) {
        return {{}, tr("There is not enough memory for that.")};
    }
}

OperationRunner::OperationRunner(Workbench& workbench)
    : QObject(&workbench), workbench_(workbench), card_(new OperationCard(workbench.viewport())) {
    connect(card_, &OperationCard::accepted, this, [this] {
        const std::size_t splinesBefore = preview_ ? preview_->splinesBefore : 0;
        const bool isShape = preview_ && preview_->input->isShape;
        apply();
        // Only here, since a click or a command that ends the preview was aimed at the view as it is.
        if (const Document& document = workbench_.document();
            document.scene().splines.size() > splinesBefore &&
            (isShape || !showsWhole(workbench_.viewport().camera(), selectionBounds(document))))
            workbench_.viewport().frameSelection();
    });
    connect(card_, &OperationCard::rejected, this, &OperationRunner::cancel);
    connect(&workbench, &Workbench::commandStarting, this, [this](Command::Effect effect, const QString& name) {
        if (effect == Command::Effect::BacksOut)
            cancel();
        else if (effect == Command::Effect::MovesOn)
            apply(name == "file.close" || name == "file.quit");
    });
    connect(&workbench, &Workbench::refreshed, this, [this] {
        if (preview_ && wasOvertaken())
            keepShown();
    });
}

void OperationRunner::runAtOnce(const QString& name, const OperationWork& work, const OperationInput& input) {
    Attempt attempt;
    const auto attemptWork = [&](const Progress& progress) {
        attempt = Attempt::at(work, input);
        report(progress, 1);
    };
    if (!workbench_.runTask(name, attemptWork))
        return;
    workbench_.dismissMessages();
    if (!attempt.outcome) {
        workbench_.inform(tr("%1: %2").arg(name, attempt.refusal));
        return;
    }
    Document& document = workbench_.document();
    const std::uint64_t before = document.revision();
    Transaction step(document, name);
    applyOutcome(*attempt.outcome, step, document);
    if (document.revision() == before && attempt.outcome->notes.empty())
        workbench_.inform(tr("%1: There was nothing to change.").arg(name));
    step.commit();
    workbench_.inform(attempt.outcome->notes);
}

void OperationRunner::preview(const QString& name, const Operation& operation, OperationInput input) {
    Document& document = workbench_.document();
    auto* form = new BoundForm;
    operation.ask(*form, input);
    Preview& preview = preview_.emplace(document, name);
    preview.plan = operation.plan;
    preview.splinesBefore = document.scene().splines.size();
    preview.selection = document.selection();
    for (const Subject& subject : input.subjects)
        preview.originals.push_back(document.curve(subject.spline.id));
    preview.input = std::make_shared<const OperationInput>(std::move(input));

    const auto workAgain = [this] {
        ++settings_;
        // A drag lets quick results through, so that the curve follows it.
        if (QGuiApplication::mouseButtons() == Qt::NoButton)
            job_.interrupt();
        job_.request();
        QTimer::singleShot(200, this, [this, settings = settings_] {
            if (!preview_ || preview_->shownSettings >= settings)
                return;
            card_->showWorking();
            if (underWay_ < settings)
                job_.interrupt();
        });
    };
    connect(form, &BoundForm::edited, this, workAgain);
    connect(form, &BoundForm::editCancelled, this, workAgain);
    workbench_.dismissMessages();
    card_->open(name, form);
    qApp->installEventFilter(this);
    workAgain();
}

BackgroundJob::Work OperationRunner::nextWork() {
    if (!preview_ || preview_->shownSettings == settings_)
        return {};
    underWay_ = settings_;
    return [this, work = preview_->plan(), input = preview_->input, settings = settings_](const Progress& progress) {
        const ThreadProgress ofThread(progress);
        const auto attempt = std::make_shared<const Attempt>(Attempt::at(work, *input));
        return [this, attempt, input, settings] {
            if (preview_ && preview_->input == input && settings > preview_->shownSettings && !wasOvertaken())
                show(*attempt, settings);
        };
    };
}

void OperationRunner::show(const Attempt& attempt, std::uint64_t settings) {
    Preview& preview = *preview_;
    preview.step.revert();
    preview.shownSettings = settings;

    preview.notes = attempt.outcome ? attempt.outcome->notes : std::vector<std::string>();
    if (attempt.outcome) {
        applyOutcome(*attempt.outcome, preview.step, *preview.document);
        constexpr std::size_t mostLines = 3; // All are shown once it is applied.
        QStringList lines;
        for (std::size_t i = 0; i < std::min(preview.notes.size(), mostLines); ++i)
            lines << QString::fromStdString(preview.notes[i]);
        if (preview.notes.size() > mostLines)
            lines << tr("More notes: %1").arg(preview.notes.size() - mostLines);
        card_->showResult(summaryOf(*attempt.outcome), lines.join('\n'), true);
    } else {
        card_->showResult(tr("No result"), attempt.refusal, false);
    }
    preview.selection = preview.document->selection();
    // A size that is typed may outgrow the view. One that is being dragged needs the view to hold still.
    if (attempt.outcome && preview.input->isShape && QGuiApplication::mouseButtons() == Qt::NoButton &&
        !showsWhole(workbench_.viewport().camera(), selectionBounds(*preview.document)))
        workbench_.viewport().frameSelection();
    preview.movedCurves = false;
    for (std::size_t i = 0; i < preview.originals.size(); ++i) {
        const Curve& now = preview.document->curve(preview.input->subjects[i].spline.id);
        preview.movedCurves = preview.movedCurves || seemsMoved(preview.originals[i], now);
    }
}

QString OperationRunner::summaryOf(const Outcome& outcome) const {
    const Document& document = *preview_->document;
    Vec2 before(0); // Points and metres.
    Vec2 after(0);
    const auto measure = [&](SplineId id) {
        return Vec2(double(document.spline(id).points.size()), document.curve(id).length());
    };
    if (outcome.added.empty()) {
        for (const Subject& subject : preview_->input->subjects) {
            before += Vec2(double(subject.spline.points.size()), subject.length);
            after += measure(subject.spline.id);
        }
    } else {
        for (const SplineId id : document.selection().splines)
            before = after += measure(id);
    }
    const auto counted = [](double count) { return QString::fromStdString(Text::count(count)); };
    return tr("%1 points  ·  %2")
        .arg(changeText(counted(before.x), counted(after.x)),
             changeText(QString::number(before.y, 'f', 2), QString::number(after.y, 'f', 2)) + tr(" m"));
}

bool OperationRunner::wasOvertaken() const {
    return !preview_->step.isOpen() || preview_->document != &workbench_.document() ||
           preview_->document->selection() != preview_->selection;
}

void OperationRunner::apply(bool closing) {
    if (!preview_)
        return;
    finishTypingIn(*card_);
    if (preview_->shownSettings != settings_ && !wasOvertaken()) {
        // Events run during the wait, and may end the preview.
        const std::shared_ptr<const OperationInput> input = preview_->input;
        job_.abandon();
        Attempt attempt;
        const QDeadlineTimer patience(closing ? 300 : -1);
        const bool done = workbench_.runTask(tr("Working…"), [&, work = preview_->plan()](const Progress& progress) {
            const Progress impatient = [&](double fraction) {
                if (patience.hasExpired())
                    throw Cancelled();
                report(progress, fraction);
            };
            const ThreadProgress ofThread(impatient);
            attempt = Attempt::at(work, *input);
            report(progress, 1);
        });
        if (!preview_ || wasOvertaken())
            return cancel();
        if (!done)
            return closing ? keepShown() : cancel();
        show(attempt, settings_);
        if (!attempt.outcome)
            workbench_.inform(attempt.refusal);
    }
    keepShown();
}

void OperationRunner::keepShown() {
    const std::vector<std::string> notes = preview_->notes;
    preview_->step.commit();
    cancel();
    workbench_.inform(notes);
}

void OperationRunner::cancel() {
    if (!preview_)
        return;
    job_.abandon();
    qApp->removeEventFilter(this);
    card_->dismiss();
    preview_.reset();
    workbench_.viewport().update();
}

bool OperationRunner::eventFilter(QObject* watched, QEvent* event) {
    // The type comes first, since other events still arrive while the workbench is being destroyed.
    const bool pressing = event->type() == QEvent::MouseButtonPress;
    const bool closing = (event->type() == QEvent::Close && watched == &workbench_) ||
                         (pressing && closesCurrentTab(watched, workbench_.tabs()));
    // A panel's edit would end the preview without what is half typed.
    if (preview_ && (closing || (pressing && isPanelOrTabButton(watched)))) {
        apply(closing);
    } else if (preview_ && pressing && watched == &workbench_.viewport()) {
        const auto* press = static_cast<QMouseEvent*>(event);
        Viewport& viewport = workbench_.viewport();
        if (!viewport.isOverAxes() &&
            navigationFor(viewport.toolSettings().navigation, press->button(), press->modifiers()) == Navigation::None)
            apply();
    }
    return false;
}

void OperationRunner::drawOriginals(Overlay& overlay) const {
    if (!preview_ || !preview_->movedCurves)
        return;
    for (const Curve& curve : preview_->originals) {
        traceCurve(curve, overlay.camera(), overlay.camera().region(), [&](const Stroke& stroke) {
            overlay.line(stroke.from, stroke.to, glm::mix(palette::handleIn, palette::background, 0.25F), 1);
        });
    }
}

} // namespace batten::app
