#include "app/references/reference_tool.h"

#include "app/references/reference_edits.h"
#include "model/curve/size_limits.h"
#include "viewport/tools/select_tool.h"
#include "viewport/tools/transform_gesture.h"
#include "viewport/viewport.h"

#include <QInputDialog>

namespace batten::app {
namespace {

/// Off it, level with `nearby`, or at its depth where the view is edge on to the ground.
Vec3 placeOnReference(const ToolContext& context, const Vec2& pixel, const Vec3& nearby) {
    const Ray ray = context.camera.rayAt(pixel);
    return context.castRay(ray).value_or(ray.hitPlane(nearby, axisY).value_or(context.camera.unproject(pixel, nearby)));
}

/// Beside the gizmo it slides the reference, which may be so large that its middle is out of sight.
std::unique_ptr<Gesture> dragSelectedReference(const ToolContext& context, const Pointer& pointer) {
    const std::optional<Pivot> pivot = pivotOf(context);
    if (!pivot)
        return nullptr;
    if (const std::optional<GizmoHit> hit = Gizmo(context, *pivot).pick(pointer.pixel))
        return std::make_unique<TransformGesture>(context, pointer, context.settings.mode, hit->constraint);
    const bool level = !context.camera.orthographic() && std::abs(pivot->axes[1].y) > 0.7;
    return std::make_unique<TransformGesture>(context, pointer, GizmoMode::Move,
                                              level ? Constraint{Constraint::Kind::Plane, 1} : Constraint{});
}

class MeasuringDrag : public Gesture {
public:
    using Measured = std::function<void(const Vec3& from, const Vec3& to)>;

    MeasuringDrag(const ToolContext& context, const Pointer& pointer, const Vec3& nearby, Measured measured)
        : context_(context), threshold_(pointer.pixel), from_(placeOnReference(context, pointer.pixel, nearby)),
          to_(from_), measured_(std::move(measured)) {}

