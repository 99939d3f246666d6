#pragma once

#include "model/build/build.h"

namespace batten {

/// Where a spline's chunks meet.
class Cuts {
public:
    /// One chunk.
    explicit Cuts(const Curve& curve) : curve_(curve) {}
    /// Equal chunks of about `metres`. A cut keeps out of the folds that `warnings` name, and moves to a corner whose
    /// mitre it would cross, given parts that `reach` so far from the curve. Throws an Error if there are too many.
    Cuts(const Curve& curve, double metres, double reach, std::span<const BuildWarning> warnings);

    /// Where each chunk starts, from 0.
    std::span<const double> starts() const { return starts_; }
    std::size_t count() const { return starts_.size(); }
    double middleOf(std::size_t chunk) const;
    /// The distance may be on a loop's second lap.
    std::size_t chunkAt(double distance) const;

private:
    const Curve& curve_;
    std::vector<double> starts_{0.0};
};

/// Some triangles of a mesh.
struct MeshPiece {
    Mesh mesh;
    std::vector<std::uint32_t> sources; ///< For each vertex, the one that it was. They keep their order.
};

/// One piece for each of `count` chunks, given the chunk of each triangle.
std::vector<MeshPiece> splitMesh(const Mesh& mesh, std::span<const std::size_t> chunks, std::size_t count);

} // namespace batten
