#pragma once

#include "model/build/build_site.h"

namespace batten {

/// A convex piece of a collider: four corners round one end, and theirs at the other.
struct Block {
    std::array<Vec3, 8> corners{};
    double distance = 0;                    ///< Of its middle, along the curve.
    std::array<bool, 2> capped{true, true}; ///< False for an end at which its wall goes on.

    static Block around(const Box& box, const Copy& placing = {});
    /// Facing outward. It is closed if it is `whole`, and otherwise as `capped` says.
    Mesh mesh(bool whole) const;
};

/// The wall or the box that an extrusion or a bent model collides as, with a block between each two rings.
std::vector<Block> sweptBlocks(const BuildSite& site, const Part& part, Collision kind, const Assets& assets);

/// Adds only the positions of the triangles.
void addToCollider(Mesh& collider, const Mesh& mesh, const Copy& placing = {});
/// With one vertex in each place, which is how physics engines tell that two triangles share an edge.
Mesh welded(const Mesh& mesh);
/// A few hundred triangles at most, for a prop that is copied many times.
Mesh roughly(const Model& model);

} // namespace batten
