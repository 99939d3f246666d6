#include "model/base/thread_progress.h"
#include "model/curve/sampler.h"
#include "model/shaping/exact.h"
#include "model/shaping/fit.h"
#include "model/shaping/keep_tangents.h"
#include "model/shaping/reshape.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace batten {
namespace {

struct OffsetSample {
    TracePoint point;
    Vec3 tangent{0}; ///< The spline's own, as is the rest.
    Vec3 up{0};
    double distance = 0;
    double kept = 0; ///< Metres along what has been kept of the offset, once it is part of that.
};

/// The offset of each sample of a curve, loops and all.
class RawOffset {
public:
    RawOffset(const Curve& curve, const Vec2& offset, double tolerance)
        : curve_(curve), sampler_(curve), offset_(offset), tolerance_(tolerance) {}

    std::vector<OffsetSample> take() {
        const Path& path = curve_.path();
        for (std::size_t segment = 0; segment < path.size(); ++segment) {
            if (path.lengths[segment] == 0)
                continue;
            addJoint(at({segment, 0}));
            for (int quarter = 0; quarter < 4; ++quarter)
                addSpan(segment, quarter / 4.0, (quarter + 1) / 4.0, 0);
        }
        if (curve_.closed()) {
            OffsetSample first = samples_.front();
            first.point.knot = curve_.knots().back();
            first.distance = curve_.length();
            first.point.source = double(path.size());
            addJoint(first);
            samples_.front().point.corner = samples_.back().point.corner;
        }
        return std::move(samples_);
    }

private:
    OffsetSample at(const Place& place) {
        const Frame frame = curve_.frameAt(place, sampler_.distanceAt(place));
        const Vec3 position = frame.position + frame.right() * offset_.x + frame.up * offset_.y;
        return {{place.key(), position, {frame.roll, frame.scale}}, frame.tangent, frame.up, frame.distance};
    }

    void addSpan(std::size_t segment, double from, double to, int depth) {
        const double half = (from + to) / 2;
        const OffsetSample end = at({segment, to});
        const Vec3 middle = at({segment, half}).point.position;
        const bool close =
            glm::distance(middle, (samples_.back().point.position + end.point.position) / 2.0) <= tolerance_;
        if (depth >= 12 || (close && glm::dot(samples_.back().tangent, end.tangent) > 0.99)) {
            samples_.push_back(end);
            return;
        }
        addSpan(segment, from, half, depth + 1);
        addSpan(segment, half, to, depth + 1);
    }

    /// On the outside of a corner both sides run on to meet, unless that is over four offsets away.
    void addJoint(OffsetSample next) {
        if (!samples_.empty()) {
            OffsetSample& last = samples_.back();
            const Vec3 gap = next.point.position - last.point.position;
            const double cosine = glm::dot(last.tangent, next.tangent);
            if (glm::length(gap) <= tolerance_) {
                last.point.corner = cosine < 0.999;
                return;
            }
            const double reach = glm::dot(gap, last.tangent + next.tangent) / std::max(2 + 2 * cosine, 1e-9);
            if (reach > 0 && reach < 4 * glm::length(offset_)) {
                OffsetSample mitre = last;
                mitre.point.position =
                    (last.point.position + next.point.position + (last.tangent - next.tangent) * reach) / 2.0;
                mitre.point.corner = true;
                samples_.push_back(mitre);
            } else {
                last.point.corner = next.point.corner = true;
            }
        }
        samples_.push_back(next);
    }

