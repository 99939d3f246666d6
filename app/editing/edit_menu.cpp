#include "app/editing/edit_menu.h"

#include "app/widgets/texts.h"
#include "app/workbench/workbench.h"
#include "model/document/commands.h"
#include "model/document/place_edits.h"

#include <QAction>
#include <QMenu>

namespace batten::app {
namespace {

class EditMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(EditMenu)

public:
    explicit EditMenu(Workbench& workbench) : QObject(&workbench), workbench_(workbench), menus_(workbench.menus()) {
        addUndo();
        addStructure();
        addSelection();
        addTangents();
    }

    EditCommands offered;

private:
    Document& document() const { return workbench_.document(); }
    Commands commands() const { return Commands(document()); }
    std::function<bool()> withSpline() const {
        return [this] { return document().activeSpline() != nullptr; };
    }
    /// A key that did nothing without a word would seem broken.
    std::function<void()> onSelection(const std::function<void()>& run) const {
        return [this, run] {
            if (!document().selection().empty())
                return run();
            workbench_.informWhile(tr("Select some points, or a whole spline, first."),
                                   [this] { return document().selection().empty(); });
        };
    }
    /// The selected splines, or else the active one.
    std::vector<SplineId> splinesInHand() const {
        const Selection& selection = document().selection();
        return selection.splines.empty() ? std::vector{selection.active} : selection.splines;
    }

    void selectWholeSplines() const {
        const Selection& now = document().selection();
        document().select(now.empty() ? Selection::ofSpline(now.active)
                                      : Selection{.active = now.active, .splines = now.touchedSplines()});
    }

    void addUndo() {
        QAction* undo = workbench_.addCommand({"edit.undo", tr("&Undo"), "undo", {QKeySequence::Undo}},
                                              [this] { document().undoStack().undo(); });
        QAction* redo = workbench_.addCommand(
            {"edit.redo", tr("&Redo"), "redo", {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}},
            [this] { document().undoStack().redo(); });
        const auto relabel = [this, undo, redo] {
            const UndoStack& steps = document().undoStack();
            undo->setEnabled(steps.canUndo());
            redo->setEnabled(steps.canRedo());
            undo->setText(steps.canUndo() ? tr("&Undo %1").arg(menuText(steps.undoText())) : tr("&Undo"));
            redo->setText(steps.canRedo() ? tr("&Redo %1").arg(menuText(steps.redoText())) : tr("&Redo"));
        };
        const auto follow = [this, undo, relabel] {
            disconnect(followingSteps_);
            followingSteps_ = connect(&document().undoStack(), &UndoStack::indexChanged, undo, relabel);
            relabel();
        };
        connect(&workbench_, &Workbench::documentSwitched, undo, follow);
        follow();
        for (QAction* action : {undo, redo}) {
            menus_.add(Menu::Edit, 10, action);
            menus_.addToToolBar(20, action);
        }
    }

    void addStructure() {
        QAction* addPoint = offered.addPoint =
            workbench_.addCommand({"add.point",
                                   tr("&Point"),
                                   "plus",
                                   {Qt::Key_Plus, Qt::Key_Equal},
                                   tr("Add a point 4 m past the last one, or 64 px in 2D mode.")},
                                  [this] { commands().addPoint(); });
        QAction* remove = offered.deleteSelection = workbench_.addCommand(
            {"edit.delete",
             tr("&Delete"),
             "minus",
             {QKeySequence::Delete, Qt::Key_Minus, Qt::Key_Backspace},
             tr("Delete the selected points, splines, marker, key or range.")},
            [this] { commands().deleteSelection(); },
            [this] { return document().selection() != Selection::none(document().selection().active); });
        menus_.add(Menu::Add, 10, addPoint);
        offered.addSpline = workbench_.addCommand({"add.spline",
                                                   tr("Empty &Spline"),
                                                   "spline-add",
                                                   {QKeySequence("Ctrl+Shift+N")},
                                                   tr("Add a spline without points.")},
                                                  [this] { commands().addSpline(); });
        menus_.add(Menu::Add, 10, offered.addSpline);
        menus_.add(Menu::Edit, 30, remove);
        menus_.addToToolBar(50, addPoint);
        menus_.addToToolBar(50, remove);
        menus_.addToContextMenu(20, remove);

        offered.duplicateSpline = workbench_.addCommand(
            {"edit.duplicateSpline",
             tr("Duplicate Spline"),
             "duplicate",
             {},
             tr("Copy the spline, with all that is built on it.")},
            [this] { commands().duplicateSplines(splinesInHand()); }, withSpline());
        offered.deleteSpline = workbench_.addCommand(
            {"edit.deleteSpline", tr("Delete Spline"), "trash"}, [this] { commands().deleteSplines(splinesInHand()); },
            withSpline());
        menus_.add(Menu::Edit, 35, offered.duplicateSpline);
        menus_.add(Menu::Edit, 35, offered.deleteSpline);

        QAction* closed =
            workbench_.addToggle({"curve.closed",
                                  tr("&Closed Loop"),
                                  "loop",
                                  {Qt::Key_C},
                                  tr("Join the last point to the first. A loop needs three points.")},
                                 false, [this](bool on) { commands().setClosed(document().selection().active, on); });
        connect(&workbench_, &Workbench::refreshed, closed, [this, closed] {
            const Spline* spline = document().activeSpline();
            closed->setEnabled(spline && spline->points.size() >= fewestLoopPoints);
            closed->setChecked(spline && spline->isLoop());
        });
        menus_.add(Menu::Curve, 10, closed);
        menus_.addToToolBar(50, closed);
    }

