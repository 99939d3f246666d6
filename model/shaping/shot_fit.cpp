#include "model/shaping/shot_fit.h"

#include "model/curve/nearest.h"
#include "model/shaping/fit.h"
#include "model/shaping/pace_fit.h"

#include <algorithm>

namespace batten {
namespace {

constexpr double aimTolerance = 0.1; ///< Degrees, for each of the steps that add up to the aim.
constexpr double rollWeight = 5;     ///< The curve fitter allows a degree of roll, which in a picture is too much.

/// Frames are chords of the path that was meant, and a fit closer than they are to it would follow their corners.
double facetDepth(const Trace& trace) {
    double deepest = 0;
    for (std::size_t i = 1; i + 1 < trace.size(); ++i) {
        const Vec3 before = trace[i].position - trace[i - 1].position;
        const Vec3 after = trace[i + 1].position - trace[i].position;
        if (const double turn = angleBetween(before, after); turn < glm::radians(10.0))
            deepest = std::max(deepest, std::min(glm::length(before), glm::length(after)) * turn / 8);
    }
    return deepest;
}

/// How much of its way a rider without a speed channel has gone. `Timing` eases the same way.
double easedShare(const Motion& motion, double time) {
    const auto gained = [](double x, double ease) { return ease * x * x * x * (1 - x / 2); };
    const double whole = motion.duration - (motion.easeIn + motion.easeOut) / 2;
    const double left = motion.duration - time;
    return time < motion.easeIn    ? gained(time / motion.easeIn, motion.easeIn) / whole
           : left < motion.easeOut ? 1 - gained(left / motion.easeOut, motion.easeOut) / whole
                                   : (time - motion.easeIn / 2) / whole;
}

/// The keys of a speed channel by which a rider with this timed motion has gone so far at each time. Nothing if the
/// motion's eases leave two of the times no room between them.
std::optional<std::vector<MeasuredChannel::Key>> paceUnder(const Motion& motion, std::vector<double> times,
                                                           std::vector<double> distances, double tolerance) {
    const double length = distances.back();
    // A pause becomes a crawl, since a speed along a curve cannot be zero.
    const double crawl = std::min(tolerance, length) / 4;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const double share = easedShare(motion, times[i]);
        times[i] = share * motion.duration;
        distances[i] = distances[i] * (1 - crawl / length) + crawl * share;
        if (i > 0 && (times[i] <= times[i - 1] || distances[i] <= distances[i - 1]) &&
            motion.easeIn + motion.easeOut > 0)
            return std::nullopt;
    }
    return fitPace(times, distances, tolerance);
}

/// Gives the motion the eases that leave the fewest keys, since setting off from rest takes many.
std::vector<MeasuredChannel::Key> fitEasesAndPace(Motion& motion, const std::vector<double>& times,
                                                  const std::vector<double>& distances, double tolerance) {
    std::vector<MeasuredChannel::Key> fewest = paceUnder(motion, times, distances, tolerance).value();
    for (double Motion::*ease : {&Motion::easeIn, &Motion::easeOut, &Motion::easeIn}) {
        for (const double seconds : {0.25, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0}) {
            Motion tried = motion;
            tried.*ease = seconds;
            if (fewest.empty() || tried.easeIn + tried.easeOut > tried.duration)
                continue;
            if (auto keys = paceUnder(tried, times, distances, tolerance); keys && keys->size() < fewest.size()) {
                fewest = std::move(*keys);
                motion = tried;
            }
        }
    }
    return fewest;
}

/// Near rest, steps are no longer than a file's rounding, whose zigzag would be taken for corners.
Trace withoutTinySteps(const Trace& trace, double least) {
    const auto isNear = [&](const TracePoint& a, const TracePoint& b) {
        return glm::distance(a.position, b.position) < least &&
               std::abs(a.knot.roll - b.knot.roll) < rollWeight * aimTolerance;
    };
    Trace kept{trace.front()};
    for (const TracePoint& sample : trace) {
        if (!isNear(sample, kept.back()))
            kept.push_back(sample);
    }
    if (kept.size() > 1)
        kept.pop_back();
    kept.push_back(trace.back());
    return kept;
}

/// The trace's sources are its times.
SceneSpline timedSplineThrough(const Trace& trace, double tolerance) {
    std::vector<WorldPoint> points =
        fitTrace(withoutTinySteps(trace, tolerance / 4), {.tolerance = tolerance + facetDepth(trace)});
    for (WorldPoint& point : points)
        point.knot.roll = withoutMinusZero(std::round(point.knot.roll / rollWeight * 100) / 100);
    SceneSpline spline{splineFromWorldPoints(points, false)};
    spline.motion = {.kind = MotionKind::Duration, .duration = trace.back().source};
    const Curve curve(spline);
    if (curve.length() == 0)
        return spline;

    Ruler ruler(curve);
    std::vector<double> times;
    std::vector<double> distances;
    std::size_t segment = 0;
    double reached = 0;
    for (const TracePoint& sample : trace) {
        while (segment + 2 < points.size() && sample.source > points[segment + 1].source)
            ++segment;
        const double key = double(segment) + nearestOn(curve.path().cubics[segment], sample.position).t;
        reached = times.empty()              ? 0
                  : &sample == &trace.back() ? curve.length()
                                             : std::max(reached, ruler.distanceAt(key));
        times.push_back(sample.source);
        distances.push_back(reached);
    }
    const std::vector<MeasuredChannel::Key> speeds = fitEasesAndPace(*spline.motion, times, distances, tolerance);
    if (speeds.empty())
        return spline;
    // Only their proportions count, and a document holds none below a millionth.
    const double gain = std::max(1.0, 2e-6 / std::ranges::min(speeds, {}, &MeasuredChannel::Key::value).value);
    Channel& channel = spline.channels.emplace_back(Channel{std::string(speedChannel)});
    for (const MeasuredChannel::Key& key : speeds)
        channel.keys.push_back({std::clamp(ruler.keyAt(key.distance), 0.0, double(curve.segmentCount())),
                                std::min(key.value * gain, 1e9)});
    return spline;
}

/// Douglas and Peucker's method, on the values.
void addFovKeys(std::span<const MeasuredChannel::Key> keys, std::vector<MeasuredChannel::Key>& kept) {
    const double metres = keys.back().distance - keys.front().distance;
    const auto offBy = [&](const MeasuredChannel::Key& key) {
        const double share = (key.distance - keys.front().distance) / metres;
        return std::abs(std::lerp(keys.front().value, keys.back().value, share) - key.value);
    };
    const auto worst = metres > 0 ? std::ranges::max_element(keys, {}, offBy) : keys.begin();
    if (metres > 0 && offBy(*worst) > aimTolerance) {
        addFovKeys({keys.begin(), worst + 1}, kept);
        addFovKeys({worst, keys.end()}, kept);
    } else {
        kept.push_back(keys.back());
    }
}

Channel zoomOf(std::span<const ViewAt> views, const Rider& rider) {
    std::vector<MeasuredChannel::Key> all;
    for (const ViewAt& view : views)
        all.push_back({rider.timing().atTime(view.time).distance, view.fov});
    std::vector kept{all.front()};
    addFovKeys(all, kept);
    Ruler ruler(rider.curve());
    Channel channel{std::string(fovChannel)};
    for (const MeasuredChannel::Key& key : kept)
        channel.keys.push_back({ruler.keyAt(key.distance), key.value});
    return channel;
}

/// The place nearest to all the lines of sight, or one along them if they are parallel.
Vec3 meetingOfSights(std::span<const ViewAt> views) {
    constexpr double pull = 1e-9;
    const Vec3 origin = views.front().position;
    Mat3 sum(pull);
    Vec3 weighted = views.front().look * (10 * pull);
    for (const ViewAt& view : views) {
        const Mat3 across = (Mat3(1) - glm::outerProduct(view.look, view.look)) / double(views.size());
        sum += across;
        weighted += across * (view.position - origin);
    }
    return origin + glm::inverse(sum) * weighted;
}

/// What roll is measured from. That is the vertical, unless the camera looks nearly along it.
Vec3 referenceUpFor(std::span<const ViewAt> views) {
    Vec3 nearest(0);
    for (const ViewAt& view : views)
        nearest = glm::max(nearest, glm::abs(view.look));
    return nearest.y < 0.98 || nearest.y <= std::min(nearest.x, nearest.z) ? axisY
           : nearest.x < nearest.z                                         ? axisX
                                                                           : axisZ;
}

void measureShot(FittedShot& fitted, std::span<const ViewAt> views, const std::shared_ptr<const Rider>& rider) {
    const Shot shot(fitted.camera, rider, [&](SplineId) { return std::make_shared<const Rider>(fitted.aim.value()); });
    fitted.metresOff = fitted.degreesOff = 0;
    for (const ViewAt& view : views) {
        const CameraPose pose = shot.at(view.time);
        const double radians = std::max(angleBetween(pose.look, view.look), angleBetween(pose.up, view.up));
        fitted.metresOff = std::max(fitted.metresOff, glm::distance(pose.position, view.position));
        fitted.degreesOff = std::max(fitted.degreesOff, glm::degrees(radians));
    }
}

} // namespace

