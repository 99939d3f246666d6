#include "app/editing/tool_menu.h"

#include "app/editing/tool_options.h"
#include "app/widgets/view_note.h"
#include "app/workbench/workbench.h"
#include "viewport/tools/drawing_tools.h"
#include "viewport/tools/select_tool.h"
#include "viewport/tools/transform_gesture.h"
#include "viewport/viewport.h"

#include <QActionGroup>
#include <QKeyEvent>

namespace batten::app {
namespace {

class ToolMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ToolMenu)

public:
    explicit ToolMenu(Workbench& workbench)
        : QObject(&workbench), workbench_(workbench), viewport_(workbench.viewport()) {
        QAction* move = addGizmo(
            {"tool.move", tr("&Move"), "move", {Qt::Key_W}, tr("Select, and move with the gizmo.")}, GizmoMode::Move);
        addGizmo({"tool.rotate", tr("&Rotate"), "rotate", {Qt::Key_E}, tr("Select, and rotate with the gizmo.")},
                 GizmoMode::Rotate);
        addGizmo({"tool.scale", tr("&Scale"), "scale", {Qt::Key_R}, tr("Select, and scale with the gizmo.")},
                 GizmoMode::Scale);
        addTool({"tool.pen",
                 tr("&Pen"),
                 "pen",
                 {Qt::Key_P},
                 tr("Click to place points, or drag for handles. Click the first point to close the loop.")},
                [this] { viewport_.setMainTool(&pen_); });
        addTool({"tool.freehand",
                 tr("&Freehand"),
                 "freehand",
                 {Qt::Key_D},
                 tr("Draw a stroke, which becomes a spline with few points.")},
                [this] { viewport_.setMainTool(&freehand_); });
        move->trigger();
        // Queued, since the pen's last gesture is still running when it reports.
        pen_.finished = [move] { QMetaObject::invokeMethod(move, &QAction::trigger, Qt::QueuedConnection); };
        connect(&workbench, &Workbench::commandStarting, move, [this, move](Command::Effect effect) {
            if (effect == Command::Effect::BacksOut && viewport_.mainTool() != &select_)
                move->trigger();
        });

        workbench.menus().add(Menu::Tools, 20,
                              workbench.addCommand(
                                  {"tool.grab",
                                   tr("&Grab"),
                                   {},
                                   {Qt::Key_G},
                                   tr("Move, rotate or scale without holding a button. X, Y or Z locks an axis, and a "
                                      "number sets the amount.")},
                                  [this] { grab(); }, [this] { return pivotOf(viewport_.toolContext()).has_value(); }));
        addToolOptions(workbench);
        addAdvice();
        viewport_.installEventFilter(this);
    }

    QAction& usualTool() const { return *tools_.actions().front(); }

protected:
    /// Enter puts the pen down. With its last point still selected, taking it up again would carry that curve on.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != Qt::Key_Return && key != Qt::Key_Enter)
            return false;
        if (viewport_.inGesture() || (viewport_.mainTool() != &pen_ && viewport_.mainTool() != &freehand_))
            return false;
        usualTool().trigger();
        workbench_.document().select(Selection::none(workbench_.document().selection().active));
        return true;
    }

private:
    QAction* addTool(const Command& command, std::function<void()> choose) {
        QAction* action = workbench_.addToggle(command, false, [choose = std::move(choose)](bool) { choose(); });
        tools_.addAction(action);
        workbench_.menus().add(Menu::Tools, 10, action);
        workbench_.menus().addToToolBar(30, action);
        return action;
    }

    QAction* addGizmo(const Command& command, GizmoMode mode) {
        return addTool(command, [this, mode] {
            viewport_.toolSettings().mode = mode;
            viewport_.setMainTool(&select_);
        });
    }

    void grab() {
        const Pointer pointer = viewport_.pointer().value_or(Pointer{viewport_.camera().size() / 2.0});
        auto gesture = std::make_unique<TransformGesture>(viewport_.toolContext(), pointer,
                                                          viewport_.toolSettings().mode, Constraint{});
        gesture->startAtOnce();
        viewport_.startGesture(std::move(gesture));
    }

    void addAdvice() {
        auto* advice = new ViewNote(viewport_, "advice");
        advice->setAttribute(Qt::WA_TransparentForMouseEvents);
        connect(&workbench_, &Workbench::refreshed, advice, [this, advice] {
            const SceneSpline* spline = workbench_.document().activeSpline();
            if (!spline)
                advice->setText(tr("To start, press + for a point or P to draw."));
            else if (spline->points.size() < 2 && !spline->camera)
                advice->setText(tr("Press + for another point, or P to draw."));
            else
                advice->setText(spline->visible ? QString() : tr("Hidden: click its eye in the outliner."));
        });
    }

    Workbench& workbench_;
    Viewport& viewport_;
    QActionGroup tools_{this};
    SelectTool select_;
    PenTool pen_;
    FreehandTool freehand_;
};

} // namespace

QAction& installTools(Workbench& workbench) {
    return (new ToolMenu(workbench))->usualTool();
}

} // namespace batten::app
