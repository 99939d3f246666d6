#pragma once

#include "io/mesh/mesh_scene.h"
#include "model/game/game_meshes.h"

namespace batten::io {

/// Gives the nodes of a mesh scene their chunks, levels and colliders, named as the target's engine wants them.
class GameParts {
public:
    /// `takeName` makes a node's name unique, and `addMesh` returns a mesh's index in the scene.
    GameParts(const Target& target, std::function<std::string(const std::string&)> takeName,
              std::function<std::size_t(SharedMesh)> addMesh);

    /// The first part of a node that `isPaved` has the node's own name.
    void add(MeshSpline& node, std::span<const BuiltPart> built, const Parts& sources, GameNode& made,
             bool isPaved = false);

private:
    /// `part` has its chunk and its extrusion already.
    void addLevels(MeshSpline& node, MeshPart part, const GamePart& share, bool fromFile, const Box& bounds);
    void addCopies(MeshSpline& node, MeshPart part, const GamePart& share, const BuiltPart& built,
                   const std::string& meshName, bool fromFile);
    void addConvexPieces(MeshSpline& node, const MeshPart& shown, const GamePart& share, const BuiltPart& built);
    std::size_t addShownMesh(const std::string& name, const std::shared_ptr<const Model>& model, bool fromFile);
    void addCollider(MeshSpline& node, MeshPart part, Mesh mesh);
    void noteOnce(const std::string& note);

    const Target& target_;
    std::function<std::string(const std::string&)> takeName_;
    std::function<std::size_t(SharedMesh)> addMesh_;
    std::map<std::shared_ptr<const Model>, std::size_t> shownMeshes_;
};

} // namespace batten::io