FittedShot fitShot(std::vector<ViewAt> views, SplineId aimId) {
    const ViewAt start = views.front();
    Box box;
    for (ViewAt& view : views) {
        view.time -= start.time;
        view.fov = std::clamp(view.fov, CameraRig::narrowestFov, CameraRig::widestFov);
        box.add(view.position);
    }
    const double size = glm::length(box.size());
    const double tolerance = std::max(1e-3 + 2e-7 * largestComponent(start.position), 1e-4 * size);
    const bool zooms = std::ranges::any_of(
        views, [&](const ViewAt& view) { return std::abs(view.fov - views[0].fov) > aimTolerance; });
    const Vec3 up = referenceUpFor(views);
    Trace trace;
    double roll = 0;
    for (const ViewAt& view : views) {
        roll +=
            std::remainder(glm::degrees(angleAbout(view.look, squareTo(view.look, up, view.up), view.up)) - roll, 360);
        // One that stays put creeps a little if it zooms, since a channel needs some length.
        const Vec3 creep = start.look * (zooms ? tolerance * view.time / views.back().time : 0);
        trace.push_back({view.time, size < tolerance ? start.position + creep : view.position, {roll * rollWeight}});
    }
    FittedShot fitted{timedSplineThrough(trace, tolerance)};
    fitted.camera.up = up;
    const auto rider = std::make_shared<const Rider>(fitted.camera);
    CameraRig& camera = fitted.camera.camera.emplace(CameraRig{views.front().fov});
    if (zooms)
        fitted.camera.channels.push_back(zoomOf(views, *rider));

    const PlaceRange whole{0, double(fitted.camera.segmentCount())};
    const Vec3 meeting = glm::clamp(meetingOfSights(views), -1e9, 1e9);
    for (const std::vector<CameraTarget>& simple : {std::vector<CameraTarget>(), {{whole, meeting}}}) {
        camera.targets = simple;
        measureShot(fitted, views, rider);
        if (fitted.degreesOff < 5 * aimTolerance)
            return fitted;
    }
    const double reach = std::max(size / 2, 5.0);
    for (std::size_t i = 0; i < views.size(); ++i)
        trace[i] = {views[i].time, rider->atTime(views[i].time).frame.position + views[i].look * reach};
    fitted.aim = timedSplineThrough(trace, reach * glm::radians(aimTolerance));
    fitted.aim->id = aimId;
    fitted.aim->enabled = false;
    camera.targets = {{.range = whole, .spline = aimId}};
    measureShot(fitted, views, rider);
    return fitted;
}

} // namespace batten
