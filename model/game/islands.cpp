#include "model/game/islands.h"

#include "model/base/linked_groups.h"

#include <glm/gtx/hash.hpp>
#include <glm/mat2x2.hpp>

#include <algorithm>
#include <map>
#include <numbers>
#include <numeric>
#include <unordered_map>

namespace batten::lightmap {
namespace {

/// The share of their boxes that islands must cover. A disc passes.
constexpr double leastCover = 0.77;
/// Views below this are texture coordinates, one way up or the other. The rest look along an axis.
constexpr int firstAxisView = 2;

double twiceArea(const Vec2& a, const Vec2& b, const Vec2& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

std::pair<Vec2, Vec2> boundsUnder(const glm::dmat2& turn, std::span<const Vec2> corners) {
    Vec2 low(infinity);
    Vec2 high(-infinity);
    for (const Vec2& corner : corners) {
        low = glm::min(low, turn * corner);
        high = glm::max(high, turn * corner);
    }
    return {low, high};
}

/// Turns the corners, and works out the rest from them.
void settle(Island& island, glm::dmat2 turn = glm::dmat2(1)) {
    if (const auto [low, high] = boundsUnder(turn, island.corners); high.y - low.y > high.x - low.x)
        turn = glm::dmat2(0, -1, 1, 0) * turn;
    const auto [low, high] = boundsUnder(turn, island.corners);
    for (Vec2& corner : island.corners)
        corner = turn * corner - low;
    island.size = glm::max(high - low, 1e-9);
    island.area = 0;
    for (auto at = island.corners.begin(); at != island.corners.end(); at += 3)
        island.area += std::abs(twiceArea(at[0], at[1], at[2])) / 2;
}

void turnToSmallestBox(Island& island) {
    constexpr int steps = 30;
    settle(island);
    glm::dmat2 best(1);
    double least = 0.95 * island.size.x * island.size.y;
    for (int step = 1; step < steps && least > island.area; ++step) {
        const double angle = std::numbers::pi / 2 * step / steps;
        const glm::dmat2 turn(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle));
        if (const auto [low, high] = boundsUnder(turn, island.corners); (high.x - low.x) * (high.y - low.y) < least) {
            least = (high.x - low.x) * (high.y - low.y);
            best = turn;
        }
    }
    settle(island, best);
}

std::pair<double, double> extentOfFace(const Island& island, std::size_t face, int axis) {
    const Vec2* at = &island.corners[3 * face];
    return std::minmax({at[0][axis], at[1][axis], at[2][axis]});
}

} // namespace

Unfolder::Unfolder(const Model& model, bool inMetres) {
    std::unordered_map<glm::vec3, std::uint32_t> known;
    for (const auto& [mesh, material] : model.submeshes) {
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            Face& face = faces_.emplace_back();
            for (std::size_t i = 0; i < 3; ++i) {
                const glm::vec3& position = mesh.vertices[mesh.indices[first + i]].position;
                face.places[i] = known.try_emplace(position, std::uint32_t(places_.size())).first->second;
                if (face.places[i] == places_.size())
                    places_.emplace_back(position);
            }
            flatten(face, mesh, std::span(mesh.indices).subspan(first, 3), inMetres);
        }
    }
    findNeighbours(model);
}

void Unfolder::flatten(Face& face, const Mesh& mesh, std::span<const std::uint32_t> corners, bool inMetres) const {
    for (std::size_t i = 0; i < 3; ++i)
        face.flat[i] = mesh.vertices[corners[i]].uv;
    const auto& [a, b, c] = face.flat;
    const double area = twiceArea(a, b, c);
    face.view = area > 0 ? 1 : 0;
    if (inMetres && std::abs(area) > 1e-6 * glm::distance(a, b) * glm::distance(a, c))
        return;
    const Vec3& first = places_[face.places[0]];
    const Vec3 normal = glm::cross(places_[face.places[1]] - first, places_[face.places[2]] - first);
    const int axis = std::ranges::max(std::array{0, 1, 2}, {}, [&](int each) { return std::abs(normal[each]); });
    face.view = firstAxisView + 2 * axis + (normal[axis] > 0 ? 1 : 0);
    for (std::size_t i = 0; i < 3; ++i)
        face.flat[i] = {places_[face.places[i]][(axis + 1) % 3], places_[face.places[i]][(axis + 2) % 3]};
}

