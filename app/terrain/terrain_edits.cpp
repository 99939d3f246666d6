#include "app/terrain/terrain_edits.h"

#include "app/files/file_dialogs.h"
#include "app/terrain/heightmap_dialog.h"
#include "app/terrain/live_terrain.h"
#include "app/widgets/texts.h"
#include "app/workbench/task.h"
#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/terrain/scene_terrain.h"
#include "io/terrain/terrain_export.h"
#include "model/document/earthwork_edits.h"
#include "model/document/junction_steps.h"
#include "model/document/transaction.h"
#include "model/ground/ground_heights.h"
#include "model/ground/map_heights.h"
#include "model/terrain/hills.h"
#include "viewport/viewport.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QImageReader>

#include <algorithm>
#include <bit>

namespace batten::app {

void TerrainEdits::addHills() {
    if (settings().terrain && settings().terrain->hills)
        change(tr("Other Hills"), [](Terrain& terrain) { ++terrain.hills->seed; });
    else
        add(tr("Add Terrain"), settings(), startingHills());
}

QString TerrainEdits::askForFile(const QString& title, const QString& kind, const QStringList& extensions,
                                 const std::string& former) {
    const QDir own = QFileInfo(io::assetFile(settings().folder, former)).dir();
    return QFileDialog::getOpenFileName(&workbench_, title, !former.empty() && own.exists() ? own.path() : lastFolder(),
                                        kind + " (*." + extensions.join(" *.") + ')');
}

void TerrainEdits::chooseHeightmap() {
    const QString file = askForFile(tr("Choose a Heightmap"), tr("Heightmaps"), io::heightmapExtensions(),
                                    settings().terrain.value_or(Terrain()).path);
    if (!file.isEmpty())
        addHeightmap(file, false);
}

bool TerrainEdits::addHeightmap(const QString& file, bool mayBePicture) {
    const HeightmapAnswer answer = askAboutHeightmap(workbench_, file, mayBePicture);
    if (answer.terrain)
        add(settings().terrain ? tr("Replace Terrain") : tr("Add Terrain"), settings(), *answer.terrain);
    return !answer.isPicture;
}

void TerrainEdits::replaceReference(std::size_t index, const Ground& mesh, std::size_t triangles) {
    const QFileInfo source(io::assetFile(settings().folder, settings().references.at(index).path));
    const io::Format heightmap{.label = tr("Heightmaps").toStdString(), .extensions = {"exr"}};
    const auto chosen =
        askWhereToWrite(&workbench_, tr("Save the Mesh's Heights"),
                        source.dir().filePath(source.completeBaseName() + "_heights.exr"), {&heightmap});
    if (!chosen)
        return;
    // As fine as the mesh at least, and fine enough for a road to be cut into.
    const int size = 1 + std::clamp(int(std::bit_ceil(std::size_t(std::sqrt(double(triangles))))), 512, 4096);
    Terrain terrain;
    runWithProgress(&workbench_, tr("Making the terrain"), [&](const Progress& progress) {
        terrain = io::saveAsHeightmap(*heightsOf(mesh, size, progress), chosen->path);
    });
    terrain.path = io::assetPath(settings().folder, chosen->path);
    SceneSettings changed = settings();
    changed.references.erase(changed.references.begin() + std::ptrdiff_t(index));
    add(tr("Turn into Terrain"), std::move(changed), terrain);
}

void TerrainEdits::add(const QString& stepName, SceneSettings settings, const Terrain& terrain) {
    const bool isFirst = !std::exchange(settings.terrain, terrain);
    const auto landOfMap =
        terrain.geoOrigin && terrain.geoOrigin == settings.geoOrigin ? io::loadTerrain(settings) : nullptr;
    if (!settings.geoOrigin)
        settings.geoOrigin = terrain.geoOrigin;
    Transaction step(document(), stepName);
    step.apply(SetSceneSettings{std::move(settings)});
    std::size_t laid = 0;
    if (landOfMap)
        changeSplines(step, document(), [&](Scene& scene) { laid = layMapOnLand(scene.splines, *landOfMap); });
    bool hasRoads = false;
    for (const SceneSpline& spline : document().scene().splines) {
        if (const Curve& curve = document().curve(spline.id);
            isFirst && !spline.earthworks && restsOnGround(spline, curve)) {
            SplineContents contents = spline;
            contents.earthworks = earthworksFor(spline, curve);
            step.apply(SetContents{spline.id, std::move(contents)});
            hasRoads = true;
        }
    }
    step.commit();
    if (auto* panel = workbench_.findChild<QDockWidget*>("terrain"))
        showPanel(*panel);
    frame();
    if (laid > 0)
        workbench_.inform(asSentence(laidOnLandNote(laid)));
    if (laid == 0 && isFirst && !document().scene().settings.credits.empty() && !document().tiedSplines().empty())
        workbench_.inform(
            tr("To bring the streets to the land, select them all and choose Curve ▸ Lay on the Ground."));
    else if (hasRoads)
        workbench_.inform(
            tr("The ground now meets the roads. Curve ▸ Fit to the Ground makes a road follow the land."));
}

void TerrainEdits::chooseColours() {
    const Terrain& terrain = settings().terrain.value();
    const QString file = askForFile(tr("Choose a Colour Image"), tr("Images"), io::textureExtensions(),
                                    terrain.colorImage.empty() ? terrain.path : terrain.colorImage);
    if (!file.isEmpty())
        setColours(file);
}

void TerrainEdits::setColours(const QString& file) {
    const std::string path = file.isEmpty() ? std::string() : io::assetPath(settings().folder, file);
    change(tr("Set %1").arg(tr("Colours")), [&](Terrain& terrain) { terrain.colorImage = path; });
}

bool TerrainEdits::suitsAsColours(const QString& file) const {
    const auto& source = LiveTerrain::of(document()).result().carving.source;
    if (!source || !settings().terrain || !settings().terrain->colorImage.empty() ||
        !io::textureExtensions().contains(QFileInfo(file).suffix().toLower()))
        return false;
    const QSize pixels = QImageReader(file).size();
    const Vec2 extent = source->grid().extent();
    return !pixels.isEmpty() && std::abs(pixels.width() * extent.y / (pixels.height() * extent.x) - 1) < 0.02;
}

void TerrainEdits::change(const QString& stepName, const std::function<void(Terrain&)>& edit) {
    Transaction step(document(), stepName);
    step.modifySettings([&](SceneSettings& changed) { edit(changed.terrain.value()); });
    step.commit();
}

void TerrainEdits::remove() {
    Transaction step(document(), tr("Remove Terrain"));
    step.modifySettings([](SceneSettings& changed) { changed.terrain.reset(); });
    step.commit();
}

void TerrainEdits::frame() {
    LiveTerrain& live = LiveTerrain::of(document());
    live.waitUntilCurrent(&workbench_);
    if (const auto& source = live.result().carving.source)
        workbench_.viewport().frame(source->bounds());
}

} // namespace batten::app
