#include "model/ground/drape.h"

#include "model/curve/curve.h"
#include "model/shaping/auto_points.h"
#include "model/shaping/exact.h"
#include "model/shaping/keep_tangents.h"
#include "model/terrain/works.h"

#include <algorithm>

namespace batten {
namespace {

double planLength(const Cubic& cubic) {
    const Vec3 level(1, 0, 1);
    return Cubic{Vec3(0), cubic.chord * level, cubic.leave * level, cubic.arrive * level}.polygonLength();
}

std::optional<double> restingHeight(const Ground& ground, double lift, const Vec3& position) {
    const auto height = ground.heightNear(position - axisY * lift);
    return height ? std::optional(*height + lift) : std::nullopt;
}

/// Splits segments, keeping their plan, until their heights follow the ground.
class HeightFitter {
public:
    HeightFitter(const Spline& spline, const std::vector<bool>& landed, const Ground& ground,
                 const DrapeOptions& options)
        : spline_(spline), curve_(spline), ground_(ground), options_(options), tolerance_(*options.tolerance) {
        for (std::size_t segment = 0; segment < spline.segmentCount(); ++segment) {
            const std::size_t next = spline.next(segment);
            const bool straight =
                spline.effectiveMode(segment) == PointMode::Linear && spline.effectiveMode(next) == PointMode::Linear;
            reaches_.push_back({curve_.path().cubics[segment], segment, landed[segment] && landed[next], straight});
        }
    }

    /// False if the curve follows the ground as it is.
    bool fit() {
        constexpr int mostRounds = 40;
        if (std::ranges::none_of(reaches_, [&](const Reach& reach) { return strayOf(reach).has_value(); }))
            return false;
        for (int round = 0; round <= mostRounds; ++round) {
            setSlopes();
            if (round == mostRounds || !splitStrays())
                break;
            requireRoomForPoints(double(reaches_.size()));
        }
        mergeReaches();
        return true;
    }

    /// True if there is a cliff, where the curve was left further off than the tolerance.
    bool metCliff() const { return metCliff_; }

    /// Gives `result` the fitted points. `chosen` has one entry for each point of the original.
    void writeTo(Draped& result, const std::vector<bool>& chosen) const {
        const Mat3 toLocal = spline_.transform.inverseLinear();
        Spline after{spline_.settings()};
        std::vector<Point>& points = after.points;
        std::vector<double> sources;
        std::vector<Tangents> wanted(reaches_.size() + (spline_.isLoop() ? 0 : 1));
        result.points.clear();
        const auto add = [&](const Point& point, bool isChosen) {
            if (isChosen)
                result.points.push_back(points.size());
            points.push_back(point);
        };
        for (const Reach& reach : reaches_) {
            wanted[points.size()].leave = toLocal * reach.cubic.leave;
            wanted[(points.size() + 1) % wanted.size()].arrive = toLocal * reach.cubic.arrive;
            sources.push_back(double(reach.segment) + reach.from);
            add(reach.from == 0 ? spline_.points[reach.segment] : pointStarting(reach), chosen[reach.segment]);
        }
        if (!spline_.isLoop()) {
            add(spline_.points.back(), chosen.back());
            wanted.front().arrive = wanted.front().leave;
            wanted.back().leave = wanted.back().arrive;
        }
        sources.push_back(double(spline_.segmentCount()));
        keepTangents(after, wanted);
        // The older rules would change the plan of a curve that they have always kept.
        if (after.autoTangents == AutoTangents::Fair)
            makeAutoWhere(after, result.points, std::bind_front(&HeightFitter::followsAsWell, this));
        result.replacePoints(std::move(after), PlaceMap::fromSources(sources, PlaceMap::Match::ByKey));
    }

private:
    /// A segment or a part of one, in the world.
    struct Reach {
        Cubic cubic;
        std::size_t segment = 0;
        bool draped = false;
        bool straight = false; ///< It stays a chain of Linear points.
        double from = 0;       ///< Parameters on the segment.
        double to = 1;
        std::optional<Cubic> passed; ///< The shape with which it was last found near enough.
    };

    std::optional<double> heightAt(const Vec3& position) const {
        return restingHeight(ground_, options_.lift, position);
    }

