#include "app/diagnosis/problems_feature.h"

#include "app/diagnosis/problem_fixes.h"
#include "app/diagnosis/problem_list.h"
#include "app/diagnosis/problem_watch.h"
#include "app/diagnosis/stretch_marks.h"
#include "app/widgets/icons.h"
#include "app/widgets/number_field.h"
#include "app/widgets/wrapping_row.h"
#include "viewport/viewport.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDockWidget>
#include <QPushButton>
#include <QStatusBar>
#include <QToolButton>

namespace batten::app {
namespace {

constexpr Ink problemInk = inkOf(0xff5c6c);

bool hasPlace(const Problem& problem) {
    return problem.kind != ProblemKind::MissingFile;
}

class ProblemsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ProblemsPanel)

public:
    explicit ProblemsPanel(Workbench& workbench)
        : workbench_(workbench), watch_(*new ProblemWatch(workbench)), list_(new ProblemList), bar_(new WrappingRow) {
        fix_ = addButton("problems.fix", {}, tr("Fix the chosen problem, as one undo step"));
        find_ = addButton("problems.find", tr("Find the File…"), tr("Say where the missing file is now"));
        fixAll_ = addButton("problems.fixAllButton", tr("Fix All"),
                            tr("Take every fix that deletes nothing, as one undo step"));
        bar_->addStretch();
        addLimit("problems.radius", tr("Least radius"), &CheckOptions::leastRadius, 10, tr(" m"))->setRange(1e-3, 1e6);
        addLimit("problems.slope", tr("Steepest slope"), &CheckOptions::steepestSlope, 15, "°")->setRange(0.01, 90);
        addLimit("problems.clearance", tr("Clearance"), &CheckOptions::leastClearance, 4.5, tr(" m"))
            ->setRange(0.01, 1e3);
        bar_->setContentsMargins(6, 4, 6, 4);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addLayout(bar_);
        column->addWidget(list_);

        dock_ = workbench.addPanel("problems", tr("Problems"), this, Qt::BottomDockWidgetArea, false);
        addCommands();
        addCount();
        connect(dock_, &QDockWidget::visibilityChanged, this, [this](bool visible) {
            inFront_ = visible;
            workbench_.viewport().update();
            if (visible)
                showList();
        });
        connect(&watch_, &ProblemWatch::listChanged, this, &ProblemsPanel::showList);
        connect(&workbench, &Workbench::refreshed, this, &ProblemsPanel::showButtons);
        connect(list_, &QListWidget::currentRowChanged, this, &ProblemsPanel::goToCurrent);
        connect(list_, &QListWidget::itemClicked, this, &ProblemsPanel::goToCurrent);
        connect(list_, &QListWidget::itemActivated, this, &ProblemsPanel::goToCurrent);
    }

