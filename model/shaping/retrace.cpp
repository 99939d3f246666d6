#include "model/shaping/retrace.h"

#include "model/curve/sampler.h"
#include "model/shaping/keep_tangents.h"

#include <algorithm>
#include <cmath>

namespace batten {
namespace {

constexpr double rollTolerance = 0.15; ///< Degrees at the probes, which leaves room for what lies between them.
constexpr double scaleTolerance = 0.003;
constexpr double shortestLeg = 1e-3; ///< Metres. A jump in up is confined to a leg of this length.
constexpr std::size_t probesPerLeg = 16;
constexpr int mostRefinements = 40;

/// An end of a leg. `point` is the original's own, if it has one there.
struct LegEnd {
    const Leg& leg;
    double t;
    const Point* point;
};

LegEnd endOf(const Leg& leg, double t) {
    const Spline& spline = leg.original->spline;
    return {leg, t, t == 0 || t == 1 ? &spline.points[t == 0 ? leg.segment : spline.next(leg.segment)] : nullptr};
}

/// Where point `index` comes from: the start of its leg, unless the leg before says more about it.
LegEnd sourceOfPoint(std::span<const Leg> legs, std::size_t index, bool closed) {
    const Leg& before = legs[(index == 0 ? legs.size() : index) - 1];
    if (index == legs.size() || (legs[index].bridge && (index > 0 || closed)))
        return endOf(before, before.to);
    return endOf(legs[index], legs[index].from);
}

/// The whole segment that a leg is part of, in the local space of `transform`.
Cubic segmentIn(const Transform& transform, const Leg& leg) {
    if (leg.original->spline.transform == transform)
        return localCubic(leg.original->spline, leg.segment);
    const Cubic& world = leg.original->curve.path().cubics[leg.segment];
    const Mat3 inverse = transform.inverseLinear();
    return {transform.toLocal(world.start), inverse * world.chord, inverse * world.leave, inverse * world.arrive};
}

Point pointAt(const Spline& spline, const LegEnd& end) {
    const Cubic cubic = segmentIn(spline.transform, end.leg);
    if (!end.point) {
        const double bend = glm::distance(cubic.leave, cubic.chord) + glm::distance(cubic.arrive, cubic.chord);
        return {cubic.position(end.t), bend <= 1e-11 * glm::length(cubic.chord) ? PointMode::Linear : PointMode::User};
    }
    const Spline& source = end.leg.original->spline;
    Point point = *end.point;
    if (source.transform != spline.transform)
        point.position = cubic.position(end.t);
    if (spline.smooth && !source.smooth)
        point.mode = PointMode::Linear;
    if (end.leg.to < end.leg.from)
        std::swap(point.in, point.out);
    return point;
}

/// Replaces the points, all but their roll and scale. Returns how many of the originals' points became User.
std::size_t layPoints(Spline& spline, std::span<const Leg> legs) {
    const std::size_t count = legs.size() + (spline.closed ? 0 : 1);
    requireRoomForPoints(double(count));
    spline.points.clear();
    spline.points.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
        spline.points.push_back(pointAt(spline, sourceOfPoint(legs, i, spline.closed)));

    std::vector<Tangents> wanted(count);
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const Cubic part = segmentIn(spline.transform, legs[i]).part(legs[i].from, legs[i].to);
        wanted[i].leave = withoutMinusZero(part.leave);
        wanted[spline.next(i)].arrive = part.arrive;
    }
    if (!spline.closed) {
        wanted.front().arrive = wanted.front().leave;
        wanted.back().leave = wanted.back().arrive;
    }
    return static_cast<std::size_t>(std::ranges::count_if(keepTangents(spline, wanted), [&](std::size_t index) {
        return sourceOfPoint(legs, index, spline.closed).point != nullptr;
    }));
}

/// The ends, and between them places that miss the simple fractions where cusps tend to lie.
double probeAt(std::size_t probe) {
    return probe == 0 ? 0 : probe == probesPerLeg ? 1 : (double(probe) + 0.0137) / probesPerLeg;
}

/// The world roll and scale along each leg that give the original's frames.
struct WantedKnots {
    std::vector<std::array<Knot, probesPerLeg + 1>> legs;
    bool resolved = false; ///< Some roll differs from the original's, because up before roll does.
};

WantedKnots wantedKnotsOf(const Spline& spline, std::span<const Leg> legs) {
    const Curve traced(spline);
    Sampler own(traced);
    WantedKnots knots;
    knots.legs.resize(legs.size());
    std::optional<double> lastRoll;
    double turns = 0;      // Whole turns, in degrees, that carry roll across a seam or a joint.
    double correction = 0; // Degrees between the two curves' up before roll, without jumps of a whole turn.
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const Leg& leg = legs[i];
        const Curve& curve = leg.original->curve;
        const double sign = leg.to < leg.from ? -1 : 1;
        if (!lastRoll && !leg.bridge && endOf(leg, leg.from).point == leg.original->spline.points.data())
            lastRoll = sign * curve.knots().front().roll;
        Sampler sampler(curve);
        for (std::size_t probe = 0; probe <= probesPerLeg && !leg.bridge; ++probe) {
            const Place place{leg.segment, std::lerp(leg.from, leg.to, probeAt(probe))};
            const Frame wanted = curve.frameAt(place, sampler.distanceAt(place));
            if (probe == 0 && lastRoll)
                turns = 360 * std::round((*lastRoll - sign * wanted.roll) / 360);
            lastRoll = sign * wanted.roll + turns;
            if (traced.path().lengths[i] > 0) {
                const Place here{i, probeAt(probe)};
                const Frame got = traced.frameAt(here, own.distanceAt(here));
                const double off = glm::degrees(angleAbout(got.tangent, got.up, wanted.up)) + got.roll - *lastRoll;
                correction += std::remainder(off - correction, 360);
            }
            const double halfTurns = 180 * std::round(correction / 180);
            const double tidy = std::abs(correction - halfTurns) < 1e-5 ? halfTurns : correction;
            knots.resolved = knots.resolved || tidy != 0;
            knots.legs[i][probe] = {*lastRoll + tidy, wanted.scale};
        }
    }
    return knots;
}

