#include "app/terrain/terrain_feature.h"

#include "app/files/document_files.h"
#include "app/terrain/current_terrain.h"
#include "app/terrain/earthworks_form.h"
#include "app/terrain/heightmap_guess.h"
#include "app/terrain/terrain_edits.h"
#include "app/terrain/terrain_form.h"
#include "app/widgets/buttons.h"
#include "app/workbench/after_drag.h"
#include "app/workbench/task.h"
#include "io/assets/assets.h"
#include "viewport/stage/terrain_chunks.h"
#include "viewport/viewport.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>

namespace batten::app {
namespace {

class TerrainFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TerrainFeature)

public:
    TerrainFeature(PlaceEditing& editing, DocumentFiles& files)
        : QObject(&editing.workbench()), editing_(editing), workbench_(editing.workbench()),
          current_(CurrentTerrain::of(workbench_)), edits_(workbench_) {
        addPanel(addCommands());
        addEarthworkCommands();
        files.adoptTerrain = [this](const QString& file) { return adopt(file); };
        workbench_.viewport().options().stage.emplace_back([this](const PixelSize& size, Stage& stage) {
            if (const LiveTerrain::Result& result = current_.live().result();
                result.carving.field && current_.isVisible())
                chunks_.addTo(stage, *result.carving.field, result.colours, size);
        });
        connect(&editing, &PlaceEditing::refreshed, this, &TerrainFeature::showPanelContents);
        connect(&workbench_, &Workbench::refreshed, this, &TerrainFeature::followPresence);
        connect(&current_, &CurrentTerrain::changed, this, &TerrainFeature::followResult, Qt::QueuedConnection);
    }

private:
    Document& document() const { return workbench_.document(); }
    const std::optional<Terrain>& terrain() const { return document().scene().settings.terrain; }

    TerrainActions addCommands() {
        const auto addAdder = [this](const Command& command, const QString& shortName, void (TerrainEdits::*run)()) {
            QAction* action = workbench_.addCommand(
                command, [this, run] { (edits_.*run)(); }, [this] { return !document().scene().settings.flat; });
            action->setIconText(shortName);
            workbench_.menus().add(Menu::Add, 78, action);
            return action;
        };
        QMenu* menu = workbench_.menus().addSubmenu(Menu::Edit, 40, tr("Terrai&n"));
        const auto add = [&](const Command& command, const QString& shortName, std::function<void()> run,
                             const std::function<bool(const Terrain&)>& applies = {}) {
            QAction* action = workbench_.addCommand(
                command, std::move(run), [this, applies] { return terrain() && (!applies || applies(*terrain())); });
            action->setIconText(shortName);
            menu->addAction(action);
            return action;
        };
        return {.addHills = addAdder({"add.terrain", tr("&Terrain"), "terrain", {}, tr("Add hills to draw on.")},
                                     tr("Hills"), &TerrainEdits::addHills),
                .otherHills = add(
                    {"terrain.otherHills", tr("&Other Hills"), {}, {}, tr("Make the hills again from the next seed.")},
                    {}, [this] { edits_.addHills(); }, [](const Terrain& own) { return own.hills.has_value(); }),
                .chooseHeightmap = addAdder({"add.heightmap",
                                             tr("Terrain from a Hei&ghtmap…"),
                                             "open",
                                             {},
                                             tr("Use a PNG, raw, EXR or ASCII grid file as the terrain.")},
                                            tr("Heightmap…"), &TerrainEdits::chooseHeightmap),
                .chooseColours = add({"terrain.chooseColours",
                                      tr("Choose a &Colour Image…"),
                                      "open",
                                      {},
                                      tr("Lay a picture over the whole terrain.")},
                                     {}, [this] { edits_.chooseColours(); }),
                .clearColours = add(
                    {"terrain.clearColours",
                     tr("&Drop the Colour Image"),
                     "close",
                     {},
                     tr("Colour the terrain by its slope.")},
                    {}, [this] { edits_.setColours({}); }, [](const Terrain& own) { return !own.colorImage.empty(); }),
                .toggleShown = add({"terrain.hide",
                                    tr("&Hide or Show Terrain"),
                                    "eye",
                                    {},
                                    tr("Points do not land on a hidden terrain. It is still exported.")},
                                   {},
                                   [this] {
                                       edits_.change(terrain()->visible ? tr("Hide Terrain") : tr("Show Terrain"),
                                                     [](Terrain& own) { own.visible = !own.visible; });
                                   }),
                .frame =
                    add(onlyLooking({"terrain.frame", tr("&Frame Terrain"), "frame", {}, tr("Fill the view with it.")}),
                        tr("Frame", "a button that fills the view"), [this] { edits_.frame(); }),
                .remove = add({"terrain.remove", tr("&Remove Terrain"), "trash", {}, tr("Its file stays on the disk.")},
                              tr("Remove"), [this] { edits_.remove(); })};
    }

