#include "viewport/tools/drawing_tools.h"

#include "model/curve/tangents.h"
#include "model/document/commands.h"
#include "model/document/handles.h"
#include "model/document/junction_steps.h"
#include "model/document/width_edits.h"
#include "model/shaping/fit.h"
#include "viewport/tools/joining.h"
#include "viewport/tools/picking.h"
#include "viewport/tools/snapping.h"
#include <algorithm>

namespace batten {
namespace {

constexpr double closingReach = 12; // Pixels.

/// The end of a spline that the pen carries on from.
struct PenEnd {
    SplineId spline = 0;
    bool atStart = false;
    std::optional<Vec3> position; ///< Nothing for a spline without points.
    std::optional<Vec3> otherEnd; ///< If there are enough points to close a loop.
};

bool isOpenEnd(const Document& document, const PointRef& point) {
    const Spline& spline = document.spline(point.spline);
    return !spline.isLoop() && (point.index == 0 || point.index + 1 == spline.points.size());
}

std::optional<PenEnd> penEndOf(const Document& document) {
    const Spline* active = document.activeSpline();
    if (active && active->visible && active->points.empty())
        return PenEnd{active->id};
    const std::vector<PointRef>& selected = document.selection().points;
    if (selected.size() != 1 || !isOpenEnd(document, selected.front()) ||
        !document.spline(selected.front().spline).visible)
        return std::nullopt;
    const auto [id, index] = selected.front();
    const std::size_t last = document.spline(id).points.size() - 1;
    PenEnd end{id, index != last, document.worldPosition({id, index})};
    if (last + 1 >= fewestLoopPoints)
        end.otherEnd = document.worldPosition({id, last - index});
    return end;
}

bool closesLoop(const ToolContext& context, const std::optional<PenEnd>& end, const Pointer& pointer) {
    const auto pixel = end && end->otherEnd ? context.camera.project(*end->otherEnd) : std::nullopt;
    return pixel && glm::distance(*pixel, pointer.pixel) < closingReach;
}

/// A new spline starts on the ground, or in a front or side view on the plane through the origin.
Vec3 penPlace(const ToolContext& context, const std::optional<PenEnd>& end, const Pointer& pointer) {
    if (!end || !end->position)
        return placeUnderCursor(context, pointer, Vec3(0));
    if (const auto target = snapTargetAt(context, pointer))
        return *target;
    return snappedInAngle(context, pointer, *end->position, placeUnderCursor(context, pointer, *end->position), true);
}

/// A click on a free end picks it up, and the second click of a double click adds nothing.
std::optional<PointRef> pointToPickUp(const ToolContext& context, const std::optional<PenEnd>& end,
                                      const Pointer& pointer) {
    const Document& document = context.document;
    const auto hit = pickPoint(document, context.camera, pointer.pixel, [&](const PointRef& point) {
        return end ? document.selection().contains(point)
                   : isOpenEnd(document, point) && !document.spline(point.spline).tieAt(point.index);
    });
    return hit && (!end || hit->gap < 4) ? std::optional(hit->point) : std::nullopt;
}

/// What a click of the pen would do.
struct PenAim {
    Vec3 place{0};
    std::optional<Joining::Target> join;
    std::vector<Joining::Crossing> crossings;
};

/// The segment that a point at `place` would add, shaped by the few points before it.
Cubic nextSegment(const Spline& spline, bool atStart, const Vec3& place) {
    const auto count = std::min(std::ssize(spline.points), std::ptrdiff_t(4));
    Spline tail{spline.settings()};
    const auto first = atStart ? spline.points.begin() : spline.points.end() - count;
    tail.points.assign(first, first + count);
    tail.points.insert(atStart ? tail.points.begin() : tail.points.end(), {spline.transform.toLocal(place)});
    return worldCubic(tail, atStart ? 0 : std::size_t(count) - 1);
}

PenAim penAim(const ToolContext& context, const std::optional<PenEnd>& end, const Pointer& pointer) {
    const Document& document = context.document;
    const SceneSpline fresh;
    const SceneSpline& drawn = end ? document.spline(end->spline) : fresh;
    // A road may end on itself, away from the pen.
    const auto accept = [&](SplineId id, std::size_t segment) {
        return id != drawn.id || (hasWidth(drawn) && (end->atStart ? segment : drawn.segmentCount() - 1 - segment) > 1);
    };
    if (const std::optional<PointRef> point = pointToPickUp(context, end, pointer))
        return {document.worldPosition(*point)};
    const bool closing = closesLoop(context, end, pointer);
    PenAim aim{closing ? *end->otherEnd : penPlace(context, end, pointer)};
    if (const auto join = Joining::targetAt(context, pointer, drawn, accept);
        join && !closing && !(end && end->position && glm::distance(join->position, *end->position) < 1e-6))
        aim = {join->position, join};
    if (end && end->position && Joining::isOn(context, pointer)) {
        aim.crossings = Joining::crossingsOf(context, drawn, nextSegment(drawn, end->atStart, aim.place));
        for (const Vec3& tip : {*end->position, aim.place})
            Joining::dropCrossingsAt(document, tip, aim.crossings);
    }
    return aim;
}

void closeWithPen(const ToolContext& context, const Pointer& pointer, SplineId id) {
    Document& document = context.document;
    Transaction step(document, PenTool::tr("Close Loop"));
    step.editPoints(id, closeLoop);
    if (Joining::isOn(context, pointer))
        joinDrawn(step, document, Joining::meetingsAlong(context, id, document.spline(id).segmentCount() - 1, 1));
    step.commit();
}

/// Without snapping.
Vec3 freePlace(const ToolContext& context, const Vec2& pixel, const Vec3& near) {
    return placeUnderCursor(context, {pixel, false, context.settings.snapping.on}, near);
}

class PenGesture : public Gesture {
public:
    PenGesture(const ToolContext& context, const Pointer& pointer, const std::optional<PenEnd>& end, const PenAim& aim)
        : context_(context), threshold_(pointer.pixel), place_(aim.place), backwards_(end && end->atStart),
          step_(context.document, PenTool::tr("Add Point")) {
        const SplineId id = end ? end->spline : step_.add(Commands::newSpline());
        const Spline& spline = context.document.spline(id);
        point_.position = spline.transform.toLocal(place_);
        if (!spline.points.empty()) {
            const Point& neighbour = backwards_ ? spline.points.front() : spline.points.back();
            point_.roll = neighbour.roll;
            point_.scale = neighbour.scale;
        }
        added_ = {id, backwards_ ? 0 : spline.points.size()};
        step_.editPoints(id, [&](Spline& grown) { return insertPoints(grown, added_.index, {&point_, 1}); });
        if (Joining::isOn(context, pointer))
            join(aim);
        context.document.select(Selection::ofPoint(added_));
    }

