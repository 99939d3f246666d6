#include "app/workbench/panels.h"

#include "app/widgets/icons.h"
#include "app/workbench/panel_title.h"
#include "app/workbench/workbench.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QScreen>
#include <QSettings>
#include <QToolButton>

#include <algorithm>

namespace batten::app {
namespace {

/// For the outliner, the view and a column of panels side by side, with the graph below.
constexpr QSize roomForAllPanels(1100, 560);
constexpr int leftPanelWidth = 260;
constexpr int rightPanelWidth = 360;
constexpr int onlyPanelWidth = 330;
constexpr int bottomPanelHeight = 220;

/// And open. Before the window is first shown, every widget in it counts as hidden.
bool isDocked(const QDockWidget* dock) {
    return !(dock->isHidden() && dock->testAttribute(Qt::WA_WState_ExplicitShowHide)) && !dock->isFloating();
}

} // namespace

Panels::Panels(QMainWindow& window)
    : QObject(&window), window_(window),
      oneAtATime_(window.screen()->availableSize().boundedTo(roomForAllPanels) != roomForAllPanels) {
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget* Panels::add(const QString& name, const QString& title, QWidget* contents, Qt::DockWidgetArea area,
                         bool shownAtFirst) {
    if (oneAtATime_) {
        shownAtFirst = shownAtFirst && area == Qt::RightDockWidgetArea && !std::exchange(firstTurnTaken_, true);
        area = Qt::RightDockWidgetArea;
    }
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setWidget(contents);
    window_.addDockWidget(area, dock);
    if (const auto first = std::ranges::find(panels_, area, &Panel::area);
        first != panels_.end() && area != Qt::LeftDockWidgetArea)
        window_.tabifyDockWidget(first->dock, dock);
    if (!shownAtFirst)
        dock->hide();

    // Qt's own action would close a panel that is only behind another's tab.
    auto* toggle = new QAction(title, dock);
    toggle->setObjectName("window." + name);
    toggle->setCheckable(true);
    connect(dock, &QDockWidget::visibilityChanged, toggle, &QAction::setChecked);
    connect(toggle, &QAction::triggered, dock, [dock](bool on) { on ? showPanel(*dock) : dock->hide(); });
    panels_.push_back({dock, toggle, area});
    if (!oneAtATime_) {
        dock->setTitleBarWidget(panels_.back().title = new PanelTitle(*dock));
        // Queued, since the window reports these in the middle of laying the panels out.
        connect(dock, &QDockWidget::visibilityChanged, this, &Panels::showTitles, Qt::QueuedConnection);
        connect(dock, &QDockWidget::dockLocationChanged, this, &Panels::showTitles, Qt::QueuedConnection);
        connect(dock, &QDockWidget::topLevelChanged, this, &Panels::showTitles, Qt::QueuedConnection);
        connect(dock->toggleViewAction(), &QAction::toggled, this, &Panels::showTitles, Qt::QueuedConnection);
        connect(
            dock->toggleViewAction(), &QAction::toggled, this, [this, dock] { makeRoomForTab(*dock); },
            Qt::QueuedConnection);
    }
    return dock;
}

QAction& Panels::toggleOf(const QDockWidget& dock) const {
    return *panels_.at(std::size_t(std::ranges::find(panels_, &dock, &Panel::dock) - panels_.begin())).toggle;
}

void Panels::showTitles() {
    for (const Panel& panel : panels_)
        panel.title->setUnderTab(isDocked(panel.dock) &&
                                 std::ranges::any_of(window_.tabifiedDockWidgets(panel.dock), isDocked));
}

void Panels::takeTurns(QDockWidget& dock) {
    auto* choice = new QComboBox;
    choice->setObjectName(dock.objectName() + ".turn");
    choice->setAccessibleName(Workbench::tr("Panel"));
    choice->setFocusPolicy(Qt::TabFocus);
    for (const Panel& panel : panels_)
        choice->addItem(panel.toggle->text());
    choice->setCurrentText(toggleOf(dock).text());
    connect(choice, &QComboBox::activated, this, [this, choice, own = choice->currentIndex()](int chosen) {
        choice->setCurrentIndex(own);
        showPanel(*panels_[std::size_t(chosen)].dock);
    });
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setAutoRaise(true);
    close->setToolTip(Workbench::tr("Close this panel"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, &dock, &QWidget::hide);

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 2, 2, 2);
    row->addWidget(choice, 1);
    row->addWidget(close);
    dock.setTitleBarWidget(bar);
    dock.setFeatures(QDockWidget::DockWidgetClosable);
    connect(dock.toggleViewAction(), &QAction::toggled, this, [this, &dock](bool shown) {
        for (const Panel& other : panels_) {
            if (shown && other.dock != &dock)
                other.dock->hide();
        }
    });
}

bool Panels::isOnTheRight(QDockWidget& dock) const {
    return isDocked(&dock) && window_.dockWidgetArea(&dock) == Qt::RightDockWidgetArea;
}

/// In some languages the panels' names need more room than the panels.
int Panels::widthForTabs() const {
    QTabBar tabs;
    for (const Panel& panel : panels_) {
        if (isOnTheRight(*panel.dock))
            tabs.addTab(panel.dock->windowTitle());
    }
    return tabs.sizeHint().width();
}

void Panels::makeRoomForTab(QDockWidget& dock) {
    if (!isOnTheRight(dock))
        return;
    // A panel that is behind another's tab has not been given the column's width.
    const int needed = widthForTabs();
    for (const Panel& panel : panels_) {
        if (isOnTheRight(*panel.dock) && panel.toggle->isChecked() && panel.dock->width() < needed)
            window_.resizeDocks({panel.dock}, {needed}, Qt::Horizontal);
    }
}

void Panels::arrange() {
    const int rightWidth = oneAtATime_ ? onlyPanelWidth : std::max(rightPanelWidth, widthForTabs());
    for (const Panel& panel : panels_) {
        if (oneAtATime_)
            takeTurns(*panel.dock);

        if (std::ranges::find(panels_, panel.area, &Panel::area)->dock != panel.dock)
            continue;
        panel.dock->raise();
        if (panel.area == Qt::BottomDockWidgetArea)
            window_.resizeDocks({panel.dock}, {bottomPanelHeight}, Qt::Vertical);
        else
            window_.resizeDocks({panel.dock}, {panel.area == Qt::LeftDockWidgetArea ? leftPanelWidth : rightWidth},
                                Qt::Horizontal);
    }
    firstLayout_ = window_.saveState();
}

void Panels::reset() {
    window_.restoreState(firstLayout_);
}

QString Panels::settingsKey() const {
    return oneAtATime_ ? "window/smallLayout" : "window/layout";
}

void Panels::store() const {
    QSettings().setValue(settingsKey(), window_.saveState());
}

void Panels::restore() {
    window_.restoreState(QSettings().value(settingsKey()).toByteArray());
}

} // namespace batten::app