    void move(const Pointer& pointer) override {
        if (threshold_.passes(pointer.pixel))
            to_ = placeOnReference(context_, pointer.pixel, from_);
    }
    void finish() override { measured_(from_, to_); }
    void draw(Overlay& overlay) const override {
        overlay.line(from_, to_, palette::selected, 2);
        for (const Vec3& end : {from_, to_})
            overlay.marker(end, Overlay::Kind::Ring, 4, palette::selected);
        overlay.label(to_, QString::number(glm::distance(from_, to_), 'f', 2) + Workbench::tr(" m"), palette::hovered);
    }

private:
    ToolContext context_;
    DragThreshold threshold_;
    Vec3 from_;
    Vec3 to_;
    Measured measured_;
};

} // namespace

ReferenceTool::ReferenceTool(Workbench& workbench, const References& references)
    : QObject(&workbench), workbench_(workbench), references_(references) {
    connect(&references, &References::changed, this, &ReferenceTool::showBounds);
    workbench.viewport().addTool(this);
    connect(&workbench, &Workbench::commandStarting, this, &ReferenceTool::disarm);
    connect(&workbench, &Workbench::documentSwitched, this, &ReferenceTool::disarm);
}

void ReferenceTool::showBounds() {
    std::vector<Box> bounds;
    for (const Reference& reference : workbench_.document().scene().settings.references) {
        const std::optional<ReferenceFile>& file = references_.store().entryOf(reference).file;
        bounds.push_back(file ? file->index->bounds() : Box());
    }
    workbench_.viewport().setReferenceBounds(std::move(bounds));
}

std::optional<std::size_t> ReferenceTool::referenceOn(const Ray& ray) const {
    const std::optional<Vec3> first = references_.ground().cast(ray.origin, ray.direction, ray.bothWays);
    const std::vector<Reference>& all = workbench_.document().scene().settings.references;
    // Later ones are drawn over earlier ones in the same plane.
    for (std::size_t index = all.size(); first && index-- > 0;) {
        const std::optional<ReferenceFile>& file = references_.store().entryOf(all[index]).file;
        Ground alone;
        if (file && all[index].visible)
            alone.add(file->index, all[index].transform);
        const std::optional<Vec3> hit = alone.cast(ray.origin, ray.direction, ray.bothWays);
        if (hit && glm::distance(*hit, *first) <= 1e-6 * glm::distance(ray.origin, *first))
            return index;
    }
    return std::nullopt;
}

std::unique_ptr<Gesture> ReferenceTool::pressToSelect(const ToolContext& context, const Pointer& pointer) const {
    // A click on the ground is also how points are let go of, and that comes first.
    const Selection nothing = Selection::none(context.document.selection().active);
    if (context.document.selection() != nothing || !dynamic_cast<const SelectTool*>(workbench_.viewport().mainTool()))
        return nullptr;
    const std::optional<std::size_t> index = referenceOn(context.camera.rayAt(pointer.pixel));
    if (!index)
        return nullptr;
    return pressBesideCurves(
        context, pointer, [&document = context.document, selection = Selection::ofReference(nothing.active, *index)] {
            document.select(selection);
        });
}

void ReferenceTool::arm(Job job, std::size_t reference) {
    Document& document = workbench_.document();
    if (job == Job::Move)
        document.select(Selection::ofReference(document.selection().active, reference));
    job_ = job;
    reference_ = reference;
    workbench_.viewport().setCursor(job == Job::Move ? Qt::SizeAllCursor : Qt::CrossCursor);
    workbench_.viewport().setFocus();
    workbench_.informWhile(job == Job::Move
                               ? tr("Drag in the view to move the reference.")
                               : tr("Drag along something whose length you know, such as a map's scale bar."),
                           [this, job] { return job_ == job; });
}

void ReferenceTool::disarm() {
    if (std::exchange(job_, std::nullopt)) {
        workbench_.viewport().unsetCursor();
        workbench_.dismissMessages();
    }
}

std::unique_ptr<Gesture> ReferenceTool::press(const ToolContext& context, const Pointer& pointer) {
    const std::optional<Job> job = job_;
    disarm();
    const std::vector<Reference>& references = context.document.scene().settings.references;
    if (!job || reference_ >= references.size())
        return pressToSelect(context, pointer);
    if (job == Job::Move)
        return dragSelectedReference(context, pointer);
    const Vec3 origin = references[reference_].transform.translation;
    return std::make_unique<MeasuringDrag>(context, pointer, origin, [this](const Vec3& from, const Vec3& to) {
        if (from == to)
            arm(Job::Measure, reference_);
        else // Not from inside the mouse's release.
            QTimer::singleShot(0, this, [this, from, to] { askLength(reference_, from, to); });
    });
}

void ReferenceTool::draw(const ToolContext& context, const std::optional<Pointer>& /*pointer*/,
                         Overlay& overlay) const {
    // Its outline may be out of sight, and the gizmo must not be taken for a point's.
    const std::optional<std::size_t> index = context.document.selection().reference;
    const std::optional<Pivot> pivot = index ? pivotOf(context) : std::nullopt;
    if (const std::optional<Vec2> pixel = pivot ? context.camera.project(pivot->position) : std::nullopt) {
        const Reference& reference = context.document.scene().settings.references[*index];
        overlay.label({*pixel + Vec2(-16, -8), QString::fromStdString(reference.name), palette::selected, Vec2(1)});
    }
}

QString ReferenceTool::hint(const ToolContext& /*context*/, const std::optional<Pointer>& /*pointer*/) const {
    if (!job_)
        return {};
    return job_ == Job::Move ? tr("Drag: move the reference   ·   Ctrl: snap   ·   Esc: cancel")
                             : tr("Drag: measure a known length   ·   Esc: cancel");
}

void ReferenceTool::askLength(std::size_t reference, const Vec3& from, const Vec3& to) {
    const double measured = glm::distance(from, to);
    const bool flat = workbench_.document().scene().settings.flat;
    bool answered = false;
    const double wanted = QInputDialog::getDouble(&workbench_, tr("Scale by Measuring"),
                                                  flat ? tr("The line's true length, in pixels:")
                                                       : tr("The line's true length, in metres:"),
                                                  measured, 0.001, 1e7, 3, &answered);
    if (!answered)
        return;
    ReferenceEdits(workbench_.document()).change(tr("Scale Reference"), reference, [&](Reference& scaled) {
        const auto bounded = [](const Vec3& v) { return glm::clamp(v, -limits::coordinate, limits::coordinate); };
        // About the line's start, so that it stays in view.
        Transform& transform = scaled.transform;
        transform.scale = bounded(transform.scale * (wanted / measured));
        transform.translation = bounded(from + (transform.translation - from) * (wanted / measured));
    });
}

} // namespace batten::app
