#include "tests/support/networks.h"

#include "model/shaping/junction_hold.h"

#include <algorithm>
#include <utility>

namespace batten::test {
namespace {

/// A segment, travelled one way.
struct Hop {
    const SceneSpline* spline = nullptr;
    std::size_t segment = 0;
    bool forwards = true;
    double low = 0; ///< The distances of its ends.
    double high = 0;
    Vec3 leave{0};
    Vec3 arrive{0};

    std::size_t pointAt(bool end) const { return end == forwards ? spline->next(segment) : segment; }
    double metresTo(double distance) const { return forwards ? distance - low : high - distance; }
    bool holds(NetworkPlace place) const {
        return spline->id == place.spline && low <= place.distance && place.distance <= high;
    }

    bool leadsTo(const Hop& next) const {
        if (spline == next.spline && pointAt(true) == next.pointAt(false))
            return forwards == next.forwards;
        const Tie* own = spline->tieAt(pointAt(true));
        const Tie* other = next.spline->tieAt(next.pointAt(false));
        return own && other && own->junction.id == other->junction.id &&
               (own->junction.kind != JunctionKind::Switch || glm::dot(arrive, next.leave) > 0);
    }
};

} // namespace

void tieWherePointsMeet(Scene& scene, const std::function<JunctionKind(const Vec3&)>& kindAt) {
    std::map<std::array<double, 3>, std::vector<std::pair<SceneSpline*, std::size_t>>> meeting;
    for (SceneSpline& spline : scene.splines) {
        for (std::size_t i = 0; const Point& point : spline.points)
            meeting[{point.position.x, point.position.y, point.position.z}].emplace_back(&spline, i++);
    }
    JunctionId id = 0;
    for (const auto& [at, arms] : meeting) {
        if (arms.size() < 2)
            continue;
        ++id;
        const JunctionSettings settings{id, "J" + std::to_string(id), kindAt({at[0], at[1], at[2]})};
        for (std::uint32_t order = 0; const auto& [spline, point] : arms)
            spline->ties.push_back({settings, point, order++});
    }
    for (SceneSpline& spline : scene.splines)
        std::ranges::sort(spline.ties, {}, &Tie::point);
    holdJunctions(scene, [] {});
}

Scene randomNetwork(Random& random) {
    std::vector<SceneSpline> splines{splineThrough({{0, 50, 0}, {30, 50, 0}, {30, 50, 30}}, PointMode::Auto, true)};
    while (splines.size() < 8) {
        std::vector<Vec3> positions;
        for (const std::size_t count = 2 + random.below(4); positions.size() < count;) {
            const Vec3 position(40 * random.below(4), 0, 50 * random.below(4));
            // It may come back to a point, but not so soon that it would double back.
            if (std::find(positions.end() - std::min<std::ptrdiff_t>(std::ssize(positions), 2), positions.end(),
                          position) == positions.end())
                positions.push_back(position);
        }
        splines.push_back(splineThrough(positions, PointMode::Auto, positions.size() == 3 && random.chance(0.8)));
        for (Point& point : splines.back().points)
            point.position.y = point.position.x * point.position.z / 1000;
    }
    Scene scene = sceneOf(std::move(splines));
    tieWherePointsMeet(scene, [&](const Vec3&) { return JunctionKind(random.below(3)); });
    return scene;
}

Scene smallTown() {
    const auto way = [](const std::string& name, const std::vector<Vec3>& positions, double half, double roll) {
        SceneSpline spline = splineThrough(positions, PointMode::Auto, name == "Ring");
        spline.name = name;
        spline.autoTangents = AutoTangents::Fair;
        spline.width = Vec2(half);
        spline.parts = {Extrusion{.name = "Deck", .profile = {{-1, 0}, {1, 0}}, .spacing = 1, .edge = {Side::Between}}};
        for (Point& point : spline.points)
            point.roll = roll;
        return spline;
    };
    Scene scene = sceneOf({way("High", {{-80, -6, 5}, {0, 0, 0}, {80, 6, 8}}, 4, 6),
                           way("Cross", {{10, -3, -70}, {0, 0, 0}, {0, 3, 70}}, 3, 0),
                           way("Ring", {{0, 3, 70}, {40, 4, 110}, {0, 5, 150}, {-40, 4, 110}}, 3.5, 3),
                           way("Main", {{-60, 0, -120}, {0, 0, -120}, {90, 2, -120}}, 1, 5),
                           way("Branch", {{90, 0, -150}, {0, 0, -120}}, 1, 0)});
    tieWherePointsMeet(scene, [](const Vec3& at) { return at.z < -100 ? JunctionKind::Switch : JunctionKind::Road; });
    return scene;
}

NetworkPlace randomPlace(const Scene& scene, Random& random) {
    const SceneSpline& spline = scene.splines[random.below(scene.splines.size())];
    const double key = double(random.below(spline.segmentCount())) + random.between(0.02, 0.98);
    return {spline.id, Curve(spline).frameAtKey(key).distance};
}

double shortestByBruteForce(const Scene& scene, NetworkPlace from, NetworkPlace to) {
    std::vector<Hop> hops;
    for (const SceneSpline& spline : scene.splines) {
        const Path path = Curve(spline).path();
        for (std::size_t i = 0; i < path.size(); ++i) {
            const Cubic& cubic = path.cubics[i];
            hops.push_back({&spline, i, true, path.starts[i], path.starts[i + 1], cubic.tangent(0), cubic.tangent(1)});
            hops.push_back(
                {&spline, i, false, path.starts[i], path.starts[i + 1], -cubic.tangent(1), -cubic.tangent(0)});
        }
    }
    double best = infinity;
    std::vector<double> toItsEnd(hops.size(), infinity);
    for (std::size_t i = 0; i < hops.size(); ++i) {
        if (hops[i].holds(from))
            toItsEnd[i] = hops[i].high - hops[i].low - hops[i].metresTo(from.distance);
        if (hops[i].holds(from) && hops[i].holds(to))
            best = std::abs(to.distance - from.distance);
    }
    for (bool shortened = true; std::exchange(shortened, false);) {
        for (std::size_t i = 0; i < hops.size(); ++i) {
            for (std::size_t j = 0; j < hops.size() && toItsEnd[i] < infinity; ++j) {
                if (!hops[i].leadsTo(hops[j]))
                    continue;
                if (hops[j].holds(to))
                    best = std::min(best, toItsEnd[i] + hops[j].metresTo(to.distance));
                if (const double metres = toItsEnd[i] + hops[j].high - hops[j].low; metres < toItsEnd[j]) {
                    toItsEnd[j] = metres;
                    shortened = true;
                }
            }
        }
    }
    return best;
}

} // namespace batten::test
