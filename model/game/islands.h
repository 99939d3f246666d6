#pragma once

#include "model/build/mesh.h"

#include <span>

namespace batten::lightmap {

/// Triangles that lie flat side by side, in metres, in a box that starts at the origin and is no higher than it is
/// wide.
struct Island {
    std::vector<std::uint32_t> faces;
    std::vector<Vec2> corners; ///< Three for each face.
    Vec2 size{0};
    double area = 0;
    bool halves = false; ///< It is two triangles that are no neighbours, which need a gap along the diagonal.

    double waste() const { return size.x * size.y - area; }
};

/// Cuts a model into islands. Faces are counted through all its submeshes.
class Unfolder {
public:
    Unfolder(const Model& model, bool inMetres);

    /// They cover most of their boxes, taken together.
    std::vector<Island> islands() const;

private:
    struct Face {
        std::array<std::uint32_t, 3> places{}; ///< Vertices in one place have one number.
        std::array<Vec2, 3> flat{};
        std::array<std::uint32_t, 3> across{}; ///< The neighbour over each edge, or else itself.
        std::array<bool, 3> joined{};          ///< That neighbour may be in its island.
        int view = 0;                          ///< How it was flattened.
    };

    void flatten(Face& face, const Mesh& mesh, std::span<const std::uint32_t> corners, bool inMetres) const;
    void findNeighbours(const Model& model);
    std::vector<std::vector<std::uint32_t>> connected(const std::vector<std::uint32_t>& faces) const;
    bool crossesItself(const Island& island) const;
    Island laidOut(std::vector<std::uint32_t> faces) const;
    void addHalves(const Island& island, std::vector<Island>& islands) const;
    void addQuads(const Island& island, std::vector<Island>& islands, std::vector<std::uint32_t>& loose) const;
    Island rectangleOf(std::array<std::uint32_t, 2> faces, std::array<std::size_t, 2> edges) const;
    double areaOf(std::uint32_t face) const;
    double edgeLength(std::uint32_t face, std::size_t edge) const;
    std::size_t longestEdge(std::uint32_t face) const;

    std::vector<Vec3> places_;
    std::vector<Face> faces_;
};

/// The island in pieces that are about `length` wide, or itself. A piece is wider if its triangles are.
std::vector<Island> shortened(const Island& island, double length);

} // namespace batten::lightmap
