#include "model/game/swept_levels.h"

#include "model/build/build_steps.h"
#include "model/game/colliders.h"
#include "model/game/part_collision.h"
#include "model/game/stations.h"

#include <algorithm>
#include <set>

namespace batten {
namespace {

struct SweptPiece {
    Mesh mesh;
    std::vector<VertexOrigin> origins;
    std::set<std::array<float, 3>> border; ///< Where it meets another chunk, a junction or an end of the curve.
};

/// The cuts, the ends, and the mouths of junctions.
std::vector<double> keptDistances(const SceneSpline& spline, const Curve& curve, const Cuts& cuts) {
    std::set<double> kept(cuts.starts().begin(), cuts.starts().end());
    kept.insert(curve.length());
    for (const Part& part : spline.parts)
        kept.insert(partCoverage(part).joints.begin(), partCoverage(part).joints.end());
    return {kept.begin(), kept.end()};
}

std::vector<SweptPiece> sweptPieces(const BuildSite& site, const Extrusion& extrusion, const Cuts& cuts,
                                    std::span<const double> kept, bool hasLevels) {
    std::vector<VertexOrigin> origins;
    std::vector<Fold> folds;
    Mesh mesh = extrude(site, extrusion, &folds, &origins);
    if (!site.stations.empty())
        moveOntoBands(mesh, origins, folds, site);
    if (hasLevels)
        creaseDownward(mesh, origins, site);

    std::vector<std::size_t> homes;
    for (auto at = mesh.indices.begin(); at != mesh.indices.end(); at += 3) {
        const auto [from, to] =
            std::minmax({origins[at[0]].distance, origins[at[1]].distance, origins[at[2]].distance});
        // A cap that lies on a cut stays with the band before it, or after it if there is none.
        const bool isEndCap =
            from == to && !homes.empty() &&
            std::max({origins[at[-1]].distance, origins[at[-2]].distance, origins[at[-3]].distance}) == to;
        homes.push_back(isEndCap ? homes.back() : cuts.chunkAt(from == to ? to + 1e-6 : (from + to) / 2));
    }
    std::vector<MeshPiece> split = splitMesh(mesh, homes, cuts.count());
    std::vector<int> users(origins.size());
    for (const MeshPiece& piece : split) {
        for (const std::uint32_t source : piece.sources)
            ++users[source];
    }
    const auto isKept = [&](double distance) {
        const double at = wrapped(distance, site.curve.length());
        const auto next = std::ranges::lower_bound(kept, at - 1e-6);
        return next != kept.end() && *next <= at + 1e-6;
    };
    std::vector<SweptPiece> pieces;
    for (MeshPiece& each : split) {
        SweptPiece& piece = pieces.emplace_back(SweptPiece{std::move(each.mesh)});
        for (const std::uint32_t source : each.sources) {
            piece.origins.push_back(origins[source]);
            if (const glm::vec3& at = mesh.vertices[source].position;
                users[source] > 1 || isKept(origins[source].distance))
                piece.border.insert({at.x, at.y, at.z});
        }
    }
    return pieces;
}

/// The top edge of a deck's cap would be a seam across the road wherever another deck carries it on.
Mesh surfaceOf(const SweptPiece& piece, const Extrusion& extrusion) {
    const auto [low, high] = placedProfileBounds(extrusion);
    const bool isDeck = high.x - low.x > 2 * (high.y - low.y) && !extrusion.dashes;
    Mesh surface;
    addToCollider(surface, piece.mesh);
    // Mending may have joined a band to a cap's vertex, so all three corners must be a cap's.
    const auto isOnCap = [&](std::uint32_t corner) { return piece.origins[corner].column == VertexOrigin::onCap; };
    surface.indices.clear();
    for (auto at = piece.mesh.indices.begin(); at != piece.mesh.indices.end(); at += 3) {
        if (!isDeck || !std::all_of(at, at + 3, isOnCap))
            surface.indices.insert(surface.indices.end(), at, at + 3);
    }
    return surface;
}

} // namespace

std::map<std::size_t, std::vector<SweptChunk>> sweptLevels(const SceneSpline& spline, BuildSite site, const Cuts& cuts,
                                                           int lods, double headroom, const BuildOptions& options) {
    std::map<std::size_t, Dress> dresses = dressesOf(spline, options);
    std::erase_if(dresses, [&](const auto& entry) { return std::get<Extrusion>(spline.parts[entry.first]).hang; });
    std::map<std::size_t, std::vector<SweptChunk>> result;
    if (dresses.empty() || site.curve.length() == 0)
        return result;
    const std::vector<double> kept = keptDistances(spline, site.curve, cuts);
    const auto dressed = [&](std::size_t index, SweptPiece& piece) {
        return std::make_shared<const Model>(dressExtrusion(std::move(piece.mesh),
                                                            std::get<Extrusion>(spline.parts[index]), dresses.at(index),
                                                            piece.origins, site.budget));
    };

    std::map<std::size_t, std::vector<SweptPiece>> full;
    std::vector<std::size_t> triangles(cuts.count());
    for (const auto& [index, dress] : dresses) {
        const auto& extrusion = std::get<Extrusion>(spline.parts[index]);
        for (SweptPiece& piece : full[index] = sweptPieces(site, extrusion, cuts, kept, lods > 0)) {
            triangles[result[index].size()] += piece.mesh.triangleCount();
            SweptChunk& chunk = result[index].emplace_back(SweptChunk{.surface = surfaceOf(piece, extrusion)});
            if (!piece.mesh.indices.empty())
                chunk.levels.push_back(dressed(index, piece));
        }
    }
    if (lods == 0)
        return result;

    for (const CoarseLevel& level : coarseLevels(spline, site.deck, kept, lods, headroom, site.progress)) {
        site.stations = level.stations;
        std::map<std::size_t, std::vector<SweptPiece>> coarse;
        for (const auto& [index, dress] : dresses) {
            Extrusion extrusion = std::get<Extrusion>(spline.parts[index]);
            extrusion.tolerance = level.tolerance;
            coarse[index] = sweptPieces(site, extrusion, cuts, kept, true);
        }
        // A chunk repeats its last level if this one saves nothing, or if a fold has moved one of its borders.
        for (std::size_t chunk = 0; chunk < cuts.count(); ++chunk) {
            std::size_t count = 0;
            bool fits = true;
            for (const auto& [index, pieces] : coarse) {
                count += pieces[chunk].mesh.triangleCount();
                fits = fits && pieces[chunk].border == full[index][chunk].border &&
                       pieces[chunk].mesh.indices.empty() == result[index][chunk].levels.empty();
            }
            const bool isTaken = fits && count < triangles[chunk];
            triangles[chunk] = isTaken ? count : triangles[chunk];
            for (auto& [index, pieces] : coarse) {
                if (auto& levels = result[index][chunk].levels; !levels.empty())
                    levels.push_back(isTaken ? dressed(index, pieces[chunk]) : levels.back());
            }
        }
    }
    return result;
}

} // namespace batten
