#include "app/ride/target_tool.h"

#include "app/ride/ride.h"
#include "app/workbench/workbench.h"
#include "model/document/place_step.h"
#include "model/document/shot_edits.h"
#include "viewport/tools/picking.h"
#include "viewport/tools/select_tool.h"
#include "viewport/viewport.h"

#include <numeric>

namespace batten::app {
namespace {

constexpr double targetReach = 10;
constexpr double riderReach = 20;

void drawCrosshair(const Vec3& position, double radius, const Ink& ink, Overlay& overlay) {
    const std::optional<Vec2> pixel = overlay.camera().project(position);
    if (!pixel)
        return;
    overlay.marker(*pixel, Overlay::Kind::Ring, radius, ink);
    for (const Vec2& way : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)})
        overlay.line(*pixel + way * (radius / 2), *pixel + way * (radius * 1.5), ink);
}

/// One that rests on something slides over the surfaces. Any other keeps its depth.
class TargetDrag : public Gesture {
public:
    TargetDrag(const Ride& ride, const ToolContext& context, const Pointer& pointer, std::size_t index)
        : ride_(ride), context_(context), index_(index),
          start_(context.document.activeSpline()->camera.value().targets[index].position), threshold_(pointer.pixel),
          grip_(context.camera.project(start_).value_or(pointer.pixel) - pointer.pixel),
          step_(context.document, TargetTool::tr("Move Target")) {
        const std::optional<Vec3> under = solidUnder(ride, context, pointer.pixel + grip_);
        rests_ = under && glm::distance(*under, start_) < 8 * context.camera.metresPerPixel(start_);
    }

    void move(const Pointer& pointer) override {
        if (!threshold_.passes(pointer.pixel))
            return;
        const Vec2 pixel = pointer.pixel + grip_;
        const auto solid = rests_ != pointer.control ? solidUnder(ride_, context_, pixel) : std::nullopt;
        step_.apply([&](SplineContents& contents, Ruler&) {
            contents.camera.value().targets[index_].position = solid.value_or(context_.camera.unproject(pixel, start_));
            return PlaceRef{PlaceRef::Kind::Range, PlaceRef::targets, index_};
        });
    }
    void finish() override { step_.commit(); }
    QString hint() const override {
        return rests_ ? TargetTool::tr("Ctrl: leave the surface   ·   Esc: cancel")
                      : TargetTool::tr("Ctrl: land on a surface   ·   Esc: cancel");
    }

private:
    const Ride& ride_;
    ToolContext context_;
    std::size_t index_;
    Vec3 start_;
    DragThreshold threshold_;
    Vec2 grip_;
    bool rests_ = false;
    PlaceStep step_;
};

class TargetChooser : public Gesture {
public:
    TargetChooser(Ride& ride, const ToolContext& context, std::optional<std::size_t> index)
        : ride_(ride), context_(context), index_(index) {}

    void move(const Pointer& pointer) override {
        followed_ = riderNear(pointer.pixel);
        if (followed_ != 0) {
            position_ = ride_.riderOf(followed_)->atTime(ride_.time()).frame.position;
            return;
        }
        position_ = solidUnder(ride_, context_, pointer.pixel);
        const auto isOther = [this](SplineId id, std::size_t) { return id != context_.document.selection().active; };
        if (const auto hit =
                position_ ? std::nullopt : pickCurve(context_.document, context_.camera, pointer.pixel, isOther))
            position_ = hit->position;
        if (!position_)
            position_ = context_.camera.rayAt(pointer.pixel).hitPlane(Vec3(0), axisY);
        if (!position_)
            position_ = context_.camera.unproject(pointer.pixel, context_.camera.target());
    }
    bool crossesPanes() const override { return true; }
    void finish() override {
        Document& document = context_.document;
        if (!position_ || !document.activeSpline())
            return;
        if (index_) {
            document.modify(TargetTool::tr("Move Target"), document.selection().active, [this](SceneSpline& spline) {
                CameraTarget& target = spline.camera.value().targets.at(*index_);
                target.position = followed_ == 0 ? *position_ : Vec3(0);
                target.spline = followed_;
            });
            return;
        }
        const std::shared_ptr<const Timing> timing = ride_.timingOf(document.selection().active);
        PlaceStep::once(document, TargetTool::tr("Add Target"), [&](SplineContents& contents, Ruler& ruler) {
            const PlaceRef added = addTarget(contents, *position_, followed_, *timing, ruler.curve());
            const auto [from, to] = distancesOf(contents.camera.value().targets.back().range, ruler);
            middle_ = std::midpoint(timing->atDistance(from).time, timing->atDistance(to).time);
            return added;
        });
        if (followed_ == 0)
            ride_.setTime(middle_);
    }
    void draw(Overlay& overlay) const override {
        const auto pixel = position_ ? overlay.camera().project(*position_) : std::nullopt;
        if (!pixel)
            return;
        drawCrosshair(*position_, 8, palette::hovered, overlay);
        if (const SceneSpline* spline = context_.document.find(followed_)) {
            overlay.label({*pixel + Vec2(14, -12),
                           TargetTool::tr("Follow “%1”").arg(QString::fromStdString(spline->name)), palette::hovered,
                           Vec2(0, 1), false, true});
        }
    }
    QString hint() const override {
        return TargetTool::tr("Click what the camera should look at, or a rider to follow   ·   Esc: cancel");
    }

private:
    /// Another spline, whose rider or whose curve is under the cursor, if that moves.
    SplineId riderNear(const Vec2& pixel) const {
        const Document& document = context_.document;
        const auto moves = [&](SplineId id, std::size_t) {
            return id != document.selection().active && hasRider(document.spline(id));
        };
        for (const SceneSpline& spline : document.scene().splines) {
            const auto seen =
                moves(spline.id, 0)
                    ? context_.camera.project(ride_.riderOf(spline.id)->atTime(ride_.time()).frame.position)
                    : std::nullopt;
            if (seen && glm::distance(*seen, pixel) < riderReach)
                return spline.id;
        }
        const std::optional<CurveHit> hit = pickCurve(document, context_.camera, pixel, moves);
        return hit ? hit->spline : 0;
    }

