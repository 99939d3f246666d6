#include "viewport/tools/place_tool.h"

#include "model/document/chosen_parts.h"
#include "model/document/place_step.h"
#include "viewport/tools/curve_slider.h"
#include "viewport/tools/gizmo.h"
#include "viewport/tools/place_marks.h"
#include "viewport/tools/screen_curve.h"
#include "viewport/tools/transform_gesture.h"

#include <algorithm>

namespace batten {
namespace {

constexpr double pinReach = 9;

std::optional<CurveHit> pickOnSpline(const ToolContext& context, const Vec2& pixel, SplineId only, double reach) {
    return pickCurve(
        context.document, context.camera, pixel, [only](SplineId id, std::size_t) { return only == 0 || id == only; },
        reach);
}

/// To whole steps of the grid, counted from the start of its lap.
double snappedDistance(const ToolContext& context, const Pointer& pointer, const Curve& curve, double distance) {
    const double step = context.settings.snapping.gridStep;
    const double own = curve.closed() ? wrapped(distance, curve.length()) : distance;
    return context.snaps(pointer) ? distance - own + std::round(own / step) * step : distance;
}

void drawSpot(const Curve& curve, double key, const Ink& ink, Overlay& overlay) {
    overlay.marker(curve.positionAtKey(key), Overlay::Kind::Disc, 5, ink);
    if (const auto pixel = overlay.camera().project(curve.positionAtKey(key)))
        overlay.label(
            {*pixel + Vec2(12, -10), PlaceTool::tr("%1 m").arg(Ruler(curve).distanceAt(key), 0, 'f', 1), ink});
}

/// Of the selected place, taken hold of at `key`.
class PlaceDrag : public Gesture {
public:
    PlaceDrag(const ToolContext& context, const Pointer& pointer, double key)
        : context_(context), ref_(*context.document.selection().place), threshold_(pointer.pixel),
          step_(context.document, PlaceStep::nameOfMoving(ref_)),
          slider_(Ruler(context.document.curve(context.document.selection().active)).distanceAt(key), pointer.pixel),
          heldAt_(slider_.distance()) {}

    void move(const Pointer& pointer) override {
        if (!threshold_.passes(pointer.pixel))
            return;
        step_.apply([&](SplineContents& contents, Ruler& ruler) {
            slider_.follow(ruler.curve(), context_.camera, pointer.pixel);
            const double was = ruler.distanceAt(placeOf(contents, ref_));
            const double now = snappedDistance(context_, pointer, ruler.curve(), was + slider_.distance() - heldAt_);
            return movePlace(contents, ref_, now - was, ruler);
        });
    }
    void finish() override { step_.commit(); }
    QString hint() const override { return PlaceTool::tr("Drag along the curve   ·   Ctrl: snap   ·   Esc: cancel"); }

private:
    ToolContext context_;
    PlaceRef ref_;
    DragThreshold threshold_;
    PlaceStep step_;
    CurveSlider slider_;
    double heldAt_;
};

constexpr Ink erasingInk = palette::axes[0];

class BrushStroke : public Gesture {
public:
    BrushStroke(const ToolContext& context, const Pointer& pointer, const CurveHit& hit, RangeStamp stamp, bool erases)
        : context_(context), spline_(hit.spline), stamp_(std::move(stamp)), erases_(erases), threshold_(pointer.pixel),
          step_(context.document, stamp_.stepName), slider_(Ruler(curve()).distanceAt(hit.key), pointer.pixel),
          from_(snappedDistance(context, pointer, curve(), slider_.distance())), to_(from_) {}

    void move(const Pointer& pointer) override {
        if (!threshold_.passes(pointer.pixel))
            return;
        step_.apply([&](SplineContents& contents, Ruler& ruler) {
            slider_.follow(curve(), context_.camera, pointer.pixel);
            to_ = snappedDistance(context_, pointer, curve(), slider_.distance());
            stamp_.apply(contents, from_, to_, ruler);
            return std::nullopt;
        });
    }
    void finish() override { step_.commit(); }
    void draw(Overlay& overlay) const override {
        if (!step_.isOpen())
            return;
        Ruler ruler(curve());
        const Ink ink = erases_ ? erasingInk : palette::hovered;
        if (erases_)
            drawRanges(curve(), {{ruler.keyAt(std::min(from_, to_)), ruler.keyAt(std::max(from_, to_))}}, ink, 5,
                       overlay);
        for (const double distance : {from_, to_})
            drawSpot(curve(), ruler.keyAt(curve().closed() ? wrapped(distance, curve().length()) : distance), ink,
                     overlay);
    }
    QString hint() const override { return PlaceTool::tr("Drag along the curve   ·   Ctrl: snap   ·   Esc: cancel"); }

private:
    const Curve& curve() const { return context_.document.curve(spline_); }

