#pragma once

#include "app/workbench/menus.h"
#include "app/workbench/tabs.h"
#include "model/base/error.h"
#include "model/base/progress.h"

#include <QMainWindow>
#include <QTimer>

namespace batten {
class Viewport;
}

namespace batten::app {

class Banner;
class Panels;

struct Command {
    QString name; ///< The action's object name, such as "file.save". It never changes.
    QString text;
    QString icon; ///< In resources/icons, without the extension.
    QList<QKeySequence> keys;
    QString tip; ///< A sentence for the tooltip and the status bar.

    /// What it means for an edit that is still open, such as an operation's preview.
    enum class Effect : std::uint8_t { MovesOn, OnlyLooks, BacksOut };
    Effect effect = Effect::MovesOn;
};

/// Marks a command that changes only what is seen.
Command onlyLooking(Command command);

/// The main window: one viewport under a row of tabs, and the places where features put their commands and panels.
/// It knows no feature. There is always a current document.
class Workbench : public QMainWindow {
    Q_OBJECT

public:
    Workbench();
    ~Workbench() override;

    Document& document() const { return *tabs_->current().document; }
    Tabs& tabs() const { return *tabs_; }
    Viewport& viewport() const { return *viewport_; }
    Menus& menus() { return menus_; }

    /// An action whose keys work throughout the window; put it in a menu too. An Error from `run` is shown.
    /// `enabled` is asked again at each `refreshed`, and before running.
    QAction* addCommand(const Command& command, std::function<void()> run, std::function<bool()> enabled = {});
    QAction* addToggle(const Command& command, bool on, std::function<void(bool)> set);
    /// Lists it in the Window menu, as the action "window.NAME". Panels on the right share tabs, as do those at the
    /// bottom.
    QDockWidget* addPanel(const QString& name, const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                          bool shownAtFirst = true);

    /// A strip across the foot of the viewport.
    void addUnderViewport(QWidget* strip);

    /// The action in the Window menu that opens and closes a panel.
    QAction& toggleOf(const QDockWidget& panel) const;

    /// Plain text, over the viewport. A note goes away by itself, or with an undo of what it is about. An error stays
    /// until the command or task that it came from is tried again.
    void inform(const QString& note);
    void inform(const std::vector<std::string>& notes);
    void showError(const QString& message);
    /// These also go once `stillTrue` says no.
    void informWhile(const QString& note, std::function<bool()> stillTrue);
    void showErrorWhile(const QString& message, std::function<bool()> stillTrue);
    /// Later messages leave this one on show.
    void showLastingError(const QString& message);
    /// For a message that has ceased to be true.
    void withdraw(const QString& message);
    /// By the name of a command, or the title of a task.
    void withdrawErrorsOf(const QString& attempt);
    /// What is on show of those.
    QString messages() const;
    void dismissMessages();
    /// For a page that covers the viewport, and for the viewport once that has gone.
    void showMessagesOver(QWidget& widget);

    /// Runs `work` on another thread and waits, with a progress dialog if it takes long. Meanwhile the user cannot
    /// edit, so `work` may read a scene, though not `Document::curve`. Returns false if it was cancelled, or threw
    /// an Error, which is then shown.
    bool runTask(const QString& title, const std::function<void(const Progress&)>& work);

    /// Takes any value that is half typed into a field.
    void finishTyping();

    /// Call once every feature has added its panels.
    void restoreLayout();
    void resetLayout();
    void storeLayout() const;
    /// Asked before the window closes, which it does only on true.
    std::function<bool()> confirmClose;

Q_SIGNALS:
    /// Another tab is current.
    void documentSwitched();
    /// From the current document, at once.
    void changed(const batten::Change& change);
    /// Once after any number of those two, when control returns to the event loop: the time to update a panel.
    void refreshed();
    /// A command or toggle is about to run: the time to end an edit that is still open.
    void commandStarting(batten::app::Command::Effect effect, const QString& name = {});
    /// Features set their texts once, so whoever owns this window answers by building another.
    void languageChosen();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void switchFrom(Tab* previous);
    QAction* makeAction(const Command& command);
    void guarded(const QString& attempt, const std::function<void()>& work);
    void followLengthUnit();

    Tabs* tabs_;
    Viewport* viewport_;
    Banner* banner_;
    Menus menus_;
    QTimer refresh_;
    Panels* panels_;
    QString attempt_; ///< What is running, if anything.
    QHash<QString, QStringList> errorsOf_;
};

/// Opens a panel, in front of those that share its place.
void showPanel(QWidget& dock);

} // namespace batten::app