void Unfolder::findNeighbours(const Model& model) {
    std::vector<glm::vec3> normals;
    for (const auto& [mesh, material] : model.submeshes) {
        for (const std::uint32_t index : mesh.indices)
            normals.push_back(mesh.vertices[index].normal);
    }
    std::unordered_map<glm::uvec2, std::size_t> unmatched;
    for (std::size_t corner = 0; corner < normals.size(); ++corner) {
        Face& face = faces_[corner / 3];
        const std::size_t edge = corner % 3;
        const glm::uvec2 ends(face.places[edge], face.places[(edge + 1) % 3]);
        face.across[edge] = std::uint32_t(corner / 3);
        const auto twin = unmatched.extract({ends.y, ends.x});
        if (!twin) {
            unmatched[ends] = corner;
            continue;
        }
        Face& other = faces_[twin.mapped() / 3];
        const std::size_t its = twin.mapped() % 3;
        face.across[edge] = std::uint32_t(twin.mapped() / 3);
        other.across[its] = std::uint32_t(corner / 3);
        // Light must not bleed round a hard edge.
        face.joined[edge] = other.joined[its] =
            face.view == other.view && face.flat[edge] == other.flat[(its + 1) % 3] &&
            face.flat[(edge + 1) % 3] == other.flat[its] &&
            glm::dot(normals[corner], normals[twin.mapped() - its + (its + 1) % 3]) > 0.85F;
    }
}

/// The faces must be sorted, and each group is.
std::vector<std::vector<std::uint32_t>> Unfolder::connected(const std::vector<std::uint32_t>& faces) const {
    std::vector<std::vector<std::uint32_t>> groups;
    std::vector<bool> taken(faces.size());
    const auto take = [&](std::uint32_t face) {
        const auto at = std::size_t(std::ranges::lower_bound(faces, face) - faces.begin());
        if (at < faces.size() && faces[at] == face && !taken[at]) {
            taken[at] = true;
            groups.back().push_back(face);
        }
    };
    for (std::size_t seed = 0; seed < faces.size(); ++seed) {
        if (taken[seed])
            continue;
        std::vector<std::uint32_t>& group = groups.emplace_back();
        take(faces[seed]);
        for (std::size_t next = 0; next < group.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
            const Face& face = faces_[group[next]];
            for (std::size_t edge = 0; edge < 3; ++edge) {
                if (face.joined[edge])
                    take(face.across[edge]);
            }
        }
        std::ranges::sort(group);
    }
    return groups;
}

/// Its faces all lie one way up, so they overlap only if its rim meets itself, as a spiral ramp's does from above.
bool Unfolder::crossesItself(const Island& island) const {
    struct Edge {
        std::array<Vec2, 2> ends;
        std::array<std::uint32_t, 2> places;
        Vec2 low = glm::min(ends[0], ends[1]);
        Vec2 high = glm::max(ends[0], ends[1]);
    };
    std::vector<Edge> rim;
    for (std::size_t corner = 0; corner < island.corners.size(); ++corner) {
        const Face& face = faces_[island.faces[corner / 3]];
        const std::size_t edge = corner % 3;
        const std::size_t next = (edge + 1) % 3;
        if (!face.joined[edge] || !std::ranges::binary_search(island.faces, face.across[edge]))
            rim.push_back({{island.corners[corner], island.corners[corner - edge + next]},
                           {face.places[edge], face.places[next]}});
    }
    std::ranges::sort(rim, {}, [](const Edge& edge) { return edge.low.x; });
    const auto straddles = [](const Edge& a, const Edge& b) {
        return twiceArea(a.ends[0], a.ends[1], b.ends[0]) * twiceArea(a.ends[0], a.ends[1], b.ends[1]) <= 0;
    };
    const auto adjoins = [](const Edge& a, const Edge& b) {
        return std::ranges::any_of(std::array{0U, 1U, 2U, 3U}, [&](unsigned pair) {
            return a.places[pair / 2] == b.places[pair % 2] && a.ends[pair / 2] == b.ends[pair % 2];
        });
    };
    for (auto a = rim.begin(); a != rim.end(); ++a) {
        for (auto b = a + 1; b != rim.end() && b->low.x <= a->high.x; ++b) {
            if (b->low.y <= a->high.y && a->low.y <= b->high.y && !adjoins(*a, *b) && straddles(*a, *b) &&
                straddles(*b, *a))
                return true;
        }
    }
    return false;
}

