#include "io/terrain/scene_terrain.h"

#include "io/assets/asset_paths.h"
#include "io/file_names.h"
#include "io/terrain/heightmap.h"
#include "model/terrain/hills.h"
#include "platform/file_system.h"

#include <mutex>

namespace batten::io {
namespace {

/// All that a terrain's values depend on.
struct TerrainOrigin {
    QString file;
    std::int64_t modified;
    std::uintmax_t bytes = 0;
    std::optional<int> columns;
    std::optional<GeoOrigin> geoOrigin;
    std::optional<Hills> hills;

    bool operator==(const TerrainOrigin&) const = default;
};

TerrainOrigin originOfTerrain(const SceneSettings& settings) {
    if (settings.terrain->hills)
        return {.hills = settings.terrain->hills};
    const QString file = assetFile(settings.folder, settings.terrain->path);
    std::error_code absent;
    return {file, platform::modificationTicks(nativePath(file)), std::filesystem::file_size(nativePath(file), absent),
            settings.terrain->columns, settings.terrain->geoOrigin};
}

/// The terrain that was used last.
struct KeptTerrain {
    std::mutex reading; ///< Guards the next three, and is held while a file is read, so that it is read once.
    TerrainOrigin origin;
    std::shared_ptr<const HeightField> asRead;
    std::shared_ptr<const HeightField> placed;
    std::mutex carved;
    Carving carving;

    Carving lastCarving() {
        const std::scoped_lock lock(carved);
        return carving;
    }
    void keep(const Carving& next) {
        const std::scoped_lock lock(carved);
        carving = next;
    }
};

KeptTerrain& keptTerrain() {
    static KeptTerrain kept;
    return kept;
}

} // namespace

std::shared_ptr<const HeightField> loadTerrain(const SceneSettings& settings, const Progress& progress) {
    if (!settings.terrain)
        return nullptr;
    const Terrain& terrain = *settings.terrain;
    const TerrainOrigin origin = originOfTerrain(settings);
    KeptTerrain& kept = keptTerrain();
    const std::scoped_lock lock(kept.reading);
    if (!kept.asRead || kept.origin != origin) {
        // Two of the largest would not fit.
        kept.asRead = kept.placed = nullptr;
        kept.keep({});
        kept.asRead = terrain.hills ? makeHills(*terrain.hills, progress)
                                    : readHeightmap(origin.file, terrain.columns, progress, terrain.geoOrigin);
        kept.origin = origin;
    }
    const HeightGrid& read = kept.asRead->grid();
    const HeightGrid grid{read.columns, read.rows, terrain.origin, terrain.cell, read.unit * terrain.height};
    if (!kept.placed || kept.placed->grid() != grid)
        kept.placed = std::make_shared<const HeightField>(grid, kept.asRead->tiles());
    return kept.placed;
}

Carving carvedTerrain(const Scene& scene, const Progress& progress, const Paving* paved) {
    const std::shared_ptr<const HeightField> source = loadTerrain(scene.settings, partOf(progress, 0, 2));
    if (!source)
        return {};
    Carving carving = carve(source, scene.splines, keptTerrain().lastCarving(), partOf(progress, 1, 2), paved);
    keptTerrain().keep(carving);
    return carving;
}

std::vector<std::string> terrainNotes(const SceneSettings& settings) {
    if (!settings.terrain || settings.terrain->hills)
        return {};
    const Terrain& terrain = *settings.terrain;
    const HeightmapInfo info =
        probeHeightmap(assetFile(settings.folder, terrain.path), terrain.columns, terrain.geoOrigin);
    std::vector<std::string> notes = info.notes;
    if (settings.geoOrigin && terrain.geoOrigin != settings.geoOrigin && (info.survey || info.geoOrigin)) {
        notes.push_back(Text::tr("this grid is not lined up with the document's place on Earth; for that it must be "
                                 "nearby, in degrees or in UTM, and added after the map"));
    }
    return notes;
}

std::string describeGrid(const HeightGrid& grid) {
    return Text::tr("{0} × {1} samples, {2:.4g} m apart", Text::count(grid.columns), Text::count(grid.rows), grid.cell);
}

std::string describeVolumes(const EarthVolumes& volumes) {
    return Text::tr("cut {0} m³, fill {1} m³", Text::count(std::round(volumes.cut)),
                    Text::count(std::round(volumes.fill)));
}

} // namespace batten::io
