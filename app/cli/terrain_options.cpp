#include "app/cli/terrain_options.h"

#include "io/assets/asset_paths.h"
#include "io/terrain/heightmap.h"
#include "io/terrain/scene_terrain.h"
#include "model/ground/map_heights.h"
#include "model/terrain/hills.h"

#include <QRegularExpression>

#include <algorithm>

namespace batten::cli {

void TerrainSetup::declare(Arguments& arguments) {
    arguments.addOption({"terrain"}, "FILE|hills[:SEED]",
                        Text::tr("Take this heightmap as the terrain, or make hills from a seed."));
    arguments.addOption({"terrain-cell"}, "METRES", Text::tr("The distance between the terrain's samples."));
    arguments.addOption({"terrain-height"}, "METRES", Text::tr("The height of white in the heightmap, above black."));
    arguments.addOption({"terrain-origin"}, "X,Y,Z",
                        Text::tr("Where the terrain's first sample stands. A new terrain is centred by default."));
    arguments.addOption({"terrain-columns"}, "N",
                        Text::tr("The samples in a row of a raw heightmap that is not square."));
    arguments.addFlag({"earthworks"}, Text::tr("Give the usual earthworks to each spline that has none."));
}

TerrainSetup::TerrainSetup(const Arguments& arguments)
    : source_(arguments.text("terrain")), cell_(arguments.positive("terrain-cell")),
      height_(arguments.positive("terrain-height")),
      columns_(arguments.integer("terrain-columns", 2, mostTerrainSamples)), earthworks_(arguments.has("earthworks")) {
    if (arguments.has("terrain") && source_.isEmpty())
        arguments.failExpecting("terrain", Text::tr("a heightmap, or hills with a seed if you like, such as hills:7"));
    if (arguments.has("terrain-origin"))
        origin_ = arguments.positions("terrain-origin").back();
}

void TerrainSetup::apply(Scene& scene, io::Notes& notes, const QString& heightmap) const {
    std::optional<Terrain>& terrain = scene.settings.terrain;
    const QString source = source_.isEmpty() ? heightmap : source_;
    const bool isMap = scene.settings.geoOrigin.has_value();
    if (const auto hills = QRegularExpression("^hills(?::(\\d{1,9}))?$").match(source); hills.hasMatch()) {
        terrain = startingHills(hills.hasCaptured(1) ? hills.captured(1).toUInt() : 1);
        terrain->origin *= cell_.value_or(terrain->cell) / terrain->cell;
    } else if (!source.isEmpty()) {
        io::HeightmapInfo info = io::probeForScene(source, columns_, scene.settings.geoOrigin);
        if (!scene.settings.geoOrigin)
            scene.settings.geoOrigin = info.geoOrigin;
        info.cell = cell_ ? cell_ : info.cell;
        terrain = io::likelyTerrain(info);
        terrain->path = io::assetPath(scene.settings.folder, source);
    }
    if (terrain) {
        terrain->cell = cell_.value_or(terrain->cell);
        terrain->height = height_.value_or(terrain->height);
        terrain->origin = origin_.value_or(terrain->origin);
        terrain->columns = columns_ ? columns_ : terrain->columns;
    } else if (cell_ || height_ || origin_ || columns_) {
        throw Error(Text::tr("the document has no terrain; give it one with --terrain"));
    }
    if (!source.isEmpty() && isMap && terrain->geoOrigin == scene.settings.geoOrigin) {
        if (const std::size_t laid = layMapOnLand(scene.splines, *io::loadTerrain(scene.settings)); laid > 0)
            notes.push_back(laidOnLandNote(laid));
    }
    if (!source.isEmpty() && isMap)
        std::ranges::copy(io::terrainNotes(scene.settings), std::back_inserter(notes));
    for (SceneSpline& spline : scene.splines) {
        if (earthworks_ && !spline.earthworks)
            spline.earthworks.emplace();
    }
}

} // namespace batten::cli