    ToolContext context_;
    SplineId spline_;
    RangeStamp stamp_;
    bool erases_;
    DragThreshold threshold_;
    PlaceStep step_;
    CurveSlider slider_;
    double from_;
    double to_;
};

class PlaceChooser : public Gesture {
public:
    PlaceChooser(const ToolContext& context, double suggested, SplineId only,
                 std::function<void(SplineId, double)> chosen)
        : context_(context), only_(only), chosen_(std::move(chosen)),
          hit_(CurveHit{context.document.selection().active, suggested}) {}

    void move(const Pointer& pointer) override { hit_ = pickAlong(context_, pointer.pixel, only_); }
    void finish() override {
        if (hit_ && context_.document.find(hit_->spline))
            chosen_(hit_->spline, hit_->key);
    }
    void draw(Overlay& overlay) const override {
        if (hit_ && context_.document.find(hit_->spline) && !context_.document.curve(hit_->spline).empty())
            drawSpot(context_.document.curve(hit_->spline), hit_->key, palette::hovered, overlay);
    }
    QString hint() const override {
        return PlaceTool::tr("Click the curve: add it there   ·   Enter: add it at the dot   ·   Esc: cancel");
    }

private:
    ToolContext context_;
    SplineId only_;
    std::function<void(SplineId, double)> chosen_;
    std::optional<CurveHit> hit_;
};

/// What a press would take hold of, and where.
struct PlaceHit {
    SplineId spline = 0;
    PlaceRef ref;
    double key = 0;
    Vec2 pixel{0};
};

std::optional<PlaceHit> pickRange(const ToolContext& context, std::size_t owner, const Vec2& cursor) {
    const SceneSpline& spline = *context.document.activeSpline();
    const std::vector<PlaceRange> ranges = rangesOwnedBy(spline, owner);
    const auto hit = ranges.empty() ? std::nullopt : pickOnSpline(context, cursor, spline.id, curveReach);
    for (std::size_t index = 0; hit && index < ranges.size(); ++index) {
        const auto [from, to] = ranges[index];
        if (to < from ? hit->key >= from || hit->key <= to : hit->key >= from && hit->key <= to) {
            return PlaceHit{spline.id,
                            {PlaceRef::Kind::Range, owner, index},
                            hit->key,
                            context.camera.project(hit->position).value_or(cursor)};
        }
    }
    return std::nullopt;
}

/// A pin's head yields only to a nearer point. What lies on the curve also yields to the gizmo and the brush.
std::optional<PlaceHit> pickPlace(const ToolContext& context, const ShownPlaces& shown, const Pointer& pointer,
                                  bool brushing) {
    const Document& document = context.document;
    const Selection& selection = document.selection();
    std::vector<Pin> pins = visiblePins(document, context.camera, shown);
    const auto hasRanges = [&](std::size_t owner) { return !rangesOwnedBy(*document.activeSpline(), owner).empty(); };
    if (pins.empty() && (!document.activeSpline() || std::ranges::none_of(shown.rangeOwners(), hasRanges)))
        return std::nullopt;
    // Of pins that lie on each other, the selected one comes first and wins.
    if (selection.place && selection.place->kind != PlaceRef::Kind::Range && document.activeSpline()->visible) {
        if (const auto pin = pinOf(document, context.camera, selection.active, *selection.place))
            pins.insert(pins.begin(), *pin);
    }
    const auto nearestPin = [&](double reach, const auto& gapOf) -> std::optional<PlaceHit> {
        const auto pin = std::ranges::min_element(pins, {}, gapOf);
        if (pin == pins.end() || gapOf(*pin) > reach)
            return std::nullopt;
        return PlaceHit{pin->spline, pin->ref, placeOf(document.spline(pin->spline), pin->ref), pin->head};
    };
    const auto point = pickPoint(document, context.camera, pointer.pixel);
    if (const auto hit = nearestPin(std::min(pinReach, point ? point->gap : infinity),
                                    [&](const Pin& pin) { return glm::distance(pin.head, pointer.pixel); }))
        return hit;
    if (point || brushing || pointer.control)
        return std::nullopt;
    auto hit = nearestPin(5, [&](const Pin& pin) { return gapToSegment(pointer.pixel, pin.foot, pin.head); });
    // Targets may cover a whole shot, whose curve must still take a click.
    for (const std::size_t owner : shown.rangeOwners()) {
        if (!hit && !pointer.shift && document.activeSpline() &&
            (owner != PlaceRef::targets || (selection.place && selection.place->owner == owner)))
            hit = pickRange(context, owner, pointer.pixel);
    }
    const auto pivot = hit ? pivotOf(context) : std::nullopt;
    return pivot && Gizmo(context, *pivot).pick(pointer.pixel) ? std::nullopt : hit;
}

} // namespace

std::optional<Selection> PlaceTool::pick(const ToolContext& context, const Pointer& pointer) const {
    const std::optional<ShownPlaces> shown = shown_();
    const auto hit = shown ? pickPlace(context, *shown, pointer, false) : std::nullopt;
    return hit ? std::optional(Selection::ofPlace(hit->spline, hit->ref)) : std::nullopt;
}

std::unique_ptr<Gesture> PlaceTool::press(const ToolContext& context, const Pointer& pointer) {
    const std::optional<ShownPlaces> shown = shown_();
    if (!shown)
        return nullptr;
    const bool brushing = isBrushing(*shown);
    if (const auto hit = pickPlace(context, *shown, pointer, brushing)) {
        context.document.select(Selection::ofPlace(hit->spline, hit->ref));
        return std::make_unique<PlaceDrag>(context, pointer, hit->key);
    }
    if (!brushing)
        return nullptr;
    const auto hit = pickAlong(context, pointer.pixel, context.document.selection().active);
    if (!hit)
        return std::make_unique<Gesture>();
    context.document.select(Selection::none(hit->spline));
    if (brush == RangeBrush::Stamp)
        return std::make_unique<BrushStroke>(context, pointer, *hit, stamp, false);
    const std::vector<std::size_t> owners = shown->ranges == PlaceRef::earthworks
                                                ? std::vector{PlaceRef::earthworks}
                                                : ChosenParts::of(context.document).indices();
    const auto edit = [change = erases(pointer) ? eraseRange : paintRange,
                       owners](SplineContents& contents, double from, double to, Ruler& ruler) {
        for (const std::size_t owner : owners)
            change(contents, owner, from, to, ruler);
    };
    return std::make_unique<BrushStroke>(context, pointer, *hit,
                                         RangeStamp{erases(pointer) ? tr("Erase Range") : tr("Paint Range"), edit},
                                         erases(pointer));
}

void PlaceTool::draw(const ToolContext& context, const std::optional<Pointer>& pointer, Overlay& overlay) const {
    const std::optional<ShownPlaces> shown = pointer ? shown_() : std::nullopt;
    if (!shown)
        return;
    const bool brushing = isBrushing(*shown);
    const SplineId active = context.document.selection().active;
    if (const auto hit = pickPlace(context, *shown, *pointer, brushing))
        overlay.marker(hit->pixel, Overlay::Kind::Ring, 10, palette::hovered);
    else if (const auto start = brushing ? pickAlong(context, pointer->pixel, active) : std::nullopt)
        drawSpot(context.document.curve(active), start->key, erases(*pointer) ? erasingInk : palette::range, overlay);
}

QString PlaceTool::hint(const ToolContext& context, const std::optional<Pointer>& pointer) const {
    const std::optional<ShownPlaces> shown = shown_();
    if (!shown)
        return {};
    const bool brushing = isBrushing(*shown);
    if (const auto hit = pointer ? pickPlace(context, *shown, *pointer, brushing) : std::nullopt) {
        return hit->ref.isRange() ? tr("Drag: move it along the curve   ·   Click, then Delete: remove the range")
                                  : tr("Drag: move it along the curve   ·   Double-click: edit it   ·   Click, then "
                                       "Delete: remove it");
    }
    if (!brushing)
        return {};
    if (brush == RangeBrush::Stamp)
        return stamp.hint.isEmpty() ? tr("Drag along the curve: build it there   ·   Esc: done") : stamp.hint;
    if (shown->ranges == PlaceRef::earthworks) {
        return brush == RangeBrush::Paint
                   ? tr("Drag along the curve: leave the ground alone there   ·   Shift+drag: erase   ·   Esc: done")
                   : tr("Drag along the curve: shape the ground there again   ·   Shift+drag: paint   ·   Esc: done");
    }
    return brush == RangeBrush::Paint
               ? tr("Drag along the curve: build the part there   ·   Shift+drag: erase   ·   Esc: done")
               : tr("Drag along the curve: erase the part there   ·   Shift+drag: paint   ·   Esc: done");
}

std::optional<CurveHit> pickAlong(const ToolContext& context, const Vec2& pixel, SplineId only) {
    return pickOnSpline(context, pixel, only, 4 * curveReach);
}

std::unique_ptr<Gesture> choosePlace(const ToolContext& context, double suggested, SplineId only,
                                     std::function<void(SplineId, double place)> chosen) {
    return std::make_unique<PlaceChooser>(context, suggested, only, std::move(chosen));
}

void nudgePlace(const ToolContext& context, const Vec2& direction, bool far) {
    Document& document = context.document;
    const Curve& curve = document.curve(document.selection().active);
    if (curve.empty())
        return;
    const Vec3 position = curve.positionAtKey(placeOf(*document.activeSpline(), *document.selection().place));
    PlaceStep::moveSelected(document, nudgeStep(context, position, far) * (direction.x - direction.y));
}

} // namespace batten
