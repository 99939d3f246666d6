#include "app/workbench/workbench.h"

#include "app/widgets/banner.h"
#include "app/widgets/icons.h"
#include "app/widgets/texts.h"
#include "app/workbench/focus_keys.h"
#include "app/workbench/task.h"
#include "viewport/viewport.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace batten::app {

Workbench::Workbench() : tabs_(new Tabs), viewport_(new Viewport), banner_(new Banner(viewport_)), menus_(*this) {
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tabs_);
    column->addWidget(viewport_, 1);
    setCentralWidget(centre);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    auto* hint = new QLabel;
    hint->setObjectName("hint");
    hint->setTextFormat(Qt::PlainText);
    hint->setIndent(6);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(hint, 1);
    statusBar()->setSizeGripEnabled(false);
    connect(viewport_, &Viewport::hintChanged, hint, &QLabel::setText);
    connect(viewport_, &Viewport::failed, this, &Workbench::showError, Qt::QueuedConnection);

    new FocusKeys(*this, *viewport_);
    refresh_.setSingleShot(true);
    connect(&refresh_, &QTimer::timeout, this, &Workbench::refreshed);
    connect(tabs_, &Tabs::tabBarClicked, this, &Workbench::finishTyping);
    connect(tabs_, &Tabs::switched, this, &Workbench::switchFrom);
    connect(tabs_, &Tabs::relabelled, this, [this] {
        QString title = tabs_->current().title;
        setWindowTitle(tr("%1[*] – Batten").arg(title.replace("[*]", "[*][*]")));
        setWindowModified(tabs_->current().isModified());
    });
    tabs_->add({std::make_unique<Document>(), tr("Untitled")});
}

Workbench::~Workbench() {
    // Panels are children that refer to the tabs and the viewport, so they must go before those do.
    viewport_->cancelGesture();
    viewport_->setMainTool(nullptr);
    blockSignals(true);
    hide();
    viewport_->releaseRenderer();
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
}

void Workbench::switchFrom(Tab* previous) {
    if (previous) {
        previous->camera = viewport_->camera();
        previous->document->disconnect(this);
    }
    Document& current = document();
    connect(&current, &Document::changed, this, [this](const Change& change) {
        refresh_.start();
        Q_EMIT changed(change);
    });
    connect(&current, &Document::refused, this, &Workbench::showError);

    viewport_->setDocument(&current);
    viewport_->setCamera(tabs_->current().camera.value_or(Camera()));
    if (!tabs_->current().camera) {
        if (current.scene().settings.flat)
            viewport_->setView(View::Top);
        viewport_->frameAll();
    }
    viewport_->setFocus();
    Q_EMIT documentSwitched();
    Q_EMIT refreshed();
}

QAction* Workbench::makeAction(const Command& command) {
    auto* action = new QAction(command.text, this);
    action->setObjectName(command.name);
    action->setShortcuts(command.keys);
    action->setStatusTip(command.tip);
    if (!command.icon.isEmpty())
        action->setIcon(icon(command.icon));
    const auto describe = [action, title = plainText(command.text).remove(u'…')] {
        QString tip = "<nobr><b>" + title.toHtmlEscaped() + "</b>";
        if (!action->shortcut().isEmpty())
            tip += "&nbsp;&nbsp; " + action->shortcut().toString(QKeySequence::NativeText).toHtmlEscaped();
        action->setToolTip(tip + "</nobr>" +
                           (action->statusTip().isEmpty() ? "" : "<br>" + action->statusTip().toHtmlEscaped()));
    };
    describe();
    connect(action, &QAction::changed, action, describe); // Users may choose other keys.
    addAction(action);
    connect(action, &QAction::triggered, this, [this, name = command.name] { Q_EMIT commandStarting(name); });
    return action;
}

QAction* Workbench::addCommand(const Command& command, std::function<void()> run, std::function<bool()> enabled) {
    QAction* action = makeAction(command);
    if (enabled) {
        action->setEnabled(enabled());
        connect(this, &Workbench::refreshed, action, [action, enabled] { action->setEnabled(enabled()); });
    }
    connect(action, &QAction::triggered, this, [this, run = std::move(run), enabled = std::move(enabled)] {
        finishTyping();
        viewport_->cancelGesture();
        if (!enabled || enabled())
            guarded(run);
    });
    return action;
}

