#include "model/shaping/clean_trace.h"

#include "model/curve/nearest.h"
#include "model/curve/ruler.h"
#include "model/shaping/fit.h"
#include "model/shaping/laps.h"
#include "model/shaping/trace_smoothing.h"

#include <algorithm>
#include <utility>

namespace batten {
namespace {

constexpr Vec3 planAxes{1, 0, 1};
constexpr double jittersInTolerance = 2.5;

std::vector<Vec3> worldPositionsOf(const Spline& spline) {
    const Mat4 toWorld = spline.transform.matrix();
    std::vector<Vec3> positions;
    for (const Point& point : spline.points)
        positions.emplace_back(toWorld * Vec4(point.position, 1));
    return positions;
}

double diagonalOf(std::span<const Vec3> positions) {
    Box box;
    for (const Vec3& position : positions)
        box.add(position);
    return box.empty() ? 0 : glm::length(box.size());
}

/// The finest detail that cleaning is expected to keep: a metre on a map, and less on something small.
double finestDetail(std::span<const Vec3> positions) {
    return std::clamp(diagonalOf(positions) / 500, 1e-6, 1.0);
}

/// The share of its turns, in plan, that go the other way from the one before.
double shareOfZigzags(std::span<const Vec3> positions) {
    double count = 0;
    double last = 0;
    for (std::size_t i = 2; i < positions.size(); ++i) {
        const double turn = glm::cross(positions[i - 1] - positions[i - 2], positions[i] - positions[i - 1]).y;
        count += turn * std::exchange(last, turn) < 0 ? 1 : 0;
    }
    return count / double(positions.size());
}

/// At an index that need not be whole.
template <typename Value>
Value valueBetween(const std::vector<Value>& values, double index) {
    const std::size_t low = std::min(std::size_t(std::max(index, 0.0)), values.size() - 2);
    return glm::mix(values[low], values[low + 1], std::clamp(index - double(low), 0.0, 1.0));
}

/// The other way round, for values that never fall.
double indexOfValue(const std::vector<double>& values, double value) {
    const std::size_t high =
        std::clamp<std::size_t>(std::ranges::lower_bound(values, value) - values.begin(), 1, values.size() - 1);
    const double width = values[high] - values[high - 1];
    return double(high - 1) + (width > 0 ? std::clamp((value - values[high - 1]) / width, 0.0, 1.0) : 0);
}

/// Auto points on the samples at these indices. A loop's last index is that of its first sample again.
Spline fairThrough(const Trace& trace, std::span<const std::size_t> indices, bool closed) {
    Spline spline;
    spline.closed = closed;
    spline.autoTangents = AutoTangents::Fair;
    for (const std::size_t index : indices.first(indices.size() - (closed ? 1 : 0)))
        spline.points.push_back(
            {.position = trace[index].position, .roll = trace[index].knot.roll, .scale = trace[index].knot.scale});
    return spline;
}

/// The samples that a fair curve needs to stay within the tolerance of all. They start as those of a free fit.
std::vector<std::size_t> fairKnots(const Trace& trace, double tolerance, bool closed, const Progress& progress) {
    constexpr int mostRounds = 12;
    constexpr std::size_t probes = 12;
    std::vector<std::size_t> knots;
    for (const WorldPoint& point : fitTrace(trace, {.tolerance = 3 * tolerance, .closed = closed}))
        knots.push_back(std::size_t(point.source));
    knots.resize(std::max<std::size_t>(knots.size(), 2));
    knots.back() = trace.size() - 1;
    if (closed && knots.size() <= fewestLoopPoints)
        knots = {0, knots.back() / 3, 2 * knots.back() / 3, knots.back()};
    for (int round = 0; round < mostRounds; ++round) {
        std::vector<Cubic> cubics;
        appendWorldCubics(fairThrough(trace, knots, closed), 0, knots.size() - 1, cubics);
        std::vector<double> gaps(cubics.size());
        for (std::size_t segment = 0; segment < cubics.size(); ++segment) {
            report(progress, double(round) / mostRounds);
            const std::size_t span = knots[segment + 1] - knots[segment];
            for (std::size_t probe = 1; span > 1 && probe < probes; ++probe) {
                const Vec3& sample = trace[knots[segment] + span * probe / probes].position;
                gaps[segment] = std::max(gaps[segment], std::sqrt(nearestOn(cubics[segment], sample).gapSquared));
            }
        }
        std::vector<std::size_t> finer{0};
        for (std::size_t segment = 0; segment < gaps.size(); finer.push_back(knots[++segment])) {
            // Mending a much worse neighbour may be enough.
            const double beside =
                std::max(gaps[segment == 0 ? 0 : segment - 1], gaps[std::min(segment + 1, gaps.size() - 1)]);
            if (gaps[segment] > tolerance && (gaps[segment] >= beside || 2 * round >= mostRounds))
                finer.push_back((knots[segment] + knots[segment + 1]) / 2);
        }
        if (finer.size() == knots.size())
            break;
        knots = std::move(finer);
    }
    return knots;
}

class TraceCleaner {
public:
    TraceCleaner(const SceneSpline& spline, double tolerance, const Progress& progress)
        : spline_(spline), tolerance_(tolerance), progress_(progress), closed_(spline.isLoop()) {}

