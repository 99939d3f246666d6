#include "app/build/build_feature.h"

#include "app/build/build_panel.h"
#include "app/build/live_build.h"
#include "app/build/part_editor.h"
#include "app/build/preset_gallery.h"
#include "app/build/preset_hint.h"
#include "app/build/profile_sources.h"
#include "app/build/range_bar.h"
#include "app/workbench/workbench.h"
#include "viewport/viewport.h"

#include <QDockWidget>
#include <QMenu>

namespace batten::app {
namespace {

/// Shows the current document's meshes in the viewport.
class MeshDisplay : public QObject {
    Q_DECLARE_TR_FUNCTIONS(MeshDisplay)

public:
    explicit MeshDisplay(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {
        workbench.viewport().options().stage.emplace_back([this](const PixelSize&, Stage& stage) {
            if (!hidden_)
                build().addTo(stage);
        });
        connect(&workbench, &Workbench::documentSwitched, this, &MeshDisplay::listen);
        connect(&workbench, &Workbench::refreshed, this, &MeshDisplay::rebuild);
        listen();
        const Command hide{
            "meshes.hidden", tr("Hide &Meshes"), "eye-off", {Qt::ALT | Qt::Key_4}, tr("Show the curves alone.")};
        workbench.menus().add(Menu::View, 30, workbench.addToggle(onlyLooking(hide), false, [this](bool hidden) {
            hidden_ = hidden;
            Q_EMIT workbench_.refreshed();
            workbench_.viewport().update();
        }));
    }

private:
    LiveBuild& build() const { return LiveBuild::of(workbench_.document()); }

    void rebuild() const {
        if (!hidden_)
            build().refresh();
    }

    void listen() {
        if (const QPointer<LiveBuild> former = std::exchange(heard_, &build()); former && former != heard_)
            former->rest();
        listener_ = std::make_unique<QObject>();
        connect(&build(), &LiveBuild::ready, listener_.get(), [this] { workbench_.viewport().update(); });
        connect(&build(), &LiveBuild::outdated, listener_.get(), [this] { Q_EMIT workbench_.refreshed(); });
        connect(&build(), &LiveBuild::faultFound, listener_.get(),
                [this](const QString& message, const std::function<bool()>& stillTrue) {
                    workbench_.informWhile(message, stillTrue);
                });
    }

    Workbench& workbench_;
    bool hidden_ = false;
    QPointer<LiveBuild> heard_;
    std::unique_ptr<QObject> listener_; ///< Replacing it ends the connections to another document's build.
};

/// What the panel's buttons do, for the menus. Each command first brings the panel to the front.
class BuildCommands {
    Q_DECLARE_TR_FUNCTIONS(BuildCommands)

public:
    BuildCommands(Workbench& workbench, QDockWidget& dock, BuildPanel& panel)
        : workbench_(workbench), dock_(dock), panel_(panel) {}

    void fillAddMenu() const {
        QMenu* menu = workbench_.menus().addSubmenu(Menu::Add, 70, tr("Along the Sp&line"));
        BuildPanel* panel = &panel_;
        const auto always = [](const Parts&) { return true; };
        const std::vector<Preset> presets = builtInPresets();
        for (const std::size_t index : presetsInGalleryOrder()) {
            const Preset& preset = presets[index];
            add(
                menu,
                {.name = "build.preset" + QString::number(index + 1),
                 .text = QString::fromStdString(preset.name),
                 .tip = tr("Build this preset along the active spline.")},
                [panel, preset] { panel->presets().applyToWhole(preset); }, always);
        }
        menu->addSeparator();
        add(
            menu,
            {.name = "build.extrusion",
             .text = tr("&Extrusion"),
             .tip = tr("Sweep a profile along the active spline.")},
            [panel] { panel->addExtrusion(); }, always);
        add(
            menu,
            {.name = "build.boxes", .text = tr("&Boxes"), .tip = tr("Place copies of a box along the active spline.")},
            [panel] { panel->addBoxes(); }, always);
        add(
            menu,
            {.name = "build.model",
             .text = tr("&Model…"),
             .tip = tr("Place copies of a model along the active spline.")},
            [panel] { panel->addModel(); }, always);
        add(
            menu,
            {.name = "build.fill",
             .text = tr("&Fill"),
             .tip = tr("Cover the inside of the active spline, if it is closed.")},
            [panel] { panel->addFill(); }, always);
    }