QAction* Workbench::addToggle(const Command& command, bool on, std::function<void(bool)> set) {
    QAction* action = makeAction(command);
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::triggered, this, [this, set = std::move(set)](bool checked) {
        finishTyping();
        viewport_->cancelGesture();
        guarded([&] { set(checked); });
    });
    return action;
}

QDockWidget* Workbench::addPanel(const QString& name, const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                                 bool shownAtFirst) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    const auto [first, isFirst] = firstPanels_.emplace(area, dock);
    if (!isFirst && area != Qt::LeftDockWidgetArea)
        tabifyDockWidget(first->second, dock);
    if (!shownAtFirst)
        dock->hide();
    // Qt's own action would close a panel that is only behind another's tab.
    auto* toggle = new QAction(title, dock);
    toggle->setObjectName("window." + name);
    toggle->setCheckable(true);
    connect(dock, &QDockWidget::visibilityChanged, toggle, &QAction::setChecked);
    connect(toggle, &QAction::triggered, dock, [dock](bool on) { on ? showPanel(*dock) : dock->hide(); });
    menus_.add(Menu::Window, 10, toggle);
    return dock;
}

void showPanel(QWidget& dock) {
    dock.show();
    dock.raise();
}

void Workbench::inform(const QString& note) {
    banner_->post(note, Banner::Kind::Note);
}

void Workbench::inform(const std::vector<std::string>& notes) {
    for (const std::string& note : notes)
        inform(QString::fromStdString(note));
}

void Workbench::showError(const QString& message) {
    banner_->post(message, Banner::Kind::Error);
}

void Workbench::showLastingError(const QString& message) {
    banner_->post(message, Banner::Kind::Lasting);
}

void Workbench::withdraw(const QString& message) {
    banner_->withdraw(message);
}

QString Workbench::messages() const {
    return banner_->text();
}

void Workbench::dismissMessages() {
    banner_->dismiss();
}

void Workbench::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const Cancelled&) {
        statusBar()->showMessage(tr("Cancelled."), 4000);
    } catch (const Error& error) {
        showError(QString::fromUtf8(error.what()));
    } catch (const std::bad_alloc&) {
        showError(tr("There is not enough memory for that."));
    }
}

bool Workbench::runTask(const QString& title, const std::function<void(const Progress&)>& work) {
    bool done = false;
    guarded([&] {
        runWithProgress(this, title, work);
        done = true;
    });
    return done;
}

void Workbench::finishTyping() {
    // A floating panel is a window of its own, whose field keeps the focus when the viewport is given it.
    for (QWidget* focused : {QApplication::focusWidget(), focusWidget()}) {
        if (auto* field = qobject_cast<QLineEdit*>(focused); field && field->isModified()) {
            if (field->window() != this)
                field->clearFocus();
            viewport_->setFocus();
        }
    }
}

void Workbench::restoreLayout() {
    constexpr QSize roomy(1440, 900);
    resize(roomy.boundedTo(screen()->availableSize()));
    // On a laptop the title bar would push the status bar off the screen.
    if (screen()->availableSize().height() < roomy.height() + 60)
        setWindowState(Qt::WindowMaximized);
    int tabsWidth = 0; // In some languages the panels' names need more room than the panels.
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        if (dockWidgetArea(dock) == Qt::RightDockWidgetArea)
            tabsWidth += fontMetrics().horizontalAdvance(dock->windowTitle()) + 26;
    }
    const std::map<Qt::DockWidgetArea, int> sizes{{Qt::LeftDockWidgetArea, 260},
                                                  {Qt::RightDockWidgetArea, std::max(330, tabsWidth)},
                                                  {Qt::BottomDockWidgetArea, 220}};
    for (const auto& [area, dock] : firstPanels_) {
        dock->raise();
        if (sizes.contains(area))
            resizeDocks({dock}, {sizes.at(area)}, area == Qt::BottomDockWidgetArea ? Qt::Vertical : Qt::Horizontal);
    }
    firstLayout_ = saveState();
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/layout").toByteArray());
}

void Workbench::resetLayout() {
    restoreState(firstLayout_);
}

void Workbench::closeEvent(QCloseEvent* event) {
    finishTyping();
    viewport_->cancelGesture();
    if (confirmClose && !confirmClose()) {
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", saveState());
    event->accept();
}

} // namespace batten::app