void setKnots(Spline& spline, std::span<const Leg> legs, const WantedKnots& knots) {
    const double sign = spline.transform.mirrors() ? -1 : 1;
    for (std::size_t i = 0; i < spline.points.size(); ++i) {
        const LegEnd end = sourceOfPoint(legs, i, spline.closed);
        if (end.leg.bridge)
            continue;
        const auto& along = knots.legs[static_cast<std::size_t>(&end.leg - legs.data())];
        const Knot& knot = end.t == end.leg.from ? along.front() : along.back();
        spline.points[i].roll = withoutMinusZero(sign * knot.roll);
        spline.points[i].scale = knot.scale;
    }
    if (spline.closed && !legs.back().bridge)
        closeRollOn(spline, sign * knots.legs.back().back().roll);
}

/// The legs, with each one cut in two whose frames stray. Sets `stuck` if one that strays is too short to cut.
std::vector<Leg> refine(const Spline& spline, std::span<const Leg> legs, const WantedKnots& knots, bool& stuck) {
    const Curve traced(spline);
    Sampler sampler(traced);
    std::vector<Leg> finer;
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const Leg& leg = finer.emplace_back(legs[i]);
        const double length = traced.path().lengths[i];
        const auto strays = [&](std::size_t probe) {
            const Place place{i, probeAt(probe)};
            const Frame frame = traced.frameAt(place, sampler.distanceAt(place));
            const Knot& knot = knots.legs[i][probe];
            return std::abs(std::remainder(frame.roll - knot.roll, 360)) > rollTolerance ||
                   largestComponent(frame.scale - knot.scale) > scaleTolerance * largestComponent(knot.scale) + 1e-6;
        };
        bool good = true;
        for (std::size_t probe = 0; probe <= probesPerLeg && good && length > 0 && !leg.bridge; ++probe)
            good = !strays(probe);
        if (good || length < 2 * shortestLeg) {
            stuck = stuck || !good;
            continue;
        }
        // A point has one roll, so where its two sides need different ones, the earlier side gets a point of its own.
        const double t = strays(probesPerLeg) ? sampler.placeAtDistance(traced.path().starts[i + 1] - shortestLeg).t
                                              : clearOfCusp(traced.path().cubics[i], 0.5);
        Leg rest = leg;
        rest.from = finer.back().to = std::lerp(leg.from, leg.to, t);
        finer.push_back(rest);
    }
    return finer;
}

} // namespace

