#include "io/mesh/game_options.h"

#include "model/base/error.h"

namespace batten::io {

GameOptions gameOptionsFor(std::optional<Engine> engine) {
    if (!engine || engine == Engine::ThreeJs || engine == Engine::Blender || engine == Engine::NoLimits)
        return {};
    // Godot 3 and Unreal cannot be told by a file's names when to show a level.
    const bool takesLevels = engine == Engine::Godot || engine == Engine::Unity;
    return {.collision = true, .chunk = 100, .lods = takesLevels ? 2 : 0, .lightmapUvs = true};
}

GameOptions usableGameOptions(const ExportOptions& options, const UsedOptions& used, Notes& notes) {
    GameOptions game = options.game;
    if (options.withMeshes && !used.withMeshes)
        notes.push_back(Text::tr("--with-meshes is for a Godot scene (.tscn), so it has no effect here"));
    game.collision = game.collision || (options.withMeshes && used.withMeshes);
    if (game == GameOptions())
        return game;
    if (!used.gameMeshes || (used.withMeshes && !options.withMeshes)) {
        notes.push_back(used.withMeshes
                            ? Text::tr("without --with-meshes a Godot scene holds only paths, so it gets no "
                                       "colliders, chunks, levels or lightmap UVs")
                            : Text::tr("this format holds no meshes, so it gets no colliders, chunks, levels "
                                       "or lightmap UVs; export a .glb for those"));
        return {};
    }
    if (used.lightmapUvs) {
        if (game.lods > 0 && !options.withMeshes &&
            (options.engine == Engine::Unreal || options.engine == Engine::Godot3)) {
            notes.push_back(
                Text::tr("{0} imports each level as a mesh of its own, and shows them all until you assign them",
                         engineLabel(*options.engine)));
        }
        return game;
    }
    if (options.engine == Engine::Godot || options.engine == Engine::Godot3) {
        notes.push_back(Text::tr("Godot reads an OBJ as one mesh, so it gets no colliders, chunks, levels or lightmap "
                                 "UVs; export a .glb for those"));
        return {};
    }
    if (game.lightmapUvs)
        notes.push_back(
            Text::tr("an OBJ has one UV set, so it gets no lightmap UVs; export a .glb or an .fbx for them"));
    if (game.chunk)
        notes.push_back(Text::tr("an OBJ holds no pivots, so its chunks all have theirs at the origin"));
    game.lightmapUvs = false;
    return game;
}

} // namespace batten::io
