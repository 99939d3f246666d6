#pragma once

#include "model/game/colliders.h"
#include "model/junctions/site_meshes.h"

namespace batten {

/// The share of one built part that lies in one chunk.
struct GamePart {
    std::size_t built = 0; ///< An index of the built parts.
    /// The full mesh, and then the coarser ones, of which some may be the same object. None for copies.
    std::vector<std::shared_ptr<const Model>> levels;
    std::vector<Copy> copies;         ///< With levels, the one that leaves them in place.
    std::vector<std::size_t> numbers; ///< Without levels: which of the built part's copies they are.
    Collision collision = Collision::None;
    Mesh collider;             ///< Only until it has joined that of its node.
    std::vector<Block> blocks; ///< The convex pieces of a collider that is a wall or boxes.
};

/// A piece of a spline or of a junction. All in it is about the pivot, which is in the frame of what was built.
struct GameChunk {
    Vec3 pivot{0};
    std::vector<GamePart> parts;
    bool isArea = false; ///< It holds fills, which lie at no distance along the curve.

    /// Of the parts that have levels.
    Box bounds() const;
};

/// A spline or a junction.
struct GameNode {
    std::vector<GameChunk> chunks; ///< One may have no parts.
    /// One for each built part, in the node's frame and never cut. It is empty if the part does not collide, or if it
    /// has joined the collider of a part that it carries on.
    std::vector<Mesh> colliders;
};

/// Each of a network's splines, and then each of its sites.
/// `onTerrain` keeps the coarser levels of a spline with earthworks above its ground.
std::vector<GameNode> gameNodes(std::span<const SceneSpline* const> splines, const BuiltNetwork& network,
                                const GameOptions& game, bool onTerrain, const BuildOptions& options);

/// Metres from a camera to the middle of a chunk's bounds between which a level is shown. An end of 0 is no limit.
Vec2 levelDistances(int level, int coarsest, const Box& bounds);

} // namespace batten
