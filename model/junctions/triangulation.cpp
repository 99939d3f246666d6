#include "model/junctions/triangulation.h"

#include "model/base/error.h"
#include "model/build/polygon_fill.h"

#include <algorithm>
#include <utility>

namespace batten::paving {
namespace {

constexpr double shortestEdge = 0.12; ///< Metres.
constexpr double longestEdgeOnCrown = 0.9;

} // namespace

Triangulation::Triangulation(std::span<const Spots> rings) {
    std::vector<std::size_t> holeStarts;
    for (const Spots& ring : rings) {
        const std::size_t first = spots_.size();
        if (first > 0)
            holeStarts.push_back(first);
        spots_.insert(spots_.end(), ring.begin(), ring.end());
        for (std::size_t i = 1; i <= ring.size(); ++i)
            nextOnRim_.push_back(std::uint32_t(first + i % ring.size()));
    }
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (const auto& [a, b, c] : fillPolygon(spots_, holeStarts).value_or(FillTriangles())) {
        const Triangle triangle{std::uint32_t(a), std::uint32_t(c), std::uint32_t(b)};
        add(triangle);
        for (std::size_t i = 0; i < 3; ++i)
            edges.emplace_back(triangle.at(i), triangle.at((i + 1) % 3));
    }
    flipUntilDelaunay(std::move(edges));

    // Triangles that all face up, and have just the rings for their rim, cover what the rings go round exactly once.
    const auto isSound = [&](const auto& entry) {
        const auto from = std::uint32_t(entry.first >> 32U);
        const auto to = std::uint32_t(entry.first);
        return areaOf({from, to, entry.second}) > 1e-9 && (apexOf(to, from) == none) == (nextOnRim_[to] == from);
    };
    if (apexes_.size() != 3 * (spots_.size() + 2 * holeStarts.size() - 2) || !std::ranges::all_of(apexes_, isSound) ||
        !isSimplePolygon(spots_, holeStarts))
        throw Error(Text::tr("its kerbs would cross each other"));
}

std::uint32_t Triangulation::apexOf(std::uint32_t from, std::uint32_t to) const {
    const auto found = apexes_.find(keyOf(from, to));
    return found == apexes_.end() ? none : found->second;
}

double Triangulation::areaOf(const Triangle& triangle) const {
    return turning(spots_[triangle[1]] - spots_[triangle[0]], spots_[triangle[2]] - spots_[triangle[0]]) / 2;
}

void Triangulation::add(const Triangle& triangle) {
    for (std::size_t i = 0; i < 3; ++i)
        apexes_[keyOf(triangle.at(i), triangle.at((i + 1) % 3))] = triangle.at((i + 2) % 3);
}

void Triangulation::remove(const Triangle& triangle) {
    for (std::size_t i = 0; i < 3; ++i)
        apexes_.erase(keyOf(triangle.at(i), triangle.at((i + 1) % 3)));
}

void Triangulation::flipUntilDelaunay(std::vector<std::pair<std::uint32_t, std::uint32_t>> edges) {
    const auto angleAt = [&](std::uint32_t apex, std::uint32_t a, std::uint32_t b) {
        return std::abs(turnBetween(spots_[a] - spots_[apex], spots_[b] - spots_[apex]));
    };
    while (!edges.empty()) {
        const auto [a, b] = edges.back();
        edges.pop_back();
        const std::uint32_t c = apexOf(a, b);
        const std::uint32_t d = apexOf(b, a);
        if (c == none || d == none || angleAt(c, a, b) + angleAt(d, a, b) < glm::pi<double>() + 1e-7 ||
            areaOf({a, d, c}) <= 0 || areaOf({b, c, d}) <= 0)
            continue;
        remove({a, b, c});
        remove({b, a, d});
        add({a, d, c});
        add({b, c, d});
        edges.insert(edges.end(), {{a, d}, {d, b}, {b, c}, {c, a}});
    }
}

void Triangulation::split(std::uint32_t from, std::uint32_t to) {
    const auto middle = std::uint32_t(spots_.size());
    spots_.push_back((spots_[from] + spots_[to]) / 2.0);
    nextOnRim_.push_back(none);
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (const auto& [a, b] : {std::pair(from, to), {to, from}}) {
        const std::uint32_t apex = apexOf(a, b);
        if (apex == none) {
            nextOnRim_[middle] = std::exchange(nextOnRim_[a], middle);
            continue;
        }
        remove({a, b, apex});
        add({a, middle, apex});
        add({middle, b, apex});
        edges.insert(edges.end(), {{b, apex}, {apex, a}, {middle, apex}});
    }
    flipUntilDelaunay(std::move(edges));
}

void Triangulation::follow(const PavedSurface& surface, std::size_t mostVertices) {
    std::vector<PavedSurface::Sample> samples;
    const auto leanOf = [&](const Triangle& triangle) {
        while (samples.size() < spots_.size())
            samples.push_back(surface.sampleAt(spots_[samples.size()], false));
        const auto cornerOf = [&](std::size_t i) {
            return Vec3(spots_[triangle.at(i)], samples[triangle.at(i)].height);
        };
        const Vec3 facing = glm::normalize(glm::cross(cornerOf(1) - cornerOf(0), cornerOf(2) - cornerOf(0)));
        double lean = 0;
        for (const std::uint32_t corner : triangle)
            lean = std::max(lean, glm::distance(facing, glm::normalize(Vec3(-samples[corner].slope, 1))));
        return glm::degrees(lean);
    };
    const auto isCloseToApex = [&](const Vec2& spot, std::uint32_t from, std::uint32_t to) {
        const std::uint32_t apex = apexOf(from, to);
        return apex != none && glm::distance(spot, spots_[apex]) < shortestEdge / 20;
    };
    // Coarse passes come first, so that stopping early leaves it evenly rough.
    for (const double allowed : {6.4, 3.2, 1.6, 1.1, 0.8, 0.56, 0.4}) {
        for (std::size_t before = 0; before != spots_.size() && spots_.size() < mostVertices;) {
            before = spots_.size();
            for (Triangle triangle : triangles()) {
                const auto lengthFrom = [&](std::size_t i) {
                    return glm::distance(spots_[triangle.at(i)], spots_[triangle.at((i + 1) % 3)]);
                };
                std::rotate(triangle.begin(), triangle.begin() + std::ranges::max(std::array{0, 1, 2}, {}, lengthFrom),
                            triangle.end());
                if (apexOf(triangle[0], triangle[1]) != triangle[2] || lengthFrom(0) < 2 * shortestEdge)
                    continue;
                if (const Vec2 middle = (spots_[triangle[0]] + spots_[triangle[1]]) / 2.0;
                    isCloseToApex(middle, triangle[0], triangle[1]) || isCloseToApex(middle, triangle[1], triangle[0]))
                    continue;
                const auto isNearACrown = [&](std::uint32_t corner) { return surface.isNearACrown(spots_[corner]); };
                if (leanOf(triangle) > allowed ||
                    (lengthFrom(0) > longestEdgeOnCrown && std::ranges::any_of(triangle, isNearACrown)))
                    split(triangle[0], triangle[1]);
            }
        }
    }
}

std::vector<Triangulation::Triangle> Triangulation::triangles() const {
    std::vector<Triangle> all;
    for (const auto& [edge, apex] : apexes_) {
        if (const Triangle triangle{std::uint32_t(edge >> 32U), std::uint32_t(edge), apex};
            triangle[0] == std::ranges::min(triangle))
            all.push_back(triangle);
    }
    std::ranges::sort(all);
    return all;
}

std::vector<std::uint32_t> Triangulation::rimBetween(std::uint32_t from, std::uint32_t to) const {
    std::vector rim{from};
    while (rim.back() != to)
        rim.push_back(nextOnRim_[rim.back()]);
    return rim;
}

} // namespace batten::paving
