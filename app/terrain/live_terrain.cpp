#include "app/terrain/live_terrain.h"

#include "app/workbench/task.h"
#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/terrain/scene_terrain.h"

#include <algorithm>

namespace batten::app {
namespace {

/// A fill may be a lake, or an island in one.
bool mayMoveEarth(const SceneSpline& spline) {
    return spline.earthworks ||
           std::ranges::any_of(spline.parts, [](const Part& part) { return std::holds_alternative<Fill>(part); });
}

LiveTerrain::Result terrainResultOf(const Scene& scene, const Progress& progress) {
    const Terrain& terrain = scene.settings.terrain.value();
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
            result.carving.source = result.carving.field = io::loadTerrain(scene.settings, progress);
            if (!terrain.hills)
                result.file = io::probeHeightmap(io::assetFile(scene.settings.folder, terrain.path), terrain.columns,
                                                 terrain.geoOrigin);
            result.notes = io::terrainNotes(scene.settings);
        });
    if (!isRead)
        return {.faults = result.faults};
    attempt(LiveTerrain::tr("The terrain is shown without its earthworks: %1."),
            [&] { result.carving = io::carvedTerrain(scene, progress); });
    if (!terrain.colorImage.empty()) {
        attempt(LiveTerrain::tr("The terrain's colour image cannot be shown. %1."),
                [&] { result.colours = io::loadTexture(io::assetFile(scene.settings.folder, terrain.colorImage)); });
    }
    return result;
}

} // namespace

LiveTerrain::LiveTerrain(Document& document)
    : QObject(&document), document_(document), watch_([this](const QString&) {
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
    Inputs now{scene.settings.terrain, scene.settings.folder.path, filesRevision_};
    for (const SceneSpline& spline : scene.splines) {
        if (mayMoveEarth(spline))
            now.splines.push_back(document_.revision(spline.id));
    }
    return now;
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
    if (now.terrain->path != underWay_.terrain.value_or(Terrain()).path)
        job_.interrupt();
    job_.request();
}

void LiveTerrain::waitUntilCurrent(QWidget* parent) {
    refresh();
    const BackgroundJob::Work work = nextCarving();
    if (!work)
        return;
    BackgroundJob::Delivery deliver;
    runWithProgress(parent, tr("Reading the terrain"), [&](const Progress& progress) { deliver = work(progress); });
    job_.abandon();
    deliver();
    refresh();
}

BackgroundJob::Work LiveTerrain::nextCarving() {
    if (isCurrent() || !document_.scene().settings.terrain)
        return {};
    underWay_ = inputs();
    Scene scene{document_.scene().settings};
    std::ranges::copy_if(document_.scene().splines, std::back_inserter(scene.splines), mayMoveEarth);

    QStringList files;
    for (const std::string& path : {scene.settings.terrain->path, scene.settings.terrain->colorImage}) {
        if (!path.empty())
            files << io::assetFile(scene.settings.folder, path);
    }
    watch_.watch(files);
    return [this, scene = std::move(scene), inputs = underWay_](const Progress& progress) -> BackgroundJob::Delivery {
        return [this, inputs, result = terrainResultOf(scene, progress)] { take(inputs, result); };
    };
}

void LiveTerrain::take(const Inputs& inputs, Result result) {
    resultIsFor_ = inputs;
    result_ = std::move(result);
    Q_EMIT ready();
}

} // namespace batten::app