    void addSelection() {
        menus_.add(Menu::Edit, 50,
                   workbench_.addCommand(
                       {"select.all",
                        tr("Select &All Points"),
                        {},
                        {QKeySequence::SelectAll},
                        tr("Select the spline's points, and a second time those of every spline.")},
                       [this] { commands().selectAll(); }, withSpline()));
        menus_.add(Menu::Edit, 50,
                   workbench_.addCommand(
                       {"select.spline", tr("Select Whole Spline"), {}, {Qt::Key_L}}, [this] { selectWholeSplines(); },
                       withSpline()));
        menus_.add(Menu::Edit, 50,
                   workbench_.addCommand(
                       {"select.next", tr("Select Next Point"), {}, {Qt::Key_BracketRight}},
                       [this] { stepSelection(true); }, withSpline()));
        menus_.add(Menu::Edit, 50,
                   workbench_.addCommand(
                       {"select.previous", tr("Select Previous Point"), {}, {Qt::Key_BracketLeft}},
                       [this] { stepSelection(false); }, withSpline()));
        menus_.add(
            Menu::Edit, 50,
            workbench_.addCommand(
                {"select.none", tr("Select &Nothing"), {}, {Qt::Key_Escape}, {}, Command::Effect::BacksOut}, [this] {
                    workbench_.dismissMessages();
                    document().select(Selection::none(document().selection().active));
                }));
    }

    void stepSelection(bool forwards) {
        const SceneSpline& spline = *document().activeSpline();
        if (const std::optional<PlaceRef> place = document().selection().place) {
            document().select(Selection::ofPlace(spline.id, placeBeside(spline, *place, forwards)));
            return;
        }
        const std::vector<std::size_t> selected = document().selection().indicesIn(spline.id);
        if (spline.points.empty())
            return;
        const std::size_t index = forwards ? (selected.empty() ? 0 : spline.next(selected.back()))
                                           : spline.previous(selected.empty() ? 0 : selected.front());
        document().select(Selection::ofPoint({spline.id, index}));
    }

    void addTangents() {
        QMenu* modes = menus_.addSubmenu(Menu::Curve, 10, tr("Point &Mode"));
        const std::array<Command, 3> modeCommands{
            {{"point.auto", tr("&Auto"), {}, {Qt::Key_A}, tr("A smooth curve through the point.")},
             {"point.linear", tr("&Linear"), {}, {Qt::Key_V}, tr("A corner, with straight segments on both sides.")},
             {"point.user", tr("&User"), {}, {Qt::Key_U}, tr("Handles that stay as you set them.")}}};
        QMenu* links = menus_.addSubmenu(Menu::Curve, 10, tr("&Handles"));
        const std::array<Command, 3> linkCommands{
            {{"handles.broken", tr("&Broken"), {}, {}, tr("Each handle moves by itself.")},
             {"handles.aligned", tr("&Aligned"), {}, {}, tr("The handles stay in line.")},
             {"handles.mirrored", tr("&Mirrored"), {}, {}, tr("The handles stay in line and equally long.")}}};
        for (std::size_t i = 0; i < 3; ++i) {
            modes->addAction(workbench_.addCommand(
                modeCommands[i], onSelection([this, i] { commands().setPointMode(PointMode(i)); }), withSpline()));
            links->addAction(workbench_.addCommand(
                linkCommands[i], onSelection([this, i] { commands().setHandleLink(HandleLink(i)); }), withSpline()));
        }
        QAction* reset = workbench_.addCommand(
            {"curve.resetTangents",
             tr("&Reset Tangents"),
             "reset",
             {QKeySequence("Alt+R")},
             tr("Return User points to Auto: the selected ones, or else all of the spline's.")},
            [this] { commands().resetTangents(); }, withSpline());
        menus_.add(Menu::Curve, 10, reset);
        menus_.addToToolBar(50, reset);
        for (QAction* action : {modes->menuAction(), links->menuAction(), reset})
            menus_.addToContextMenu(10, action);
    }

    Workbench& workbench_;
    QMetaObject::Connection followingSteps_;
    Menus& menus_;
};

} // namespace

EditCommands installEditing(Workbench& workbench) {
    return (new EditMenu(workbench))->offered;
}

} // namespace batten::app