    Shaped clean() && {
        sampleSpline();
        if (!smoothPath())
            return Shaped::unchanged(spline_, {Text::tr("It is too small to clean within {0:.3g} m.", tolerance_)});
        Shaped result = Shaped::unchanged(spline_);
        if (!closed_)
            mergeLaps(result.notes);
        fit(result);
        return result;
    }

private:
    /// Its points without their spikes, and the curve between those that are far apart.
    void sampleSpline() {
        constexpr double mostSteps = 8;
        std::vector<Vec3> points = worldPositionsOf(spline_);
        heightTolerance_ =
            std::max(tolerance_, jittersInTolerance * jitterOf(points, axisY, 60 * finestDetail(points)));
        removeSpikes(points, planAxes, 2 * tolerance_);
        removeSpikes(points, axisY, 2 * heightTolerance_);
        removeSteepPeaks(points, 2 * heightTolerance_);
        Spline sound{spline_.settings(), spline_.points};
        const Mat4 toLocal = sound.transform.inverseMatrix();
        for (std::size_t i = 0; i < points.size(); ++i)
            sound.points[i].position = Vec3(toLocal * Vec4(points[i], 1));
        measured_.update(sound);
        for (std::size_t segment = 0; segment < measured_.segmentCount(); ++segment) {
            const Cubic& cubic = measured_.path().cubics[segment];
            const int steps = int(std::min(mostSteps, double(stepsWithin(cubic, tolerance_ / 4))));
            for (int step = 0; step < steps; ++step) {
                keys_.push_back(double(segment) + double(step) / steps);
                fixes_.push_back(cubic.position(double(step) / steps));
            }
        }
        keys_.push_back(double(measured_.segmentCount()));
        fixes_.push_back(closed_ ? points.front() : points.back());
    }

    /// Each round measures the fixes along the last round's path, so that those of a stop gather at one place.
    bool smoothPath() {
        constexpr int rounds = 5;
        along_ = distancesAlong(fixes_);
        for (int round = 0; round < rounds; ++round) {
            report(progress_, 0.5 * round / rounds);
            if (round > 0) {
                const std::vector<double> smoothed = distancesAlong(path_);
                for (double& distance : along_)
                    distance = valueBetween(smoothed, distance / step_);
            }
            if (along_.back() < 4 * tolerance_)
                return false;
            const double cells =
                std::ceil(std::clamp(2 * along_.back() / tolerance_, 16.0, 100.0 * double(fixes_.size())));
            step_ = along_.back() / cells;
            path_ = evenMeans(fixes_, along_, std::size_t(cells));
            smooth(1);
        }
        return true;
    }

    void smooth(double strength) {
        // Beyond a twelfth of a loop, smoothing would only shrink it.
        const double most = std::min(double(path_.size()) / (closed_ ? 12 : 1), 400.0);
        const auto scale = [&](double metres) { return std::min(strength * metres / step_, most); };
        smoothSamples(path_, planAxes, scale(6 * tolerance_), 0.5 * tolerance_, closed_);
        smoothSamples(path_, axisY, scale(12 * heightTolerance_), 0.6 * heightTolerance_, closed_);
    }

    void mergeLaps(std::vector<std::string>& notes) {
        constexpr double widestTrack = 15;
        const double reach = std::max(2 * tolerance_, std::min(widestTrack, diagonalOf(path_) / 40));
        std::optional<Laps> laps = findLaps(path_, reach, 3 * heightTolerance_);
        if (!laps)
            return;
        for (double& distance : along_)
            distance -= double(laps->first) * step_;
        path_ = std::move(laps->mean);
        closed_ = true;
        smooth(0.5);
        notes.push_back(laps->count < 1.05
                            ? Text::tr("It ends where it starts, so it is now a loop.")
                            : Text::tr("Its {0} laps are averaged into one loop.", std::round(laps->count * 10) / 10));
        if (laps->strayed > 2 * reach)
            notes.push_back(
                Text::tr("{0} m of it are off the circuit, and are left out.", Text::count(std::round(laps->strayed))));
    }

