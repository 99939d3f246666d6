#pragma once

#include <glm/vec2.hpp>

#include <vector>

namespace batten {

/// For each vertex of a mesh: x is its distance along the curve, and y its *strand*. The vertices of a strand follow
/// one point of a profile along one edge. It is -1 for none, and has a fraction between two strands.
using Trail = std::vector<glm::vec2>;

/// Where along its curve a built part was made. A fill has neither list.
struct PartTrace {
    std::vector<Trail> submeshes;
    std::vector<float> copies; ///< Distances, if it is instanced.
};

} // namespace batten