    void addEarthworkCommands() {
        workbench_.menus().add(
            Menu::Curve, 70,
            workbench_.addCommand(
                {"curve.earthworks",
                 tr("Earthworks On or Off"),
                 {},
                 {},
                 tr("Cuts and fills the terrain, so that the deck lies on it and no ground shows through.")},
                [this] { earthworks_->toggle(); }, [this] { return terrain() && document().activeSpline(); }));
    }

    void addPanel(const TerrainActions& actions) {
        const auto command = [this](const char* name) { return workbench_.findChild<QAction*>(name); };
        invitation_ = new Form;
        invitation_->addNote(tr("There is no terrain yet. Add one, or drop a heightmap on the window."))->setMargin(4);
        invitation_->addWide(rowOfButtons({buttonFor(actions.addHills), buttonFor(actions.chooseHeightmap)}));
        earthworks_ = new EarthworksForm(editing_, {command("curve.fitToGround"), command("curve.findBridges")});
        form_ = new TerrainForm(workbench_, actions, command("file.exportTerrain"));

        auto* panel = new QWidget;
        auto* column = new QVBoxLayout(panel);
        column->setContentsMargins({});
        column->setSpacing(0);
        for (QWidget* part : std::array<QWidget*, 3>{invitation_, earthworks_, form_})
            column->addWidget(part);
        column->addStretch(1);
        dock_ = workbench_.addPanel("terrain", tr("Terrain"), scrolling(panel), Qt::RightDockWidgetArea, false);
        connect(dock_, &QDockWidget::visibilityChanged, this, [this](bool onShow) {
            onShow_ = onShow;
            showPanelContents();
        });
    }

    void showPanelContents() {
        const SceneSpline* spline = terrain() ? document().activeSpline() : nullptr;
        editing_.showEarthworkRanges(onShow_ && spline && spline->earthworks);
        if (!onShow_)
            return;
        invitation_->setVisible(!terrain());
        earthworks_->setVisible(spline);
        form_->setVisible(terrain().has_value());
        if (spline)
            earthworks_->showSpline(*spline);
        if (terrain())
            form_->showTerrain(*terrain());
    }

    /// The panel comes and goes with the terrain, and is otherwise left as the user has it.
    void followPresence() {
        const bool present = terrain().has_value();
        if (std::exchange(wasPresent_, present) == present)
            return;
        const bool leavesTheFront = onShow_ && !present;
        dock_->setVisible(present);
        // Otherwise whichever tab is next to it would come up.
        if (auto* inspector = workbench_.findChild<QDockWidget*>("inspector"); inspector && leavesTheFront)
            inspector->raise();
        chunks_ = {};
    }

    /// The lit preview reads the same stage, but could not keep up with a drag.
    void followResult() {
        workbench_.viewport().update();
        if (afterDrag_.postpones(document()))
            showPanelContents();
        else
            Q_EMIT workbench_.refreshed();
    }

    /// A heightmap that is opened or dropped on the window joins the current document, and so do its colours.
    bool adopt(const QString& file) {
        if (document().scene().settings.flat && io::textureExtensions().contains(QFileInfo(file).suffix().toLower()))
            return false;
        try {
            bool isLand = false;
            runWithProgress(&workbench_, tr("Reading %1").arg(QFileInfo(file).fileName()),
                            [&](const Progress& progress) {
                                isLand = mayBeHeightmap(file);
                                report(progress, 1);
                            });
            if (isLand) {
                if (document().scene().settings.flat)
                    throw Error(tr("A 2D document has no terrain. Start a new document first.").toStdString());
                return edits_.addHeightmap(file, true);
            }
            if (!edits_.suitsAsColours(file))
                return false;
            edits_.setColours(file);
            workbench_.inform(
                tr("%1 now colours the terrain. For a flat picture instead, undo, and use Add ▸ Reference "
                   "Image.")
                    .arg(QFileInfo(file).fileName()));
        } catch (const Cancelled&) {
            return true;
        } catch (const Error& error) {
            workbench_.showError(QString::fromUtf8(error.what()));
        }
        return true;
    }

    PlaceEditing& editing_;
    Workbench& workbench_;
    CurrentTerrain& current_;
    TerrainEdits edits_;
    TerrainChunks chunks_;
    AfterDrag afterDrag_{[this] { followResult(); }};
    QDockWidget* dock_ = nullptr;
    Form* invitation_ = nullptr;
    EarthworksForm* earthworks_ = nullptr;
    TerrainForm* form_ = nullptr;
    bool onShow_ = false;
    std::optional<bool> wasPresent_;
};

} // namespace

void installTerrain(PlaceEditing& editing, DocumentFiles& files) {
    new TerrainFeature(editing, files);
}

} // namespace batten::app
