#include "app/outliner/outliner.h"

#include "app/editing/edit_menu.h"
#include "app/outliner/outliner_models.h"
#include "app/widgets/row_list.h"
#include "app/workbench/panel_pace.h"
#include "model/document/commands.h"

#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QToolBar>
#include <QVBoxLayout>

#include <map>

namespace batten::app {
namespace {

class Outliner : public QSplitter {
    Q_DECLARE_TR_FUNCTIONS(Outliner)

public:
    Outliner(Workbench& workbench, const EditCommands& edits, QAction& frameSelection)
        : QSplitter(Qt::Vertical), workbench_(workbench), splineRows_(new SplineRows(workbench, this)),
          pointRows_(new PointRows(workbench, this)), splines_(new RowList), points_(new RowList) {
        QAction* rename = workbench.addCommand(
            {"edit.rename", tr("Rename Spline"), "rename", {Qt::Key_F2}}, [this] { startRenaming(); },
            [this] { return document().activeSpline() != nullptr; });
        workbench.menus().add(Menu::Edit, 35, rename);
        setUpSplines();
        setUpPoints();
        connect(points_, &RowList::doubleClicked, &frameSelection, &QAction::trigger);
        addSection(tr("Splines"), splines_, {edits.addSpline, rename, edits.duplicateSpline, edits.deleteSpline});
        addSection(tr("Points"), points_, {edits.addPoint, edits.deleteSelection});
        setChildrenCollapsible(false);
        setSizes({270, 400});
        connect(&workbench, &Workbench::changed, this,
                [this](const Change& change) { onlyPointsChanged_ &= change.kind == Change::Kind::Points; });
        refreshAtReadingPace(workbench, *this, [this] { showDocument(); });
    }

private:
    Document& document() const { return workbench_.document(); }

    void addSection(const QString& title, RowList* list, const QList<QAction*>& commands) {
        auto* bar = new QToolBar;
        bar->setIconSize({16, 16});
        auto* label = new QLabel(title);
        label->setIndent(5);
        label->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        bar->addWidget(label);
        for (QAction* command : commands) {
            bar->addAction(command);
            bar->widgetForAction(bar->actions().back())->setFocusPolicy(Qt::TabFocus);
        }
        list->setAccessibleName(title);
        list->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(list, &QWidget::customContextMenuRequested, this, [this, list, bar](const QPoint& position) {
            const QList<QAction*> actions =
                list == points_ ? workbench_.menus().contextMenu()->actions() : bar->actions().mid(1);
            QMenu::exec(actions, list->viewport()->mapToGlobal(position));
        });

        auto* section = new QWidget;
        auto* column = new QVBoxLayout(section);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(bar);
        column->addWidget(list);
        addWidget(section);
    }

    void setUpSplines() {
        splines_->setObjectName("splines");
        splines_->setModel(splineRows_);
        splines_->setEditTriggers(QAbstractItemView::DoubleClicked);
        splines_->horizontalHeader()->hide();
        splines_->horizontalHeader()->setSectionResizeMode(SplineRows::Name, QHeaderView::Stretch);
        splines_->setColumnWidth(SplineRows::Points, fontMetrics().horizontalAdvance("1,000,000"));
        splines_->setColumnWidth(SplineRows::Eye, 26);
        connect(splines_, &RowList::rowsChosen, this, &Outliner::chooseSplines);
        connect(splines_, &RowList::rowsDropped, this, [this](std::size_t before) {
            std::vector<SplineId> ids;
            for (const std::size_t row : splines_->selectedRows())
                ids.push_back(document().scene().splines.at(row).id);
            Commands(document()).moveSplines(ids, before);
        });
        const auto toggleEye = [this](const QModelIndex& index) {
            if (index.column() != SplineRows::Eye)
                return;
            const Spline& clicked = document().scene().splines.at(std::size_t(index.row()));
            document().modify(clicked.visible ? tr("Hide Spline") : tr("Show Spline"), clicked.id,
                              [](Spline& spline) { spline.visible = !spline.visible; });
        };
        connect(splines_, &RowList::pressed, this, toggleEye);
        connect(splines_, &RowList::doubleClicked, this, toggleEye);
    }

