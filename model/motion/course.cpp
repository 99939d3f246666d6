#include "model/motion/course.h"

#include <algorithm>

namespace batten {
namespace {

using CourseNode = Course::Node;

/// By the trapezium rule on speed with its correction for the ends, which holds at rest too, where 1/speed does not.
CourseNode timedFrom(const CourseNode& from, CourseNode to) {
    const double metres = std::max(to.distance - from.distance, 0.0);
    const double mean = (from.speed + std::max(to.speed, 0.0)) / 2;
    const double root = std::sqrt(std::max(mean * mean + (from.acceleration - to.acceleration) * metres / 3, 0.0));
    to.time = from.time + (mean > 0 ? 2 * metres / (mean + root) : 0);
    return to;
}

Timing::Key keyOf(const CourseNode& node, bool coasting = false) {
    return {node.time, node.distance, node.speed, coasting};
}

/// True if one step gives what two halves do. The halves are what is kept, and are about ten times as close.
bool halvesAgree(const CourseNode& from, const CourseNode& middle, const CourseNode& end, const CourseNode& whole) {
    if (end.time <= from.time)
        return true;
    const double fastest = std::max(from.speed, end.speed);
    const Moment shown = momentBetween(keyOf(from), keyOf(end), middle.time);
    return std::abs(whole.time - end.time) <= 1e-5 * (end.time - from.time) + 1e-9 &&
           std::abs(whole.speed - end.speed) <= 1e-6 * fastest && std::abs(shown.distance - middle.distance) <= 1e-4 &&
           std::abs(shown.speed - middle.speed) <= 1e-4 * fastest;
}

} // namespace

void Course::follow(Node start, double end, const Step& step, bool coasting) {
    if (stalled_)
        return;
    coasting_ = coasting;
    budget_ += 64;
    start.time = last().time;
    stalled_ = start.speed <= 0 && (!coasting || start.acceleration < 1e-9);
    if (!stalled_) {
        if (std::abs(start.speed - last().speed) > 1e-9 * start.speed)
            keys_.push_back(keyOf(start));
        stalled_ = !refine(start, timedFrom(start, step(start, end)), step, 0);
    }
    if (stalled_ && last().speed > 0) {
        const double seconds =
            coasting && start.acceleration < 0 ? std::min(-start.speed / start.acceleration, 0.1) : 0;
        keys_.push_back({last().time + seconds, last().distance + seconds * last().speed / 2, 0, coasting});
    }
    keys_.back().speed = std::max(last().speed, 0.0);
}

bool Course::refine(Node& from, const Node& to, const Step& step, int depth) {
    // Drag alone never quite stops anything.
    const double crawl = coasting_ ? 1e-3 : 0;
    const auto stops = [&](const Node& node) { return !(node.speed > crawl) && !(node.speed > from.speed); };
    const Node middle = timedFrom(from, step(from, (from.parameter + to.parameter) / 2));
    const Node end = stops(middle) ? middle : timedFrom(middle, step(middle, to.parameter));
    const bool isFinest = depth >= 40 || to.distance - from.distance < 1e-8 || keys_.size() > budget_;
    if (stops(end) && isFinest)
        return false;
    if (!stops(end) && (isFinest || halvesAgree(from, middle, end, to))) {
        for (const Node& node : {middle, end}) {
            if (node.time > last().time)
                keys_.push_back(keyOf(node, coasting_));
        }
        from = end;
        return true;
    }
    return refine(from, middle, step, depth + 1) &&
           refine(from, timedFrom(from, step(from, to.parameter)), step, depth + 1);
}

void Course::goTo(double distance, double speed) {
    if (const Timing::Key from = last(); !stalled_ && distance > from.distance)
        keys_.push_back({from.time + 2 * (distance - from.distance) / (from.speed + speed), distance, speed});
    else if (!stalled_ && speed != from.speed)
        keys_.push_back({from.time, from.distance, speed});
}

} // namespace batten
