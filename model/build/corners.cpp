#include "model/build/corners.h"

#include <algorithm>

namespace batten {
namespace {

/// Radians. Handles that were rounded when a file was written leave kinks smaller than this.
constexpr double leastCornerAngle = 1e-4;

/// True if a segment starts with the derivative that the one before ends with, and that is not next to nothing.
bool plainlySmooth(const Path& path, std::size_t segment) {
    if (segment == 0 || path.lengths[segment - 1] == 0)
        return false;
    const Vec3& leave = path.cubics[segment].leave;
    return leave == path.cubics[segment - 1].arrive &&
           largestComponent(leave) > 1e-3 * std::max(path.lengths[segment - 1], path.lengths[segment]);
}

template <typename Visit>
void forEachCorner(const Curve& curve, const Stretch& stretch, const Visit& visit) {
    const double slack = distanceSlack(curve);
    forEachSegment(curve.path(), stretch.from, stretch.to - slack, [&](std::size_t segment, double distance) {
        if (distance > stretch.from + slack && !plainlySmooth(curve.path(), segment) &&
            curve.cornerAngle(segment) > leastCornerAngle)
            visit(segment, distance);
    });
}

/// Slides each point along the curve to the plane that halves the corner. `room` is the metres to the next joint.
void mitre(Joint& joint, const SweepSettings& settings, double room) {
    // Level frames twist at a corner on a slope. Each side takes half, and then they meet exactly.
    const double twist = twistBetween(joint.arriving, joint.leaving);
    const Section in = joint.arriving.turned(twist / 2);
    const Section out = joint.leaving.turned(-twist / 2);
    const Vec3 plane = unitOr(in.forward + out.forward, in.forward);
    const double cosine = std::cos(joint.angle / 2);
    const auto slide = [&](const Vec2& point) { return -glm::dot(in.arm(point), plane) / cosine; };

    double back = cosine < 1e-6 ? infinity : -infinity;
    double ahead = -infinity;
    for (const Vec2& point : settings.profile) {
        back = std::max(back, -slide(point));
        ahead = std::max(ahead, slide(point));
    }
    const double inside = std::max(back, 0.0);
    joint.twist = twist;
    joint.skew = back + ahead;
    joint.bevelled = cosine * settings.mitreLimit < 1 - 1e-12;
    joint.crowded = joint.bevelled && inside >= room;
    // The outside of a bevel keeps its bank, unless the curve doubles back nearly above itself. There the ring would
    // cross itself, half of it turned and half not.
    const bool turnsWhole = !joint.bevelled || std::abs(twist) > glm::radians(150.0);
    if (turnsWhole) {
        joint.arriving = in;
        joint.leaving = out;
    }
    for (const Vec2& point : settings.profile) {
        const double along = joint.crowded ? 0 : slide(point);
        if (joint.stepped) {
            const Vec2 slides = joint.bevelled ? Vec2(0) : Vec2(along, -glm::dot(out.arm(point), plane) / cosine);
            joint.arrivingPoints.push_back(joint.arriving.at(point) + in.forward * slides.x);
            joint.leavingPoints.push_back(joint.leaving.at(point) + out.forward * slides.y);
            joint.reach = std::max({joint.reach, -slides.x, slides.y});
            continue;
        }
        // A point on the corner's axis stays one point, or rounding would leave a sliver that is dropped as a crack.
        const bool parted =
            joint.bevelled && along >= 0 && glm::distance(joint.arriving.at(point), joint.leaving.at(point)) > 1e-9;
        if (turnsWhole || !parted)
            joint.clearance = std::max(joint.clearance, 2 * std::abs(twist) * glm::length(in.arm(point)));
        if (parted) {
            joint.arrivingPoints.push_back(joint.arriving.at(point));
            joint.leavingPoints.push_back(joint.leaving.at(point));
            continue;
        }
        const Vec3 met = (in.at(point) + in.forward * along + out.at(point) - out.forward * along) / 2.0;
        joint.arrivingPoints.push_back(met);
        joint.leavingPoints.push_back(met);
        joint.reach = std::max(joint.reach, -along);
    }
}

/// Where two joints are so close that their points pass each other, makes them meet instead.
void uncross(Joint& first, Joint& second) {
    const double gap = second.distance - first.distance;
    if (gap >= first.reach + second.reach || first.stepped || second.stepped)
        return;
    const Vec3 forward = first.leaving.forward + second.arriving.forward;
    for (std::size_t i = 0; i < first.leavingPoints.size(); ++i) {
        const Vec3 from = first.leavingPoints[i];
        const Vec3 to = second.arrivingPoints[i];
        if (glm::dot(to - from, forward) >= 0)
            continue;
        const Vec3 met = glm::mix(from, to, first.reach / (first.reach + second.reach));
        for (Joint* joint : {&first, &second}) {
            if (joint->reach > 0) {
                joint->arrivingPoints[i] = joint->leavingPoints[i] = met;
                joint->crowded = true;
            }
        }
    }
}

/// With its two sections, but no points yet.
Joint jointAt(const Curve& curve, const Stretch& stretch, const SweepSettings& settings, double distance,
              const Place& arriving, const Place& leaving) {
    const double onFirstLap = StretchSampler(curve, stretch).onFirstLap(distance);
    const auto sectionAt = [&](const Place& place, End end) {
        const bool onPoint = place.t == 0 || place.t == 1;
        const double along = onPoint ? curve.path().starts[static_cast<std::size_t>(place.key())] : onFirstLap;
        return sectionBeside(curve, place, along, end, settings);
    };
    const bool starts = !stretch.wholeLoop && distance == stretch.from;
    const bool stops = !stretch.wholeLoop && distance == stretch.to;
    Joint joint{distance, arriving, leaving, sectionAt(arriving, starts ? End::First : End::Last),
                sectionAt(leaving, stops ? End::Last : End::First)};
    joint.angle = angleBetween(joint.arriving.forward, joint.leaving.forward);
    joint.stepped = !starts && !stops && widthJumps(stretch.anchor, onFirstLap);
    return joint;
}

/// Adds a joint for each key of a width, unless one is there already or its mitre reaches that far.
std::vector<Joint> withWidthKeys(std::vector<Joint> corners, const Curve& curve, const Stretch& stretch,
                                 const SweepSettings& settings) {
    const std::vector<double> keys = widthKeysOn(curve, stretch, settings);
    if (keys.empty())
        return corners;
    StretchSampler sampler(curve, stretch);
    std::vector<Joint> joints;
    auto key = keys.begin();
    for (Joint& corner : corners) {
        for (; key != keys.end() && *key < corner.distance; ++key) {
            const bool jumps = widthJumps(stretch.anchor, sampler.onFirstLap(*key));
            const auto isClearOf = [&](const Joint& other) {
                return std::abs(*key - other.distance) > (jumps ? besideAJump : other.reach + other.clearance + 1e-3);
            };
            if (!isClearOf(joints.back()) || !isClearOf(corner))
                continue;
            const Place place = sampler.placeAt(*key);
            const auto before = place.t == 0 ? curve.path().before(place.segment) : std::nullopt;
            joints.push_back(jointAt(curve, stretch, settings, *key, before ? Place{*before, 1} : place, place));
            mitre(joints.back(), settings, infinity);
        }
        joints.push_back(std::move(corner));
    }
    return joints;
}

} // namespace

std::vector<double> widthKeysOn(const Curve& curve, const Stretch& stretch, const SweepSettings& settings) {
    std::vector<double> keys;
    const auto addInside = [&](std::span<const double> all) {
        for (const double lap : {0.0, curve.length()}) {
            for (auto key = std::ranges::upper_bound(all, stretch.from + besideAJump - lap);
                 key != all.end() && lap + *key < stretch.to - besideAJump; ++key)
                keys.push_back(lap + *key);
        }
    };
    if (stretch.anchor.line != Anchor::Line::Curve)
        addInside(settings.widthKeys);
    addInside(settings.cuts);
    std::ranges::sort(keys);
    return keys;
}

std::size_t countCorners(const Curve& curve, const Stretch& stretch) {
    std::size_t count = 0;
    forEachCorner(curve, stretch, [&](std::size_t, double) { ++count; });
    return count;
}

std::vector<Joint> findJoints(const Curve& curve, const Stretch& stretch, const SweepSettings& settings) {
    StretchSampler sampler(curve, stretch);
    std::vector<Joint> joints;
    const auto add = [&](double distance, const Place& arriving, const Place& leaving) {
        joints.push_back(jointAt(curve, stretch, settings, distance, arriving, leaving));
    };
    const Place first = sampler.placeAt(stretch.from);
    const Place last = sampler.placeAt(stretch.to);
    add(stretch.from, stretch.wholeLoop ? last : first, first);
    forEachCorner(curve, stretch, [&](std::size_t segment, double distance) {
        add(distance, {*curve.path().before(segment), 1}, {segment, 0});
    });
    add(stretch.to, last, stretch.wholeLoop ? first : last);

    const std::size_t end = joints.size() - 1;
    const auto gapAfter = [&](std::size_t i) { return joints[i + 1].distance - joints[i].distance; };
    // A mitre slides along straight lines, so it cannot reach past a curved segment, nor half way round a loop.
    const auto roomOn = [&](const Place& place) {
        const Path& path = curve.path();
        return path.cubics[place.segment].isStraight() ? path.length() / 2 : path.lengths[place.segment];
    };
    for (std::size_t i = 0; i <= end; ++i) {
        mitre(joints[i], settings,
              std::min({gapAfter(i == 0 ? end - 1 : i - 1), gapAfter(i == end ? 0 : i), roomOn(joints[i].arrivingPlace),
                        roomOn(joints[i].leavingPlace)}));
    }

    const auto copySeam = [&](const Joint& from, Joint& to) {
        if (stretch.wholeLoop) {
            to.arrivingPoints = from.arrivingPoints;
            to.leavingPoints = from.leavingPoints;
        }
    };
    for (std::size_t i = 0; i < end; ++i) {
        if (i + 1 == end)
            copySeam(joints.front(), joints.back());
        uncross(joints[i], joints[i + 1]);
    }
    copySeam(joints.back(), joints.front());
    return withWidthKeys(std::move(joints), curve, stretch, settings);
}

} // namespace batten
