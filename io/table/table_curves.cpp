#include "io/table/table_curves.h"

#include "io/import/pen.h"
#include "io/text.h"
#include "model/base/thread_progress.h"
#include "model/curve/sampler.h"
#include "model/curve/size_limits.h"
#include "model/curve/tangents.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace batten::io {
namespace {

/// The number that was typed: 0.1 for 0.1f, rather than 0.10000000149.
double asTyped(float value) {
    return parseNumber(fmt::format("{}", value)).value_or(value);
}

Vec3 asTyped(const glm::vec3& v) {
    return {asTyped(v.x), asTyped(v.y), asTyped(v.z)};
}

/// Whether these are the tangents of a User point, as nearly as float32 can tell.
bool areTangentsOf(const Spline& spline, std::size_t index, const Tangents& tangents) {
    const Point& wanted = spline.points[index];
    const auto same = [&](const Vec3& a, const Vec3& b) {
        return glm::distance(a, b) <= 1e-4 * glm::length(b) + 2e-7 * largestComponent(wanted.position);
    };
    const bool first = !spline.isLoop() && index == 0;
    const bool last = !spline.isLoop() && index + 1 == spline.points.size();
    return (first || same(tangents.in(), wanted.in)) && (last || same(tangents.out(), wanted.out));
}

/// `exact` is all User points.
Spline withDerivedModes(const Spline& exact, AutoTangents rule) {
    Spline spline = exact;
    spline.autoTangents = rule;
    std::vector<Point>& points = spline.points;
    const auto fits = [&](std::size_t index) { return areTangentsOf(exact, index, tangentsAt(spline, index)); };
    for (std::size_t i = 0; i < points.size(); ++i) {
        chanceToCancel();
        points[i].in = points[i].out = Vec3(0);
        points[i].mode = PointMode::Linear;
        if (!fits(i))
            points[i].mode = PointMode::Auto;
    }
    // At an open end the two modes may have the same tangent, and differ in what they do to the next point.
    if (!spline.isLoop() && points.size() > 2) {
        for (const auto& [end, next] :
             {std::pair<std::size_t, std::size_t>(0, 1), {points.size() - 1, points.size() - 2}}) {
            if (points[end].mode == PointMode::Auto || fits(next))
                continue;
            points[end].mode = PointMode::Auto;
            if (rule == AutoTangents::Fair && !fits(end))
                points[end].mode = PointMode::Linear;
        }
    }
    const std::vector<Tangents> derived = tangentsFrom(spline, 0, points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        chanceToCancel();
        if (!areTangentsOf(exact, i, derived[i]))
            points[i] = exact.points[i];
    }
    return spline;
}

Spline withFewestHandles(const Spline& exact) {
    const auto handles = [](const Spline& spline) {
        return std::ranges::count(spline.points, PointMode::User, &Point::mode);
    };
    Spline best = withDerivedModes(exact, AutoTangents::Uniform);
    for (const AutoTangents rule : {AutoTangents::Bounded, AutoTangents::Fair}) {
        if (handles(best) == 0)
            break;
        if (Spline trial = withDerivedModes(exact, rule); handles(trial) < handles(best))
            best = std::move(trial);
    }
    return best;
}

/// The least-squares cubic through the samples of the segment that starts at `key`, if they lie on one.
std::optional<Cubic> cubicThroughSamples(std::span<const SampleRecord> samples, double key) {
    if (samples.size() < 4 || samples.back().key - samples.front().key < 0.4)
        return std::nullopt;
    const Vec3 origin = samples.front().position;
    Mat4 normal(0);
    glm::dmat3x4 sums(0);
    for (const SampleRecord& sample : samples) {
        const double t = sample.key - key;
        const double s = 1 - t;
        const Vec4 basis(s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t);
        normal += glm::outerProduct(basis, basis);
        sums += glm::outerProduct(basis, Vec3(sample.position) - origin);
    }
    const glm::dmat4x3 controls = glm::transpose(glm::inverse(normal) * sums);
    const Cubic cubic =
        Cubic::fromBezier(origin + controls[0], origin + controls[1], origin + controls[2], origin + controls[3]);
    const double size = samples.back().distance - samples.front().distance;
    const bool fits = std::ranges::all_of(samples, [&](const SampleRecord& sample) {
        const Vec3 miss = cubic.position(sample.key - key) - Vec3(sample.position);
        return glm::length(miss) <= (1e-4 + 3e-7 * key) * size + 3e-7 * largestComponent(origin);
    });
    return fits ? std::optional(cubic) : std::nullopt;
}

/// Draws a table's samples, a segment or a sample at a time.
class SampleTracer {
public:
    explicit SampleTracer(const SampleRecord& first) : pen_(asTyped(first.position)), last_(first) { setKnot(first); }

