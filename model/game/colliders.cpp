#include "model/game/colliders.h"

#include "model/build/built_in_models.h"
#include "model/build/layout.h"
#include "model/build/mend.h"
#include "model/build/profile.h"
#include "model/build/prop.h"
#include "model/build/sweep.h"

#include <glm/gtx/hash.hpp>
#include <meshoptimizer.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace batten {
namespace {

constexpr double wallTolerance = 0.02; ///< Metres, like the next two.
constexpr double thinnestWall = 0.25;  ///< A fast body would pass through less between two steps of a game's physics.
constexpr double wallFooting = -0.1;

/// An extrusion whose profile has the bounds of the bent models.
Extrusion cageOf(const Placement& placement, const Assets& assets) {
    Box bounds;
    for (const WeightedModel& entry :
         placement.models.empty() ? std::vector<WeightedModel>{{placement.model}} : placement.models) {
        const std::shared_ptr<const Model> model =
            entry.model.empty() ? std::make_shared<const Model>(Model{{{boxMesh(placement.box.value_or(Vec3(0.5)))}}})
            : isBuiltInModel(entry.model) ? builtInModel(entry.model, assets)
                                          : assets.model(entry.model);
        bounds.add(Prop(model, placement, false).bounds);
    }
    return {
        .profile = {{-bounds.high.x, bounds.low.y + placement.lift}, {-bounds.low.x, bounds.high.y + placement.lift}},
        .offset = placement.offset,
        .upright = placement.upright,
        .coverage = placement.coverage,
        .edge = placement.edge};
}

SweepSettings blockSettings(const Extrusion& extrusion, Collision kind, const Deck& deck) {
    SweepSettings settings = sweepSettings(extrusion, Profile(extrusion), {.deck = &deck});
    auto [low, high] = profileBounds(settings.profile);
    if (kind == Collision::Wall) {
        low.y = std::min(low.y, wallFooting - extrusion.offset.y);
        // It thickens away from the road.
        const double lack = std::max(thinnestWall - (high.x - low.x), 0.0);
        const double middle = extrusion.edge.side == Side::Centre ? (low.x + high.x) / 2 + extrusion.offset.x : 1;
        const double rightward = std::abs(middle) < 1 ? 0.5 : middle > 0 ? 1 : 0;
        low.x -= lack * (1 - rightward);
        high.x += lack * rightward;
    }
    high = glm::max(high, low + 1e-3);
    settings.profile = {low, {low.x, high.y}, high, {high.x, low.y}};
    settings.twistWidth = std::max(high.x - low.x, high.y - low.y);
    settings.tolerance = settings.twistWidth > 2 ? wallTolerance / 2 : wallTolerance; // A wide one may be driven on.
    settings.faceSize = Vec2(0);
    return settings;
}

} // namespace

Block Block::around(const Box& box, const Copy& placing) {
    const Mat4 matrix = placing.matrix();
    Block block;
    for (std::size_t i = 0; i < block.corners.size(); ++i) {
        const Vec3 share(i % 4 >= 2, i % 4 == 1 || i % 4 == 2, i >= 4);
        block.corners[i] = matrix * Vec4(glm::mix(box.low, box.high, share), 1);
    }
    return block;
}

Mesh Block::mesh(bool whole) const {
    constexpr std::array<std::array<std::uint32_t, 4>, 6> faces{
        {{0, 1, 2, 3}, {7, 6, 5, 4}, {0, 4, 5, 1}, {1, 5, 6, 2}, {2, 6, 7, 3}, {3, 7, 4, 0}}};
    const auto coneOver = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        return glm::dot(corners[a] - corners[0], glm::cross(corners[b] - corners[0], corners[c] - corners[0]));
    };
    Mesh result;
    for (const Vec3& corner : corners)
        result.vertices.push_back({corner});
    double volume = 0;
    for (std::size_t face = 0; const auto& [a, b, c, d] : faces) {
        volume += coneOver(a, b, c) + coneOver(a, c, d);
        if (whole || face >= capped.size() || capped[face])
            result.indices.insert(result.indices.end(), {a, b, c, a, c, d});
        ++face;
    }
    if (volume < 0)
        std::ranges::reverse(result.indices);
    return result;
}

std::vector<Block> sweptBlocks(const BuildSite& site, const Part& part, Collision kind, const Assets& assets) {
    const auto* own = std::get_if<Extrusion>(&part);
    const Extrusion extrusion = own ? *own : cageOf(std::get<Placement>(part), assets);
    SweepSettings settings = blockSettings(extrusion, kind, site.deck);
    settings.cuts = site.cuts;
    std::vector<Block> blocks;
    for (const Stretch& stretch : stretchesOf(site.deck, extrusion)) {
        if (stretch.length() <= distanceSlack(site.curve))
            continue;
        settings.anchor = stretch.anchor;
        // A junction carries the wall on, and an end there would catch whatever slides along it.
        const auto isCapped = [&](const Ring& ring) {
            return ring.end != End::Neither && std::ranges::none_of(extrusion.coverage.joints, [&](double joint) {
                       return std::abs(std::remainder(ring.distance - joint, site.curve.length())) < 1e-6;
                   });
        };
        Block block;
        double last = 0;
        sweep(site.curve, stretch, settings, site.progress, [&](const Ring& ring) {
            for (std::size_t i = 0; i < 4; ++i)
                block.corners[i] = std::exchange(block.corners[i + 4], site.localPosition(ring.points[i]));
            block.capped = {block.capped[1], isCapped(ring)};
            block.distance = (last + ring.distance) / 2;
            last = ring.distance;
            if (ring.link != Ring::Link::None) {
                site.budget.spend(8);
                blocks.push_back(block);
            }
        });
    }
    return blocks;
}

void addToCollider(Mesh& collider, const Mesh& mesh, const Copy& placing) {
    const Mat4 matrix = placing.matrix();
    const auto first = std::uint32_t(collider.vertices.size());
    for (const Vertex& vertex : mesh.vertices)
        collider.vertices.push_back({matrix * Vec4(vertex.position, 1)});
    for (const std::uint32_t index : mesh.indices)
        collider.indices.push_back(first + index);
}

Mesh welded(const Mesh& mesh) {
    Mesh result;
    std::unordered_map<glm::vec3, std::uint32_t> known;
    for (auto at = mesh.indices.begin(); at != mesh.indices.end(); at += 3) {
        if (isCollapsed(placesOf(mesh, {at[0], at[1], at[2]})))
            continue;
        for (const std::uint32_t corner : {at[0], at[1], at[2]}) {
            const glm::vec3& position = mesh.vertices[corner].position;
            const auto [entry, isNew] = known.try_emplace(position, std::uint32_t(result.vertices.size()));
            if (isNew)
                result.vertices.push_back({position});
            result.indices.push_back(entry->second);
        }
    }
    return result;
}

Mesh roughly(const Model& model) {
    constexpr std::size_t mostTriangles = 300;
    Mesh all;
    for (const Submesh& submesh : model.submeshes)
        addToCollider(all, submesh.mesh);
    all = welded(all);
    if (all.triangleCount() <= mostTriangles)
        return all;
    std::vector<std::uint32_t> fewer(all.indices.size());
    fewer.resize(meshopt_simplifySloppy(fewer.data(), all.indices.data(), all.indices.size(),
                                        &all.vertices.front().position.x, all.vertices.size(), sizeof(Vertex),
                                        3 * mostTriangles, 1, nullptr));
    return fewer.empty() ? Block::around(all.bounds()).mesh(true) : all.subset(std::move(fewer));
}

} // namespace batten
