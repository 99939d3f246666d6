#include "model/scene/place_tracker.h"

#include "model/base/thread_progress.h"
#include "model/curve/nearest.h"

#include <algorithm>
#include <tuple>

namespace batten {
namespace {

using PlacePair = PlaceMap::Pair;

constexpr double keyNoise = 1e-9;

/// The pairs on either side of a key. They are one if the key is on a pair.
std::pair<PlacePair, PlacePair> pairsAround(const PlaceMap::Run& run, double was) {
    const auto next = std::ranges::lower_bound(run, was - keyNoise, {}, &PlacePair::was);
    // The run's ends come first, where several pairs have one key.
    if (next == run.end() || (next != run.begin() && was >= run.back().was - keyNoise))
        return {run.back(), run.back()};
    return {next == run.begin() || next->was <= was + keyNoise ? *next : *(next - 1), *next};
}

double inProportion(const PlacePair& from, const PlacePair& to, double was) {
    return from.was == to.was ? from.now : from.now + (was - from.was) * ((to.now - from.now) / (to.was - from.was));
}

const Cubic& cubicStarting(const Curve& curve, double key) {
    return curve.path().cubics[static_cast<std::size_t>(wrapped(key, double(curve.segmentCount())))];
}

} // namespace

PlaceTracker::PlaceTracker(const Spline& before, const Spline& after, const PlaceMap& map)
    : before_(before), after_(after), map_(map), oldLap_(before.isLoop() ? double(before.segmentCount()) : 0),
      newLap_(after.isLoop() ? double(after.segmentCount()) : 0) {}

PlaceTracker::PlaceTracker(const Spline& before, PlaceTracker& first, const PlaceMap& map)
    : PlaceTracker(before, first.after_, map) {
    measurer_ = &first;
}

Ruler& PlaceTracker::oldRuler() {
    return (old_ ? *old_ : old_.emplace(before_)).ruler;
}

Ruler& PlaceTracker::newRuler() {
    std::optional<Measured>& measured = measurer_->new_;
    return (measured ? *measured : measured.emplace(after_)).ruler;
}

bool PlaceTracker::isWhole() const {
    if (map_.runs.size() != 1 || before_.isLoop() != after_.isLoop())
        return false;
    const PlaceMap::Run& run = map_.runs.front();
    return run.back().was - run.front().was >= double(before_.segmentCount()) - keyNoise &&
           std::abs(run.back().now - run.front().now) >= double(after_.segmentCount()) - keyNoise;
}

std::optional<std::pair<const PlaceMap::Run*, double>> PlaceTracker::find(double was) const {
    chanceToCancel();
    for (const double key : {was, was + oldLap_, was - oldLap_}) {
        const auto next = std::ranges::upper_bound(map_.runs, key + keyNoise, {},
                                                   [](const PlaceMap::Run& run) { return run.front().was; });
        if (next != map_.runs.begin() && key <= (next - 1)->back().was + keyNoise)
            return std::pair{&*(next - 1), key};
    }
    return std::nullopt;
}

double PlaceTracker::gathered(double was) const {
    double gap = infinity;
    double now = 0;
    for (const PlaceMap::Run& run : map_.runs) {
        for (const PlacePair& end : {run.front(), run.back()}) {
            const double apart = std::abs(oldLap_ > 0 ? std::remainder(end.was - was, oldLap_) : end.was - was);
            if (apart < gap)
                std::tie(gap, now) = std::pair{apart, end.now};
        }
    }
    return now;
}

double PlaceTracker::onNewCurve(double key) const {
    const auto end = double(after_.segmentCount());
    if (newLap_ > 0 && (key < -keyNoise || key > end + keyNoise))
        key = wrapped(key, newLap_);
    const double tidy = std::round(key * 1e6) / 1e6;
    return withoutMinusZero(std::clamp(std::abs(tidy - key) < 1e-11 ? tidy : key, 0.0, end));
}

bool PlaceTracker::keptItsCubic(const PlacePair& from, const PlacePair& to) {
    if (from.was != std::floor(from.was) || to.was != from.was + 1 || from.now != std::floor(from.now) ||
        to.now != from.now + 1)
        return false;
    const Cubic& a = cubicStarting(oldRuler().curve(), from.was);
    const Cubic& b = cubicStarting(newRuler().curve(), from.now);
    return glm::distance(a.chord, b.chord) + glm::distance(a.leave, b.leave) + glm::distance(a.arrive, b.arrive) <=
           1e-9 * a.polygonLength();
}

double PlaceTracker::nearestBetween(const PlacePair& from, const PlacePair& to, double was) {
    const Frame frame = oldRuler().curve().frameAtKey(oldLap_ > 0 ? wrapped(was, oldLap_) : was);
    const Vec3 wanted = frame.position + frame.right() * map_.aside.x + frame.up * map_.aside.y;
    const auto [low, high] = std::minmax(from.now, to.now);
    double gapSquared = infinity;
    double now = low;
    for (double segment = std::floor(low); segment < high; ++segment) {
        const double first = std::max(low - segment, 0.0);
        const double last = std::min(high - segment, 1.0);
        const NearestOnCubic found = nearestOn(cubicStarting(newRuler().curve(), segment).part(first, last), wanted);
        if (found.gapSquared < gapSquared)
            std::tie(gapSquared, now) = std::pair{found.gapSquared, segment + std::lerp(first, last, found.t)};
    }
    return now;
}

double PlaceTracker::along(const PlaceMap::Run& run, double was) {
    const auto [from, to] = pairsAround(run, was);
    const bool measured = map_.match == PlaceMap::Match::ByDistance || map_.match == PlaceMap::Match::Nearest;
    if (!measured || from.now == to.now || keptItsCubic(from, to))
        return inProportion(from, to, was);
    if (map_.match == PlaceMap::Match::Nearest)
        return nearestBetween(from, to, was);
    const double start = oldRuler().distanceAt(from.was);
    const double length = oldRuler().distanceAt(to.was) - start;
    if (length <= 0)
        return inProportion(from, to, was);
    const double share = (oldRuler().distanceAt(was) - start) / length;
    const double now =
        newRuler().keyAt(std::lerp(newRuler().distanceAt(from.now), newRuler().distanceAt(to.now), share));
    return std::clamp(now, std::min(from.now, to.now), std::max(from.now, to.now));
}

std::optional<double> PlaceTracker::place(double was) {
    const auto found = find(was);
    if (!found)
        return map_.rest == PlaceMap::Rest::Gathered ? std::optional(onNewCurve(gathered(was))) : std::nullopt;
    const auto [run, key] = *found;
    if (map_.rest == PlaceMap::Rest::HandedOver && key >= run->back().was - keyNoise)
        return std::nullopt;
    return onNewCurve(along(*run, key));
}

std::optional<std::size_t> PlaceTracker::point(std::size_t index) const {
    const auto found = find(double(index));
    if (!found || after_.points.empty())
        return std::nullopt;
    const auto [from, to] = pairsAround(*found->first, found->second);
    const double now = onNewCurve(inProportion(from, to, found->second));
    return now == std::floor(now) ? std::optional(static_cast<std::size_t>(now) % after_.points.size()) : std::nullopt;
}

std::vector<PlaceRange> PlaceTracker::range(const PlaceRange& was) {
    if (was.from == was.to || map_.match == PlaceMap::Match::Shuffled) {
        const std::optional<double> from = place(was.from);
        const std::optional<double> to = place(was.to);
        if (!from || !to)
            return {};
        const bool acrossSeam = was.to < was.from && *to < *from;
        return {acrossSeam ? PlaceRange{*from, *to} : PlaceRange{std::min(*from, *to), std::max(*from, *to)}};
    }
    const double end = was.to < was.from ? was.to + oldLap_ : was.to;
    std::vector<PlaceRange> pieces;
    for (const PlaceMap::Run& run : map_.runs) {
        for (const double laps : oldLap_ > 0 ? std::vector{-oldLap_, 0.0, oldLap_} : std::vector{0.0}) {
            const double from = std::max(was.from + laps, run.front().was);
            const double to = std::min(end + laps, run.back().was);
            if (to - from <= keyNoise)
                continue;
            const double a = along(run, from);
            const double b = along(run, to);
            pieces.push_back({std::min(a, b), std::max(a, b)});
        }
    }
    pieces = coalesced(pieces, newLap_);
    for (PlaceRange& piece : pieces)
        piece = {onNewCurve(piece.from), onNewCurve(piece.to)};
    return pieces;
}

} // namespace batten
