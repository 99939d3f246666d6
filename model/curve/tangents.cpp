#include "model/curve/tangents.h"

#include "model/base/thread_progress.h"
#include "model/curve/fair.h"

#include <algorithm>
#include <span>
#include <utility>

namespace batten {
namespace {

Vec3 alongWithLengthOf(const Vec3& direction, const Vec3& chord) {
    return unitOr(direction, unitOr(chord, Vec3(0))) * glm::length(chord);
}

Vec3 noLongerThan(const Vec3& tangent, const Vec3& chord) {
    return lengthSquared(tangent) > lengthSquared(chord) ? alongWithLengthOf(tangent, chord) : tangent;
}

Cubic inWorld(const Cubic& local, const Mat3& linear, const Vec3& translation) {
    return {linear * local.start + translation, linear * local.chord, linear * local.leave, linear * local.arrive};
}

bool usesFairRule(const Spline& spline) {
    return spline.autoTangents == AutoTangents::Fair && spline.smooth && spline.points.size() > 2;
}

/// For every point but the Auto ones of a fair spline.
[[gnu::always_inline]] inline Tangents plainTangents(const Spline& spline, std::size_t index) {
    const Point& point = spline.points[index];
    const PointMode mode = spline.effectiveMode(index);
    if (mode == PointMode::User)
        return {point.in * -3.0, point.out * 3.0};

    const std::size_t previous = spline.previous(index);
    const std::size_t next = spline.next(index);
    const Vec3 back = point.position - spline.points[previous].position;
    const Vec3 ahead = spline.points[next].position - point.position;
    if (!spline.isLoop() && index == 0)
        return {ahead, ahead};
    if (!spline.isLoop() && next == 0)
        return {back, back};

    const bool previousLinear = spline.effectiveMode(previous) == PointMode::Linear;
    const bool nextLinear = spline.effectiveMode(next) == PointMode::Linear;
    if (mode == PointMode::Linear || (previousLinear && nextLinear))
        return {back, ahead};
    if (nextLinear)
        return {alongWithLengthOf(ahead, back), ahead};
    if (previousLinear)
        return {back, alongWithLengthOf(back, ahead)};

    const Vec3 through = (back + ahead) / 2.0;
    if (spline.autoTangents == AutoTangents::Bounded)
        return {noLongerThan(through, back), noLongerThan(through, ahead)};
    return {through, through};
}

} // namespace

Tangents tangentsAt(const Spline& spline, std::size_t index) {
    chanceToCancel();
    if (!usesFairRule(spline) || spline.points[index].mode != PointMode::Auto)
        return plainTangents(spline, index);
    Tangents tangents;
    fairTangents(spline, index, {&tangents, 1});
    return tangents;
}

std::vector<Tangents> tangentsFrom(const Spline& spline, std::size_t first, std::size_t count) {
    std::vector<Tangents> tangents(count);
    const bool fair = usesFairRule(spline);
    if (fair)
        fairTangents(spline, first, tangents);
    for (std::size_t index = first; Tangents & each : tangents) {
        if (!fair || spline.points[index].mode != PointMode::Auto)
            each = plainTangents(spline, index);
        index = spline.next(index);
    }
    return tangents;
}

std::size_t tangentReach(const Spline& spline) {
    return usesFairRule(spline) ? fairReach : 1;
}

std::vector<std::size_t> pointsAround(const Spline& spline, std::size_t index, std::size_t reach) {
    const std::size_t count = spline.points.size();
    const std::size_t back = std::min(reach, spline.isLoop() ? (count - 1) / 2 : index);
    const std::size_t ahead = std::min(reach, count - 1 - (spline.isLoop() ? back : index));
    std::vector<std::size_t> points;
    for (std::size_t i = 0; i <= back + ahead; ++i)
        points.push_back((index + count - back + i) % count);
    return points;
}

Cubic localCubic(const Spline& spline, std::size_t segment) {
    const std::size_t next = spline.next(segment);
    const Vec3& start = spline.points[segment].position;
    return {start, spline.points[next].position - start, tangentsAt(spline, segment).leave,
            tangentsAt(spline, next).arrive};
}

Cubic worldCubic(const Spline& spline, std::size_t segment) {
    return inWorld(localCubic(spline, segment), spline.transform.linear(), spline.transform.translation);
}

void appendWorldCubics(const Spline& spline, std::size_t first, std::size_t count, std::vector<Cubic>& cubics) {
    constexpr std::size_t batch = 1023; // Few enough to stay in the cache.
    const Mat3 linear = spline.transform.linear();
    const bool identity = spline.transform.isIdentity();
    const bool fair = usesFairRule(spline);
    for (const std::size_t end = first + count; first < end; first += batch) {
        std::size_t index = first % spline.points.size();
        const std::size_t size = std::min(batch, end - first);
        const std::vector<Tangents> known = fair ? tangentsFrom(spline, index, size + 1) : std::vector<Tangents>();
        Vec3 leave = fair ? known[0].leave : plainTangents(spline, index).leave;
        cubics.resize(cubics.size() + size);
        for (std::size_t i = 0; Cubic & cubic : std::span(cubics).last(size)) {
            cubic.start = spline.points[index].position;
            index = spline.next(index);
            const Tangents tangents = fair ? known[++i] : plainTangents(spline, index);
            cubic.chord = spline.points[index].position - cubic.start;
            cubic.leave = std::exchange(leave, tangents.leave);
            cubic.arrive = tangents.arrive;
            if (!identity)
                cubic = inWorld(cubic, linear, spline.transform.translation);
        }
    }
}

Point asAuto(Point point) {
    point.mode = PointMode::Auto;
    point.in = point.out = Vec3(0);
    point.link = HandleLink::Broken;
    return point;
}

Point withTangents(Point point, const Tangents& tangents) {
    point.mode = PointMode::User;
    point.in = tangents.in();
    point.out = tangents.out();
    return point;
}

Point frozenPoint(const Spline& spline, std::size_t index) {
    if (spline.effectiveMode(index) == PointMode::User)
        return spline.points[index];
    return withTangents(spline.points[index], tangentsAt(spline, index));
}

} // namespace batten
