#include "app/shaping/operation.h"
#include "model/curve/curve.h"
#include "model/curve/tangents.h"
#include "model/document/width_edits.h"
#include "model/shaping/reshape.h"
#include "model/shaping/runs.h"
#include "model/shaping/straights_and_arcs.h"
#include "model/shaping/survey.h"

#include <algorithm>

namespace batten::app {
namespace {

bool hasSelectedRun(const OperationInput& input) {
    return std::ranges::any_of(input.subjects, [](const Subject& subject) {
        return !segmentsBetween(subject.spline, subject.points).empty();
    });
}

/// With `onlySelected`, a spline that has selected points counts only those.
Box pointBounds(const OperationInput& input, bool onlySelected) {
    Box box;
    for (const Subject& subject : input.subjects) {
        for (std::size_t i = 0; i < subject.spline.points.size(); ++i) {
            if (!onlySelected || subject.points.empty() || std::ranges::binary_search(subject.points, i))
                box.add(subject.spline.transform.toWorld(subject.spline.points[i].position));
        }
    }
    return box;
}

/// A plane square to a world axis. Each axis remembers a level of its own.
struct AxisPlane {
    Axis spaceAxis;
    int flatAxis = 0; ///< The Y of a 2D document is the world's Z.
    bool flat = false;
    Vec3 levels{0};

    Axis axis() const { return flat ? Axis(2 * flatAxis) : spaceAxis; }
    double level() const { return levels[int(axis())]; }

    void ask(BoundForm& form, const OperationInput& input, const Vec3& through, const QString& label) {
        levels = through;
        flat = input.flat;
        if (input.flat)
            form.choice(Operation::tr("Axis"), flatAxis, {"X", "Y"});
        else
            form.choice(Operation::tr("Axis"), spaceAxis, {"X", Operation::tr("Y (height)"), "Z"});
        form.number(label, {[this] { return level(); }, [this](double given) { levels[int(axis())] = given; }},
                    {-1e9, 1e9, roundNumber(input.subjects.front().length / 2000), Operation::tr(" m"), 3});
    }
};

struct SimplifySettings {
    double tolerance = 0;
    bool onlySelected = false;

    void ask(BoundForm& form, const OperationInput& input) {
        askLength(form, tolerance, {Operation::tr("Tolerance"), glm::length(pointBounds(input, false).size()) / 2000})
            .tip(Operation::tr("The farthest that the curve may move"));
        askScope(form, onlySelected, input, hasSelectedRun(input));
    }
    Outcome run(const OperationInput& input) const {
        return shapeEach(input, [this](const Subject& subject) {
            return simplify(subject.spline, tolerance, subject.chosen(onlySelected));
        });
    }
};

struct ResampleSettings {
    double spacing = 0;
    bool keepCorners = true;
    bool onlySelected = false;

    void ask(BoundForm& form, const OperationInput& input) {
        const Subject& first = input.subjects.front();
        askLength(form, spacing,
                  {Operation::tr("Spacing"), first.length / std::max(30.0, double(first.spline.points.size()) / 2)})
            .tip(Operation::tr("The most that points may be apart, along the curve"));
        form.check(Operation::tr("Keep corners"), keepCorners)
            .tip(Operation::tr("A corner of over 30° keeps its point"));
        askScope(form, onlySelected, input, hasSelectedRun(input));
    }
    Outcome run(const OperationInput& input) const {
        return shapeEach(input, [this](const Subject& subject) {
            return resample(subject.spline, spacing, keepCorners, subject.chosen(onlySelected));
        });
    }
};

struct SmoothSettings {
    int passes = 4;
    bool onlySelected = false;

    void ask(BoundForm& form, const OperationInput& input) {
        form.number(Operation::tr("Passes"), passes, {1, 1000, 0.1, {}, 0})
            .tip(Operation::tr("More passes even out longer wobbles"));
        askScope(form, onlySelected, input, input.selection.points.size() > 1);
    }
    Outcome run(const OperationInput& input) const {
        return shapeEach(input, [this](const Subject& subject) {
            return smoothOut(subject.spline, passes, subject.chosen(onlySelected));
        });
    }
};

struct FlattenSettings {
    AxisPlane plane{Axis::Y, 1};
    bool onlySelected = false;

    void ask(BoundForm& form, const OperationInput& input) {
        plane.ask(form, input, pointBounds(input, true).centre(), Operation::tr("Position"));
        askScope(form, onlySelected, input, input.selection.points.size() > 1);
    }
    Outcome run(const OperationInput& input) const {
        return shapeEach(input, [this](const Subject& subject) {
            return flatten(subject.spline, plane.axis(), plane.level(), subject.chosen(onlySelected));
        });
    }
};

struct MirrorSettings {
    AxisPlane plane{Axis::X};
    bool copy = false;