    void move(const Pointer& pointer) override {
        if (!threshold_.passes(pointer.pixel) || !step_.isOpen() || !context_.document.selection().contains(added_))
            return;
        // A handle lies on the ground too, so that the curve takes the slope of a hill.
        const Vec3 tip = snappedInAngle(context_, pointer, place_, freePlace(context_, pointer.pixel, place_), false);
        Point point = point_;
        point.mode = PointMode::User;
        point.link = HandleLink::Mirrored;
        point = withHandle(point, backwards_ ? PointPart::In : PointPart::Out,
                           context_.document.spline(added_.spline).transform.inverseLinear() * (tip - place_));
        point.link = HandleLink::Aligned;
        step_.apply(SetPoints{added_.spline, {added_.index}, {point}});
    }

    void finish() override { step_.commit(); }

private:
    void join(const PenAim& aim) {
        const Document& document = context_.document;
        const SplineId id = added_.spline;
        std::vector<Meeting> meetings;
        if (aim.join) {
            Spot met = aim.join->spot;
            met.key += met.spline == id && backwards_ ? 1 : 0;
            meetings.push_back({{id, double(added_.index)}, met});
        }
        if (document.spline(id).segmentCount() > 0) {
            std::ranges::copy(Joining::meetingsAlong(context_, id, backwards_ ? 0 : added_.index - 1, 1),
                              std::back_inserter(meetings));
        }
        joinDrawn(step_, document, meetings);
        added_.index = backwards_ ? 0 : document.spline(id).points.size() - 1;
        point_ = document.spline(id).points[added_.index];
    }

