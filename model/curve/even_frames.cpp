#include "model/curve/even_frames.h"

#include "model/curve/transport.h"
#include "model/curve/up_spans.h"
#include "model/curve/winding.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace batten {
namespace {

using Columns = std::array<lanes::FrameBlock::Column, 3>;

lanes::Triple tripleOf(const Vec3& v) {
    return {v.x, v.y, v.z};
}

Vec3 rowOf(const Columns& columns, std::size_t i) {
    return {columns[0][i], columns[1][i], columns[2][i]};
}

inline void describePath(const Path& path, std::size_t segment, lanes::SegmentShape& shape) {
    const Cubic& cubic = path.cubics[segment];
    const Vec3 early = cubic.chord - cubic.leave;
    const Vec3 late = cubic.chord - cubic.arrive;
    shape.segment = double(std::int64_t(segment));
    shape.position = {tripleOf(cubic.start), tripleOf(cubic.leave), tripleOf(early * 2.0 + late),
                      tripleOf(-early - late)};
    shape.start = path.starts[segment];
    shape.length = path.lengths[segment];
}

Vec4 scaleAndRoll(const Knot& knot) {
    return {knot.scale, knot.roll};
}

/// Turns the line that `shape` has into the cubic through four values.
[[gnu::noinline]] void describeSmoothKnots(const Curve& curve, std::size_t segment, lanes::SegmentShape& shape) {
    const Vec4 from = scaleAndRoll(curve.knots()[segment]);
    const Vec4 whole = scaleAndRoll(curve.knots()[segment + 1]) - from;
    const auto changeAt = [&](double fraction) {
        // The place only has to be inside the segment.
        const double distance = shape.start + shape.length * fraction;
        return scaleAndRoll(blendSmoothly(curve.knots(), curve.path(), {segment, 0.5}, distance)) - from;
    };
    const Vec4 first = changeAt(1.0 / 3);
    const Vec4 second = changeAt(2.0 / 3);
    const std::array terms{first * 9.0 - second * 4.5 + whole, second * 18.0 - first * 22.5 - whole * 4.5,
                           (first - second) * 13.5 + whole * 4.5};
    for (std::size_t k = 0; k < terms.size(); ++k)
        shape.knot[k + 1] = {terms[k].x, terms[k].y, terms[k].z, terms[k].w};
}

/// Scale and roll along a segment, as polynomials.
inline void describeKnots(const Curve& curve, std::size_t segment, lanes::SegmentShape& shape) {
    const Vec4 from = scaleAndRoll(curve.knots()[segment]);
    const Vec4 whole = scaleAndRoll(curve.knots()[segment + 1]) - from;
    shape.knot[0] = {from.x, from.y, from.z, from.w};
    shape.knot[1] = {whole.x, whole.y, whole.z, whole.w};
    shape.rolled = from.w != 0 || whole.w != 0;
    shape.knotByDistance = curve.blend() == Blend::Smooth && whole != Vec4(0);
    if (shape.knotByDistance)
        describeSmoothKnots(curve, segment, shape);
}

} // namespace

class EvenFrames::Filler {
public:
    Filler(const Curve& curve, EvenFrames& frames)
        : curve_(curve), path_(curve.path()), frames_(frames), block_(*frames.block_) {}

    /// `shape` is one of the two kernels that finish the frames of runs.
    template <typename Shape>
    void fill(const Steps& steps, std::size_t first, std::size_t end, const Shape& shape) {
        frames_.size_ = std::min(end - first, capacity);
        kernels_.space(steps.origin, steps.step, first, frames_.size_, block_);
        const bool moves = path_.length() > 0 && steps.step > 0;
        frames_.open_.fill(!moves);
        if (!moves)
            return;
        perStep_ = 1 / steps.step;
        findSegments();
        if (segmentCount_ == 0)
            return;
        findParameters();
        findRuns();
        for (const Carried& carried : std::span(carried_).first(carriedCount_))
            findTurns(*carried.span, carried.first, carried.end);
        if (shape(std::span(runs_).first(runCount_)))
            return;
        for (std::size_t i = 0; i < frames_.size_; ++i)
            frames_.open_[i] = frames_.open_[i] || std::isnan(block_.t[i]);
    }

    void findRates(lanes::FrameRates& rates) const {
        kernels_.rates(std::span(runs_).first(runCount_), block_, rates);
        for (const auto& [span, first, end] : std::span(carried_).first(carriedCount_)) {
            const double metres = 1e-7 * path_.lengths[span->segment];
            for (std::size_t i = first; i < end && span->twist != 0; ++i)
                rates.spin[i] += (twistAt(*span, rule_, path_, block_.distance[i] + metres) -
                                  twistAt(*span, rule_, path_, block_.distance[i])) /
                                 metres;
        }
    }

private:
    using Index = std::uint32_t;