    void drawMarks(const Document& document, Overlay& overlay) const {
        if (!inFront_ || !watch_.isCurrent())
            return;
        const auto middleOf = [&](const Problem& problem) -> std::optional<Vec3> {
            const SceneSpline* spline = document.find(problem.spline);
            if (!hasPlace(problem) || !spline || !spline->visible || spline->points.empty())
                return std::nullopt;
            return document.curve(spline->id).frameAtDistance((problem.from + problem.to) / 2).position;
        };
        for (const Problem& problem : watch_.listed()) {
            if (const std::optional<Vec3> middle = middleOf(problem))
                overlay.marker(*middle, Overlay::Kind::Ring, 8, problemInk);
        }
        const Problem* chosen = list_->current();
        if (const std::optional<Vec3> middle = chosen ? middleOf(*chosen) : std::nullopt) {
            drawStretch(overlay, document.curve(chosen->spline), chosen->from, chosen->to, problemInk);
            overlay.marker(*middle, Overlay::Kind::Ring, 12, problemInk);
            // The active spline's stall is always named.
            const bool isNamed = chosen->kind == ProblemKind::Stall && chosen->spline == document.selection().active;
            if (const std::optional<Vec2> pixel = overlay.camera().project(*middle); pixel && !isNamed)
                overlay.label({*pixel + Vec2(16, 10), list_->currentItem()->text(), problemInk, Vec2(0)});
        }
    }

private:
    QPushButton* addButton(const QString& name, const QString& text, const QString& tip) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        bar_->addWidget(button);
        return button;
    }

    NumberField* addLimit(const QString& name, const QString& label, std::optional<double> CheckOptions::*limit,
                          double initial, const QString& unit) {
        auto* box = new QCheckBox(label);
        auto* field = new NumberField;
        box->setObjectName(name + ".on");
        box->setToolTip(tr("Also list the places that pass this limit"));
        box->setFocusPolicy(Qt::TabFocus);
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setUnit(unit)->setDecimals(2)->setStep(0.1)->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        auto* both = new QWidget;
        auto* row = new QHBoxLayout(both);
        row->setContentsMargins(0, 0, 4, 0);
        row->addWidget(box);
        row->addWidget(field);
        bar_->addWidget(both);

        // The value outlasts switching the limit off. Editing it switches the limit on, unless that is cancelled.
        const std::optional<double> stored = watch_.limits().*limit;
        const auto value = std::make_shared<double>(stored.value_or(initial));
        const auto wasOn = std::make_shared<bool>();
        const auto use = [=, this](bool on) {
            CheckOptions limits = watch_.limits();
            limits.*limit = on ? std::optional(*value) : std::nullopt;
            watch_.setLimits(limits);
            box->setChecked(on);
        };
        field->bind([=] { return *value; }, [=](double given) { *value = given; });
        connect(box, &QCheckBox::clicked, this, use);
        connect(field, &NumberField::started, this, [=] { *wasOn = box->isChecked(); });
        connect(field, &NumberField::changed, this, [=] { use(true); });
        connect(field, &NumberField::cancelled, this, [=] { use(*wasOn); });
        box->setChecked(stored.has_value());
        field->showValue(*value);
        return field;
    }

    void addCommands() {
        QAction* next = workbench_.addCommand({"problems.next",
                                               tr("Next Proble&m"),
                                               "problem",
                                               {Qt::Key_F8},
                                               tr("Open the Problems panel and frame the next problem.")},
                                              [this] { goToNext(); });
        QAction* fix = workbench_.addCommand(
            {"problems.fixOne",
             tr("Fi&x Problem"),
             {},
             {},
             tr("Fix the problem that is chosen in the Problems panel.")},
            [this] { fixCurrent(); }, [this] { return inFront_ && canFixCurrent(); });
        QAction* fixAll = workbench_.addCommand(
            {"problems.fixAll", tr("Fix All Problems"), {}, {}, tr("Take every fix that deletes nothing.")},
            [this] { ProblemFixes(workbench_).fixAll(watch_.limits()); }, [this] { return canFixAny(); });
        workbench_.menus().add(Menu::View, 10, next);
        workbench_.menus().add(Menu::Curve, 60, fix);
        workbench_.menus().add(Menu::Curve, 60, fixAll);
        commands_ = {fix, fixAll};
        connect(fix_, &QPushButton::clicked, fix, &QAction::trigger);
        connect(fixAll_, &QPushButton::clicked, fixAll, &QAction::trigger);
        connect(find_, &QPushButton::clicked, this, [this] {
            if (const Problem* problem = list_->current())
                ProblemFixes(workbench_).findFile(std::string(problem->file));
        });
    }

    void addCount() {
        count_ = new QToolButton;
        count_->setObjectName("problems.count");
        count_->setAutoRaise(true);
        count_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        count_->setFocusPolicy(Qt::TabFocus);
        count_->setToolTip(tr("Show or hide the Problems panel"));
        connect(count_, &QToolButton::clicked, this, [this] { inFront_ ? dock_->hide() : showPanel(*dock_); });
        workbench_.statusBar()->addPermanentWidget(count_);
        showList();
    }

    bool canFixCurrent() const { return list_->current() && !ProblemFixes::labelOf(*list_->current()).isEmpty(); }
    bool canFixAny() const {
        return watch_.count() > watch_.listed().size() ||
               std::ranges::any_of(watch_.listed(),
                                   [](const Problem& problem) { return problem.fix && hasPlace(problem); });
    }

    void showList() {
        const std::size_t count = watch_.count();
        const bool unsure = !watch_.isCurrent() || !watch_.failure().isEmpty();
        count_->setIcon(icon(count > 0 || !watch_.failure().isEmpty() ? "problem" : "all-clear"));
        count_->setText(count > 0             ? tr("%Ln problems", nullptr, int(count))
                        : !watch_.isCurrent() ? tr("Checking…")
                        : unsure              ? tr("Not all checked")
                                              : tr("No problems"));
        if (!inFront_) {
            showButtons();
            return;
        }
        dock_->setWindowTitle(count > watch_.listed().size()
                                  ? tr("Problems (first %1 of %L2)").arg(watch_.listed().size()).arg(count)
                                  : tr("Problems"));
        list_->setEmptyText(unsure ? watch_.failure() : tr("No problems found."));
        visited_ = visited_ && std::size_t(list_->count()) == watch_.listed().size();
        list_->showProblems(watch_.listed(), workbench_.document());
        showButtons();
        workbench_.viewport().update();
    }

    void showButtons() {
        const Problem* problem = list_->current();
        fix_->setText(canFixCurrent() ? tr("Fix: %1").arg(ProblemFixes::labelOf(*problem)) : tr("Fix"));
        fix_->setEnabled(canFixCurrent() && watch_.isCurrent());
        find_->setVisible(problem && !problem->file.empty());
        fixAll_->setEnabled(canFixAny());
        commands_[0]->setEnabled(inFront_ && fix_->isEnabled());
        commands_[1]->setEnabled(fixAll_->isEnabled());
    }

    void fixCurrent() {
        if (watch_.isCurrent())
            ProblemFixes(workbench_).fix(Problem(*list_->current()));
    }

    void goToNext() {
        const bool wasInFront = inFront_;
        showPanel(*dock_);
        if (const QSignalBlocker blocker(list_); wasInFront && visited_ && list_->count() > 0)
            list_->setCurrentRow((list_->currentRow() + 1) % list_->count());
        goToCurrent();
    }

    void goToCurrent() {
        showButtons();
        Document& document = workbench_.document();
        const Problem* problem = list_->current();
        visited_ = problem != nullptr;
        workbench_.viewport().update();
        if (!problem || !document.find(problem->spline))
            return;
        if (document.selection().active != problem->spline)
            document.select(Selection::none(problem->spline));
        if (const Curve& curve = document.curve(problem->spline); !curve.empty())
            workbench_.viewport().frame(boundsAroundStretch(curve, problem->from, problem->to));
    }

    Workbench& workbench_;
    ProblemWatch& watch_;
    ProblemList* list_;
    WrappingRow* bar_;
    QDockWidget* dock_ = nullptr;
    QPushButton* fix_ = nullptr;
    QPushButton* find_ = nullptr;
    QPushButton* fixAll_ = nullptr;
    QToolButton* count_ = nullptr;
    std::array<QAction*, 2> commands_{}; ///< Fix and Fix All.
    bool inFront_ = false;
    bool visited_ = false; ///< The chosen problem has been framed, so Next moves on from it.
};

class ProblemMarks : public Pass {
public:
    explicit ProblemMarks(const ProblemsPanel& panel) : panel_(panel) {}

    void annotate(const DrawContext& context, Overlay& overlay) override {
        panel_.drawMarks(context.document, overlay);
    }

private:
    const ProblemsPanel& panel_;
};

} // namespace

void installProblems(Workbench& workbench) {
    const auto* panel = new ProblemsPanel(workbench);
    workbench.viewport().addPass([panel] { return std::make_unique<ProblemMarks>(*panel); });
}

} // namespace batten::app
