#include "io/import/strokes.h"

#include "io/import/pen.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>

namespace batten::io {
namespace {

constexpr std::size_t noStrokeEnd = std::numeric_limits<std::size_t>::max();

/// The places where ends meet. Stroke i starts at end 2i and stops at end 2i + 1.
class StrokeJoints {
public:
    StrokeJoints(std::size_t ends, double gap)
        : gap_(gap), buckets_(std::bit_ceil(ends + 1)), partners_(ends, noStrokeEnd) {}

    void add(std::size_t end, const Vec3& position, std::size_t group) {
        Joint* joint = find(position, group);
        if (!joint) {
            const std::uint32_t next =
                std::exchange(bucketOf(cellOf(position), group), std::uint32_t(joints_.size() + 1));
            joints_.push_back({position, group, end, next});
        } else if (++joint->ends == 2) {
            partners_[end] = joint->firstEnd;
            partners_[joint->firstEnd] = end;
        } else if (joint->ends == 3) {
            partners_[std::exchange(partners_[joint->firstEnd], noStrokeEnd)] = noStrokeEnd;
        }
    }

    /// The one other end that meets it, or `noStrokeEnd`.
    std::size_t partnerOf(std::size_t end) const { return partners_[end]; }

private:
    using Cell = glm::vec<3, std::int64_t>;
    struct Joint {
        Vec3 position{0};
        std::size_t group = 0;
        std::size_t firstEnd = 0;
        std::uint32_t next = 0; ///< In its bucket, from 1.
        std::uint32_t ends = 1;
    };

    /// Wide enough that most searches look in one, and narrow enough to hold few joints, which are a gap apart.
    Cell cellOf(const Vec3& position) const { return Cell(glm::round(position / (8 * gap_))); }

    std::uint32_t& bucketOf(const Cell& cell, std::size_t group) {
        std::uint64_t hash = 0;
        for (const std::int64_t part : {cell.x, cell.y, cell.z, std::int64_t(group)})
            hash = std::rotl((hash + std::uint64_t(part)) * 0x9E3779B97F4A7C15U, 32);
        return buckets_[hash % buckets_.size()];
    }

    Joint* find(const Vec3& position, std::size_t group) {
        const Cell low = cellOf(position - gap_);
        const Cell span = cellOf(position + gap_) - low + std::int64_t{1};
        for (std::int64_t i = 0; i < span.x * span.y * span.z; ++i) {
            const Cell cell = low + Cell(i % span.x, i / span.x % span.y, i / span.x / span.y);
            for (std::uint32_t number = bucketOf(cell, group); number != 0; number = joints_[number - 1].next) {
                Joint& joint = joints_[number - 1];
                if (joint.group == group && glm::distance(joint.position, position) <= gap_)
                    return &joint;
            }
        }
        return nullptr;
    }

    double gap_;
    std::vector<std::uint32_t> buckets_;
    std::vector<Joint> joints_;
    std::vector<std::size_t> partners_;
};

/// Draws it on from the pen's position, to `end` in place of its own last point.
void drawStroke(Pen& pen, std::span<const Point> points, const Vec3& end) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec3& to = i + 1 == points.size() ? end : points[i].position;
        if (points[i - 1].mode == PointMode::Linear || points[i].mode == PointMode::Linear)
            pen.lineTo(to);
        else
            pen.cubicTo(pen.position() + points[i - 1].out, to + points[i].in, to);
    }
}

void reverseStroke(Stroke& stroke) {
    std::ranges::reverse(stroke.points);
    for (Point& point : stroke.points)
        std::swap(point.in, point.out);
    std::ranges::reverse(stroke.widths);
    for (ChannelKey& key : stroke.widths)
        key.place = double(stroke.segmentCount()) - key.place;
}

/// Empties the strokes that it draws.
Stroke drawChain(std::span<Stroke> strokes, const StrokeJoints& joints, std::size_t earliest) {
    std::size_t first = 2 * earliest;
    bool isRing = false;
    while (!isRing && joints.partnerOf(first) != noStrokeEnd) {
        first = joints.partnerOf(first) ^ 1U;
        isRing = first == 2 * earliest;
    }
    const std::vector<Point>& opening = strokes[first / 2].points;
    Pen pen(first % 2 == 0 ? opening.front().position : opening.back().position);
    std::vector<ChannelKey> widths;
    double drawn = 0; // Segments.
    for (std::size_t entry = first; entry != noStrokeEnd && !strokes[entry / 2].points.empty();) {
        Stroke stroke = std::exchange(strokes[entry / 2], {});
        if (entry % 2 == 1)
            reverseStroke(stroke);
        entry = joints.partnerOf(entry ^ 1U);
        drawStroke(pen, stroke.points, Vec3(entry == first ? pen.start() : stroke.points.back().position));
        if (stroke.widths.empty())
            stroke.widths = {{0, 0}, {double(stroke.segmentCount()), 0}};
        for (const ChannelKey& key : stroke.widths)
            addWidth(widths, {drawn + key.place, key.value});
        drawn += double(stroke.segmentCount());
    }
    Stroke chain = Stroke::of(std::move(pen).finish());
    chain.widths = std::move(widths);
    return chain;
}

} // namespace

void addWidth(std::vector<ChannelKey>& widths, const ChannelKey& key) {
    if (widths.size() > 1 && widths.back().value == key.value && widths.end()[-2].value == key.value)
        widths.back() = key;
    else if (widths.empty() || widths.back() != key)
        widths.push_back(key);
}

std::size_t chainStrokes(std::vector<Stroke> strokes, double gap, const std::function<void(Stroke, std::size_t)>& take,
                         const Progress& progress) {
    StrokeJoints joints(2 * strokes.size(), gap);
    std::size_t dropped = 0;
    for (std::size_t i = 0; i < strokes.size(); ++i) {
        report(progress, double(i) / double(2 * strokes.size()));
        Stroke& stroke = strokes[i];
        if (stroke.closed)
            continue;
        const Vec3 start = stroke.points.front().position;
        if (std::ranges::all_of(stroke.points,
                                [&](const Point& p) { return glm::distance(p.position, start) <= gap; })) {
            stroke.points.clear();
            ++dropped;
            continue;
        }
        joints.add(2 * i, start, stroke.group);
        joints.add(2 * i + 1, stroke.points.back().position, stroke.group);
    }
    for (std::size_t i = 0; i < strokes.size(); ++i) {
        report(progress, double(strokes.size() + i) / double(2 * strokes.size()));
        if (!strokes[i].points.empty())
            take(strokes[i].closed ? std::move(strokes[i]) : drawChain(strokes, joints, i), i);
    }
    return dropped;
}

} // namespace batten::io
