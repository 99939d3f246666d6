#include "app/terrain/live_terrain.h"

#include "app/live/scene_feed.h"
#include "app/workbench/task.h"
#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/terrain/scene_terrain.h"
#include "model/live/live_scene.h"

namespace batten::app {
namespace {

LiveTerrain::Result terrainResultOf(const SceneSettings& settings, LiveScene& scene, bool exact,
                                    const Progress& progress) {
    const Terrain& terrain = settings.terrain.value();
    LiveTerrain::Result result;
    const auto attempt = [&](const QString& fault, const std::function<void()>& work) {
        try {
            work();
            return true;
        } catch (const Error& error) {
            result.faults << fault.arg(QString::fromUtf8(error.what()));
        } catch (const std::bad_alloc&) {
            result.faults << fault.arg(LiveTerrain::tr("there is not enough memory"));
        }
        return false;
    };
    const bool isRead = attempt(
        LiveTerrain::tr("The terrain cannot be shown. %1. Its settings are kept, and the Terrain panel can choose "
                        "another file."),
        [&] {
            result.carving.source = result.carving.field = io::loadTerrain(settings, progress);
            if (!terrain.hills)
                result.file = io::probeHeightmap(io::assetFile(settings.folder, terrain.path), terrain.columns,
                                                 terrain.geoOrigin);
            result.notes = io::terrainNotes(settings);
        });
    if (!isRead)
        return {.faults = result.faults};
    attempt(LiveTerrain::tr("The terrain is shown without its earthworks: %1."),
            [&] { result.carving = scene.carved(result.carving.source, exact, progress); });
    if (!terrain.colorImage.empty()) {
        attempt(LiveTerrain::tr("The terrain's colour image cannot be shown. %1."),
                [&] { result.colours = io::loadTexture(io::assetFile(settings.folder, terrain.colorImage)); });
    }
    return result;
}

} // namespace

LiveTerrain::LiveTerrain(Document& document)
    : QObject(&document), document_(document), feed_(SceneFeed::of(document)), watch_([this](const QString&) {
          ++filesRevision_;
          refresh();
      }) {}

LiveTerrain& LiveTerrain::of(Document& document) {
    auto* existing = document.findChild<LiveTerrain*>(QString(), Qt::FindDirectChildrenOnly);
    return existing ? *existing : *new LiveTerrain(document);
}

LiveTerrain::Inputs LiveTerrain::inputs() const {
    const Scene& scene = document_.scene();
    if (!scene.settings.terrain)
        return {};
    return {scene.settings.terrain, scene.settings.folder.path, filesRevision_, feed_.revision()};
}

void LiveTerrain::refresh() {
    const Inputs now = inputs();
    if (!now.terrain) {
        job_.abandon();
        if (now != resultIsFor_)
            take(now, {});
        return;
    }
    // Any other job is left to finish, so that even a slow carving follows a drag.
    if (now.terrain->path != underWay_.terrain.value_or(Terrain()).path || (wantsWhole_ && now != underWay_))
        job_.interrupt();
    job_.request();
}

void LiveTerrain::waitUntilCurrent(QWidget* parent) {
    refresh();
    if (isCurrent())
        return;
    const BackgroundJob::Work work = carving(true);
    BackgroundJob::Delivery deliver;
    runWithProgress(parent, tr("Reading the terrain"), [&](const Progress& progress) { deliver = work(progress); });
    job_.abandon();
    deliver();
    refresh();
}

BackgroundJob::Work LiveTerrain::nextCarving() {
    if (isCurrent() || !document_.scene().settings.terrain)
        return {};
    return carving(inputs() == resultIsFor_);
}

BackgroundJob::Work LiveTerrain::carving(bool exact) {
    underWay_ = inputs();
    wantsWhole_ = exact;
    const SceneSettings& settings = document_.scene().settings;
    QStringList files;
    for (const std::string& path : {settings.terrain->path, settings.terrain->colorImage}) {
        if (!path.empty())
            files << io::assetFile(settings.folder, path);
    }
    watch_.watch(files);
    return [this, settings, scene = feed_.scene(), exact,
            inputs = underWay_](const Progress& progress) -> BackgroundJob::Delivery {
        return [this, inputs, result = terrainResultOf(settings, *scene, exact, progress)] { take(inputs, result); };
    };
}

void LiveTerrain::take(const Inputs& inputs, Result result) {
    resultIsFor_ = inputs;
    result_ = std::move(result);
    Q_EMIT ready();
    if (result_.carving.isDraft && !afterDrag_.postpones(document_))
        job_.request();
}

} // namespace batten::app