    ToolContext context_;
    DragThreshold threshold_;
    Vec3 place_;
    bool backwards_;
    Transaction step_;
    Point point_;
    PointRef added_;
};

/// It never snaps, which would make steps in the stroke.
class StrokeGesture : public Gesture {
public:
    StrokeGesture(const ToolContext& context, const Pointer& pointer)
        : context_(context), start_(Joining::targetAt(context, pointer, drawn_)), pixels_{pointer.pixel},
          places_{start_ ? start_->position : freePlace(context, pointer.pixel, Vec3(0))} {}

    void move(const Pointer& pointer) override {
        // A quick hand leaves gaps, and the surface between them counts too.
        const Vec2 from = pixels_.back();
        const int steps = int(glm::distance(from, pointer.pixel) / 3);
        for (int step = 1; step <= steps; ++step) {
            pixels_.push_back(glm::mix(from, pointer.pixel, double(step) / steps));
            places_.push_back(freePlace(context_, pixels_.back(), places_.back()));
            const Vec3 last = places_[places_.size() - 2];
            const Vec3 chord = places_.back() - last;
            std::ranges::copy(Joining::crossingsOf(context_, drawn_, {last, chord, chord, chord}),
                              std::back_inserter(crossings_));
        }
        joins_ = Joining::isOn(context_, pointer);
        end_ = endsAtStart() ? std::nullopt : Joining::targetAt(context_, pointer, drawn_);
        // A stroke that has yet to leave the road on which it began does not end there.
        hasLeft_ = hasLeft_ || !end_ || !start_ || end_->spot.spline != start_->spot.spline;
        if (!hasLeft_)
            end_.reset();
    }

    void finish() override {
        constexpr double tolerancePixels = 3;
        if (pixels_.size() < 4)
            return;
        double metresPerPixel = 0;
        for (const Vec3& place : places_)
            metresPerPixel += context_.camera.metresPerPixel(place) / double(places_.size());
        SceneSpline spline = Commands::newSpline();
        const Spline fitted = fitStroke(placesToFit(), tolerancePixels * metresPerPixel, endsAtStart());
        spline.points = fitted.points;
        spline.closed = fitted.closed;
        Document& document = context_.document;
        Transaction step(document, FreehandTool::tr("Draw Spline"));
        const SplineId id = step.add(std::move(spline));
        std::vector<Meeting> meetings;
        if (start_)
            meetings.push_back({{id, 0}, start_->spot});
        if (end_)
            meetings.push_back({{id, double(fitted.segmentCount())}, end_->spot});
        if (joins_)
            std::ranges::copy(Joining::meetingsAlong(context_, id, 0, fitted.segmentCount()),
                              std::back_inserter(meetings));
        joinDrawn(step, document, meetings);
        document.select(Selection::none(id));
        step.commit();
    }

    void draw(Overlay& overlay) const override {
        overlay.polyline(pixels_, palette::selected, 2);
        if (endsAtStart())
            overlay.marker(pixels_.front(), Overlay::Kind::Ring, 10, palette::hovered);
        std::vector<Joining::Crossing> crossings = joins_ ? crossings_ : std::vector<Joining::Crossing>();
        for (const Vec3& tip : {places_.front(), places_.back()})
            Joining::dropCrossingsAt(context_.document, tip, crossings);
        Joining::draw(overlay, crossings);
        for (const std::optional<Joining::Target>& target : {start_, end_}) {
            if (target)
                Joining::draw(overlay, *target);
        }
    }

    QString hint() const override {
        return end_ ? Joining::hint(FreehandTool::tr("Release: join %1").arg(end_->name)) : QString();
    }

private:
    /// An end that is joined goes straight to its spot from outside the deck, since the hand's way there would be a
    /// hook.
    std::vector<Vec3> placesToFit() const {
        std::vector<Vec3> places = places_;
        for (const std::optional<Joining::Target>& target : {end_, start_}) {
            if (target) {
                const double hook = 2 * std::max(glm::distance(target->position, places.back()),
                                                 glm::distance(target->position, places[places.size() - 2]));
                while (places.size() > 3 && glm::distance(places.back(), target->position) <= hook)
                    places.pop_back();
                places.push_back(target->position);
            }
            std::ranges::reverse(places);
        }
        return places;
    }

