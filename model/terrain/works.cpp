#include "model/terrain/works.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace batten {
namespace {

using Across = std::array<Vec3, 2>;

Across laneOf(const Across& whole, int lane, int lanes) {
    return {glm::mix(whole[0], whole[1], double(lane) / lanes), glm::mix(whole[0], whole[1], (lane + 1.0) / lanes)};
}

Vec2 slopeBetween(const Across& from, const Across& to) {
    return slopeOfPlane(glm::cross(to[1] - from[0], to[0] - from[1]));
}

} // namespace

Vec2 slopeOfPlane(const Vec3& normal) {
    const double level = std::max({std::abs(normal.y), glm::length(planOf(normal)) / 4, 1e-300});
    return -planOf(normal) / std::copysign(level, normal.y);
}

WorksBuilder::WorksBuilder(const SceneSpline& spline, double cell)
    : settings_(*spline.earthworks), cell_(cell),
      verge_(std::max(settings_.verge, std::numbers::sqrt2 * cell)), blank_{.spline = spline.id,
                                                                            .rise =
                                                                                std::tan(glm::radians(settings_.cut)),
                                                                            .fall =
                                                                                std::tan(glm::radians(settings_.fill)),
                                                                            .bed = settings_.bed,
                                                                            .headroom = settings_.headroom,
                                                                            .guardReach = cell + 5 * tolerance()},
      works_(blank_) {}

void WorksBuilder::addTriangle(Facet::Role role, const std::array<Vec3, 3>& corners) {
    const auto& [a, b, c] = corners;
    const Vec3 normal = glm::cross(b - a, c - a);
    if (!(std::abs(normal.y) > 1e-12 * cell_ * cell_))
        return;
    const double depth = role == Facet::Role::Opening ? 0 : settings_.depth;
    const auto [low, high] = std::minmax({a.y, b.y, c.y});
    works_.facets.push_back(
        {role, {planOf(a), planOf(b), planOf(c)}, a.y - depth, -planOf(normal) / normal.y, Vec2(low, high) - depth});
    for (const Vec3& corner : corners)
        works_.bounds.add(corner);
}

/// A strip that twists is no plane, but a narrow lane of it nearly is.
int WorksBuilder::lanesFor(const Across& from, const Across& to) const {
    const Vec3 warp = from[0] - from[1] - to[0] + to[1];
    const double twist = std::abs(warp.y - glm::dot(slopeBetween(from, to), planOf(warp)));
    const double length = std::max(glm::distance(from[0] + from[1], to[0] + to[1]) / 2, cell_ / 4);
    const double wanted = twist * (1 + cell_ / length) / (4 * tolerance());
    return int(std::clamp(std::ceil(std::min(wanted, 2 * glm::distance(from[0], from[1]) / cell_)), 1.0, 16.0));
}

void WorksBuilder::addStrip(Facet::Role role, const Across& from, const Across& to) {
    const int lanes = lanesFor(from, to);
    for (int lane = 0; lane < lanes; ++lane) {
        const Across a = laneOf(from, lane, lanes);
        const Across b = laneOf(to, lane, lanes);
        addTriangle(role, {a[0], a[1], b[1]});
        addTriangle(role, {a[0], b[1], b[0]});
    }
}

void WorksBuilder::addGuard(const std::array<Vec3, 3>& corners, Vec2 slope, double stray) {
    const auto& [a, b, c] = corners;
    const auto atFirst = [&](const Vec3& corner) { return corner.y - glm::dot(slope, planOf(corner - corners[0])); };
    // Half the depth is left as slack, so that on a gentle road the guards lower nothing.
    const double height = std::min({a.y, atFirst(b), atFirst(c)}) - stray - settings_.depth / 2;
    works_.facets.push_back({Facet::Role::Guard, {planOf(a), planOf(b), planOf(c)}, height, slope});
    for (const Vec3& corner : corners)
        works_.bounds.add(corner);
}

void WorksBuilder::addGuards(const Across& from, const Across& to, double stray) {
    const int lanes = lanesFor(from, to);
    for (int lane = 0; lane < lanes; ++lane) {
        const Across a = laneOf(from, lane, lanes);
        const Across b = laneOf(to, lane, lanes);
        const Vec2 slope = slopeBetween(a, b);
        // Both diagonals lie along this slope, and each triangle has an end of both, so it is under all four corners.
        addGuard({a[1], a[0], b[1]}, slope, stray);
        addGuard({b[0], a[0], b[1]}, slope, stray);
    }
}

void WorksBuilder::addVerge(const Rim& from, const Rim& to) {
    addStrip(Facet::Role::Verge, {from.edge, from.verge}, {to.edge, to.verge});
    addBank(from.verge, to.verge, planOf(from.verge - from.edge + to.verge - to.edge));
}

void WorksBuilder::addRoundVerge(const Vec3& corner, const Vec2& from, const Vec2& to, const Vec2& slope) {
    const double start = std::atan2(from.y, from.x);
    const double turn = std::atan2(from.x * to.y - from.y * to.x, glm::dot(from, to));
    const int steps = int(std::ceil(std::abs(turn) / glm::radians(12.0)));
    const auto vergeAt = [&](int step) {
        const double angle = start + turn * step / steps;
        const Vec2 arm = Vec2(std::cos(angle), std::sin(angle)) * verge_;
        return corner + Vec3(arm.x, glm::dot(slope, arm), arm.y);
    };
    for (int step = 0; step < steps; ++step) {
        const Vec3 a = vergeAt(step);
        const Vec3 b = vergeAt(step + 1);
        addTriangle(Facet::Role::Verge, {corner, a, b});
        addBank(a, b, planOf(a + b - 2.0 * corner));
    }
}

void WorksBuilder::addEdge(std::vector<Bank>& edges, const Vec3& from, const Vec3& to, const Vec2& towards) {
    const double length = glm::length(planOf(to - from));
    if (!(length > 1e-6 * cell_))
        return;
    const Vec2 along = planOf(to - from) / length;
    const Vec2 side(-along.y, along.x);
    edges.push_back({from - axisY * settings_.depth, along, glm::dot(side, towards) < 0 ? -side : side, length,
                     (to.y - from.y) / length});
    works_.bounds.add(from);
    works_.bounds.add(to);
}

void WorksBuilder::addBank(const Vec3& from, const Vec3& to, const Vec2& towards) {
    addEdge(works_.banks, from, to, towards);
}

void WorksBuilder::addShore(const Vec3& from, const Vec3& to, const Vec2& towards) {
    if (settings_.bed > 0)
        addEdge(works_.shores, from, to, towards);
}

void WorksBuilder::breakOff(bool onlyIfLarge) {
    constexpr std::size_t enoughFacets = 128;
    if (works_.bounds.empty() || (onlyIfLarge && works_.facets.size() < enoughFacets))
        return;
    works_.bounds.low.y -= settings_.depth;
    works_.facets.shrink_to_fit();
    finished_.push_back(std::make_shared<const Works>(std::exchange(works_, blank_)));
}

void WorksBuilder::startSegment(std::optional<std::size_t> segment) {
    breakOff();
    works_.segment = blank_.segment = segment;
}

WorksList WorksBuilder::finish() {
    breakOff();
    return std::move(finished_);
}

} // namespace batten
