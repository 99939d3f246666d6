#include "model/curve/curve.h"

#include "model/base/error.h"
#include "model/base/thread_progress.h"
#include "model/curve/arc_pieces.h"
#include "model/curve/large_buffer.h"
#include "model/curve/sampler.h"
#include "model/curve/tangents.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace batten {
namespace {

/// Sorted. A point shapes the tangents of those within reach, and so the segments on both sides of each.
std::vector<std::size_t> segmentsShapedBy(const Spline& spline, std::span<const std::size_t> points) {
    const auto count = static_cast<std::ptrdiff_t>(spline.segmentCount());
    const auto reach = static_cast<std::ptrdiff_t>(tangentReach(spline));
    std::vector<std::size_t> segments;
    for (const std::size_t point : points) {
        for (std::ptrdiff_t offset = -reach - 1; offset <= reach; ++offset) {
            const std::ptrdiff_t segment = static_cast<std::ptrdiff_t>(point) + offset;
            if (spline.isLoop() || (segment >= 0 && segment < count))
                segments.push_back(static_cast<std::size_t>((segment % count + count) % count));
        }
    }
    std::ranges::sort(segments);
    segments.erase(std::unique(segments.begin(), segments.end()), segments.end());
    return segments;
}

} // namespace

Curve Curve::withoutBounds(const Spline& spline) {
    Curve curve;
    curve.measure(spline);
    return curve;
}

std::size_t Curve::update(const Spline& spline) {
    const std::size_t measured = measure(spline);
    tree_.build(path_.cubics);
    return measured;
}

std::size_t Curve::measure(const Spline& spline) {
    chanceToCancel();
    const Path old = std::exchange(path_, {});
    const std::size_t count = spline.segmentCount();
    path_.closed = spline.isLoop();
    reserveLarge(path_.cubics, count);
    appendWorldCubics(spline, 0, count, path_.cubics);
    path_.lengths.resize(count);
    path_.pieceRanges.resize(count);
    path_.pieces.reserve(4 * count); // Enough for all but the wildest curves.

    // An untouched segment is where it was, or has shifted by the number added or removed.
    std::vector<std::optional<std::size_t>> sources(old.size() == 0 ? 0 : count);
    std::size_t measured = 0;
    std::size_t firstNew = 0;
    const auto measureUpTo = [&](std::size_t end) {
        measureSegments(path_, firstNew, end);
        measured += end - firstNew;
        firstNew = end + 1;
    };
    for (std::size_t segment = 0; segment < sources.size(); ++segment) {
        for (const std::size_t source : {segment, segment + old.size() - count}) {
            if (source < old.size() && old.cubics[source] == path_.cubics[segment])
                sources[segment] = source;
        }
        if (sources[segment]) {
            measureUpTo(segment);
            copyMeasures(old, *sources[segment], path_, segment);
        }
    }
    measureUpTo(count);
    if (constexpr std::size_t manySpare = 1 << 16; path_.pieces.capacity() > 2 * path_.pieces.size() + manySpare)
        path_.pieces.shrink_to_fit();
    path_.sumFrom(0);

    if (const UpRule rule = UpRule::of(spline); rule == upField_.rule() && !sources.empty())
        upField_.rearrange(path_, sources);
    else
        upField_.reset(path_, rule);

    mirrored_ = spline.transform.mirrors();
    blend_ = spline.blend;
    reserveLarge(knots_, count + 1);
    knots_.resize(spline.points.empty() ? 0 : count + 1);
    for (std::size_t i = 0; i < spline.points.size(); ++i) {
        // Member by member, since a copy of the whole would wait for its parts to reach memory.
        knots_[i].roll = knotOf(spline.points[i]).roll;
        knots_[i].scale = spline.points[i].scale;
    }
    updateEnds(spline);
    return measured;
}

