#include "io/engines/godot_frames.h"

#include "model/base/thread_progress.h"
#include "model/curve/cubic.h"
#include "model/curve/float_rounding.h"

#include <algorithm>
#include <span>

namespace batten::io {
namespace {

constexpr double mostGodotSamples = 4e6;

/// Godot's test of equality, whose tolerance grows with the coordinates.
bool sameToGodot(const Vec3& a, const Vec3& b) {
    return glm::all(glm::lessThan(glm::abs(a - b), 1e-5 * glm::max(glm::abs(a), 1.0)));
}

/// A segment in Godot's precision and order of operations. Adding a short handle to a position turns it noticeably,
/// and far from the origin the sum of the weighed points is off by more than one rounding.
class GodotSegment {
public:
    GodotSegment(const GodotPoint& from, const GodotPoint& to)
        : start_(roundedToFloat(from.position)), first_(start_ + glm::vec3(from.out)),
          end_(roundedToFloat(to.position)), second_(end_ + glm::vec3(to.in)) {}

    Cubic cubic() const { return Cubic::fromBezier(start_, first_, second_, end_); }

    glm::vec3 at(float t) const {
        const float s = 1 - t;
        return start_ * (s * s * s) + first_ * (s * s) * t * 3.0F + second_ * s * (t * t) * 3.0F + end_ * (t * t * t);
    }

    /// Godot 4's tangent, at any length. An end without a handle heads for the next control point.
    Vec3 heading(double t) const {
        const bool oneControl = sameToGodot(first_, second_);
        if (t == 0 && sameToGodot(first_, start_))
            return (oneControl ? end_ : second_) - start_;
        if (t == 1 && sameToGodot(second_, end_))
            return end_ - (oneControl ? start_ : first_);
        if (sameToGodot(first_, end_) && sameToGodot(second_, start_))
            return end_ - start_;
        return cubic().derivative(t);
    }

private:
    glm::vec3 start_;
    glm::vec3 first_;
    glm::vec3 end_;
    glm::vec3 second_;
};

/// Godot 3 steps along in float32 with a coarse search, and where its chords fall decides both the length that it
/// reports and how it rounds a corner. So this keeps to the same precision and order of operations.
class Godot3Stepper {
public:
    Godot3Stepper(const GodotPoint& from, const GodotPoint& to) : segment_(from, to) {}

    /// Moves `last` to the next place that is `interval` from it. False if the segment ends first.
    bool step(glm::vec3& last, float interval) {
        while (t_ < 1) {
            float high = std::min(t_ + 0.1F, 1.0F);
            if (!(glm::distance(last, segment_.at(high)) > interval)) {
                t_ = high;
                continue;
            }
            float low = t_;
            glm::vec3 tried = last;
            for (int halving = 0; halving < 10; ++halving) {
                const float middle = between(low, high);
                tried = segment_.at(middle);
                (glm::distance(last, tried) > interval ? high : low) = middle;
                triedT_ = middle;
            }
            last = tried;
            t_ = between(low, high);
            return true;
        }
        return false;
    }

    double parameter() const { return triedT_; }

private:
    static float between(float low, float high) { return float(low + (high - low) * 0.5); }

    GodotSegment segment_;
    float t_ = 0;
    float triedT_ = 0;
};

GodotBake bakeLikeGodot3(const std::vector<GodotPoint>& points, float interval) {
    GodotBake bake;
    std::vector<GodotSample>& samples = bake.samples;
    glm::vec3 last = points.front().position;
    samples.push_back({last, 0});
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        chanceToCancel();
        Godot3Stepper stepper(points[i], points[i + 1]);
        // Far from the origin, rounding alone can be longer than the interval.
        while (double(samples.size()) < 2 * mostGodotSamples && stepper.step(last, interval))
            samples.push_back({last, double(i) + stepper.parameter()});
    }
    const glm::vec3 end = points.back().position;
    bake.length = float(samples.size() - 1) * interval + glm::distance(last, end);
    samples.push_back({end, double(points.size() - 1)});

