#include "app/clipboard/clipboard_menu.h"

#include "app/clipboard/clipping_text.h"
#include "app/workbench/task.h"
#include "app/workbench/workbench.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStatusBar>

namespace batten::app {
namespace {

class ClipboardMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ClipboardMenu)

public:
    explicit ClipboardMenu(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {
        const auto withSpline = [this] { return workbench_.document().activeSpline() != nullptr; };
        add(
            {"edit.cut",
             tr("Cu&t"),
             {},
             {QKeySequence::Cut},
             tr("Move the selected points or splines to the clipboard.")},
            [this] {
                copy();
                clippings().cut();
            },
            [this] { return !workbench_.document().selection().empty(); });
        add(
            {"edit.copy",
             tr("&Copy"),
             {},
             {QKeySequence::Copy},
             tr("Copy the selection, or else the active spline, as text that any Batten window can paste.")},
            [this] {
                copy();
                say(tr("Copied."));
            },
            withSpline);
        add({"edit.paste",
             tr("&Paste"),
             {},
             {QKeySequence::Paste},
             tr("Points go in beside a lone selected point, and otherwise make a new spline.")},
            [this] {
                Clipping clipping;
                const std::string text = QGuiApplication::clipboard()->text().toStdString();
                const SceneSettings into = workbench_.document().scene().settings;
                runWithProgress(&workbench_, tr("Working…"),
                                [&](const Progress&) { clipping = clippingFrom(text, into); });
                const bool ofParts = clipping.ofParts;
                clippings().paste(std::move(clipping));
                say(ofParts ? tr("The parts were pasted.")
                            : tr("Pasted where it was copied from. Press G to move it, or F to see it."));
            });
        add(
            {"edit.duplicate",
             tr("D&uplicate"),
             "duplicate",
             {QKeySequence("Ctrl+D")},
             tr("Copy and paste the selection, and leave the clipboard alone.")},
            [this] {
                clippings().duplicate();
                say(tr("The copy lies on the original. Press G to move it."));
            },
            withSpline);
    }

private:
    void add(const Command& command, std::function<void()> run, std::function<bool()> enabled = {}) {
        QAction* action = workbench_.addCommand(command, std::move(run), std::move(enabled));
        workbench_.menus().add(Menu::Edit, 20, action);
        workbench_.menus().addToContextMenu(15, action);
    }

    Clippings clippings() const { return Clippings(workbench_.document()); }
    const SceneFolder& folder() const { return workbench_.document().scene().settings.folder; }
    void copy() const {
        QString text;
        Clipping clipping = clippings().selected();
        const SceneFolder from = folder();
        runWithProgress(&workbench_, tr("Working…"),
                        [&](const Progress&) { text = QString::fromStdString(textOf(std::move(clipping), from)); });
        QGuiApplication::clipboard()->setText(text);
    }
    void say(const QString& text) const { workbench_.statusBar()->showMessage(text, 4000); }

    Workbench& workbench_;
};

} // namespace

void installClipboard(Workbench& workbench) {
    new ClipboardMenu(workbench);
}

} // namespace batten::app