    void ask(BoundForm& form, const OperationInput& input) {
        plane.ask(form, input, pointBounds(input, true).centre(), Operation::tr("Mirror at"));
        form.check(Operation::tr("Keep the original"), copy);
    }
    Outcome run(const OperationInput& input) const {
        const Outcome outcome = shapeEach(
            input, [this](const Subject& subject) { return mirror(subject.spline, plane.axis(), plane.level()); });
        return copy ? asCopies(outcome, Operation::tr("mirrored")) : outcome;
    }
};

struct RoundingSettings {
    double radius = 0;
    bool onlySelected = false;

    static bool hasSelectedCorner(const Subject& subject) {
        const Curve curve = subject.points.empty() ? Curve() : Curve(subject.spline);
        return std::ranges::any_of(subject.points, [&](std::size_t index) {
            return index < curve.segmentCount() && isSharpCorner(curve, index);
        });
    }

    void ask(BoundForm& form, const OperationInput& input) {
        const Subject& first = input.subjects.front();
        askLength(form, radius, {Operation::tr("Radius"), first.length / double(5 * first.spline.points.size() + 1)});
        askScope(form, onlySelected, input, std::ranges::any_of(input.subjects, hasSelectedCorner));
    }
    Outcome run(const OperationInput& input) const {
        return shapeEach(input, [this](const Subject& subject) {
            return roundCorners(subject.spline, radius, subject.chosen(onlySelected));
        });
    }
};

/// The selected points or, for a lone one, its neighbours too. A spline that is selected whole is one run.
std::vector<std::size_t> stretchOf(const Subject& subject) {
    const std::size_t count = subject.spline.points.size();
    std::vector<std::size_t> points = subject.points;
    if (points.size() == 1 || (points.empty() && !subject.spline.isLoop() && count > 0))
        points = pointsAround(subject.spline, points.empty() ? 0 : points.front(), points.empty() ? count : 1);
    else if (points.size() == 2)
        points = pointsFromEndToEnd(subject.spline, points.front(), points.back());
    std::ranges::sort(points);
    return points;
}

Outcome straightenSelected(const OperationInput& input) {
    return shapeEach(input, [](const Subject& subject) { return straighten(subject.spline, stretchOf(subject)); });
}

struct MakeArcSettings {
    double radius = 0;

    void ask(BoundForm& form, const OperationInput& input) {
        const Subject& first = input.subjects.front();
        const double least = glm::length(pointBounds(input, true).size());
        radius = radiusOfRun(first.spline, stretchOf(first)).value_or(std::max(least, 1.0));
        radius = radius > 10 ? std::ceil(radius) : std::ceil(radius * 100) / 100;
        askLength(form, radius, {Operation::tr("Radius"), radius});
    }
    Outcome run(const OperationInput& input) const {
        return shapeEach(
            input, [this](const Subject& subject) { return makeArc(subject.spline, radius, stretchOf(subject)); });
    }
};

struct OffsetSettings {
    enum class Result : std::uint8_t { Copy, BothSides, Move };

    Vec2 offset{0};
    Result result = Result::Copy;
    bool withBuilt = false;

    void ask(BoundForm& form, const OperationInput& input) {
        const double size = glm::length(pointBounds(input, false).size());
        // A road's own width lays the copy beside it. Otherwise it is a lane or so, or less on a small shape.
        const Vec2 widths = usualWidths(input.subjects.front().spline);
        const double beside = widths != Vec2(0) ? widths.x + widths.y : std::min(size / 30, input.flat ? 50.0 : 5.0);
        askLength(form, offset.x, {Operation::tr("To the right"), beside, 100, -1e6})
            .tip(Operation::tr("As seen along the curve. A negative distance goes to the left."));
        if (input.flat)
            offset.y = 0;
        else
            form.number(Operation::tr("Up"), offset.y, {-1e6, 1e6, roundNumber(beside / 100), Operation::tr(" m")});
        form.choice(
            Operation::tr("Result"), result,
            {Operation::tr("A new spline"), Operation::tr("One on each side"), Operation::tr("Move this spline")});
        const bool builds =
            std::ranges::any_of(input.subjects, [](const Subject& subject) { return !subject.spline.parts.empty(); });
        form.check(Operation::tr("Copy what is built"), withBuilt).when([this, builds] {
            return builds && result != Result::Move;
        });
    }

    Outcome toOneSide(const OperationInput& input, double right) const {
        Outcome outcome = shapeEach(input, [&](const Subject& subject) {
            // A fixed centimetre would leave a small shape lopsided.
            Shaped shaped =
                offsetCurve(subject.spline, {right, offset.y}, std::clamp(subject.length / 2000, 1e-6, 0.01));
            if (result != Result::Move && !withBuilt)
                shaped.spline.parts.clear();
            return shaped;
        });
        if (result == Result::Move)
            return outcome;
        return asCopies(std::move(outcome), right > 0   ? Operation::tr("right")
                                            : right < 0 ? Operation::tr("left")
                                                        : Operation::tr("offset"));
    }