    /// The parameter at which it is furthest from the ground, if that is too far.
    std::optional<double> strayOf(const Reach& reach) const {
        if (!reach.draped || reach.passed == reach.cubic)
            return std::nullopt;
        report(options_.progress, 0);
        const int steps = int(std::clamp(planLength(reach.cubic) / tolerance_, 8.0, 512.0));
        double worst = 0.9 * tolerance_; // The rest is for the ground between samples.
        std::optional<double> place;
        for (int step = 1; step < steps; ++step) {
            const Vec3 position = reach.cubic.position(double(step) / steps);
            if (const double gap = std::abs(heightAt(position).value_or(position.y) - position.y); gap > worst) {
                worst = gap;
                place = double(step) / steps;
            }
        }
        return place;
    }

    /// (run, rise) from an end of a reach to the ground about `metres` into it.
    Vec2 climbInto(const Reach& reach, bool fromStart, double metres) const {
        const double share = metres > 0 ? metres / planLength(reach.cubic) : 0;
        const Vec3 end = fromStart ? reach.cubic.start : reach.cubic.end();
        const Vec3 probe = reach.cubic.position(fromStart ? share : 1 - share);
        const auto height = reach.draped ? heightAt(probe) : std::nullopt;
        return height ? Vec2(glm::length(planOf(probe - end)), *height - end.y) : Vec2(0);
    }

    static void tilt(Vec3& tangent, const Vec2& climb) {
        if (climb.x > 0)
            tangent.y = glm::length(planOf(tangent)) * climb.y / climb.x;
    }

    /// Each end takes the slope of the ground around it. Where the plan has no corner, both sides take the same.
    void setSlopes() {
        for (Reach& reach : reaches_) {
            if (reach.straight)
                continue;
            const double metres = planLength(reach.cubic) / 16;
            tilt(reach.cubic.leave, climbInto(reach, true, metres));
            tilt(reach.cubic.arrive, climbInto(reach, false, metres) * Vec2(1, -1));
        }
        for (std::size_t i = spline_.isLoop() ? 0 : 1; i < reaches_.size(); ++i) {
            Reach& before = reaches_[(i == 0 ? reaches_.size() : i) - 1];
            Reach& after = reaches_[i];
            const Vec2 arrive = planOf(before.cubic.arrive);
            const Vec2 leave = planOf(after.cubic.leave);
            if (before.straight || after.straight ||
                glm::dot(arrive, leave) <= 0.9999 * glm::length(arrive) * glm::length(leave))
                continue;
            const double metres = std::min(planLength(before.cubic), planLength(after.cubic)) / 8;
            const Vec2 climb = climbInto(after, true, metres) + climbInto(before, false, metres) * Vec2(1, -1);
            tilt(before.cubic.arrive, climb);
            tilt(after.cubic.leave, climb);
        }
    }

    bool splitStrays() {
        std::vector<Reach> split;
        metCliff_ = false;
        for (Reach& reach : reaches_) {
            const auto stray = strayOf(reach);
            if (!stray)
                reach.passed = reach.cubic;
            const bool tooShort = planLength(reach.cubic) < 2 * tolerance_;
            metCliff_ = metCliff_ || (stray && tooShort);
            if (!stray || tooShort) {
                split.push_back(reach);
                continue;
            }
            // Even spans keep a curve fair; a chain of lines does best with a corner on the crest.
            const double t = reach.straight ? std::clamp(*stray, 0.05, 0.95) : std::clamp(*stray, 0.4, 0.6);
            Reach first = reach;
            Reach second = reach;
            first.cubic = reach.cubic.part(0, t);
            second.cubic = reach.cubic.part(t, 1);
            first.to = second.from = glm::mix(reach.from, reach.to, t);
            const double rise = heightAt(second.cubic.start).value_or(second.cubic.start.y) - second.cubic.start.y;
            first.cubic.chord.y += rise;
            second.cubic.start.y += rise;
            second.cubic.chord.y -= rise;
            for (Reach* half : {&first, &second}) {
                if (half->straight)
                    half->cubic.leave = half->cubic.arrive = half->cubic.chord;
                split.push_back(*half);
            }
        }
        const bool grew = split.size() > reaches_.size();
        reaches_ = std::move(split);
        return grew;
    }

    /// Halving leaves more points than are needed, so each goes that the curve can do without.
    void mergeReaches() {
        std::vector<Reach> merged;
        for (const Reach& reach : reaches_) {
            if (reach.from > 0) {
                const Cubic& before = merged.back().cubic;
                const double share = (reach.from - merged.back().from) / (reach.to - merged.back().from);
                Reach both = merged.back();
                both.to = reach.to;
                both.cubic = {before.start, before.chord + reach.cubic.chord, before.leave / share,
                              reach.cubic.arrive / (1 - share)};
                if (both.straight)
                    both.cubic.leave = both.cubic.arrive = both.cubic.chord;
                if (!strayOf(both)) {
                    merged.back() = both;
                    continue;
                }
            }
            merged.push_back(reach);
        }
        reaches_ = std::move(merged);
    }