Island Unfolder::laidOut(std::vector<std::uint32_t> faces) const {
    // The metres that a unit of each flat axis covers, weighted by area.
    Vec2 metres(0);
    double weight = 0;
    for (const std::uint32_t index : faces) {
        const auto& [a, b, c] = faces_[index].flat;
        const auto& [first, second, third] = faces_[index].places;
        const Vec3 toB = places_[second] - places_[first];
        const Vec3 toC = places_[third] - places_[first];
        metres += Vec2(glm::length(toB * (c.y - a.y) - toC * (b.y - a.y)),
                       glm::length(toC * (b.x - a.x) - toB * (c.x - a.x)));
        weight += std::abs(twiceArea(a, b, c));
    }
    Island island{std::move(faces)};
    for (const std::uint32_t index : island.faces) {
        for (const Vec2& corner : faces_[index].flat)
            island.corners.push_back(weight > 0 ? corner * glm::max(metres / weight, 1e-9) : corner);
    }
    turnToSmallestBox(island);
    return island;
}

/// Cuts it across whichever way wastes less. Each half has at least one face.
void Unfolder::addHalves(const Island& island, std::vector<Island>& islands) const {
    std::vector<Island> best;
    double least = infinity;
    for (const int axis : {0, 1}) {
        std::vector<std::pair<double, std::uint32_t>> order;
        for (std::size_t i = 0; i < island.faces.size(); ++i) {
            const auto [from, to] = extentOfFace(island, i, axis);
            order.emplace_back((from + to) / 2, island.faces[i]);
        }
        std::ranges::sort(order);
        const auto cut = std::clamp<std::size_t>(
            std::size_t(std::ranges::lower_bound(order, std::pair(island.size[axis] / 2, 0U)) - order.begin()),
            order.size() / 8 + 1, order.size() - order.size() / 8 - 1);
        std::vector<Island> pieces;
        double waste = 0;
        for (const std::span half : {std::span(order).first(cut), std::span(order).subspan(cut)}) {
            std::vector<std::uint32_t> faces;
            for (const auto& [place, face] : half)
                faces.push_back(face);
            std::ranges::sort(faces);
            for (std::vector<std::uint32_t>& group : connected(faces))
                waste += pieces.emplace_back(laidOut(std::move(group))).waste();
        }
        if (best.empty() || waste < least) {
            least = waste;
            best = std::move(pieces);
        }
    }
    std::ranges::move(best, std::back_inserter(islands));
}

double Unfolder::edgeLength(std::uint32_t face, std::size_t edge) const {
    return glm::distance(places_[faces_[face].places[edge % 3]], places_[faces_[face].places[(edge + 1) % 3]]);
}

std::size_t Unfolder::longestEdge(std::uint32_t face) const {
    return std::ranges::max(std::array{0U, 1U, 2U}, {}, [&](unsigned edge) { return edgeLength(face, edge); });
}

double Unfolder::areaOf(std::uint32_t face) const {
    const auto& [a, b, c] = faces_[face].places;
    return glm::length(glm::cross(places_[b] - places_[a], places_[c] - places_[a])) / 2;
}

/// Two faces in one rectangle, each with the given edge on the diagonal.
Island Unfolder::rectangleOf(std::array<std::uint32_t, 2> faces, std::array<std::size_t, 2> edges) const {
    Vec2 size = glm::max(Vec2(edgeLength(faces[0], edges[0] + 2) + edgeLength(faces[1], edges[1] + 2),
                              edgeLength(faces[0], edges[0] + 1) + edgeLength(faces[1], edges[1] + 1)),
                         1e-9);
    // No thinner than `settle` allows, or the faces would not fill their box.
    size = glm::max(size * std::sqrt((areaOf(faces[0]) + areaOf(faces[1])) / (size.x * size.y)), 1e-9);
    Island island{{faces[0], faces[1]}, std::vector<Vec2>(6)};
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec2 corner = size * Vec2(i == 0, i == 1);
        island.corners[(edges[0] + i) % 3] = corner;
        island.corners[3 + (edges[1] + i) % 3] = size - corner;
    }
    if (faces[0] == faces[1]) {
        island.faces.resize(1);
        island.corners.resize(3);
    }
    settle(island);
    return island;
}

