#include "model/ground/map_heights.h"

#include "model/base/error.h"
#include "model/ground/laying.h"
#include "model/scene/measured_channel.h"

#include <algorithm>

namespace batten {
namespace {

constexpr double mapLevel = 1e-6;     ///< Metres from zero, within which a point has no elevation.
constexpr double highestFlyover = 50; ///< Metres.

/// The share of its points that are at height zero, or -1 if any is too high or too low for a flyover.
double shareAtZero(const Spline& spline) {
    double count = 0;
    for (const Point& point : spline.points) {
        const double height = std::abs(spline.transform.toWorld(point.position).y);
        if (height > highestFlyover)
            return -1;
        count += height < mapLevel ? 1 : 0;
    }
    return spline.points.empty() ? -1 : count / double(spline.points.size());
}

void liftOntoLand(SceneSpline& spline, const HeightField& land) {
    const Vec2 corner = land.grid().spotOf(0, 0);
    const Vec2 inset(land.grid().cell / 1000);
    MeasuredChannel lift;
    std::vector<double> distances;
    Vec2 last(0);
    for (std::size_t i = 0; i < spline.points.size(); ++i) {
        const Vec3 position = spline.transform.toWorld(spline.points[i].position);
        const Vec2 spot(position.x, position.z);
        distances.push_back(i == 0 ? 0 : distances.back() + glm::distance(last, spot));
        last = spot;
        if (std::abs(position.y) < mapLevel || i == 0 || spline.next(i) == 0 || spline.tieAt(i)) {
            const Vec2 onLand = glm::clamp(spot, corner + inset, corner + land.grid().extent() - inset);
            lift.keys.push_back({distances.back(), land.heightAt(onLand).value_or(0)});
        }
    }
    const Vec3 up = spline.transform.inverseLinear() * axisY;
    const Mat3 linear = spline.transform.linear();
    for (std::size_t i = 0; Point & point : spline.points) {
        const double back = distances[i == 0 ? 0 : i - 1];
        const double ahead = distances[std::min(i + 1, distances.size() - 1)];
        const double slope = ahead > back ? (lift.valueAt(ahead) - lift.valueAt(back)) / (ahead - back) : 0;
        point.position += up * lift.valueAt(distances[i++]);
        point.in -= up * (slope * glm::length(linear * point.in));
        point.out += up * (slope * glm::length(linear * point.out));
    }
}

void layStreets(std::span<SceneSpline* const> streets, const HeightField& land) {
    Ground ground;
    ground.setTerrain({std::shared_ptr<const HeightField>(), &land}); // It owns nothing.
    std::vector<SceneSpline> copies;
    std::ranges::transform(streets, std::back_inserter(copies), [](const SceneSpline* street) { return *street; });
    for (std::size_t i = 0; Shaped & laid : layOnGround(copies, ground))
        *streets[i++] = std::move(laid.spline);
}

} // namespace

std::size_t layMapOnLand(std::span<SceneSpline> splines, const HeightField& land) {
    // A recording by the sea may touch zero too, here and there.
    const auto isFlat = [](const Spline& spline) { return shareAtZero(spline) >= 0.5; };
    const bool hasFlatNetwork =
        std::ranges::any_of(splines, [&](const SceneSpline& spline) { return !spline.ties.empty() && isFlat(spline); });
    std::size_t moved = 0;
    std::vector<SceneSpline*> streets;
    for (SceneSpline& spline : splines) {
        if (isFlat(spline) || (hasFlatNetwork && !spline.ties.empty() && shareAtZero(spline) >= 0)) {
            if (spline.width != Vec2(0))
                streets.push_back(&spline);
            else
                liftOntoLand(spline, land);
            ++moved;
        }
    }
    layStreets(streets, land);
    return moved;
}

std::string laidOnLandNote(std::size_t splines) {
    return Text::tr("splines without elevations were laid on the terrain ({0})", Text::count(double(splines)));
}

} // namespace batten