    bool followsAsWell(const Cubic& was, const Cubic& now) const {
        const auto staysInPlan = [&](double t) {
            return glm::length(planOf(now.position(t) - was.position(t))) < tolerance_;
        };
        return std::ranges::all_of(std::array{0.2, 0.35, 0.5, 0.65, 0.8}, staysInPlan) && !strayOf({now, 0, true});
    }

    Point pointStarting(const Reach& reach) const {
        const Frame frame = curve_.frameAtKey(double(reach.segment) + reach.from);
        return {.position = spline_.transform.toLocal(reach.cubic.start),
                .mode = reach.straight ? PointMode::Linear : PointMode::User,
                .roll = curve_.mirrored() ? negated(frame.roll) : frame.roll,
                .scale = frame.scale};
    }

    const Spline& spline_;
    Curve curve_;
    const Ground& ground_;
    const DrapeOptions& options_;
    double tolerance_;
    std::vector<Reach> reaches_;
    bool metCliff_ = false;
};

void followGround(Draped& result, const std::vector<bool>& chosen, const std::vector<bool>& landed,
                  const Ground& ground, const DrapeOptions& options) {
    const Spline dropped = result.spline;
    HeightFitter fitter(dropped, landed, ground, options);
    if (!fitter.fit())
        return;
    fitter.writeTo(result, chosen);
    const std::size_t added = result.spline.points.size() - dropped.points.size();
    result.notes.push_back(added == 0   ? Text::tr("Handles were set to follow the ground.")
                           : added == 1 ? Text::tr("One point was added, and handles set, to follow the ground.")
                                        : Text::tr("{0} points were added, and handles set, to follow the ground.",
                                                   Text::count(double(added))));
    if (fitter.metCliff())
        result.notes.push_back(Text::tr("The curve crosses a step in the ground, which it cannot follow closely."));
}

void tiltToGround(Draped& result, const Ground& ground, const DrapeOptions& options) {
    constexpr double halfWidth = 2; // Metres: about a road's, so that pebbles do not count.
    const Curve curve(result.spline);
    for (const std::size_t index : result.points) {
        const Frame frame = curve.frameAtKey(double(index));
        const Vec3 aside = unitOr(glm::cross(frame.tangent, axisY), Vec3(0)) * halfWidth;
        const auto right = restingHeight(ground, options.lift, frame.position + aside);
        const auto left = restingHeight(ground, options.lift, frame.position - aside);
        if (!right || !left || aside == Vec3(0))
            continue;
        const Vec3 up = glm::normalize(glm::cross(aside * 2.0 + axisY * (*right - *left), frame.tangent));
        if (const double turn = glm::degrees(angleAbout(frame.tangent, frame.up, up)); std::abs(turn) > 1e-6)
            result.spline.points[index].roll += curve.mirrored() ? -turn : turn;
    }
}

} // namespace

Draped drape(const SceneSpline& spline, const Ground& ground, const DrapeOptions& options,
             std::span<const std::size_t> points) {
    Draped result{withInvertibleTransform(spline)};
    const Transform transform = result.spline.transform;
    const std::size_t count = result.spline.points.size();
    // Applying a transform may have added points, and then the indices mean nothing.
    std::vector<bool> chosen(count, points.empty() || count != spline.points.size());
    for (const std::size_t index : points)
        chosen[index] = true;

    std::vector<bool> landed(count);
    for (std::size_t index = 0; index < count; ++index) {
        if (!chosen[index])
            continue;
        result.points.push_back(index);
        Vec3& position = result.spline.points[index].position;
        const Vec3 world = transform.toWorld(position);
        const auto height = restingHeight(ground, options.lift, world);
        landed[index] = height.has_value();
        if (height && std::abs(*height - world.y) > 1e-9 * (1 + largestComponent(world)))
            position += transform.inverseLinear() * axisY * (*height - world.y);
    }
    result.landed = std::size_t(std::ranges::count(landed, true));
    if (const std::size_t missed = result.points.size() - result.landed; missed > 0) {
        result.notes.push_back(missed == 1 ? Text::tr("One point has no surface above or below it, and stayed.")
                                           : Text::tr("{0} points have no surface above or below them, and stayed.",
                                                      Text::count(double(missed))));
    }
    if (options.tolerance)
        followGround(result, chosen, landed, ground, options);
    if (options.tilts)
        tiltToGround(result, ground, options);
    return result;
}

} // namespace batten
