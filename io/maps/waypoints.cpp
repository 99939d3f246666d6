#include "io/maps/waypoints.h"

#include "model/base/thread_progress.h"
#include "model/curve/nearest.h"
#include "model/curve/tangents.h"

#include <algorithm>

namespace batten::io {
namespace {

struct WaypointMatch {
    Vec2 spot{0};
    std::size_t waypoint = 0;
    double gap = waypointReach;
    SceneSpline* spline = nullptr;
    std::size_t segment = 0;
};

using WaypointTree = std::span<WaypointMatch>; ///< A k-d tree: the middle one divides the rest, by X and Z in turn.

void sortIntoTree(WaypointTree tree, int axis) {
    if (tree.size() < 2)
        return;
    const std::size_t middle = tree.size() / 2;
    std::nth_element(tree.begin(), tree.begin() + std::ptrdiff_t(middle), tree.end(),
                     [axis](const WaypointMatch& a, const WaypointMatch& b) { return a.spot[axis] < b.spot[axis]; });
    sortIntoTree(tree.first(middle), 1 - axis);
    sortIntoTree(tree.subspan(middle + 1), 1 - axis);
}

struct PlanChord {
    SceneSpline& spline;
    std::size_t segment;
    Vec2 from;
    Vec2 to;
};

void offerChord(WaypointTree tree, int axis, const PlanChord& chord) {
    if (tree.empty())
        return;
    const std::size_t middle = tree.size() / 2;
    WaypointMatch& match = tree[middle];
    const Vec2 along = chord.to - chord.from;
    const double share = glm::dot(match.spot - chord.from, along) / std::max(glm::dot(along, along), 1e-12);
    if (const double gap = glm::distance(match.spot, chord.from + along * std::clamp(share, 0.0, 1.0)); gap < match.gap)
        match = {match.spot, match.waypoint, gap, &chord.spline, chord.segment};
    if (std::min(chord.from[axis], chord.to[axis]) - waypointReach <= match.spot[axis])
        offerChord(tree.first(middle), 1 - axis, chord);
    if (std::max(chord.from[axis], chord.to[axis]) + waypointReach >= match.spot[axis])
        offerChord(tree.subspan(middle + 1), 1 - axis, chord);
}

Vec2 spotInPlan(const Vec3& position) {
    return {position.x, position.z};
}

} // namespace

std::size_t markWaypoints(std::span<SceneSpline> splines, std::span<const Waypoint> waypoints) {
    std::vector<WaypointMatch> matches;
    for (const Waypoint& waypoint : waypoints)
        matches.push_back({spotInPlan(waypoint.position), matches.size()});
    sortIntoTree(matches, 0);
    for (SceneSpline& spline : splines) {
        for (std::size_t segment = 0; segment < spline.segmentCount(); ++segment) {
            chanceToCancel();
            offerChord(matches, 0,
                       {spline, segment, spotInPlan(spline.points[segment].position),
                        spotInPlan(spline.points[spline.next(segment)].position)});
        }
    }
    const std::size_t outOfReach = std::erase_if(matches, [](const WaypointMatch& match) { return !match.spline; });
    std::ranges::sort(matches, {}, &WaypointMatch::waypoint);
    for (const WaypointMatch& match : matches) {
        const Vec3 level(1, 0, 1);
        const Cubic cubic = worldCubic(*match.spline, match.segment);
        const Cubic plan{cubic.position(0) * level, cubic.chord * level, cubic.leave * level, cubic.arrive * level};
        const double t = nearestOn(plan, waypoints[match.waypoint].position * level).t;
        match.spline->markers.push_back({waypoints[match.waypoint].name, double(match.segment) + t});
    }
    return outOfReach;
}

} // namespace batten::io
