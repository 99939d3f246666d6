#include "model/shaping/exact.h"

#include "model/curve/sampler.h"
#include "model/shaping/keep_tangents.h"
#include "model/shaping/retrace.h"
#include "model/shaping/sides.h"

#include <algorithm>
#include <cmath>

namespace batten {
namespace {

constexpr double meetingGap = 1e-6; ///< Metres.

/// The legs between two keys. On a loop, `to` may be up to a lap further on.
std::vector<Leg> legsBetween(const Original& original, double from, double to) {
    std::vector<Leg> legs;
    for (auto segment = static_cast<std::size_t>(from); double(segment) < to; ++segment) {
        legs.push_back({&original, segment % original.curve.segmentCount(), std::max(from - double(segment), 0.0),
                        std::min(to - double(segment), 1.0)});
    }
    return legs;
}

/// One end of an open spline, in world space.
struct JoinEnd {
    bool last = false;
    Vec3 position{0};
    Vec3 outward{0}; ///< Zero where the curve may turn a corner.
    Knot knot;
};

JoinEnd joinEndOf(const Original& original, bool last) {
    const Frame frame = original.curve.frameAtKey(last ? double(original.curve.segmentCount()) : 0);
    const bool corner =
        original.curve.length() == 0 ||
        original.spline.effectiveMode(last ? original.spline.points.size() - 1 : 0) == PointMode::Linear;
    return {last, frame.position, frame.tangent * (corner ? 0.0 : last ? 1.0 : -1.0), {frame.roll, frame.scale}};
}

/// A segment that leaves one end and meets the other without a corner, unless an end is Linear.
Spline bridgeBetween(const JoinEnd& from, const JoinEnd& to) {
    Spline bridge;
    const double handle = glm::distance(from.position, to.position) / 3;
    for (const JoinEnd& end : {from, to}) {
        bridge.points.push_back({end.position, end.outward == Vec3(0) ? PointMode::Linear : PointMode::User,
                                 end.outward * handle, end.outward * handle, end.knot.roll, end.knot.scale});
    }
    return bridge;
}

} // namespace

Shaped reverse(const SceneSpline& spline) {
    if (spline.segmentCount() == 0)
        return {spline};
    const Original original(spline);
    SceneSpline base = spline;
    base.closed = spline.isLoop();
    reverseAttachments(base.attachments, original.curve.length());
    return retrace(std::move(base), backwards(legsOf(original)));
}

std::vector<Shaped> splitAt(const SceneSpline& spline, std::vector<double> keys) {
    const auto last = double(spline.segmentCount());
    for (double& key : keys) {
        key = std::abs(key - std::round(key)) < 1e-9 ? std::round(key) : key;
        key = spline.isLoop() ? wrapped(key, last) : std::clamp(key, 0.0, last);
    }
    if (!spline.isLoop())
        keys.insert(keys.end(), {0, last});
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    if (keys.size() < (spline.isLoop() ? 1 : 3))
        throw Error(Text::tr("choose a point that is not an end of the spline to split at"));
    if (spline.isLoop())
        keys.push_back(keys.front() + last);

    const Original original(spline);
    SceneSpline base{{spline.settings()}, spline.attachments};
    base.closed = false;
    std::vector<Shaped> pieces;
    for (std::size_t i = 0; i + 1 < keys.size(); ++i) {
        Shaped& piece = pieces.emplace_back(retrace(base, legsBetween(original, keys[i], keys[i + 1])));
        Sampler sampler(original.curve);
        if (keys[i + 1] <= last)
            cropAttachments(piece.spline.attachments, sampler.distanceAtKey(keys[i]),
                            sampler.distanceAtKey(keys[i + 1]));
        else if (hasRanges(spline.attachments))
            piece.notes.push_back(Text::tr("Ranges along the spline now count from the cut."));
    }
    return pieces;
}

Shaped join(const SceneSpline& first, const SceneSpline& second, JoinAt firstAt, JoinAt secondAt) {
    for (const SceneSpline* spline : {&first, &second}) {
        if (spline->isLoop())
            throw Error(Text::tr("\"{0}\" is closed, so it has no end to join; split it first", spline->name));
        if (spline->points.empty())
            throw Error(Text::tr("\"{0}\" has no points", spline->name));
    }
    Shaped base = withInvertibleTransform(first);
    base.spline.closed = false;
    base.spline.smooth = first.smooth || second.smooth;
    const Original own(first);
    const Original other(second);
    const auto gapAt = [&](bool ownLast, bool otherLast) {
        return glm::distance(joinEndOf(own, ownLast).position, joinEndOf(other, otherLast).position);
    };
    const auto allows = [](JoinAt at, bool last) { return at != (last ? JoinAt::Start : JoinAt::End); };
    bool ownLast = allows(firstAt, true);
    bool otherLast = !allows(secondAt, false);
    for (const auto& [a, b] : {std::pair{true, true}, {false, true}, {false, false}}) {
        if (allows(firstAt, a) && allows(secondAt, b) && gapAt(a, b) < gapAt(ownLast, otherLast) - meetingGap)
            std::tie(ownLast, otherLast) = std::pair{a, b};
    }

    const std::vector<Leg> added = ownLast == otherLast ? backwards(legsOf(other)) : legsOf(other);
    std::vector<Leg> legs = ownLast ? legsOf(own) : added;
    const std::vector<Leg> tail = ownLast ? added : legsOf(own);
    const Spline bridge = ownLast ? bridgeBetween(joinEndOf(own, true), joinEndOf(other, otherLast))
                                  : bridgeBetween(joinEndOf(other, otherLast), joinEndOf(own, false));
    const Original across(bridge);
    const double gap = gapAt(ownLast, otherLast);
    if (gap > meetingGap || legs.size() + tail.size() == 0) {
        legs.push_back({&across, 0, 0, 1, true});
        base.notes.push_back(Text::tr("A new segment crosses the gap of {0:.4g} m.", gap));
    }
    legs.insert(legs.end(), tail.begin(), tail.end());
    if (gapAt(!ownLast, !otherLast) <= meetingGap && legs.size() >= 2) {
        base.spline.closed = true;
        base.notes.push_back(Text::tr("Both pairs of ends met, so the spline is now closed."));
        if (legs.size() < fewestLoopPoints) {
            legs.push_back(legs.back());
            legs[1].to = legs[2].from = 0.5;
        }
    }
    const bool adopts = second.attachments != Attachments{} && first.attachments == Attachments{};
    if (adopts) {
        base.spline.attachments = second.attachments;
        if (base.spline.transform.mirrors() != second.transform.mirrors())
            mirrorAttachments(base.spline.attachments);
        if (ownLast == otherLast)
            reverseAttachments(base.spline.attachments, other.curve.length());
    } else if (second.attachments != Attachments{} && second.attachments != first.attachments) {
        base.notes.push_back(Text::tr("What was built along \"{0}\" gives way to what is built along \"{1}\".",
                                      second.name, first.name));
    }
    if (adopts == ownLast)
        delayAttachments(base.spline.attachments, (ownLast ? own : other).curve.length() + across.curve.length());

    Shaped joined = retrace(std::move(base.spline), std::move(legs));
    joined.notes.insert(joined.notes.begin(), base.notes.begin(), base.notes.end());
    return joined;
}

Shaped setFirstPoint(const SceneSpline& spline, std::size_t point) {
    if (!spline.isLoop())
        throw Error(Text::tr("only a closed spline can start at another point"));
    if (point == 0)
        return {spline};
    const Original original(spline);
    Shaped result = retrace(spline, legsBetween(original, double(point), double(point + spline.points.size())));
    if (hasRanges(spline.attachments))
        result.notes.push_back(Text::tr("Ranges along the spline now count from the new first point."));
    return result;
}

Shaped subdivide(const SceneSpline& spline, int cuts, std::span<const std::size_t> segments) {
    if (spline.segmentCount() == 0)
        throw Error(Text::tr("the spline needs two points before it can be subdivided"));
    requireRoomForPoints(double(spline.points.size()) +
                         double(cuts) * double(segments.empty() ? spline.segmentCount() : segments.size()));
    const Original original(spline);
    std::vector<Leg> legs;
    for (Leg leg : legsOf(original)) {
        const Cubic& cubic = original.curve.path().cubics[leg.segment];
        const ArcLength arc(cubic);
        const bool chosen = segments.empty() || std::ranges::binary_search(segments, leg.segment);
        for (int cut = 1; cut <= cuts && chosen && arc.total() > 0; ++cut) {
            const double t = clearOfCusp(cubic, arc.parameterAt(arc.total() * cut / (cuts + 1)));
            legs.push_back({&original, leg.segment, leg.from, t});
            leg.from = t;
        }
        legs.push_back(leg);
    }
    SceneSpline base = spline;
    base.closed = spline.isLoop();
    return retrace(std::move(base), std::move(legs));
}

Shaped applyTransform(const SceneSpline& spline) {
    if (spline.transform.isIdentity())
        return {spline};
    SceneSpline flat = spline;
    flat.transform = {.unknown = spline.transform.unknown};
    flat.up = UpRule::of(spline).up + Vec3(0);
    if (spline.transform.mirrors())
        mirrorAttachments(flat.attachments);

    Shaped result{flat};
    if (spline.segmentCount() == 0) {
        mapPoints(result.spline, spline.transform.linear(), spline.transform.translation);
        if (spline.transform.mirrors())
            negateRolls(result.spline);
    } else {
        const Original original(spline);
        flat.closed = spline.isLoop();
        result = retrace(flat, legsOf(original));
    }
    if (glm::distance(flat.up, unitOr(spline.up, axisY)) > 1e-9)
        result.notes.push_back(Text::tr("The spline's up took on the transform's turn."));
    else
        result.spline.up = spline.up;
    return result;
}

Shaped withInvertibleTransform(const SceneSpline& spline) {
    const Vec3 size = glm::abs(spline.transform.scale);
    if (std::min({size.x, size.y, size.z}) > 1e-9)
        return {spline};
    Shaped result = applyTransform(spline);
    result.notes.push_back(Text::tr("The transform was applied, because it scales an axis to nothing."));
    return result;
}

} // namespace batten
