#include "app/view/view_menu.h"

#include "app/view/shading_menu.h"
#include "app/view/window_menus.h"
#include "app/workbench/workbench.h"
#include "viewport/tools/picking.h"
#include "viewport/viewport.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QSignalBlocker>

namespace batten::app {
namespace {

class ViewMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ViewMenu)

public:
    explicit ViewMenu(Workbench& workbench)
        : QObject(&workbench), workbench_(workbench), viewport_(workbench.viewport()), menus_(workbench.menus()) {
        addFraming();
        addViews();
        addSplit({"view.two", tr("T&wo Views"), {}, {Qt::Key_2}, tr("Show the view from the top beside this one.")}, 2);
        menus_.addToToolBar(60, addSplit({"view.four",
                                          tr("Fo&ur Views"),
                                          "split-four",
                                          {Qt::Key_4},
                                          tr("Add views from the top, front and right, which pan and zoom together.")},
                                         4));
        addShadingMenu(workbench);
        addOverlays();
        addOption({"view.names", tr("&Names"), {}, {}, tr("Write each spline's name beside it.")},
                  viewport_.options().names);
        addOption({"view.indices", tr("&Indices"), "indices", {Qt::Key_I}, tr("Number the active spline's points.")},
                  viewport_.options().indices);
        addOption({"view.grid", tr("&Grid"), {}, {}, tr("Show the grid and the axes.")}, viewport_.options().grid);
        addWindowMenus(workbench);
        connect(&viewport_, &Viewport::menuRequested, this, &ViewMenu::showContextMenu);
    }

    QAction* frameSelection = nullptr;

private:
    void addOverlays() {
        QAction* action =
            addSwitch({"view.overlays",
                       tr("&Overlays"),
                       "overlays",
                       {Qt::Key_H},
                       tr("Show curves, points, names and the grid. Turn it off to see only the result.")},
                      viewport_.options().overlays);
        menus_.addToToolBar(70, action);
        // Curves that have just arrived may be all that there is to see.
        const auto show = [this, action] {
            // To run the command would end the edit that is adding them.
            const QSignalBlocker blocker(action);
            action->setChecked(true);
            viewport_.options().overlays = true;
        };
        connect(&workbench_, &Workbench::documentSwitched, this, show);
        connect(&workbench_, &Workbench::changed, this, [this, show](const Change& change) {
            if (change.kind == Change::Kind::SplineList && !change.listed.empty() &&
                workbench_.document().find(change.listed.front()))
                show();
        });
    }

    void addFraming() {
        frameSelection =
            workbench_.addCommand(onlyLooking({"view.frame",
                                               tr("Frame &Selection"),
                                               "frame",
                                               {Qt::Key_F},
                                               tr("Fill the view with the selection, or with everything.")}),
                                  [this] { viewport_.frameSelection(); });
        menus_.add(Menu::View, 10, frameSelection);
        menus_.addToToolBar(60, frameSelection);
        menus_.addToContextMenu(90, frameSelection);
        menus_.add(Menu::View, 10,
                   workbench_.addCommand(onlyLooking({"view.frameAll", tr("Frame &All"), {}, {Qt::Key_Home}}),
                                         [this] { viewport_.frameAll(); }));
    }

    void addViews() {
        auto* group = new QActionGroup(this);
        const std::array<Command, 7> commands{
            {{"view.perspective", tr("&Perspective"), "view-perspective", {Qt::Key_5}},
             {"view.top", tr("&Top"), "view-top", {Qt::Key_7}, tr("Look straight down.")},
             {"view.front", tr("&Front"), "view-front", {Qt::Key_1}, tr("Look along −Z.")},
             {"view.side", tr("&Right"), "view-side", {Qt::Key_3}, tr("Look along −X.")},
             {"view.bottom", tr("&Bottom"), {}, {Qt::CTRL | Qt::Key_7}, tr("Look straight up.")},
             {"view.back", tr("Bac&k"), {}, {Qt::CTRL | Qt::Key_1}, tr("Look along +Z.")},
             {"view.left", tr("&Left"), {}, {Qt::CTRL | Qt::Key_3}, tr("Look along +X.")}}};
        for (std::size_t i = 0; i < commands.size(); ++i) {
            QAction* action = group->addAction(workbench_.addToggle(onlyLooking(commands[i]), i == 0,
                                                                    [this, i](bool) { viewport_.setView(View(i)); }));
            menus_.add(Menu::View, 20, action);
            if (!commands[i].icon.isEmpty())
                menus_.addToToolBar(60, action);
        }
        const auto check = [this, group] {
            group->actions().at(qsizetype(viewport_.camera().view()))->setChecked(true);
        };
        connect(&viewport_, &Viewport::cameraChanged, group, check);
        connect(&viewport_, &Viewport::activePaneChanged, group, check);
        connect(&workbench_, &Workbench::refreshed, group, [this, group] {
            group->setEnabled(!isFlat());
            if (!isFlat())
                return;
            viewport_.split(1);
            if (viewport_.camera().view() != View::Top)
                viewport_.setView(View::Top);
        });
    }

    bool isFlat() const { return workbench_.document().scene().settings.flat; }

    QAction* addSplit(const Command& command, std::size_t count) {
        QAction* action = workbench_.addToggle(onlyLooking(command), false,
                                               [this, count](bool on) { viewport_.split(on ? count : 1); });
        connect(&viewport_, &Viewport::cameraChanged, action,
                [this, action, count] { action->setChecked(viewport_.panes().count() == count); });
        connect(&workbench_, &Workbench::refreshed, action, [this, action] { action->setEnabled(!isFlat()); });
        menus_.add(Menu::View, 22, action);
        return action;
    }

    /// A switch that is kept for the next start.
    void addOption(const Command& command, bool& option) {
        const QString key = QString(command.name).replace('.', '/');
        option = QSettings().value(key, option).toBool();
        connect(addSwitch(command, option), &QAction::toggled, this, [key](bool on) { QSettings().setValue(key, on); });
    }

    QAction* addSwitch(const Command& command, bool& option) {
        QAction* action = workbench_.addToggle(onlyLooking(command), option, [this, &option](bool on) {
            option = on;
            viewport_.update();
        });
        menus_.add(Menu::View, 30, action);
        return action;
    }

    /// The menu is about whatever was clicked, unless that is part of the selection.
    void showContextMenu(const QPoint& globalPosition) {
        Document& document = workbench_.document();
        const Vec2 cursor = viewport_.pointer().value_or(Pointer{}).pixel;
        if (const auto point = pickPoint(document, viewport_.camera(), cursor)) {
            if (!document.selection().contains(point->point))
                document.select(Selection::ofPoint(point->point));
        } else if (const auto curve = pickCurve(document, viewport_.camera(), cursor)) {
            if (std::ranges::count(document.selection().touchedSplines(), curve->spline) == 0)
                document.select(Selection::ofSpline(curve->spline));
        }
        menus_.contextMenu()->popup(globalPosition);
    }

    Workbench& workbench_;
    Viewport& viewport_;
    Menus& menus_;
};

} // namespace

QAction& installView(Workbench& workbench) {
    return *(new ViewMenu(workbench))->frameSelection;
}

} // namespace batten::app
