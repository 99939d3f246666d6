#include "io/assets/surroundings.h"

#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/terrain/scene_terrain.h"
#include "model/base/parallel.h"
#include "model/build/fill_shape.h"
#include "model/ground/decks.h"
#include "model/ground/lazy_ground.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace batten::io {
namespace {

/// Indexing a terrain takes far longer than building on it, so the last ones are kept.
Ground referenceGround(const SceneSettings& settings, const Progress& progress) {
    static std::mutex mutex;
    static std::map<std::shared_ptr<const Model>, std::shared_ptr<const MeshIndex>> kept;
    const std::scoped_lock lock(mutex);
    decltype(kept) used;
    Ground ground;
    for (const Reference& reference : settings.references) {
        if (reference.kind != Reference::Kind::Mesh)
            continue;
        const std::shared_ptr<const Model> model = loadModel(assetFile(settings.folder, reference.path), progress);
        std::shared_ptr<const MeshIndex>& index = kept[model];
        index = index ? index : std::make_shared<const MeshIndex>(model);
        ground.add(used[model] = index, reference.transform);
    }
    kept = std::move(used);
    return ground;
}

} // namespace

Ground untouchedGround(const SceneSettings& settings, const Progress& progress) {
    Ground ground = referenceGround(settings, progress);
    ground.setTerrain(loadTerrain(settings, progress));
    return ground;
}

Assets assetsWithGround(const Scene& scene, const Progress& progress, const Paving* paved) {
    Assets assets = assetsOf(scene.settings, progress);
    assets.islands = islandsOf(scene.splines);
    const auto ground = std::make_shared<LazyGround>([&scene, paved, progress = onAnyThread(progress)] {
        const std::shared_ptr<const HeightField> carved = carvedTerrain(scene, keepAlive(progress), paved).field;
        Ground all = referenceGround(scene.settings, progress);
        all.setTerrain(carved);
        return all;
    });
    assets.groundNear = [ground](const Vec3& position) { return ground->get().heightNear(position); };
    if (!scene.settings.terrain &&
        std::ranges::count(scene.settings.references, Reference::Kind::Mesh, &Reference::kind) == 0)
        assets.groundNear = [](const Vec3&) { return std::optional(0.0); };
    const auto decks = std::make_shared<LazyGround>(
        [&scene, progress = onAnyThread(progress)] { return decksOf(scene.splines, progress); });
    assets.deckBelow = [decks](const Vec3& position) {
        const std::optional<Vec3> hit = decks->get().cast(position, -axisY);
        return hit ? std::optional(hit->y) : std::nullopt;
    };
    return assets;
}

} // namespace batten::io
