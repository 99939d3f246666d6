#include "model/build/profile.h"

#include "model/build/polygon_fill.h"
#include "model/build/profile_edits.h"

#include <algorithm>

namespace batten {
namespace {

/// Metres. A cap whose scale flattened it to a line would have no triangles to close its rim.
constexpr double thinnestCap = 5e-4;

bool samePoint(const Vec2& a, const Vec2& b) {
    return glm::distance(a, b) < 1e-9;
}

/// Returns whether the last point repeated the first.
bool dropRepeats(std::vector<Vec2>& points) {
    points.erase(std::unique(points.begin(), points.end(), samePoint), points.end());
    const bool returns = points.size() > 2 && samePoint(points.front(), points.back());
    if (returns)
        points.pop_back();
    return returns;
}

/// Its first and last points. A closed profile ends where it began, so its extremes count instead.
Vec2 spanOf(const Profile& profile) {
    const std::span<const Vec2> points = profile.outline();
    if (points.empty())
        return Vec2(0);
    const auto [left, right] = std::ranges::minmax(points, {}, [](const Vec2& point) { return point.x; });
    const Vec2 ends(points.front().x, points.back().x);
    return profile.loop || ends.x == ends.y ? Vec2(left.x, right.x) : ends;
}

} // namespace

Profile::Profile(const Extrusion& extrusion) : points(extrusion.profile) {
    loop = dropRepeats(points) || extrusion.loop;
    if (points.size() < 2)
        return;
    area = signedArea(points);
    columns.reserve(2 * points.size() + 1);
    faces.reserve(points.size());
    addColumns(0, loop, extrusion.smoothAngle);
    for (std::vector<Vec2> hole : extrusion.holes) {
        dropRepeats(hole);
        const double holeArea = signedArea(hole);
        if (holeArea == 0)
            continue;
        if ((holeArea > 0) == (area > 0))
            std::ranges::reverse(hole);
        holeStarts.push_back(points.size());
        points.insert(points.end(), hole.begin(), hole.end());
        addColumns(holeStarts.back(), true, extrusion.smoothAngle);
    }
}

void Profile::addColumns(std::size_t first, bool closed, double smoothAngle) {
    const std::size_t count = points.size() - first;
    const std::size_t edges = closed ? count : count - 1;
    const auto pointAt = [&](std::size_t index) { return first + index % count; };
    const auto edgeAt = [&](std::size_t edge) { return points[pointAt(edge + 1)] - points[pointAt(edge)]; };
    const auto normalOf = [&](std::size_t edge) { return glm::normalize(Vec2(-edgeAt(edge).y, edgeAt(edge).x)); };
    const double leastCosine = std::max(std::cos(glm::radians(smoothAngle)) - 1e-9, -0.9999);
    double u = columns.empty() ? 0 : columns.back().u;
    for (std::size_t i = 0; i <= edges; ++i) {
        const Vec2 before = normalOf(i > 0 || closed ? i + count - 1 : i);
        const Vec2 after = normalOf(i < edges || closed ? i : i - 1);
        if (glm::dot(before, after) >= leastCosine) {
            columns.push_back({pointAt(i), glm::normalize(before + after), u});
        } else {
            if (i > 0)
                columns.push_back({pointAt(i), before, u});
            if (i < edges)
                columns.push_back({pointAt(i), after, u});
        }
        if (i < edges) {
            faces.push_back(columns.size() - 1);
            u += glm::length(edgeAt(i));
        }
    }
}

SweepSettings sweepSettings(const Extrusion& extrusion, const Profile& profile, const Anchor& anchor) {
    double widest = 0;
    Vec2 faceSize(0);
    for (const std::size_t face : profile.faces) {
        const Profile::Column& from = profile.columns[face];
        const Profile::Column& to = profile.columns[face + 1];
        widest = std::max(widest, to.u - from.u);
        faceSize = glm::max(faceSize, glm::abs(profile.points[to.point] - profile.points[from.point]));
    }
    const auto [low, high] = profileBounds(profile.points);
    return {.profile = profile.points,
            .offset = extrusion.offset,
            .upright = extrusion.upright,
            .spacing = extrusion.spacing,
            .tolerance = extrusion.tolerance,
            .twistWidth = widest,
            .mitreLimit = extrusion.mitreLimit,
            .smoothAngle = extrusion.smoothAngle,
            .anchor = anchor,
            .span = spanOf(profile),
            .keepsWidth = extrusion.dashes.has_value(),
            .surface = true,
            .faceSize = faceSize,
            .leastScale = extrusion.caps && profile.area != 0 ? glm::min(thinnestCap / (high - low), 0.01) : Vec2(0),
            .widthKeys = anchor.deck ? anchor.deck->keyDistances() : std::vector<double>()};
}

} // namespace batten
