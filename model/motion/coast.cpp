#include "model/motion/coast.h"

#include "model/curve/arc_length.h"
#include "model/curve/bend_vector.h"
#include "model/curve/ruler.h"

#include <algorithm>
#include <set>

namespace batten {
namespace {

/// Coasting along one segment. The drop in height is exact, so only what is lost needs integrating.
class Slope {
public:
    Slope(const Motion& motion, const Cubic& cubic, double start)
        : motion_(motion), cubic_(cubic), arc_(cubic), start_(start) {}

    Course::Node nodeAt(double t, double speed) const {
        const Vec3 tangent = cubic_.tangent(t);
        return {t, start_ + arc_.distanceAt(t), speed,
                -standardGravity * tangent.y - resistance(motion_, tangent, bend(t), speed)};
    }

    /// One Runge-Kutta step.
    Course::Node operator()(const Course::Node& from, double t) const {
        const double t0 = from.parameter;
        const double h = t - t0;
        const auto speedAfter = [&](double at, double lost) {
            const double rise = cubic_.offset(at).y - cubic_.offset(t0).y;
            return std::sqrt(std::max(from.speed * from.speed - 2 * (standardGravity * rise + lost), 0.0));
        };
        if (motion_.friction == 0 && motion_.drag == 0)
            return nodeAt(t, speedAfter(t, 0));
        const auto loss = [&](double at, double lost) {
            return h * glm::length(cubic_.derivative(at)) *
                   resistance(motion_, cubic_.tangent(at), bend(at), speedAfter(at, lost));
        };
        const double first = loss(t0, 0);
        const double second = loss(t0 + h / 2, first / 2);
        const double third = loss(t0 + h / 2, second / 2);
        return nodeAt(t, speedAfter(t, (first + 2 * (second + third) + loss(t, third)) / 6));
    }

    /// The crests and dips between two parameters, and then the second. No hump can hide between those.
    std::vector<double> stopsBetween(double from, double to) const {
        const double c = cubic_.leave.y;
        const double b = cubic_.middleVelocity().y - c;
        const double a = cubic_.arrive.y - c - 2 * b;
        std::vector<double> stops{to};
        const double q = -(b + std::copysign(std::sqrt(std::max(b * b - a * c, 0.0)), b));
        for (const double t : {q / a, c / q}) {
            if (t > from + 1e-3 && t < to - 1e-3)
                stops.push_back(t);
        }
        std::ranges::sort(stops);
        return stops;
    }

private:
    Vec3 bend(double t) const { return motion_.friction > 0 ? bendAt(cubic_, t) : Vec3(0); }

    const Motion& motion_;
    const Cubic& cubic_;
    ArcLength arc_;
    double start_;
};

void coastBetween(Course& course, const Motion& motion, const Path& path, double from, double to) {
    for (auto segment = std::size_t(from); double(segment) < to && !course.stalled(); ++segment) {
        if (path.lengths[segment] == 0)
            continue;
        const Slope slope(motion, path.cubics[segment], path.starts[segment]);
        double t = std::max(from - double(segment), 0.0);
        for (const double stop : slope.stopsBetween(t, std::min(to - double(segment), 1.0))) {
            course.follow(slope.nodeAt(t, course.last().speed), stop, std::cref(slope), true);
            t = stop;
        }
    }
}

void driveTo(Course& course, const Drive& drive, double end) {
    const Timing::Key from = course.last();
    const double gain = drive.speed * drive.speed - from.speed * from.speed;
    const double needed = std::abs(gain) / (2 * drive.acceleration);
    if (end <= from.distance)
        return;
    if (from.distance + needed < end) {
        course.goTo(from.distance + needed, drive.speed);
        course.goTo(end, drive.speed);
    } else {
        course.goTo(end, std::sqrt(from.speed * from.speed + gain * std::min((end - from.distance) / needed, 1.0)));
    }
}

} // namespace

double resistance(const Motion& motion, const Vec3& tangent, const Vec3& bend, double speed) {
    const Vec3 onTrack = bend * (speed * speed) + (axisY - tangent * tangent.y) * standardGravity;
    return motion.friction * glm::length(onTrack) + motion.drag * speed * speed;
}

Course coast(const Motion& motion, const Curve& curve) {
    const auto lastKey = double(curve.segmentCount());
    struct Edge {
        double key = 0;
        std::size_t drive = 0;
        bool starts = false;
    };
    std::vector<Edge> edges{{lastKey, motion.drives.size(), false}};
    const auto cover = [&](std::size_t drive, double from, double to) {
        if (std::min(to, lastKey) > from)
            edges.insert(edges.end(), {{from, drive, true}, {std::min(to, lastKey), drive, false}});
    };
    for (std::size_t i = 0; i < motion.drives.size(); ++i) {
        const PlaceRange& range = motion.drives[i].range;
        cover(i, range.from, range.to < range.from ? lastKey : range.to);
        cover(i, 0, range.to < range.from ? range.to : 0);
    }
    std::ranges::stable_sort(edges, {}, &Edge::key);

    Course course(motion.startSpeed);
    Ruler ruler(curve);
    std::set<std::size_t> driving;
    double key = 0;
    for (const Edge& edge : edges) {
        if (edge.key > key && driving.empty())
            coastBetween(course, motion, curve.path(), key, edge.key);
        else if (edge.key > key)
            driveTo(course, motion.drives[*driving.rbegin()], ruler.distanceAt(edge.key));
        key = std::max(key, edge.key);
        if (edge.starts)
            driving.insert(edge.drive);
        else
            driving.erase(edge.drive);
    }
    return course;
}

} // namespace batten
