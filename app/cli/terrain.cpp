#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/terrain_options.h"
#include "app/cli/verb.h"
#include "app/cli/written.h"
#include "io/assets/asset_paths.h"
#include "io/output_claims.h"
#include "io/terrain/heightmap.h"
#include "io/terrain/terrain_export.h"
#include "model/base/parallel.h"

#include <QFileInfo>

#include <algorithm>

namespace batten::cli {
namespace {

void declareTerrain(Arguments& arguments) {
    arguments.addOption({"o", "output"}, "OUT",
                        Text::tr("The .png, .r16, .raw, .exr or .glb file to write. OUT.json goes beside it."));
    arguments.addOption({"engine"}, "unity|unreal|godot",
                        Text::tr("Write at the size and in the order that this engine takes, and say what to type "
                                 "there. For Godot that is Terrain3D."));
    arguments.addOption({"size"}, "N",
                        Text::tr("Resample to this many samples on the longer side, and carve on those."));
    arguments.addOption({"mask"}, "FILE.png", Text::tr("Also write a picture that is white under the decks."));
    arguments.addFlag({"all-masks"},
                      Text::tr("Also write NAME_deck.png, NAME_cut.png, NAME_fill.png and NAME_hole.png."));
    TerrainSetup::declare(arguments);
    Batch::declare(arguments);
    Input::declare(arguments);
}

io::TerrainOptions chosenTerrainOptions(const Arguments& arguments) {
    io::TerrainOptions options{.size = arguments.integer("size", 2, mostTerrainSamples),
                               .deckMask = arguments.text("mask"),
                               .masks = arguments.has("all-masks")};
    const QString engine = arguments.text("engine").toLower();
    options.engine = engine == "terrain3d" ? io::Engine::Godot : io::findEngine(engine.toStdString());
    if (arguments.has("engine") && !options.engine)
        arguments.failExpecting("engine", Text::tr("one of {0}", io::engineNames()));
    if (arguments.has("mask") && !options.deckMask.endsWith(".png", Qt::CaseInsensitive))
        arguments.failExpecting("mask", Text::tr("the name of a .png file"));
    if (arguments.text("output").isEmpty())
        throw UsageError(Text::tr("say where to write, with -o"));
    try {
        io::requireTerrainExtension(QFileInfo(arguments.text("output")).suffix(), options.engine);
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
    return options;
}

Status runTerrain(const Arguments& arguments) {
    const QString file = arguments.file();
    const QString output = arguments.text("output");
    const io::TerrainOptions options = chosenTerrainOptions(arguments);
    if (const auto jobs = arguments.integer("jobs", 1, 1024))
        threadSettings().cores = std::size_t(*jobs);
    const TerrainSetup setup(arguments);
    const Input input(arguments);
    const bool isHeightmap = io::heightmapExtensions().contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
    io::Loaded loaded = isHeightmap ? io::Loaded() : input.loadWhole(file);
    io::OutputClaims claims;
    claims.protect(file);
    // What the options leave out of the scene is still the document's.
    const auto claim = [&, keepAssets = io::assetGuard(loaded.scene)](const QString& path) {
        keepAssets(path);
        claims.claim(path, file);
    };
    io::Exported exported = io::withFile(file, [&] {
        input.narrow(loaded.scene, file);
        setup.apply(loaded.scene, loaded.notes, isHeightmap ? file : QString());
        if (!loaded.scene.settings.terrain)
            throw Error(Text::tr("the document has no terrain; give it one with --terrain"));
        return io::saveTerrain(loaded.scene, output, options, {}, io::OutputFiles::Mode::Write, claim);
    });
    std::erase_if(exported.notes, [&](const std::string& note) { return std::ranges::count(loaded.notes, note) > 0; });
    exported.notes.insert(exported.notes.begin(), loaded.notes.begin(), loaded.notes.end());
    printNotes(file, exported.notes);
    printWritten(std::array{Written{file, output, std::move(exported)}}, arguments.has("json"));
    return Status::Done;
}

} // namespace

Verb terrainVerb() {
    return {"terrain", "FILE -o OUT", Text::tr("Write the terrain with its earthworks, as a heightmap or a mesh"),
            declareTerrain, runTerrain};
}

} // namespace batten::cli
