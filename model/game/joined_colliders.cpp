#include "model/game/joined_colliders.h"

#include "model/base/linked_groups.h"
#include "model/game/colliders.h"

#include <algorithm>
#include <map>

namespace batten {
namespace {

constexpr double widestSeam = 1e-3; ///< Metres.

struct RimVertex {
    std::size_t collider = 0;
    std::uint32_t vertex = 0;
    Vec3 position{0}; ///< In the world.
    /// Along a line that no road is likely to be square to.
    double order = glm::dot(position, Vec3(0.81, 0.32, 0.47));
};

std::vector<RimVertex> rimVertices(std::span<const PlacedCollider> colliders) {
    std::vector<RimVertex> rim;
    for (std::size_t index = 0; index < colliders.size(); ++index) {
        const auto& [mesh, placing] = colliders[index];
        // Round an inner vertex, each neighbour follows it in one triangle and comes before it in the next.
        std::vector<std::int64_t> balance(mesh->vertices.size());
        for (auto at = mesh->indices.begin(); at != mesh->indices.end(); at += 3) {
            for (int i = 0; i < 3; ++i)
                balance[at[i]] += std::int64_t(at[(i + 1) % 3]) - at[(i + 2) % 3];
        }
        for (std::uint32_t vertex = 0; vertex < balance.size(); ++vertex) {
            if (balance[vertex] != 0)
                rim.push_back(
                    {index, vertex, placing.position + placing.rotation * Vec3(mesh->vertices[vertex].position)});
        }
    }
    std::ranges::stable_sort(rim, {}, &RimVertex::order);
    return rim;
}

} // namespace

void joinColliders(std::span<const PlacedCollider> colliders) {
    const std::vector<RimVertex> rim = rimVertices(colliders);
    std::map<std::pair<std::size_t, std::size_t>, std::vector<std::pair<std::uint32_t, std::uint32_t>>> seams;
    for (auto a = rim.begin(); a != rim.end(); ++a) {
        for (auto b = a + 1; b != rim.end() && b->order - a->order <= widestSeam; ++b) {
            const auto [first, second] = a->collider < b->collider ? std::pair(a, b) : std::pair(b, a);
            if (a->collider != b->collider && glm::distance(a->position, b->position) <= widestSeam)
                seams[{first->collider, second->collider}].emplace_back(first->vertex, second->vertex);
        }
    }
    std::erase_if(seams, [](const auto& seam) { return seam.second.size() < 2; });

    LinkedGroups groups(colliders.size());
    for (const auto& [pair, twins] : seams)
        groups.link(pair.first, pair.second);

    std::vector<std::size_t> starts(colliders.size());
    for (std::size_t i = 0; i < colliders.size(); ++i) {
        const auto& [mesh, placing] = colliders[groups.leaderOf(i)];
        if (mesh == colliders[i].mesh)
            continue;
        const Quat back = glm::conjugate(placing.rotation);
        const Copy& own = colliders[i].placing;
        starts[i] = mesh->vertices.size();
        addToCollider(*mesh, *colliders[i].mesh, {back * (own.position - placing.position), back * own.rotation});
        *colliders[i].mesh = {};
    }
    for (const auto& [pair, twins] : seams) {
        std::vector<Vertex>& vertices = colliders[groups.leaderOf(pair.first)].mesh->vertices;
        for (const auto& [first, second] : twins)
            vertices[starts[pair.second] + second] = vertices[starts[pair.first] + first];
    }
    for (const PlacedCollider& collider : colliders)
        *collider.mesh = welded(*collider.mesh);
}

} // namespace batten