    bool endsAtStart() const {
        return pixels_.size() > 30 && glm::distance(pixels_.front(), pixels_.back()) < closingReach;
    }

    ToolContext context_;
    SceneSpline drawn_; ///< Stands for the spline to come, which is bare.
    std::optional<Joining::Target> start_;
    std::optional<Joining::Target> end_;
    std::vector<Joining::Crossing> crossings_;
    bool joins_ = false;
    bool hasLeft_ = false;
    std::vector<Vec2> pixels_;
    std::vector<Vec3> places_;
};

} // namespace

std::unique_ptr<Gesture> PenTool::press(const ToolContext& context, const Pointer& pointer) {
    Document& document = context.document;
    const auto end = penEndOf(document);
    if (closesLoop(context, end, pointer)) {
        closeWithPen(context, pointer, end->spline);
        document.select(Selection::none(end->spline)); // The next command is for the whole loop.
        if (finished)
            finished();
        return std::make_unique<Gesture>();
    }
    if (const std::optional<PointRef> point = pointToPickUp(context, end, pointer)) {
        document.select(Selection::ofPoint(*point));
        return std::make_unique<Gesture>();
    }
    return std::make_unique<PenGesture>(context, pointer, end, penAim(context, end, pointer));
}

void PenTool::draw(const ToolContext& context, const std::optional<Pointer>& pointer, Overlay& overlay) const {
    if (!pointer)
        return;
    const auto end = penEndOf(context.document);
    const bool closing = closesLoop(context, end, *pointer);
    const PenAim aim = penAim(context, end, *pointer);
    if (end && end->position) {
        constexpr int steps = 24;
        const Cubic next = nextSegment(context.document.spline(end->spline), end->atStart, aim.place);
        for (int step = 0; step < steps; ++step)
            overlay.line(next.position(double(step) / steps), next.position(double(step + 1) / steps),
                         faded(palette::selected, 0.6F), 1.2);
    }
    Joining::draw(overlay, aim.crossings);
    if (aim.join)
        Joining::draw(overlay, *aim.join);
    else
        overlay.marker(aim.place, Overlay::Kind::Ring, closing ? 10 : 4, palette::hovered);
}

QString PenTool::hint(const ToolContext& context, const std::optional<Pointer>& pointer) const {
    const auto end = penEndOf(context.document);
    if (pointer && closesLoop(context, end, *pointer))
        return tr("Click: close the loop");
    const PenAim aim = pointer ? penAim(context, end, *pointer) : PenAim();
    if (aim.join)
        return Joining::hint(tr("Click: join %1").arg(aim.join->name));
    if (std::ranges::any_of(aim.crossings, &PlanCrossing::isLevel, &Joining::Crossing::at))
        return Joining::hint(tr("Click: add a point, and make a crossroads"));
    return end ? tr("Click: add a point   ·   Enter: finish   ·   Drag: add one with handles   ·   Shift: even angles  "
                    " ·   "
                    "Click the other end: close")
               : tr("Click: start a new spline, or pick up the end of one   ·   Esc: put the pen down");
}

std::unique_ptr<Gesture> FreehandTool::press(const ToolContext& context, const Pointer& pointer) {
    return std::make_unique<StrokeGesture>(context, pointer);
}

void FreehandTool::draw(const ToolContext& context, const std::optional<Pointer>& pointer, Overlay& overlay) const {
    if (const auto target = pointer ? Joining::targetAt(context, *pointer, {}) : std::nullopt)
        Joining::draw(overlay, *target);
}

QString FreehandTool::hint(const ToolContext& /*context*/, const std::optional<Pointer>& /*pointer*/) const {
    return tr("Drag: draw a spline   ·   End where you began: close it   ·   Esc: finish");
}

} // namespace batten