    const Curve& curve_;
    Sampler sampler_;
    Vec2 offset_;
    double tolerance_;
    std::vector<OffsetSample> samples_;
};

bool runsBackwards(const OffsetSample& from, const OffsetSample& to) {
    return glm::dot(to.point.position - from.point.position, from.tangent + to.tangent) < 0;
}

/// Where two edges cross as seen along `up`.
std::optional<Vec3> crossingOf(const Vec3& a, const Vec3& aEnd, const Vec3& b, const Vec3& bEnd, const Vec3& up) {
    const auto area = [&](const Vec3& u, const Vec3& v) { return glm::dot(glm::cross(u, v), up); };
    const double whole = area(aEnd - a, bEnd - b);
    const double s = area(b - a, bEnd - b) / whole;
    const double t = area(b - a, aEnd - a) / whole;
    if (!(std::abs(s - 0.5) <= 0.5 + 1e-9 && std::abs(t - 0.5) <= 0.5 + 1e-9))
        return std::nullopt;
    return (glm::mix(a, aEnd, s) + glm::mix(b, bEnd, t)) / 2.0;
}

/// The last edge of `kept` that crosses the one from `from` to `to`, as the index of its end, and where. It looks back
/// as far as `earliest` metres along the spline.
std::optional<std::pair<std::size_t, Vec3>> lastCrossing(std::span<const OffsetSample> kept, const Vec3& from,
                                                         const Vec3& to, const Vec3& up, double earliest) {
    for (std::size_t end = kept.size() - 1; end > 0 && kept[end].distance >= earliest;) {
        const Vec3& here = kept[end].point.position;
        // No crossing is nearer along the offset than the other edge is in a straight line.
        const double clear = 0.999 * glm::length(glm::cross(from - here, up)) - 1.001 * glm::distance(from, to);
        if (kept[end].kept - kept[end - 1].kept < clear) {
            const auto next =
                std::ranges::lower_bound(kept.first(end), kept[end].kept - clear, {}, &OffsetSample::kept);
            end = std::min(end - 1, std::size_t(next - kept.begin()));
        } else if (const auto crossing = crossingOf(kept[end - 1].point.position, here, from, to, up)) {
            return std::pair{end, *crossing};
        } else {
            --end;
        }
    }
    return std::nullopt;
}

/// Cuts out each stretch that runs backwards, from where the edges before and after it cross. Returns how many of those
/// were on a bend rather than a corner.
std::size_t cutLoops(std::vector<OffsetSample>& samples, double reach) {
    std::vector<OffsetSample> kept{samples.front()};
    const auto keep = [&](OffsetSample sample) {
        sample.kept = kept.back().kept + glm::distance(kept.back().point.position, sample.point.position);
        kept.push_back(sample);
    };
    std::size_t bends = 0;
    for (std::size_t next = 1; next < samples.size();) {
        if (!runsBackwards(samples[next - 1], samples[next])) {
            keep(samples[next++]);
            continue;
        }
        const OffsetSample turn = samples[next - 1];
        while (next < samples.size() && runsBackwards(samples[next - 1], samples[next]))
            ++next;
        const double resume = samples[next - 1].distance;
        bends += resume > turn.distance ? 1 : 0;
        bool cut = false;
        for (std::size_t b = next; b < samples.size() && !cut && samples[b - 1].distance <= resume + reach; ++b) {
            chanceToCancel();
            if (const auto crossing = lastCrossing(kept, samples[b - 1].point.position, samples[b].point.position,
                                                   turn.up, turn.distance - reach)) {
                OffsetSample corner = kept[crossing->first];
                corner.point.position = crossing->second;
                kept.resize(crossing->first);
                keep(corner);
                next = b;
                cut = true;
            }
        }
        kept.back().point.corner = true;
        if (!cut) {
            keep(samples[next - 1]);
            kept.back().point.corner = true;
        }
    }
    samples = std::move(kept);
    return bends;
}

/// Makes a loop's samples start at `first`, carrying roll, key and distance on across the old seam.
void startLoopAt(std::vector<OffsetSample>& samples, std::size_t first, double lap) {
    const double turns = samples.back().point.knot.roll - samples.front().point.knot.roll;
    const double length = samples.back().distance - samples.front().distance;
    for (std::size_t i = 1; i <= first; ++i) {
        OffsetSample& again = samples.emplace_back(OffsetSample(samples[i]));
        again.point.knot.roll += turns;
        again.distance += length;
        again.point.source += lap;
    }
    samples.erase(samples.begin(), samples.begin() + static_cast<std::ptrdiff_t>(first));
}

/// The sample in the middle of the longest stretch that runs forwards, where no loop needs cutting.
std::size_t calmestSample(const std::vector<OffsetSample>& samples) {
    std::size_t best = 0;
    double longest = 0;
    std::size_t start = 0;
    for (std::size_t i = 1; i <= samples.size(); ++i) {
        if (i < samples.size() && !runsBackwards(samples[i - 1], samples[i]))
            continue;
        if (const double length = samples[i - 1].distance - samples[start].distance; length > longest) {
            longest = length;
            best = (start + i - 1) / 2;
        }
        start = i;
    }
    return best;
}

} // namespace

Shaped offsetCurve(const SceneSpline& spline, const Vec2& offset, double tolerance) {
    Shaped result = withInvertibleTransform(spline);
    const Curve curve(result.spline);
    if (curve.length() == 0)
        throw Error(Text::tr("the spline has no length, so it has no sides"));
    std::vector<OffsetSample> samples = RawOffset(curve, offset, tolerance / 20).take();
    const auto lap = double(curve.segmentCount());
    if (curve.closed())
        startLoopAt(samples, calmestSample(samples), lap);
    const std::size_t bends = cutLoops(samples, 2 * std::numbers::pi * glm::length(offset));
    if (curve.closed()) {
        // Back to the old seam, or to the corner that took its place.
        const auto seam = std::ranges::min_element(samples, {}, [&](const OffsetSample& sample) {
            return std::abs(sample.distance - curve.length()) - (sample.point.corner ? glm::length(offset) : 0);
        });
        startLoopAt(samples, static_cast<std::size_t>(seam - samples.begin()), lap);
    }

    Trace trace;
    const double turns = 360 * std::round((samples.front().point.knot.roll - curve.knots().front().roll) / 360);
    const double laps = curve.closed() ? lap * std::floor(samples.front().point.source / lap) : 0;
    for (const OffsetSample& sample : samples) {
        trace.emplace_back(sample.point).knot.roll -= turns;
        trace.back().source -= laps;
    }
    std::vector<WorldPoint> points =
        fitTrace(trace, {.tolerance = 0.9 * tolerance, .closed = curve.closed(), .straight = !spline.smooth});
    Spline after{result.spline.settings()};
    after.closed = curve.closed() && points.size() > fewestLoopPoints;
    PlaceMap places = setWorldPoints(after, std::move(points), PlaceMap::Match::Nearest);
    places.aside = offset;
    result.replacePoints(std::move(after), places);
    if (bends > 0) {
        result.notes.push_back(Text::tr("The offset is wider than {0} of the bends, so it has a corner there.",
                                        Text::count(double(bends))));
    }
    noteNewUserPoints(result.notes, spline, result.spline);
    return result;
}

} // namespace batten