    void drawSegment(const Cubic& cubic, std::span<const SampleRecord> samples, double key) {
        // Roll and scale are linear in key, so any two samples give them at the ends.
        const auto at = [&](double t) {
            const SampleRecord& a = samples.front();
            const SampleRecord& b = samples.back();
            const auto share = float((key + t - a.key) / (b.key - a.key));
            return SampleRecord{.position = cubic.position(t),
                                .tangent = cubic.tangent(t),
                                .key = float(key + t),
                                .roll = a.roll + (b.roll - a.roll) * share,
                                .scale = a.scale + (b.scale - a.scale) * share};
        };
        // The keys between may be segments of no length.
        if (last_.key < key && glm::distance(pen_.position(), cubic.start) > 1e-5 * cubic.polygonLength())
            drawTo(at(0));
        last_ = at(1);
        const Vec3 end = samples.back().key == last_.key ? asTyped(samples.back().position) : cubic.end();
        pen_.cubicTo(pen_.position() + cubic.leave / 3.0, end - cubic.arrive / 3.0, end);
        setKnot(last_);
    }

    void drawTo(const SampleRecord& sample) {
        const Vec3 end = asTyped(sample.position);
        if (sample.key == last_.key && glm::distance(sample.position, last_.position) == 0)
            return;
        // Handles as long as a circular arc's.
        const double turn = std::acos(std::clamp<double>(glm::dot(last_.tangent, sample.tangent), -1, 1));
        const double reach = glm::distance(pen_.position(), end) / (3 * std::pow(std::cos(turn / 4), 2));
        pen_.cubicTo(pen_.position() + Vec3(last_.tangent) * reach, end - Vec3(sample.tangent) * reach, end);
        last_ = sample;
        setKnot(sample);
    }

    Spline finish() && { return std::move(pen_).finish(); }

private:
    void setKnot(const SampleRecord& sample) {
        pen_.lastPoint().roll = std::round(sample.roll * 1e4) / 1e4;
        pen_.lastPoint().scale = glm::round(Vec3(sample.scale) * 1e5) / 1e5;
    }

    Pen pen_;
    SampleRecord last_;
};

/// The angle from the curve's up to a sample's at the same share of the length, or nothing beside a corner.
std::optional<double> turnToSample(Sampler& sampler, double length, std::span<const SampleRecord> samples,
                                   std::size_t index) {
    const SampleRecord& sample = samples[index];
    const Frame frame = sampler.frameAtDistance(length * double(index) / std::max(1.0, double(samples.size() - 1)));
    if (glm::dot(frame.tangent, Vec3(sample.tangent)) < 0.999)
        return std::nullopt;
    return glm::degrees(angleAbout(frame.tangent, frame.up, squareTo(frame.tangent, sample.up)));
}

double worstTurnToSamples(const Spline& spline, std::span<const SampleRecord> samples) {
    const Curve curve(spline);
    Sampler sampler(curve);
    double worst = 0;
    for (std::size_t i = 0; i < samples.size(); i += 1 + samples.size() / 4096)
        worst = std::max(worst, std::abs(turnToSample(sampler, curve.length(), samples, i).value_or(0)));
    return worst;
}

void rollTowardsSamples(Spline& spline, std::span<const SampleRecord> samples) {
    const Curve curve(spline);
    Sampler sampler(curve);
    double turn = 0;
    for (std::size_t i = 0; i < spline.points.size(); ++i) {
        const double share = curve.length() > 0 ? curve.path().starts[i] / curve.length() : 0;
        const auto nearest = std::size_t(std::round(share * double(samples.size() - 1)));
        turn += std::remainder(turnToSample(sampler, curve.length(), samples, nearest).value_or(turn) - turn, 360);
        spline.points[i].roll += turn;
    }
}

} // namespace