    // Each up is the last one, projected square to the new chord.
    for (std::size_t i = 1; i < samples.size(); ++i) {
        chanceToCancel();
        const GodotSample& before = samples[i - 1];
        GodotSample& sample = samples[i];
        sample.forward = unitOr(sample.position - before.position, before.forward);
        const double along = glm::dot(before.up, sample.forward);
        sample.up = std::abs(along) > 1 - 1e-5 ? before.forward * (along > 0 ? -1.0 : 1.0)
                                               : squareTo(sample.forward, before.up);
    }
    samples[0].forward = samples[1].forward;
    samples[0].up = samples[1].up;
    return bake;
}

/// Godot 4 halves a segment until its chords are short enough, ten times at most.
void halveLikeGodot4(const GodotSegment& segment, float from, float to, float interval,
                     std::vector<float>& parameters) {
    if (to - from > 1.0F / 1024 && glm::distance(segment.at(from), segment.at(to)) > interval) {
        halveLikeGodot4(segment, from, (from + to) / 2, interval, parameters);
        halveLikeGodot4(segment, (from + to) / 2, to, interval, parameters);
    } else {
        parameters.push_back(to);
    }
}

/// A level path that turns back can only turn about its up, whatever the rounding.
bool reversesUnsteadily(const GodotSample& before, const Vec3& forward) {
    const bool flat = before.forward.y == 0 && forward.y == 0 && std::abs(before.up.y) > 1 - 1e-9;
    return !flat && glm::length(before.forward + forward) < 1e-4;
}

GodotBake bakeLikeGodot4(const std::vector<GodotPoint>& points, float interval) {
    constexpr double aligned = 0.999;
    GodotBake bake;
    std::vector<GodotSample>& samples = bake.samples;
    // Counted first, since samples that grew by doubling would need up to three times their memory.
    std::vector<float> parameters{0.0F};
    std::vector<std::size_t> starts{0};
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        chanceToCancel();
        halveLikeGodot4(GodotSegment(points[i], points[i + 1]), 0, 1, interval, parameters);
        starts.push_back(parameters.size());
    }
    samples.reserve(parameters.size());
    std::vector<double> distances;
    distances.reserve(parameters.size());
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        chanceToCancel();
        const GodotSegment segment(points[i], points[i + 1]);
        for (const float t : std::span(parameters).subspan(starts[i], starts[i + 1] - starts[i])) {
            const GodotSample before = samples.empty() ? GodotSample{segment.at(0), 0, -axisZ} : samples.back();
            GodotSample sample{segment.at(t), double(i) + t, unitOr(segment.heading(t), before.forward)};
            sample.up = samples.empty() ? squareTo(sample.forward, std::abs(sample.forward.y) > aligned ? axisX : axisY)
                                        : swing(before.up, before.forward, sample.forward);
            bake.unsteady |= !samples.empty() && reversesUnsteadily(before, sample.forward);
            bake.length += glm::distance(before.position, sample.position);
            distances.push_back(bake.length);
            samples.push_back(sample);
        }
    }
    const GodotSample first = samples.front();
    const GodotSample last = samples.back();
    // A repeated point at either end leaves no direction there, and then Godot sees no loop.
    const Vec3 leaving = unitOr(GodotSegment(points[0], points[1]).heading(0), Vec3(0));
    const Vec3 arriving = unitOr(GodotSegment(points.rbegin()[1], points.back()).heading(1), Vec3(0));
    if (sameToGodot(first.position, last.position) && glm::dot(leaving, arriving) >= aligned && bake.length > 0) {
        bake.seamTwist = std::copysign(angleBetween(last.up, first.up), angleAbout(first.forward, last.up, first.up));
        for (std::size_t i = 0; i < samples.size(); ++i)
            samples[i].up = turnAbout(samples[i].forward, samples[i].up, bake.seamTwist * distances[i] / bake.length);
    }
    return bake;
}

void makeLevel(GodotBake& bake) {
    bake.level = true;
    bake.seamTwist = 0;
    bake.unsteady = false;
    for (GodotSample& sample : bake.samples) {
        sample.up = squareTo(sample.forward, axisY);
        bake.unsteady |= std::hypot(sample.forward.x, sample.forward.z) < 1e-4;
    }
}

} // namespace

double GodotCurve::tiltAt(double key) const {
    const std::size_t index = std::min(static_cast<std::size_t>(key), points.size() - 1);
    const double next = points[std::min(index + 1, points.size() - 1)].tilt;
    return glm::mix(points[index].tilt, next, key - double(index));
}

Vec3 GodotCurve::positionAt(double key) const {
    const std::size_t index = std::min(static_cast<std::size_t>(key), points.size() - 2);
    const GodotPoint& from = points[index];
    const GodotPoint& to = points[index + 1];
    return Cubic{from.position, to.position - from.position, from.out * 3.0, to.in * -3.0}.position(key -
                                                                                                    double(index));
}

GodotSample GodotBake::onChord(std::size_t chord, const Vec3& position) const {
    const GodotSample& from = samples[chord];
    const GodotSample& to = samples[chord + 1];
    const Vec3 step = to.position - from.position;
    const double share =
        std::clamp(glm::dot(position - from.position, step) / std::max(lengthSquared(step), 1e-300), 0.0, 1.0);
    const auto rotation = [](const GodotSample& sample) {
        return glm::quat_cast(Mat3(sample.forward, sample.up, glm::cross(sample.forward, sample.up)));
    };
    const Quat blend = glm::normalize(glm::slerp(rotation(from), rotation(to), share));
    return {from.position + step * share, glm::mix(from.key, to.key, share), blend * axisX, blend * axisY};
}

Vec3 GodotBake::upAt(double key, const Vec3& tangent, bool outgoing) const {
    if (level)
        return squareTo(tangent, axisY);
    auto sample = std::ranges::upper_bound(samples, key, {}, &GodotSample::key);
    if (outgoing && sample != samples.end()) {
        // In Godot 3 the first chord past a corner cuts across it.
        const bool straddles = sample != samples.begin() && (sample - 1)->key < key;
        sample += straddles && sample + 1 != samples.end() ? 1 : 0;
    } else if (sample != samples.begin()) {
        --sample;
    }
    return swing(sample->up, sample->forward, tangent);
}

GodotBake bakeLikeGodot(const GodotCurve& curve) {
    if (curve.points.size() < 2)
        return {};
    double reach = 0;
    for (std::size_t i = 0; i + 1 < curve.points.size(); ++i)
        reach += GodotSegment(curve.points[i], curve.points[i + 1]).cubic().polygonLength();
    const auto interval = float(std::max(reach / mostGodotSamples, curve.bakeInterval));
    GodotBake bake = curve.version == GodotVersion::Three ? bakeLikeGodot3(curve.points, interval)
                                                          : bakeLikeGodot4(curve.points, interval);
    if (curve.level)
        makeLevel(bake);
    return bake;
}

} // namespace batten::io