std::vector<Leg> legsOf(const Original& original) {
    std::vector<Leg> legs;
    for (std::size_t segment = 0; segment < original.curve.segmentCount(); ++segment)
        legs.push_back({&original, segment});
    return legs;
}

std::vector<Leg> backwards(std::vector<Leg> legs) {
    std::ranges::reverse(legs);
    for (Leg& leg : legs)
        std::swap(leg.from, leg.to);
    return legs;
}

double clearOfCusp(const Cubic& cubic, double t) {
    return glm::length(cubic.derivative(t)) < 1e-3 * cubic.polygonLength() ? t + 0.03 * t * (1 - t) : t;
}

PlaceMap Retraced::placesOf(const Original& original, std::size_t firstLeg) const {
    std::vector<PlaceMap::Pair> ends;
    for (std::size_t i = firstLeg; i < legs.size() && (ends.empty() || legs[i].original == &original); ++i) {
        if (const Leg& leg = legs[i]; leg.original == &original) {
            ends.push_back({double(leg.segment) + leg.from, double(i)});
            ends.push_back({double(leg.segment) + leg.to, double(i + 1)});
        }
    }
    if (!ends.empty() && ends[1].was < ends[0].was)
        std::ranges::reverse(ends);
    PlaceMap::Run run;
    double laps = 0;
    for (const auto& [was, now] : ends) {
        if (run.empty() || now != run.back().now)
            run.push_back({was + laps, now});
        else if (was + laps < run.back().was - 1)
            laps += double(original.curve.segmentCount());
    }
    return {{std::move(run)}, PlaceMap::Match::Exact};
}

Shaped retraced(const SceneSpline& spline, SplineSettings settings, std::vector<Leg> legs, PlaceMap::Rest rest) {
    settings.closed = settings.closed && spline.isLoop();
    const Original& original = *legs.front().original;
    Retraced traced = retrace(settings, std::move(legs));
    PlaceMap places = traced.placesOf(original);
    places.rest = rest;
    return Shaped::madeOf(spline, std::move(traced.spline), places, std::move(traced.notes));
}

Retraced retrace(const SplineSettings& settings, std::vector<Leg> legs) {
    const std::size_t asked = legs.size();
    Retraced result{{settings}};
    Spline& spline = result.spline;
    for (int round = 0;; ++round) {
        spline.smooth = settings.smooth;
        spline.closingTurns.reset();
        const std::size_t frozen = layPoints(spline, legs);
        const WantedKnots knots = wantedKnotsOf(spline, legs);
        setKnots(spline, legs, knots);
        bool stuck = false;
        std::vector<Leg> finer = refine(spline, legs, knots, stuck);
        if (finer.size() > legs.size() && round < mostRefinements) {
            legs = std::move(finer);
            continue;
        }

        noteFrozen(result.notes, frozen);
        if (knots.resolved)
            result.notes.push_back(Text::tr("Roll was solved again, so that up stays as it was."));
        if (const std::size_t added = legs.size() - asked; added == 1)
            result.notes.push_back(Text::tr("One point was added, to keep up and scale."));
        else if (added > 1)
            result.notes.push_back(
                Text::tr("{0} points were added, to keep up and scale.", Text::count(double(added))));
        if (stuck)
            result.notes.push_back(Text::tr("Up or scale jumps in one place, and now does so over a millimetre."));
        result.legs = std::move(legs);
        return result;
    }
}

} // namespace batten