    /// The old key at an index of the path.
    double keyAtSample(double sample) const { return valueBetween(keys_, indexOfValue(along_, sample * step_)); }

    Trace traceOfPath() const {
        std::vector<Vec3> rolls;
        Trace trace;
        for (const Vec3& position : path_) {
            const Knot knot =
                blendLinearly(measured_.knots(), measured_.path().placeAtKey(keyAtSample(double(trace.size()))));
            rolls.emplace_back(knot.roll);
            trace.push_back({double(trace.size()), position, knot});
        }
        constexpr double rollNoise = 2; // Degrees.
        smoothSamples(rolls, axisX, std::min(3 * tolerance_ / step_, 400.0), rollNoise, false);
        for (std::size_t i = 0; i < trace.size(); ++i)
            trace[i].knot.roll = rolls[i].x;
        return trace;
    }

    PlaceMap placesOn(const Curve& curve, const std::vector<std::size_t>& knots) const {
        const std::vector<double> samples(knots.begin(), knots.end());
        Ruler ruler(curve);
        const bool isWhole = closed_ == spline_.isLoop();
        PlaceMap::Run run{{isWhole ? 0 : keyAtSample(0), 0}};
        const double end = isWhole ? keys_.back() : keyAtSample(samples.back());
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            if (keys_[i] <= run.front().was || keys_[i] >= end)
                continue;
            const double distance = valueBetween(curve.path().starts, indexOfValue(samples, along_[i] / step_));
            run.push_back({keys_[i], std::max(run.back().now, ruler.keyAt(distance))});
        }
        run.push_back({end, double(curve.segmentCount())});
        PlaceMap places({std::move(run)}, PlaceMap::Match::ByKey);
        places.rest = PlaceMap::Rest::Dropped;
        return places;
    }

    void fit(Shaped& result) const {
        const Trace trace = traceOfPath();
        const std::vector<std::size_t> knots = fairKnots(trace, 0.4 * tolerance_, closed_, partOf(progress_, 1, 2));
        Spline after = fairThrough(trace, knots, closed_);
        const Curve curve(after);
        after.settings() = spline_.settings();
        after.closed = closed_;
        after.smooth = true;
        after.autoTangents = AutoTangents::Fair;
        for (Point& point : after.points) {
            point.position = after.transform.toLocal(point.position);
            point.roll = after.transform.mirrors() ? negated(point.roll) : point.roll;
        }
        const PlaceMap places = placesOn(curve, knots);
        // A marker of a later lap is as much on the circuit as one of the first.
        std::vector<Marker> later = std::exchange(result.spline.markers, {});
        const auto isOnFirst = [&](const Marker& marker) {
            return marker.at >= places.runs.front().front().was && marker.at <= places.runs.front().back().was;
        };
        std::ranges::copy_if(later, std::back_inserter(result.spline.markers), isOnFirst);
        std::erase_if(later, isOnFirst);
        result.replacePoints(std::move(after), places);
        for (Marker& marker : later) {
            marker.at = nearestPlace(curve, measured_.positionAtKey(marker.at)).place.key();
            result.spline.markers.push_back(std::move(marker));
        }
    }

    const SceneSpline& spline_;
    double tolerance_;
    const Progress& progress_;
    bool closed_;
    double heightTolerance_ = 0;
    Curve measured_; ///< Without its spikes.
    std::vector<Vec3> fixes_;
    std::vector<double> keys_;  ///< Of each fix, on the old curve.
    std::vector<double> along_; ///< Metres to each fix, on the path.
    std::vector<Vec3> path_;    ///< Smooth samples, `step_` metres apart.
    double step_ = 1;
};

} // namespace

TraceNoise noiseOfTrace(const Spline& spline) {
    const std::vector<Vec3> positions = worldPositionsOf(spline);
    const double finest = finestDetail(positions);
    const double jitter = jitterOf(positions, planAxes, 60 * finest);
    // A line that was drawn with few points looks as rough, but it keeps turning one way through each bend.
    const bool jittersInPlan = jitter > 0.3 * finest && shareOfZigzags(positions) > 0.3;
    // A receiver that jitters also drifts by metres, which its positions cannot show.
    return {jittersInPlan ? std::clamp(jittersInTolerance * jitter, 2.5 * finest, 8 * finest) : finest,
            positions.size() >= 50 && (jittersInPlan || jitterOf(positions, axisY, 60 * finest) > 0.5 * finest)};
}

Shaped cleanTrace(const SceneSpline& spline, double tolerance, const Progress& progress) {
    if (spline.points.size() < 3)
        return Shaped::unchanged(spline);
    return TraceCleaner(spline, tolerance, progress).clean();
}

} // namespace batten
