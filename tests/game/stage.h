#pragma once

#include "io/mesh/mesh_scene.h"

namespace batten::test {

/// A seeded road of about 400 m that winds, climbs, banks and widens, with rails, and a side road at a junction.
Scene windingStage(unsigned seed, const std::string& preset = "Country road");

/// What an export with these options would write. It refers to `scene`.
io::MeshScene meshesOf(const Scene& scene, const GameOptions& game, std::optional<io::Engine> engine = {});

using Triangle = std::array<Vec3, 3>;
using PartFilter = std::function<bool(const io::MeshPart&)>;

/// In the frame of the part's node, with the pivot added in 32 bits as an engine adds it.
std::vector<Triangle> trianglesOf(const io::MeshScene& scene, const io::MeshSpline& node, const io::MeshPart& part);
std::vector<Triangle> trianglesOf(const io::MeshScene& scene, const PartFilter& wanted);

/// The highest of them over a spot, by brute force.
std::optional<double> heightOver(std::span<const Triangle> triangles, const Vec3& spot);

} // namespace batten::test
