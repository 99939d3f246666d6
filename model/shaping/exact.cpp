#include "model/shaping/exact.h"

#include "model/base/thread_progress.h"
#include "model/curve/sampler.h"
#include "model/scene/place_tracker.h"
#include "model/shaping/keep_tangents.h"
#include "model/shaping/retrace.h"
#include "model/shaping/sides.h"

#include <algorithm>
#include <cmath>

namespace batten {
namespace {

/// The legs between two keys. On a loop, `to` may be up to a lap further on.
std::vector<Leg> legsBetween(const Original& original, double from, double to) {
    std::vector<Leg> legs;
    for (auto segment = static_cast<std::size_t>(from); double(segment) < to; ++segment) {
        legs.push_back({&original, segment % original.curve.segmentCount(), std::max(from - double(segment), 0.0),
                        std::min(to - double(segment), 1.0)});
    }
    return legs;
}

} // namespace

Shaped reverse(const SceneSpline& spline) {
    if (spline.segmentCount() == 0)
        return Shaped::unchanged(spline);
    const Original original(spline);
    Shaped result = retraced(spline, spline, backwards(legsOf(original)));
    reverseSides(result.spline);
    return result;
}

std::vector<Shaped> splitAt(const SceneSpline& spline, std::vector<double> keys) {
    const auto last = double(spline.segmentCount());
    for (double& key : keys) {
        key = std::abs(key - std::round(key)) < 1e-9 ? std::round(key) : key;
        key = spline.isLoop() ? wrapped(key, last) : std::clamp(key, 0.0, last);
    }
    if (!spline.isLoop())
        keys.insert(keys.end(), {0, last});
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    if (keys.size() < (spline.isLoop() ? 1 : 3))
        throw Error(Text::tr("choose a point that is not an end of the spline to split at"));
    if (spline.isLoop())
        keys.push_back(keys.front() + last);

    const Original original(spline);
    SplineSettings open = spline;
    open.closed = false;
    std::vector<Shaped> pieces;
    pieces.reserve(keys.size());
    for (std::size_t i = 0; i + 1 < keys.size(); ++i) {
        // A marker on a cut goes to the piece that starts there.
        const bool isLast = i + 2 == keys.size() && (!spline.isLoop() || i == 0);
        pieces.push_back(retraced(spline, open, legsBetween(original, keys[i], keys[i + 1]),
                                  isLast ? PlaceMap::Rest::Dropped : PlaceMap::Rest::HandedOver));
    }
    return pieces;
}

Shaped setFirstPoint(const SceneSpline& spline, std::size_t point) {
    if (!spline.isLoop())
        throw Error(Text::tr("only a closed spline can start at another point"));
    if (point == 0)
        return Shaped::unchanged(spline);
    const Original original(spline);
    return retraced(spline, spline, legsBetween(original, double(point), double(point + spline.points.size())));
}

Shaped subdivide(const SceneSpline& spline, int cuts, std::span<const std::size_t> segments) {
    if (spline.segmentCount() == 0)
        throw Error(Text::tr("the spline needs two points before it can be subdivided"));
    requireRoomForPoints(double(spline.points.size()) +
                         double(cuts) * double(segments.empty() ? spline.segmentCount() : segments.size()));
    const Original original(spline);
    std::vector<Leg> legs;
    for (Leg leg : legsOf(original)) {
        const Cubic& cubic = original.curve.path().cubics[leg.segment];
        chanceToCancel();
        const ArcLength arc(cubic);
        const bool chosen = segments.empty() || std::ranges::binary_search(segments, leg.segment);
        for (int cut = 1; cut <= cuts && chosen && arc.total() > 0; ++cut) {
            const double t = clearOfCusp(cubic, arc.parameterAt(arc.total() * cut / (cuts + 1)));
            legs.push_back({&original, leg.segment, leg.from, t});
            leg.from = t;
        }
        legs.push_back(leg);
    }
    return retraced(spline, spline, std::move(legs));
}

std::vector<std::size_t> addPointsAt(Shaped& shaped, std::span<const double> keys) {
    const auto isOnPoint = [](double key) { return std::abs(key - std::round(key)) < 1e-6; };
    std::vector<double> places(keys.begin(), keys.end());
    if (!std::ranges::all_of(keys, isOnPoint)) {
        const Spline before = shaped.spline;
        const Original original(before);
        std::vector<Leg> legs;
        auto place = places.begin();
        for (Leg leg : legsOf(original)) {
            for (; place != places.end() && *place < double(leg.segment + 1); ++place) {
                const double t = *place - double(leg.segment);
                if (isOnPoint(*place) || t - leg.from < 1e-6)
                    continue;
                legs.push_back({&original, leg.segment, leg.from, t});
                leg.from = t;
            }
            legs.push_back(leg);
        }
        SplineSettings settings = before;
        settings.closed = before.isLoop();
        const Retraced traced = retrace(settings, std::move(legs));
        const PlaceMap map = traced.placesOf(original);
        PlaceTracker tracker(before, traced.spline, map);
        for (double& key : places)
            key = *tracker.place(isOnPoint(key) ? std::round(key) : key);
        shaped.replacePoints(traced.spline, map);
    }
    std::vector<std::size_t> points;
    points.reserve(places.size());
    for (const double place : places)
        points.push_back(std::size_t(std::round(place)) % shaped.spline.points.size());
    return points;
}

Shaped applyTransform(const SceneSpline& spline) {
    if (spline.transform.isIdentity())
        return Shaped::unchanged(spline);
    SplineSettings flat = spline;
    flat.transform = {.unknown = spline.transform.unknown};
    flat.up = withoutMinusZero(UpRule::of(spline).up);

    const Original original(spline);
    Shaped result = spline.segmentCount() > 0 ? retraced(spline, flat, legsOf(original)) : Shaped::unchanged(spline);
    if (spline.segmentCount() == 0) {
        result.spline.settings() = flat;
        mapPoints(result.spline, spline.transform.linear(), spline.transform.translation);
        if (spline.transform.mirrors())
            negateRolls(result.spline);
    }
    if (spline.transform.mirrors())
        mirrorSides(result.spline);
    if (glm::distance(flat.up, unitOr(spline.up, axisY)) > 1e-9)
        result.notes.push_back(Text::tr("The spline's up took on the transform's turn."));
    else
        result.spline.up = spline.up;
    return result;
}

Shaped withInvertibleTransform(const SceneSpline& spline) {
    const Vec3 size = glm::abs(spline.transform.scale);
    if (std::min({size.x, size.y, size.z}) > 1e-9)
        return Shaped::unchanged(spline);
    Shaped result = applyTransform(spline);
    result.notes.push_back(Text::tr("The transform was applied, because it scales an axis to nothing."));
    return result;
}

} // namespace batten
