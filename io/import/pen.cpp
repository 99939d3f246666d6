#include "io/import/pen.h"

#include "model/base/error.h"
#include "model/base/thread_progress.h"
#include "model/curve/insertion.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <tuple>

namespace batten::io {

Pen::Pen(const Vec3& start) {
    spline_.points.push_back({start, PointMode::Linear});
}

void Pen::add(const Point& point) {
    chanceToCancel();
    // The last point may yet be merged into the first.
    requirePointRoom(spline_.points.size());
    spline_.points.push_back(point);
}

void Pen::lineTo(const Vec3& end) {
    const Vec3 third = (end - position()) / 3.0;
    lastPoint().out = third;
    add({end, PointMode::Linear, Vec3(0) - third});
}

void Pen::cubicTo(const Vec3& control1, const Vec3& control2, const Vec3& end) {
    lastPoint().mode = PointMode::User;
    lastPoint().out = control1 - position();
    add({end, PointMode::User, control2 - end});
}

void Pen::returnToStart() {
    if (position() != start() && !endsMeet(spline_))
        lineTo(Vec3(start()));
}

void Pen::snapToStart(double gap) {
    std::vector<Point>& points = spline_.points;
    Box drawn;
    for (const Point& point : points) {
        drawn.add(point.position + point.in);
        drawn.add(point.position + point.out);
        drawn.add(point.position);
    }
    gap = std::min(gap, glm::length(drawn.size()) / 100);
    const auto isNear = [&](const Point& point) { return largestComponent(point.position - start()) <= gap; };
    if (!isNear(points.back()))
        return;
    while (points.size() > 2 && points.back().mode == PointMode::Linear && isNear(points[points.size() - 2]))
        points.pop_back();
    points.back().position = start();
}

Spline Pen::finish() && {
    // The outer handles of the ends shape nothing. Mirrored, they carry the curve on when it is extended.
    spline_.points.front().in = negated(spline_.points.front().out);
    spline_.points.back().out = negated(spline_.points.back().in);
    for (Point& point : spline_.points) {
        if (point.mode == PointMode::Linear)
            point.in = point.out = Vec3(0);
    }
    if (endsMeet(spline_))
        std::ignore = closeLoop(spline_);
    return std::move(spline_);
}

Spline polyline(std::span<const Vec3> positions) {
    Pen pen(positions.front());
    for (const Vec3& position : positions.subspan(1))
        pen.lineTo(position);
    return std::move(pen).finish();
}

std::optional<Spline> pathIfMoving(Spline path) {
    const Vec3& start = path.points.front().position;
    const double noise = 1e-6 * std::max(1.0, largestComponent(start));
    const bool still = std::ranges::all_of(path.points, [&](const Point& point) {
        return glm::distance(point.position, start) + glm::length(point.in) + glm::length(point.out) <= noise;
    });
    return still ? std::nullopt : std::optional(std::move(path));
}

void applyToPoints(Spline& spline, const Mat4& matrix) {
    const Mat3 linear(matrix);
    for (Point& point : spline.points) {
        // Adding zero turns -0 into 0, which reads better in a saved document.
        point.position = withoutMinusZero(linear * point.position + Vec3(matrix[3]));
        point.in = withoutMinusZero(linear * point.in);
        point.out = withoutMinusZero(linear * point.out);
    }
}

} // namespace batten::io