    /// The frames on one segment.
    struct Segment {
        std::size_t index;
        Index first;
        Index end;
        lanes::SegmentShape shape;
    };

    struct Carried {
        const UpField::Span* span;
        Index first;
        Index end;
    };

    /// The first frame from `first` that is past `distance`, give or take rounding, or else `end`.
    Index framePast(double distance, Index first, Index end) const {
        const double past = std::min((distance - block_.distance[0]) * perStep_ + 1, double(capacity));
        return Index(std::min(std::max(int(std::max(past, 0.0)), int(first)), int(end)));
    }

    bool hasEvenSpeed(std::size_t segment) const {
        const Cubic& cubic = path_.cubics[segment];
        return cubic.leave == cubic.chord && cubic.arrive == cubic.chord;
    }

    void findSegments() {
        // Wider than any slack that a caller gives to points.
        const double margin = 2e-11 * path_.length();
        const auto count = Index(frames_.size_);
        std::size_t index = path_.segmentAt(block_.distance[0]);
        for (Index first = 0; first < count;) {
            while (index + 1 < path_.size() && block_.distance[first] >= path_.starts[index + 1])
                ++index;
            if (block_.distance[first] <= path_.starts[index] + margin ||
                block_.distance[first] >= path_.starts[index + 1] - margin) {
                frames_.open_[first++] = true;
                continue;
            }
            const Index end = framePast(path_.starts[index + 1] - margin, first + 1, count);
            // A segment that would be cut short waits for the next block, so that its series are fitted once.
            if (segmentCount_ == segments_.size() || (end == capacity && first > capacity / 2)) {
                frames_.size_ = first;
                return;
            }
            Segment& segment = segments_[segmentCount_++];
            segment.index = index;
            segment.first = std::exchange(first, end);
            segment.end = end;
            describePath(path_, index, segment.shape);
            describeKnots(curve_, index, segment.shape);
        }
    }

    void findParameters() {
        std::array<lanes::ArcRun, capacity + 1> arcs;
        std::size_t count = 0;
        bool anyEven = false;
        const auto segments = std::span(segments_).first(segmentCount_);
        for (const Segment& segment : segments) {
            if (hasEvenSpeed(segment.index)) {
                anyEven = true;
                continue;
            }
            PieceEnd last{0, 0};
            Index first = segment.first;
            for (const PieceEnd& piece : path_.piecesOf(segment.index)) {
                const Index end =
                    framePast(segment.shape.start + piece.metres, piece.t < 1 ? first : segment.end, segment.end);
                arcs[count] = {&segment.shape, first, end, last.t, piece.t, last.metres};
                count += end > first ? 1 : 0;
                first = end;
                last = piece;
            }
        }
        kernels_.invert(std::span(arcs).first(count), block_.distance.data(), block_.t.data());

        for (const Segment& segment : segments.first(anyEven ? segments.size() : 0)) {
            for (Index i = segment.first; i < segment.end && hasEvenSpeed(segment.index); ++i)
                block_.t[i] = (block_.distance[i] - segment.shape.start) / segment.shape.length;
        }
    }

    /// Divides each segment's frames between its spans and the level parts.
    void findRuns() {
        const auto spans = curve_.upField().spans();
        auto span = std::ranges::lower_bound(spans, segments_.front().index, {}, &UpField::Span::segment);
        const auto levelAxis = [&] { return rule_.up * (span == spans.begin() ? 1 : std::prev(span)->signAfter); };
        for (const Segment& segment : std::span(segments_).first(segmentCount_)) {
            Index first = segment.first;
            const auto addRun = [&](Index end, const Vec3& axis, bool level) {
                if (end > first)
                    runs_[runCount_++] = {&segment.shape, first, end, tripleOf(axis), level};
                return std::exchange(first, end) < end;
            };
            // Up does not jump at the ends of a span, so rounding may put a frame on either side.
            const auto firstBeyond = [&](double metres) {
                return framePast(segment.shape.start + metres, first, segment.end);
            };
            for (; span != spans.end() && span->segment <= segment.index; ++span) {
                if (span->segment < segment.index)
                    continue;
                addRun(span->from > 0 ? firstBeyond(span->fromDistance) : first, levelAxis(), true);
                if (const Index start = first;
                    addRun(span->to < 1 ? firstBeyond(span->toDistance) : segment.end, span->axis, false))
                    carried_[carriedCount_++] = {&*span, start, first};
            }
            addRun(segment.end, levelAxis(), true);
        }
    }