    void fillPartMenu() const {
        QMenu* menu = workbench_.menus().addSubmenu(Menu::Edit, 70, tr("&Built Part"));
        BuildPanel* panel = &panel_;
        const auto anyPart = [](const Parts& all) { return !all.empty(); };
        add(
            menu,
            {.name = "build.paintRange",
             .text = RangeBar::tr("Paint Range"),
             .keys = {Qt::Key_B},
             .tip = RangeBar::tr("Drag along the curve to build the part only there.")},
            [panel] { panel->ranges().toggleBrush(RangeBrush::Paint); }, anyPart);
        add(
            menu,
            {.name = "build.eraseRange",
             .text = RangeBar::tr("Erase Range"),
             .keys = {QKeySequence("Shift+B")},
             .tip = RangeBar::tr("Drag along the curve to leave the part out there.")},
            [panel] { panel->ranges().toggleBrush(RangeBrush::Erase); }, anyPart);
        add(
            menu,
            {.name = "build.wholeSpline",
             .text = RangeBar::tr("Build Along the Whole Spline"),
             .tip = RangeBar::tr("Build the part along the whole spline again.")},
            [panel] { panel->ranges().coverWholeSpline(); }, anyPart);
        menu->addSeparator();
        add(
            menu,
            {.name = "build.duplicatePart",
             .text = tr("D&uplicate Part"),
             .tip = tr("Duplicate the parts chosen in the Build panel.")},
            [panel] { panel->duplicateChosen(); }, anyPart);
        add(
            menu,
            {.name = "build.deletePart",
             .text = tr("&Delete Part"),
             .tip = tr("Delete the parts chosen in the Build panel.")},
            [panel] { panel->removeChosen(); }, anyPart);
        add(
            menu,
            {.name = "build.copyParts",
             .text = tr("&Copy Parts"),
             .tip = tr("Copy the parts chosen in the Build panel, to paste on another spline.")},
            [panel] { panel->copyChosen(); }, anyPart);
        add(
            menu,
            {.name = "build.groupParts",
             .text = tr("&Group Parts"),
             .tip = tr("List the parts chosen in the Build panel as one row.")},
            [panel] { panel->groupChosen(); }, anyPart);
        add(
            menu,
            {.name = "build.ungroupParts",
             .text = tr("Ungroup Par&ts"),
             .tip = tr("Take the parts chosen in the Build panel out of their groups.")},
            [panel] { panel->ungroupChosen(); }, anyPart);
        add(
            menu,
            {.name = "build.savePreset",
             .text = tr("Save Parts as a &Preset…"),
             .tip = tr("Keep the active spline's parts, to put on others.")},
            [panel] { panel->presets().askToSave(); }, anyPart);
        menu->addSeparator();
        for (QAction* edit : panel->editor().profileCommands()) {
            const auto run = [panel, edit, &workbench = workbench_] {
                if (const auto part = panel->current();
                    !part || !std::holds_alternative<Extrusion>(workbench.document().activeSpline()->parts[*part]))
                    throw Error(tr("Choose an extrusion in the Build panel first.").toStdString());
                edit->trigger();
            };
            add(menu, {.name = edit->data().toString(), .text = edit->text(), .tip = edit->statusTip()}, run,
                [](const Parts& all) { return !all.empty() && std::holds_alternative<Extrusion>(all.front()); });
        }
    }

private:
    void add(QMenu* menu, const Command& command, const std::function<void()>& run,
             bool (*applies)(const Parts&)) const {
        const auto showAndRun = [&dock = dock_, &panel = panel_, run] {
            showPanel(dock);
            panel.setOnShow(true);
            run();
        };
        menu->addAction(workbench_.addCommand(command, showAndRun, [&workbench = workbench_, applies] {
            const SceneSpline* spline = workbench.document().activeSpline();
            return spline && applies(spline->parts);
        }));
    }

    Workbench& workbench_;
    QDockWidget& dock_;
    BuildPanel& panel_;
};

} // namespace

void installBuild(Workbench& workbench, PlaceEditing& places) {
    new MeshDisplay(workbench);
    auto* panel = new BuildPanel(workbench, places);
    QDockWidget* dock = workbench.addPanel("build", BuildPanel::tr("Build"), panel, Qt::RightDockWidgetArea);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &BuildPanel::setOnShow);
    addProfileSources(workbench, panel->editor().profileEditor(), [panel] { return panel->current(); });
    addPresetHint(workbench, *dock);
    const BuildCommands commands(workbench, *dock, *panel);
    commands.fillAddMenu();
    commands.fillPartMenu();
}

} // namespace batten::app