    void setUpPoints() {
        points_->setObjectName("points");
        points_->setModel(pointRows_);
        points_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        for (const int column : {PointRows::Index, PointRows::Mode})
            points_->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        const QString modes = QStringList{tr("Auto"), tr("Linear"), tr("User")}.join('\n');
        points_->setColumnWidth(PointRows::Mode, std::max(points_->horizontalHeader()->sectionSizeHint(PointRows::Mode),
                                                          fontMetrics().size(0, modes).width() + 14));
        connect(points_, &RowList::rowsChosen, this, [this] {
            if (showing_)
                return;
            Selection selection = Selection::none(document().selection().active);
            for (const std::size_t row : points_->selectedRows())
                selection.points.push_back({selection.active, row});
            document().select(std::move(selection));
        });
        connect(points_, &RowList::rowsDropped, this, [this](std::size_t before) {
            Commands(document()).reorderPoints(document().selection().active, points_->selectedRows(), before);
        });
    }

    void chooseSplines() {
        if (showing_)
            return;
        const std::vector<SceneSpline>& all = document().scene().splines;
        Selection selection = Selection::none(document().selection().active);
        for (const std::size_t row : splines_->selectedRows()) {
            if (row < all.size())
                selection.splines.push_back(all[row].id);
            if (row < all.size() && (selection.splines.size() == 1 || int(row) == splines_->currentIndex().row()))
                selection.active = all[row].id;
        }
        document().select(std::move(selection));
    }

    void startRenaming() {
        showPanel(*parentWidget());
        showDocument();
        splines_->edit(splineRows_->index(int(document().indexOf(document().selection().active)), SplineRows::Name));
    }

    void showDocument() {
        const QScopedValueRollback showing(showing_, true);
        splineRows_->refresh();
        pointRows_->refresh();
        const Selection& selection = document().selection();
        std::vector<std::size_t> rows;
        for (const SplineId id : selection.splines)
            rows.push_back(document().indexOf(id));
        std::ranges::sort(rows);
        splines_->showSelected(rows);
        if (std::exchange(active_, selection.active) != selection.active && document().activeSpline())
            splines_->scrollTo(splineRows_->index(int(document().indexOf(active_)), SplineRows::Name));
        points_->showSelected(selection.indicesIn(selection.active));
        points_->setColumnHidden(PointRows::X + 1, document().scene().settings.flat);
        points_->setColumnWidth(
            PointRows::Index, std::max(points_->horizontalHeader()->sectionSizeHint(PointRows::Index),
                                       fontMetrics().horizontalAdvance(QString::number(pointRows_->rowCount())) + 16));
        repaintRows();
    }

    /// Painting every row would take a good part of each frame of a drag, so then only those that have changed are.
    void repaintRows() {
        const bool onlyMoved = std::exchange(onlyPointsChanged_, true) && document().inTransaction();
        if (!onlyMoved) {
            splines_->viewport()->update();
            points_->viewport()->update();
        }
        const std::map<int, Point> before = std::exchange(pointsOnShow_, {});
        const int height = points_->viewport()->height();
        for (int row = std::max(points_->rowAt(0), 0);
             row < pointRows_->rowCount() && points_->rowViewportPosition(row) < height; ++row) {
            const Point& point = pointsOnShow_[row] = document().activeSpline()->points[std::size_t(row)];
            if (!before.contains(row) || before.at(row) != point)
                points_->viewport()->update(0, points_->rowViewportPosition(row), width(), points_->rowHeight(row));
        }
    }

    Workbench& workbench_;
    SplineRows* splineRows_;
    PointRows* pointRows_;
    RowList* splines_;
    RowList* points_;
    SplineId active_ = 0;
    bool showing_ = false;
    bool onlyPointsChanged_ = false; ///< Since the last refresh.
    std::map<int, Point> pointsOnShow_;
};

} // namespace

void installOutliner(Workbench& workbench, const EditCommands& edits, QAction& frameSelection) {
    workbench.addPanel("outliner", Outliner::tr("Outliner"), new Outliner(workbench, edits, frameSelection),
                       Qt::LeftDockWidgetArea);
}

} // namespace batten::app