std::size_t Curve::update(const Spline& spline, std::span<const std::size_t> changedPoints) {
    const std::vector<std::size_t> segments = segmentsShapedBy(spline, changedPoints);
    std::vector<Cubic> cubics;
    for (std::size_t end = 1; end <= segments.size(); ++end) {
        if (end == segments.size() || segments[end] != segments[end - 1] + 1)
            appendWorldCubics(spline, segments[cubics.size()], end - cubics.size(), cubics);
    }
    std::vector<std::size_t> changed;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const std::size_t segment = segments[i];
        const Cubic& cubic = cubics[i];
        if (cubic == path_.cubics[segment])
            continue;
        path_.cubics[segment] = cubic;
        makeRoomForPieces(path_);
        measureSegments(path_, segment, segment + 1);
        tree_.refit(segment, cubic);
        changed.push_back(segment);
    }
    if (!changed.empty()) {
        path_.sumFrom(changed.front());
        upField_.update(path_, changed);
    }
    for (const std::size_t point : changedPoints)
        knots_[point] = knotOf(spline.points[point]);
    updateEnds(spline);
    return changed.size();
}

Knot Curve::knotOf(const Point& point) const {
    return {mirrored_ ? negated(point.roll) : point.roll, point.scale};
}

void Curve::updateEnds(const Spline& spline) {
    if (spline.points.empty())
        return;
    if (closed()) {
        Point seam = spline.points.front();
        seam.roll = spline.rollAtEndOf(segmentCount() - 1);
        knots_.back() = knotOf(seam);
    }
    firstPosition_ = spline.transform.toWorld(spline.points.front().position);
    restingTangent_ = unitOr(spline.transform.linear() * tangentsAt(spline, 0).leave, upField_.rule().fallback);
}

Box Curve::bounds() const {
    Box box = tree_.bounds();
    if (!empty())
        box.add(firstPosition_);
    return box;
}

void Curve::requirePoints() const {
    if (empty())
        throw Error(Text::tr("the spline has no points, so there is nothing to sample"));
}

Vec3 Curve::positionAtKey(double key) const {
    requirePoints();
    if (segmentCount() == 0)
        return firstPosition_;
    const Place place = path_.placeAtKey(key);
    return path_.cubics[place.segment].position(place.t);
}

Frame Curve::frameAtKey(double key) const {
    return Sampler(*this).frameAtKey(key);
}

Frame Curve::frameAtDistance(double distance) const {
    return Sampler(*this).frameAtDistance(distance);
}

Frame Curve::frameAt(const Place& place, double distance) const {
    chanceToCancel();
    requirePoints();
    const Knot knot =
        blend_ == Blend::Smooth ? blendSmoothly(knots_, path_, place, distance) : blendLinearly(knots_, place);

    Frame frame;
    frame.key = place.key();
    frame.distance = distance;
    frame.roll = knot.roll;
    frame.scale = knot.scale;
    if (length() > 0) {
        const Cubic& cubic = path_.cubics[place.segment];
        const Place lender = path_.withLength(place);
        frame.position = cubic.position(place.t);
        frame.derivative = cubic.derivative(place.t);
        frame.tangent = path_.cubics[lender.segment].tangent(lender.t);
        frame.up = upField_.at(path_, lender, distance, frame.tangent);
    } else {
        frame.position = firstPosition_;
        frame.tangent = restingTangent_;
        frame.up = squareTo(frame.tangent, upField_.rule().up, upField_.rule().fallback);
    }
    frame.up = turnAbout(frame.tangent, frame.up, glm::radians(frame.roll));
    return frame;
}

double Curve::cornerAngle(std::size_t segment) const {
    const auto before = path_.before(segment);
    if (!before || path_.lengths[segment] == 0)
        return 0;
    const Vec3 arriving = path_.cubics[*before].tangent(1);
    const Vec3 leaving = path_.cubics[segment].tangent(0);
    return angleBetween(arriving, leaving);
}

double wrapped(double value, double period) {
    if (period <= 0)
        return 0;
    const double remainder = std::fmod(value, period);
    const double result = remainder < 0 ? remainder + period : remainder;
    return result < period ? result : 0;
}

} // namespace batten