    Ride& ride_;
    ToolContext context_;
    std::optional<std::size_t> index_;
    std::optional<Vec3> position_;
    SplineId followed_ = 0;
    double middle_ = 0;
};

} // namespace

std::optional<std::size_t> selectedTarget(const Document& document) {
    const std::optional<PlaceRef>& place = document.selection().place;
    const bool isTarget = place && place->owner == PlaceRef::targets && holdsPlace(*document.activeSpline(), *place);
    return isTarget ? std::optional(place->index) : std::nullopt;
}

std::optional<Vec3> solidUnder(const Ride& ride, const ToolContext& context, const Vec2& pixel) {
    // The surface is from the last picture, which the camera may have left since.
    const std::optional<Vec3> surface =
        context.camera.region().contains(pixel) ? ride.workbench().viewport().surfaceUnder(pixel) : std::nullopt;
    if (const auto seen = surface ? context.camera.project(*surface) : std::nullopt;
        seen && glm::distance(*seen, pixel) < 2)
        return context.camera.unproject(pixel, *surface);
    return context.castRay ? context.castRay(context.camera.rayAt(pixel)) : std::nullopt;
}

TargetTool::TargetTool(Ride& ride) : QObject(&ride), ride_(ride) {
    ride.workbench().viewport().addTool(this);
}

std::unique_ptr<Gesture> TargetTool::chooseTarget(const ToolContext& context, std::optional<std::size_t> index) const {
    return std::make_unique<TargetChooser>(ride_, context, index);
}

std::optional<std::size_t> TargetTool::pick(const ToolContext& context, const Pointer& pointer) const {
    const SceneSpline* spline = context.document.activeSpline();
    if (!ride_.shot() || !spline->visible || !dynamic_cast<const SelectTool*>(ride_.workbench().viewport().mainTool()))
        return std::nullopt;
    const std::optional<PointHit> point = pickPoint(context.document, context.camera, pointer.pixel);
    double reach = std::min(targetReach, point ? point->gap : infinity);
    std::optional<std::size_t> nearest;
    const std::vector<CameraTarget>& targets = spline->camera.value().targets;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const auto pixel = targets[index].spline == 0 ? context.camera.project(targets[index].position) : std::nullopt;
        // Of those that lie on each other, the one added last is taken.
        if (pixel && glm::distance(*pixel, pointer.pixel) <= reach) {
            reach = glm::distance(*pixel, pointer.pixel);
            nearest = index;
        }
    }
    return nearest;
}

std::unique_ptr<Gesture> TargetTool::press(const ToolContext& context, const Pointer& pointer) {
    const std::optional<std::size_t> index = pick(context, pointer);
    if (!index)
        return nullptr;
    context.document.select(
        Selection::ofPlace(context.document.selection().active, {PlaceRef::Kind::Range, PlaceRef::targets, *index}));
    return std::make_unique<TargetDrag>(ride_, context, pointer, *index);
}

void TargetTool::draw(const ToolContext& context, const std::optional<Pointer>& pointer, Overlay& overlay) const {
    const Shot* shot = ride_.shot();
    if (!shot || !context.document.activeSpline()->visible)
        return;
    const std::vector<CameraTarget>& targets = context.document.activeSpline()->camera.value().targets;
    const std::optional<std::size_t> hovered = pointer ? pick(context, *pointer) : std::nullopt;
    const double time = ride_.time();
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const std::optional<Vec3> position = shot->targetAt(index, time);
        if (!position)
            continue;
        const bool isSelected = index == selectedTarget(context.document);
        const Ink ink = isSelected ? palette::selected : index == hovered ? palette::hovered : palette::lens;
        const PlaceRange& range = targets[index].range;
        const bool isView = range.from == range.to;
        for (const double key : {range.from, range.to}) {
            overlay.hairline(ride_.curve().positionAtKey(key), *position,
                             faded(ink, isView && !isSelected ? 0.15F : 0.6F),
                             faded(ink, isView && !isSelected ? 0.05F : 0.3F));
        }
        drawCrosshair(*position, isView ? 4 : 8, faded(ink, isView && ink == palette::lens ? 0.7F : 1), overlay);
    }
}

QString TargetTool::hint(const ToolContext& context, const std::optional<Pointer>& pointer) const {
    return pointer && pick(context, *pointer) ? tr("Drag: move the target   ·   Click, then Delete: remove it")
                                              : QString();
}

} // namespace batten::app