    Outcome run(const OperationInput& input) const {
        Outcome outcome = toOneSide(input, offset.x);
        if (result == Result::BothSides && offset.x != 0) {
            Outcome other = toOneSide(input, -offset.x);
            std::ranges::move(other.added, std::back_inserter(outcome.added));
            outcome.addNotes(other.notes);
        }
        return outcome;
    }
};

struct BankSettings {
    Banking banking;
    bool forCoaster = false;
    bool onlySelected = false;

    void ask(BoundForm& form, const OperationInput& input) {
        constexpr double kilometresAnHour = 3.6;
        const auto lacksMotion = [](const Subject& subject) { return !subject.spline.motion; };
        const auto needsSpeed = [needs = std::ranges::any_of(input.subjects, lacksMotion)] { return needs; };
        if (!std::ranges::all_of(input.subjects, lacksMotion))
            form.addNote(Operation::tr("The motion gives the speed at each place."));
        const std::optional<Motion>& motion = input.subjects.front().spline.motion;
        if (const bool coasts = motion && motion->kind == MotionKind::Gravity;
            std::exchange(forCoaster, coasts) != coasts)
            banking = coasts ? Banking::ofCoaster() : Banking();
        form.number(Operation::tr("Design speed"), banking.speed, {0, 1e4, 0.1, Operation::tr(" m/s"), 2})
            .when(needsSpeed)
            .tip(Operation::tr("At this speed a rider feels no sideways force"));
        form.number(Operation::tr("In km/h"),
                    {[this] { return banking.speed * kilometresAnHour; },
                     [this](double given) { banking.speed = given / kilometresAnHour; }},
                    {0, 1e4 * kilometresAnHour, 0.5, Operation::tr(" km/h"), 1})
            .when(needsSpeed);
        form.number(Operation::tr("Steepest bank"), banking.steepest, {0, 89, 0.2, "°", 1});
        askLength(form, banking.transition,
                  {Operation::tr("Transition"), std::min(20.0, input.subjects.front().length / 20)})
            .tip(Operation::tr("The distance over which the bank eases into a sudden bend"));
        form.check(Operation::tr("Add points as needed"), banking.addPoints)
            .tip(Operation::tr(
                "Roll is set only on points. More of them let it follow the bends, and keep the curve's shape."));
        askScope(form, onlySelected, input, input.selection.points.size() > 1);
    }
    Outcome run(const OperationInput& input) const {
        return shapeEach(input, [this](const Subject& subject) {
            return autoBank(subject.spline, banking, subject.chosen(onlySelected));
        });
    }
};

} // namespace

std::vector<Operation> reshapingOperations() {
    return {Operation::atOnce({"curve.straighten",
                               Operation::tr("Make Strai&ght"),
                               {},
                               {QKeySequence("Shift+L")},
                               Operation::tr("Make the stretch between the selected points a straight line.")},
                              straightenSelected),
            Operation::asking<MakeArcSettings>(
                {"curve.arc",
                 Operation::tr("Make Ar&c…"),
                 {},
                 {QKeySequence("Shift+K")},
                 Operation::tr("Make the stretch between the selected points an arc of a circle.")}),
            Operation::asking<SimplifySettings>({"curve.simplify",
                                                 Operation::tr("&Simplify…"),
                                                 {},
                                                 {},
                                                 Operation::tr("Use fewer points, within a tolerance.")}),
            Operation::asking<ResampleSettings>({"curve.resample",
                                                 Operation::tr("R&esample…"),
                                                 {},
                                                 {},
                                                 Operation::tr("Put points at even distances along the curve.")}),
            Operation::asking<SmoothSettings>({"curve.smooth",
                                               Operation::tr("Sm&ooth…"),
                                               {},
                                               {},
                                               Operation::tr("Relax the points, to even out wobbles.")}),
            Operation::asking<FlattenSettings>({"curve.flatten",
                                                Operation::tr("F&latten…"),
                                                {},
                                                {},
                                                Operation::tr("Move points onto one height, or one X or Z.")}),
            Operation::asking<MirrorSettings>({"curve.mirror",
                                               Operation::tr("M&irror…"),
                                               {},
                                               {},
                                               Operation::tr("Flip the spline, or a copy, across a plane.")}),
            Operation::asking<RoundingSettings>({"curve.round",
                                                 Operation::tr("Ro&und Corners…"),
                                                 {},
                                                 {},
                                                 Operation::tr("Fillet sharp corners with arcs.")}),
            Operation::asking<OffsetSettings>({"curve.offset",
                                               Operation::tr("P&arallel Offset…"),
                                               {},
                                               {},
                                               Operation::tr("Make a curve beside or above this one.")}),
            Operation::asking<BankSettings>({"curve.autoBank",
                                             Operation::tr("Auto-&Bank…"),
                                             {},
                                             {},
                                             Operation::tr("Set roll to lean into the bends, for the speed there.")},
                                            true)};
}

} // namespace batten::app
