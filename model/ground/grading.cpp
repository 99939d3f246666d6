#include "model/ground/grading.h"

#include "model/build/spans.h"
#include "model/ground/long_section.h"
#include "model/scene/deck.h"
#include "model/shaping/exact.h"

#include <algorithm>
#include <utility>

namespace batten {
namespace {

/// The ground across a deck at one place.
struct GroundAcross {
    double own = 0; ///< The curve's height.
    std::optional<double> mean;
    double lowest = infinity;
};

std::vector<GroundAcross> groundAlong(const SceneSpline& spline, const Plan& plan, std::span<const HeightWish> wishes,
                                      const Ground& ground, const Progress& progress) {
    const Curve curve(spline);
    const Deck deck(curve, spline);
    Sampler sampler(curve);
    std::vector<GroundAcross> along;
    for (const HeightWish& wish : wishes) {
        report(progress, 0);
        const Frame frame = sampler.frameAtKey(plan.keyAt(wish.station));
        const Vec3 right = unitOr(glm::cross(frame.tangent, axisY), Vec3(0));
        const Vec2 widths = deck.widthsAt(frame);
        GroundAcross& across = along.emplace_back(GroundAcross{frame.position.y});
        double sum = 0;
        int count = 0;
        for (const double aside : {-widths.x, 0.0, widths.y}) {
            if (const std::optional<double> height = ground.heightNear(frame.position + right * aside)) {
                sum += *height;
                across.mean = sum / ++count;
                across.lowest = std::min(across.lowest, *height);
            }
        }
    }
    return along;
}

/// The points that must stay where they are: those of junctions, and perhaps the ends.
std::vector<std::size_t> pinnedPoints(const SceneSpline& spline, bool withEnds) {
    std::vector<std::size_t> points;
    std::ranges::transform(spline.ties, std::back_inserter(points), &Tie::point);
    if (withEnds && !spline.isLoop())
        points.insert(points.end(), {0, spline.points.size() - 1});
    return points;
}

/// Adds wishes that outweigh all the others, and returns them.
std::vector<HeightWish> addPins(std::vector<HeightWish>& wishes, const SceneSpline& spline, const Plan& plan,
                                bool withEnds, double length) {
    std::vector<HeightWish> pins;
    for (const std::size_t point : pinnedPoints(spline, withEnds))
        pins.push_back(
            {plan.stations[point], spline.transform.toWorld(spline.points[point].position).y, 1e10 * length});
    std::ranges::sort(pins, {}, &HeightWish::station);
    wishes.insert(wishes.end(), pins.begin(), pins.end());
    std::ranges::stable_sort(wishes, {}, &HeightWish::station);
    return pins;
}

/// Puts the knots exactly on the pins, which they have missed only by rounding, or else throws an Error.
void settleOnPins(std::vector<HeightKnot>& knots, std::span<const HeightWish> pins) {
    for (const HeightWish& pin : pins) {
        HeightKnot& knot = *std::ranges::lower_bound(knots, pin.station, {}, &HeightKnot::station);
        if (std::abs(std::exchange(knot.height, pin.height) - pin.height) > 1e-5)
            throw Error(
                Text::tr("its junctions and kept ends stay where they are, and no slope that is allowed joins them"));
    }
}

std::string depthsNote(std::span<const double> heights, std::span<const GroundAcross> land) {
    double cut = 0;
    double fill = 0;
    for (std::size_t i = 0; i < land.size(); ++i) {
        cut = std::max(cut, land[i].mean.value_or(heights[i]) - heights[i]);
        fill = std::max(fill, heights[i] - land[i].mean.value_or(heights[i]));
    }
    return Text::tr("The deepest cut is {0:.1f} m, and the highest fill {1:.1f} m.", cut, fill);
}

} // namespace

Shaped fitToGround(const SceneSpline& spline, const Ground& ground, const GradingOptions& options) {
    constexpr double tolerance = 0.6; // Metres: a point is not worth less.
    constexpr double deep = 4;        // Metres of cut or fill, past which more of it costs less and less.
    constexpr double endPull = 50;    // An end seeks the ground as hard as so many metres of road.
    constexpr int reweighings = 3;
    Shaped result = withInvertibleTransform(spline);
    const Plan plan(result.spline);
    const double grade = std::tan(glm::radians(options.steepest));
    const LongSection section(plan, {-grade, grade, options.leastRadius}, options.progress);
    std::vector<HeightWish> wishes = section.samples();
    if (!plan.closed) {
        const double pull = std::min(endPull, section.length() / 8);
        wishes.insert(wishes.begin(), {0, 0, pull});
        wishes.push_back({double(plan.spans.size()), 0, pull});
    }
    const std::vector<GroundAcross> land = groundAlong(result.spline, plan, wishes, ground, options.progress);
    if (std::ranges::none_of(land, [](const GroundAcross& across) { return across.mean.has_value(); }))
        throw Error(Text::tr("there is no terrain or reference mesh above or below the spline"));
    for (std::size_t i = 0; i < wishes.size(); ++i) {
        wishes[i].height = land[i].mean ? *land[i].mean + options.lift : land[i].own;
        wishes[i].weight *= land[i].mean ? 1 : 1e-3;
    }
    const std::vector<HeightWish> samples = wishes;
    const std::vector<HeightWish> pins = addPins(wishes, result.spline, plan, options.keepsEnds, section.length());

    const std::vector<HeightWish> even = wishes;
    for (int round = 0; round < reweighings; ++round) {
        const std::vector<double> heights = section.bestHeights(wishes);
        for (std::size_t i = 0; i < wishes.size(); ++i)
            wishes[i].weight = even[i].weight / std::max(1.0, std::pow((heights[i] - even[i].height) / deep, 2));
    }
    std::vector<HeightKnot> knots = section.bestKnots(wishes, tolerance);
    settleOnPins(knots, pins);
    setHeights(result, plan, knots);
    result.notes.push_back(depthsNote(section.heightsOn(knots, samples), land));
    if (const Curve curve(result.spline); !result.spline.earthworks && Deck(curve, result.spline).hasWidth())
        result.spline.earthworks = earthworksFor(result.spline, curve);
    return result;
}

Shaped runDownhill(const SceneSpline& spline, const Ground& ground, const Progress& progress) {
    constexpr double tolerance = 0.25;
    constexpr double freeboard = 0.3; // Metres from the lower bank down to the water.
    constexpr double steepestFall = 3;
    constexpr double leastRadius = 15;
    if (spline.isLoop())
        throw Error(Text::tr("a loop cannot run downhill all the way round"));
    Shaped result = withInvertibleTransform(spline);
    const Plan plan(result.spline);
    std::vector<HeightWish> wishes = LongSection(plan, {}, progress).samples();
    const std::vector<GroundAcross> land = groundAlong(result.spline, plan, wishes, ground, progress);
    for (std::size_t i = 0; i < wishes.size(); ++i)
        wishes[i].height = land[i].mean ? land[i].lowest - freeboard : land[i].own;
    const bool backwards = wishes.back().height > wishes.front().height + 1e-6;
    double lowest = infinity;
    double deepest = 0;
    for (std::size_t i = 0; i < wishes.size(); ++i) {
        HeightWish& wish = wishes[backwards ? wishes.size() - 1 - i : i];
        lowest = std::min(lowest, wish.height);
        deepest = std::max(deepest, wish.height - lowest);
        wish.height = lowest;
    }
    if (deepest == 0 && std::ranges::none_of(land, [](const GroundAcross& across) { return across.mean.has_value(); }))
        return Shaped::unchanged(spline, {Text::tr("It runs only downhill already.")});

    const LongSection section(plan, {backwards ? 0 : -steepestFall, backwards ? steepestFall : 0, leastRadius},
                              progress);
    const std::vector<HeightWish> pins = addPins(wishes, result.spline, plan, false, section.length());
    std::vector<HeightKnot> knots = section.bestKnots(wishes, tolerance);
    settleOnPins(knots, pins);
    setHeights(result, plan, knots);
    if (backwards)
        result.notes.push_back(Text::tr("It runs from its last point, which is the higher end."));
    result.notes.push_back(Text::tr("The deepest cut is {0:.1f} m.", deepest));
    return result;
}

} // namespace batten
