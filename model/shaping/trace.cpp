#include "model/shaping/trace.h"

#include "model/base/thread_progress.h"
#include "model/curve/nearest.h"
#include "model/curve/sampler.h"
#include "model/shaping/keep_tangents.h"
#include "model/shaping/shaped.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace batten {

PlaceMap setWorldPoints(Spline& spline, std::vector<WorldPoint> points, PlaceMap::Match match) {
    requireRoomForPoints(double(points.size() - (spline.closed ? 1 : 0)));
    std::vector<double> sources(points.size());
    std::ranges::transform(points, sources.begin(), &WorldPoint::source);
    const double sign = spline.transform.mirrors() ? -1 : 1;
    const double closingRoll = sign * points.back().knot.roll;
    if (spline.closed) {
        points.front().tangents.arrive = points.back().tangents.arrive;
        points.pop_back();
    } else {
        points.front().tangents.arrive = points.front().tangents.leave;
        points.back().tangents.leave = points.back().tangents.arrive;
    }

    const Mat3 inverse = spline.transform.inverseLinear();
    std::vector<Tangents> wanted;
    spline.points.clear();
    spline.points.reserve(points.size());
    wanted.reserve(points.size());
    for (const WorldPoint& point : points) {
        spline.points.push_back({.position = inverse * (point.position - spline.transform.translation),
                                 .mode = point.mode,
                                 .roll = withoutMinusZero(sign * point.knot.roll),
                                 .scale = point.knot.scale});
        wanted.push_back({inverse * point.tangents.arrive, inverse * point.tangents.leave});
    }
    keepTangents(spline, wanted);
    closeRollOn(spline, closingRoll);
    return PlaceMap::fromSources(sources, match);
}

Spline splineFromWorldPoints(std::vector<WorldPoint> points, bool closed) {
    Spline spline;
    spline.closed = closed;
    std::ignore = setWorldPoints(spline, std::move(points), PlaceMap::Match::ByKey);
    return spline;
}

std::size_t stepsWithin(const Cubic& cubic, double tolerance) {
    // A chord strays by at most an eighth of the second derivative times its step squared.
    const double bend = std::max(glm::length(cubic.secondDerivative(0)), glm::length(cubic.secondDerivative(1)));
    return static_cast<std::size_t>(std::clamp(std::ceil(std::sqrt(bend / (8 * tolerance))), 1.0, 4096.0));
}

Trace traceOf(const Curve& curve, double tolerance) {
    constexpr std::size_t mostSamples = 20'000'000; // 2.5 GB, with the fitter's copy.
    const Path& path = curve.path();
    const auto stepsOn = [&](std::size_t segment) {
        return path.lengths[segment] == 0 ? 0 : stepsWithin(path.cubics[segment], tolerance);
    };
    std::size_t samples = 1;
    for (std::size_t segment = 0; segment < path.size(); ++segment)
        samples += stepsOn(segment);
    if (samples > mostSamples)
        throw Error(Text::tr("the spline is too long to follow so closely; raise the tolerance, or split it"));

    Trace trace;
    trace.reserve(samples);
    Sampler sampler(curve);
    for (std::size_t segment = 0; segment < path.size(); ++segment) {
        const Cubic& cubic = path.cubics[segment];
        const std::size_t steps = stepsOn(segment);
        chanceToCancel();
        for (std::size_t step = 0; step < steps; ++step) {
            const Place place{segment, double(step) / double(steps)};
            trace.push_back({place.key(), cubic.position(place.t),
                             curve.blend() == Blend::Smooth
                                 ? blendSmoothly(curve.knots(), path, place, sampler.distanceAt(place))
                                 : blendLinearly(curve.knots(), place)});
        }
    }
    trace.push_back(
        {double(path.size()), curve.positionAtKey(curve.closed() ? 0 : double(path.size())), curve.knots().back()});
    return trace;
}

double gapBetween(const Curve& a, const Curve& b) {
    double worst = 0;
    for (const auto& [from, to] : {std::pair{&a, &b}, {&b, &a}}) {
        const std::size_t places = from->segmentCount() > 5000 ? 2 : 8;
        for (std::size_t place = 0; place <= places * from->segmentCount(); ++place)
            worst = std::max(worst, nearestPlace(*to, from->positionAtKey(double(place) / double(places))).gap);
    }
    return worst;
}

} // namespace batten