Spline splineFromPointRecords(std::span<const PointRecord> records, bool closed) {
    Spline spline;
    for (const PointRecord& record : records) {
        chanceToCancel();
        const Point point{
            .position = asTyped(record.position), .roll = asTyped(record.roll), .scale = asTyped(record.scale)};
        spline.points.push_back(withTangents(point, {asTyped(record.arrive), asTyped(record.leave)}));
    }
    spline.closed = closed && records.size() >= fewestLoopPoints;
    return withFewestHandles(spline);
}

Spline splineFromSampleRecords(std::span<const SampleRecord> samples) {
    SampleTracer tracer(samples.front());
    for (auto first = samples.begin(); first != samples.end();) {
        const double key = std::floor(first->key);
        const auto next = std::find_if(first + 1, samples.end(),
                                       [&](const SampleRecord& s) { return s.key < key || s.key >= key + 1; });
        // A sample exactly on the next point lies on this segment too.
        const bool sharesEnd = next != samples.end() && next->key == key + 1;
        const std::span segment(first, next + (sharesEnd ? 1 : 0));
        // A table that was cut short ends inside a segment, whose rest is not to be made up.
        if (const auto cubic = next != samples.end() ? cubicThroughSamples(segment, key) : std::nullopt) {
            tracer.drawSegment(*cubic, segment, key);
            first = next + 1 == samples.end() && sharesEnd ? samples.end() : next;
        } else {
            for (; first != next; ++first)
                tracer.drawTo(*first);
        }
    }
    Spline spline = std::move(tracer).finish();
    const Spline drawn = spline;
    for (std::size_t i = 0; i < spline.points.size(); ++i)
        spline.points[i] = frozenPoint(drawn, i);
    return withFewestHandles(spline);
}

double matchSampleUps(Spline& spline, std::span<const SampleRecord> samples) {
    constexpr double unseen = 0.05; // Degrees.
    if (samples.empty() || spline.points.empty())
        return 0;
    if (spline.isLoop()) {
        spline.closingTurns.reset();
        const double turns = std::round((samples.back().roll - spline.points.front().roll) / 360);
        if (std::abs(spline.rollAtEndOf(spline.points.size() - 1) - samples.back().roll) > 180 &&
            std::abs(turns) <= limits::closingTurns)
            spline.closingTurns = int(turns);
    }
    double least = worstTurnToSamples(spline, samples);
    Spline trial = spline;
    const auto consider = [&] {
        if (const double worst = worstTurnToSamples(trial, samples); worst < least - unseen / 5) {
            least = worst;
            spline = trial;
        }
    };
    const SampleRecord& start = samples.front();
    const Vec3 unrolled = turnAbout(start.tangent, start.up, -glm::radians(double(start.roll)));
    for (const Vec3& up : {axisY, axisZ, axisX, -axisY, -axisZ, -axisX, unrolled}) {
        for (const UpMode mode : {UpMode::Level, UpMode::Transport, UpMode::Reference}) {
            if (least <= unseen)
                return least;
            trial.up = withoutMinusZero(up);
            trial.upMode = mode;
            consider();
        }
    }
    trial = spline;
    rollTowardsSamples(trial, samples);
    consider();
    return least;
}

double worstGapToSamples(const Curve& curve, std::span<const SampleRecord> samples) {
    Sampler sampler(curve);
    double worst = 0;
    for (std::size_t i = 0; i < samples.size(); i += 1 + samples.size() / 4096) {
        const double distance = std::min<double>(samples[i].distance - samples.front().distance, curve.length());
        worst = std::max(worst, glm::distance(sampler.positionAtDistance(distance), Vec3(samples[i].position)));
    }
    return worst;
}

} // namespace batten::io
