#include "app/cli/building_options.h"
#include "app/cli/coaster_options.h"
#include "app/cli/density_options.h"
#include "app/cli/land_options.h"
#include "app/cli/motion_options.h"
#include "app/cli/shaping_options.h"
#include "app/cli/terrain_options.h"
#include "app/cli/write_files.h"

namespace batten::cli {
namespace {

void declareConvert(Arguments& arguments) {
    arguments.addOption({"tolerance"}, "METRES",
                        Text::tr("How far an engine's curve may be from this one. The default is 0.001. If given, it "
                                 "also sets the density of a glTF's table."));
    arguments.addOption({"up-tolerance"}, "DEGREES",
                        Text::tr("How far an engine's up may be from this one's. The default is 0.25."));
    declareDensity(arguments);
    arguments.addFlag({"no-table"}, Text::tr("Leave the table out of a glTF."));
    arguments.addFlag({"animate"}, Text::tr("In a glTF, FBX or USD, add a node that rides each spline by its motion."));
    arguments.addOption(
        {"speed"}, "M/S",
        Text::tr("The speed of that ride on a spline without a motion, which implies it. The default is 6."));
    arguments.addFlag({"collision"}, Text::tr("Add simple colliders, named as the engine's importer wants them."));
    arguments.addOption({"chunk"}, "METRES",
                        Text::tr("Cut meshes into pieces of about this length, each with its own pivot."));
    arguments.addOption({"lods"}, "N",
                        Text::tr("Add this many coarser levels of detail, up to {0}.", GameOptions::mostLods));
    arguments.addFlag({"lightmap-uvs"}, Text::tr("Add a second UV set without overlaps."));
    arguments.addFlag(
        {"with-meshes"},
        Text::tr("Make a .tscn the whole level: paths, meshes, terrain, colliders, markers and cameras."));
    declareWriting(arguments, io::Content::Curves);
    ShapingOptions::declare(arguments);
    MotionOptions::declare(arguments);
    CoasterOptions::declare(arguments);
    BuildingOptions::declare(arguments);
    TerrainSetup::declare(arguments);
    LandOptions::declare(arguments);
}

Status runConvert(const Arguments& arguments) {
    io::ExportOptions options{.density = chosenDensity(arguments), .noTable = arguments.has("no-table")};
    if (arguments.has("animate") || arguments.has("speed"))
        options.animationSpeed = arguments.positive("speed").value_or(usualRideSpeed);
    options.tolerance = arguments.positive("tolerance");
    options.upTolerance = arguments.positive("up-tolerance");
    options.game = {.collision = arguments.has("collision"),
                    .chunk = arguments.positive("chunk"),
                    .lods = arguments.integer("lods", 0, GameOptions::mostLods).value_or(0),
                    .lightmapUvs = arguments.has("lightmap-uvs")};
    if (options.game.chunk && options.game.chunk < GameOptions::shortestChunk)
        arguments.failExpecting("chunk", Text::tr("a number of at least {0}", GameOptions::shortestChunk));
    options.withMeshes = arguments.has("with-meshes");
    const ShapingOptions shaping(arguments);
    const MotionOptions motion(arguments);
    const CoasterOptions coaster(arguments);
    const BuildingOptions building(arguments);
    const TerrainSetup terrain(arguments);
    const LandOptions land(arguments);
    return writeFiles(arguments, io::Content::Curves, options, [&](Scene& scene, io::Notes& notes) {
        shaping.apply(scene, notes);
        motion.apply(scene);
        coaster.apply(scene, notes);
        building.apply(scene, notes);
        terrain.apply(scene, notes);
        land.apply(scene, notes);
    });
}

} // namespace

Verb convertVerb() {
    return {"convert", "FILE... -o OUT", Text::tr("Write curves, meshes and copies in another format"), declareConvert,
            runConvert};
}

} // namespace batten::cli