/// The last resort, which fills any box: neighbours are paired, and whatever is left over is `loose`.
void Unfolder::addQuads(const Island& island, std::vector<Island>& islands, std::vector<std::uint32_t>& loose) const {
    for (std::vector<std::uint32_t> left = island.faces; !left.empty();) {
        const std::uint32_t face = left.back();
        left.pop_back();
        const std::size_t edge = longestEdge(face);
        const std::uint32_t other = faces_[face].across[edge];
        if (!faces_[face].joined[edge] || std::erase(left, other) == 0) {
            loose.push_back(face);
            continue;
        }
        const auto& places = faces_[other].places;
        const auto its = std::size_t(std::ranges::find(places, faces_[face].places[(edge + 1) % 3]) - places.begin());
        islands.push_back(rectangleOf({face, other}, {edge, its}));
    }
}

std::vector<Island> Unfolder::islands() const {
    std::vector<std::uint32_t> all(faces_.size());
    std::iota(all.begin(), all.end(), 0U);
    std::vector<Island> fresh;
    for (std::vector<std::uint32_t>& group : connected(all))
        fresh.push_back(laidOut(std::move(group)));

    std::multimap<double, Island> byWaste;
    std::vector<std::uint32_t> loose;
    double area = 0;
    double waste = 0;
    for (const std::uint32_t face : all)
        area += areaOf(face);
    const auto divide = [&](const Island& island) {
        constexpr std::size_t fewFaces = 6;
        island.faces.size() > fewFaces ? addHalves(island, fresh) : addQuads(island, fresh, loose);
    };
    while (!fresh.empty() || (!byWaste.empty() && area < leastCover * (area + waste))) {
        if (fresh.empty()) {
            const auto worst = byWaste.extract(std::prev(byWaste.end()));
            waste -= worst.key();
            if (worst.key() <= 1e-6 * worst.mapped().area) { // It is a rectangle, so nothing more can be gained.
                byWaste.emplace(0, std::move(worst.mapped()));
                break;
            }
            divide(worst.mapped());
            continue;
        }
        Island island = std::move(fresh.back());
        fresh.pop_back();
        if (island.area <= 1e-9 * island.size.x * island.size.x) {
            loose.insert(loose.end(), island.faces.begin(), island.faces.end());
        } else if (island.faces.size() > 2 && crossesItself(island)) {
            divide(island);
        } else {
            waste += island.waste();
            byWaste.emplace(island.waste(), std::move(island));
        }
    }

    for (auto& [key, island] : byWaste)
        fresh.push_back(std::move(island));
    std::ranges::stable_sort(loose, std::greater(), [&](std::uint32_t face) { return areaOf(face); });
    for (std::size_t i = 0; i < loose.size(); i += 2) {
        const std::uint32_t other = loose[std::min(i + 1, loose.size() - 1)];
        fresh.push_back(rectangleOf({loose[i], other}, {longestEdge(loose[i]), longestEdge(other)}));
        fresh.back().halves = other != loose[i];
    }
    return fresh;
}

std::vector<Island> shortened(const Island& island, double length) {
    const double count = std::ceil(island.size.x / length);
    if (count <= 1 || island.faces.size() <= 2)
        return {island};
    // The two halves of a quad have one extent, so a strip is cut along its rings.
    std::vector<double> numbers;
    // Faces that the cuts leave unconnected go apart, or there might be no gap between them.
    LinkedGroups groups(island.faces.size());
    std::unordered_map<Vec3, std::size_t> firstAt;
    for (std::size_t i = 0; i < island.faces.size(); ++i) {
        const auto [from, to] = extentOfFace(island, i, 0);
        numbers.push_back(std::floor((from + to) / 2 / island.size.x * count + 1e-4));
        for (const Vec2& corner : std::span(island.corners).subspan(3 * i, 3))
            groups.link(i, firstAt.try_emplace(Vec3(corner, numbers.back()), i).first->second);
    }
    std::map<std::pair<double, std::size_t>, Island> pieces;
    for (std::size_t i = 0; i < island.faces.size(); ++i) {
        Island& piece = pieces[{numbers[i], groups.leaderOf(i)}];
        piece.faces.push_back(island.faces[i]);
        std::copy_n(&island.corners[3 * i], 3, std::back_inserter(piece.corners));
    }
    std::vector<Island> result;
    double waste = 0;
    for (auto& [number, piece] : pieces) {
        settle(piece);
        waste += result.emplace_back(std::move(piece)).waste();
    }
    return waste > island.waste() + 0.08 * island.area ? std::vector{island} : result;
}

} // namespace batten::lightmap
