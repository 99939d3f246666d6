#include "bench/drag/tiling.h"

#include "io/terrain/scene_terrain.h"
#include "model/base/error.h"
#include "model/scene/junction_edits.h"

#include <QFile>
#include <QtEndian>

#include <algorithm>

namespace batten::bench {

Scene tiled(const Scene& scene, int across, int down, const QString& heightmap) {
    const std::shared_ptr<const HeightField> field = io::loadTerrain(scene.settings);
    if (!field)
        throw Error("the document has no terrain");
    const glm::ivec2 cells(field->grid().columns - 1, field->grid().rows - 1);
    Scene town = scene;
    Terrain& terrain = *town.settings.terrain;
    terrain.hills.reset();
    terrain.path = heightmap.toStdString();
    terrain.columns = across * cells.x + 1;
    QFile file(heightmap);
    if (!file.open(QFile::WriteOnly))
        throw Error(file.errorString().toStdString());
    for (int row = 0; row <= down * cells.y; ++row) {
        std::vector<quint16_le> values;
        for (int column = 0; column < *terrain.columns; ++column) {
            const double share = (field->height(column % cells.x, row % cells.y) - terrain.origin.y) / terrain.height;
            values.emplace_back(quint16(std::lround(65535 * std::clamp(share, 0.0, 1.0))));
        }
        file.write(reinterpret_cast<const char*>(values.data()), std::ssize(values) * 2);
    }

    for (int tile = 1; tile < across * down; ++tile) {
        const glm::ivec2 corner = glm::ivec2(tile % across, tile / across) * cells;
        std::vector<SceneSpline> copies = scene.splines;
        for (SceneSpline& copy : copies)
            copy.transform.translation += Vec3(corner.x, 0, corner.y) * terrain.cell;
        town.makeUnique(copies);
        renewJunctions(copies, JunctionSource(town));
        town.splines.insert(town.splines.end(), copies.begin(), copies.end());
    }
    return town;
}

} // namespace batten::bench
