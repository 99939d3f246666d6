#include "app/workbench/workbench.h"

#include "app/widgets/banner.h"
#include "app/widgets/hint_line.h"
#include "app/widgets/icons.h"
#include "app/widgets/number_field.h"
#include "app/widgets/texts.h"
#include "app/workbench/drag_keys.h"
#include "app/workbench/focus_keys.h"
#include "app/workbench/panels.h"
#include "app/workbench/screen_fit.h"
#include "app/workbench/task.h"
#include "translations/length_unit.h"
#include "viewport/viewport.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace batten::app {
namespace {

/// Metres. Bends that are drawn across such a view are wide enough for the road presets.
const Box roomForARoad{Vec3(-45, 0, -45), Vec3(45, 0, 45)};

} // namespace

Command onlyLooking(Command command) {
    command.effect = Command::Effect::OnlyLooks;
    return command;
}

Workbench::Workbench()
    : tabs_(new Tabs), viewport_(new Viewport), banner_(new Banner(viewport_)), menus_(*this),
      panels_(new Panels(*this)) {
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tabs_);
    column->addWidget(viewport_, 1);
    setCentralWidget(centre);

    auto* hint = new HintLine;
    // It takes the room of the bar's own messages, which would be cut off in the middle of a letter.
    statusBar()->addPermanentWidget(hint, 1);
    connect(statusBar(), &QStatusBar::messageChanged, hint, &HintLine::setMessage);
    statusBar()->setSizeGripEnabled(false);
    connect(viewport_, &Viewport::hintChanged, hint, &HintLine::setHint);
    connect(viewport_, &Viewport::failed, this, &Workbench::showError, Qt::QueuedConnection);

    new FocusKeys(*this, *viewport_);
    new DragKeys(this);
    new ScreenFit(this);
    refresh_.setSingleShot(true);
    connect(&refresh_, &QTimer::timeout, this, &Workbench::refreshed);
    connect(this, &Workbench::refreshed, banner_, &Banner::review);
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
    Q_EMIT commandStarting(Command::Effect::BacksOut); // An open edit refers to its document.
    viewport_->cancelGesture();
    viewport_->setMainTool(nullptr);
    blockSignals(true);
    useLengthUnit(LengthUnit::Metres);
    hide();
    viewport_->releaseRenderer();
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
}

void Workbench::switchFrom(Tab* previous) {
    if (previous) {
        previous->panes = viewport_->panes();
        previous->document->disconnect(this);
    }
    Document& current = document();
    connect(&current, &Document::changed, this, [this](const Change& change) {
        if (change.kind == Change::Kind::SceneSettings)
            followLengthUnit();
        refresh_.start();
        Q_EMIT changed(change);
    });
    connect(&current, &Document::refused, this, &Workbench::showError);

    followLengthUnit();
    viewport_->setDocument(&current);
    viewport_->setPanes(tabs_->current().panes.value_or(Panes()));
    if (!tabs_->current().panes) {
        if (current.scene().settings.flat)
            viewport_->setView(View::Top);
        viewport_->frameAll();
        if (current.scene() == Scene())
            viewport_->frame(roomForARoad);
        viewport_->settle();
    }
    viewport_->setFocus();
    Q_EMIT documentSwitched();
    Q_EMIT refreshed();
}

void Workbench::followLengthUnit() {
    const LengthUnit unit = document().scene().settings.flat ? LengthUnit::Pixels : LengthUnit::Metres;
    if (unit == lengthUnitInUse())
        return;
    useLengthUnit(unit);
    for (NumberField* field : findChildren<NumberField*>())
        field->showValue(field->value());
    update();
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
    connect(action, &QAction::triggered, this,
            [this, effect = command.effect, name = command.name] { Q_EMIT commandStarting(effect, name); });
    return action;
}

QAction* Workbench::addCommand(const Command& command, std::function<void()> run, std::function<bool()> enabled) {
    QAction* action = makeAction(command);
    if (enabled) {
        action->setEnabled(enabled());
        connect(this, &Workbench::refreshed, action, [action, enabled] { action->setEnabled(enabled()); });
    }
    connect(action, &QAction::triggered, this, [this, action, run = std::move(run), enabled = std::move(enabled)] {
        finishTyping();
        viewport_->cancelGesture();
        if (!enabled || enabled())
            guarded(action->objectName(), run);
    });
    return action;
}

QAction* Workbench::addToggle(const Command& command, bool on, std::function<void(bool)> set) {
    QAction* action = makeAction(command);
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::triggered, this, [this, action, set = std::move(set)](bool checked) {
        finishTyping();
        viewport_->cancelGesture();
        guarded(action->objectName(), [&] { set(checked); });
    });
    return action;
}

QDockWidget* Workbench::addPanel(const QString& name, const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                                 bool shownAtFirst) {
    QDockWidget* dock = panels_->add(name, title, panel, area, shownAtFirst);
    menus_.add(Menu::Window, 10, &toggleOf(*dock));
    return dock;
}

void Workbench::addUnderViewport(QWidget* strip) {
    centralWidget()->layout()->addWidget(strip);
}

QAction& Workbench::toggleOf(const QDockWidget& panel) const {
    return panels_->toggleOf(panel);
}

void showPanel(QWidget& dock) {
    dock.show();
    dock.raise();
}

void Workbench::inform(const QString& note) {
    informWhile(note, [steps = QPointer(&document().undoStack()), step = document().undoStack().index()] {
        return steps && steps->index() >= step;
    });
}

void Workbench::informWhile(const QString& note, std::function<bool()> stillTrue) {
    banner_->post(note, Banner::Kind::Note, std::move(stillTrue));
}

void Workbench::inform(const std::vector<std::string>& notes) {
    // Each lays the banner out again, and one for every spline would not be read.
    constexpr std::size_t most = 50;
    for (const std::string& note : std::span(notes).first(std::min(notes.size(), most)))
        inform(QString::fromStdString(note));
    if (notes.size() > most)
        inform(tr("More notes: %1").arg(notes.size() - most));
}

void Workbench::showError(const QString& message) {
    if (!attempt_.isEmpty())
        errorsOf_[attempt_] << message;
    banner_->post(message, Banner::Kind::Error);
}

void Workbench::showErrorWhile(const QString& message, std::function<bool()> stillTrue) {
    banner_->post(message, Banner::Kind::Error, std::move(stillTrue));
}

void Workbench::showLastingError(const QString& message) {
    banner_->post(message, Banner::Kind::Lasting);
}

void Workbench::withdraw(const QString& message) {
    banner_->withdraw(message);
}

void Workbench::withdrawErrorsOf(const QString& attempt) {
    for (const QString& message : errorsOf_.take(attempt))
        withdraw(message);
}

QString Workbench::messages() const {
    return banner_->text();
}

void Workbench::dismissMessages() {
    banner_->dismiss();
}

void Workbench::showMessagesOver(QWidget& widget) {
    banner_->floatOver(widget);
}

void Workbench::guarded(const QString& attempt, const std::function<void()>& work) {
    withdrawErrorsOf(attempt);
    const QScopedValueRollback running(attempt_, attempt);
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
    guarded(title, [&] {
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
    panels_->arrange();
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    panels_->restore();
}

void Workbench::resetLayout() {
    panels_->reset();
}

void Workbench::storeLayout() const {
    QSettings().setValue("window/geometry", saveGeometry());
    panels_->store();
}

void Workbench::closeEvent(QCloseEvent* event) {
    finishTyping();
    viewport_->cancelGesture();
    if (confirmClose && !confirmClose()) {
        event->ignore();
        return;
    }
    storeLayout();
    event->accept();
}

} // namespace batten::app