    /// Finds the turns that take frames on a span to the ups of `UpField::at`.
    void findTurns(const UpField::Span& span, std::size_t first, std::size_t end) {
        const Heading heading(path_.cubics[span.segment]);
        std::array<double, capacity + 1 + lanes::width> t;
        t[0] = span.from;
        std::copy_n(&block_.t[first], end - first + lanes::width, &t[1]);
        kernels_.untwist(windingAbout(heading, span.axis), t.data(), end - first, &block_.turn[first]);

        double angle = angleAbout(span.firstTangent, span.firstNormal, span.firstUp);
        for (std::size_t i = first; i < end; ++i) {
            angle += block_.turn[i];
            if (std::isnan(angle) && !std::isnan(block_.t[i])) { // It has passed a cusp.
                const Vec3 tangent = heading.unit(block_.t[i]);
                angle = angleAbout(tangent, squareTo(tangent, span.axis),
                                   carry(heading, span.from, block_.t[i], span.firstUp));
            }
            const double twist = span.twist == 0 ? 0 : twistAt(span, rule_, path_, block_.distance[i]);
            block_.turn[i] = glm::degrees(angle + twist);
        }
    }

    const Curve& curve_;
    const Path& path_;
    EvenFrames& frames_;
    lanes::FrameBlock& block_;
    const UpRule& rule_ = curve_.upField().rule();
    const lanes::Kernels& kernels_ = lanes::kernels();
    double perStep_ = 0;
    std::array<Segment, 64> segments_;
    std::size_t segmentCount_ = 0;
    std::array<lanes::FrameRun, capacity> runs_;
    std::size_t runCount_ = 0;
    std::array<Carried, capacity> carried_;
    std::size_t carriedCount_ = 0;
};

double parameterOn(const Path& path, std::size_t segment, double distance) {
    lanes::SegmentShape shape;
    describePath(path, segment, shape);
    const std::span<const PieceEnd> pieces = path.piecesOf(segment);
    auto piece = pieces.begin();
    PieceEnd last{0, 0};
    while (piece->t < 1 && piece->metres <= distance - shape.start)
        last = *piece++;
    const lanes::ArcRun run{&shape, 0, 1, last.t, piece->t, last.metres};
    std::array<double, lanes::width> distances;
    distances.fill(distance);
    std::array<double, lanes::width> t;
    lanes::kernels().invert({&run, 1}, distances.data(), t.data());
    return t[0];
}

Frame MovingFrame::ahead(double metres) const {
    return {.position = position + tangent * metres,
            .tangent = tangent + bend * metres,
            .up = up + (right() * spin - tangent * glm::dot(bend, up)) * metres,
            .scale = scale + Vec3(growth, 0) * metres,
            .distance = distance + metres};
}

void EvenFrames::fill(const Curve& curve, const Steps& steps, std::size_t first, std::size_t end,
                      lanes::FrameRates* rates) {
    Filler filler(curve, *this);
    filler.fill(steps, first, end, [&](auto runs) { return lanes::kernels().shape(runs, *block_); });
    if (rates)
        filler.findRates(*rates);
}

void EvenFrames::fillRecords(const Curve& curve, const Steps& steps, std::size_t first, std::size_t end,
                             void* records) {
    Filler(curve, *this).fill(steps, first, end, [&](auto runs) {
        return lanes::kernels().shapeRecords(runs, *block_, records);
    });
}

std::size_t EvenFrames::nextOpen(std::size_t first, std::size_t end) const {
    const void* found = first < end ? std::memchr(&open_[first], 1, end - first) : nullptr;
    return found ? std::size_t(static_cast<const bool*>(found) - open_.data()) : end;
}

void EvenFrames::read(std::size_t i, Frame& frame) const {
    const lanes::FrameBlock& block = *block_;
    frame.position = rowOf(block.position, i);
    frame.tangent = rowOf(block.tangent, i);
    frame.up = rowOf(block.up, i);
    frame.scale = {block.knot[0][i], block.knot[1][i], block.knot[2][i]};
    frame.roll = block.knot[3][i];
    frame.key = block.segment[i] + block.t[i];
    frame.distance = block.distance[i];
}

void EvenFrames::read(std::size_t i, const lanes::FrameRates& rates, MovingFrame& frame) const {
    read(i, frame);
    frame.bend = rowOf(rates.bend, i);
    frame.spin = rates.spin[i];
    frame.growth = {rates.growth[0][i], rates.growth[1][i]};
}

} // namespace batten
