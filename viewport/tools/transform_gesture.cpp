#include "viewport/tools/transform_gesture.h"

#include "model/document/junction_steps.h"
#include "model/scene/junctions.h"
#include "viewport/tools/screen_curve.h"
#include "viewport/tools/snapping.h"

#include <algorithm>
#include <numbers>

namespace batten {
namespace {

double softReachOf(const ToolSettings& settings) {
    return settings.soft ? settings.softReach : 0;
}

bool isLevelHandle(const Document& document, const Vec3& handle) {
    const Selection& selection = document.selection();
    if (selection.part == PointPart::Position)
        return false;
    const Vec3 arm = handle - document.worldPosition(selection.points.front());
    return std::abs(arm.y) <= 1e-6 * glm::length(arm);
}

} // namespace

TransformGesture::TransformGesture(const ToolContext& context, const Pointer& pointer, GizmoMode mode,
                                   const Constraint& constraint)
    : context_(context), mode_(context.document.selection().part == PointPart::Position ? mode : GizmoMode::Move),
      constraint_(constraint), pivot_(pivotOf(context).value_or(Pivot{})),
      heldLevelHandle_(isLevelHandle(context.document, pivot_.position)),
      centre_(context.camera.project(pivot_.position).value_or(pointer.pixel)), threshold_(pointer.pixel),
      pointer_(pointer), step_(context.document, stepName(mode_, context.document.selection())),
      grab_(context.document, softReachOf(context.settings)) {}

QString TransformGesture::stepName(GizmoMode mode, const Selection& selection) {
    if (selection.part != PointPart::Position)
        return tr("Move Handle");
    if (selection.reference)
        return std::array{tr("Move Reference"), tr("Rotate Reference"), tr("Scale Reference")}[std::size_t(mode)];
    const std::array<std::array<QString, 3>, 3> names{{{tr("Move Spline"), tr("Move Point"), tr("Move Points")},
                                                       {tr("Rotate Spline"), tr("Rotate Point"), tr("Rotate Points")},
                                                       {tr("Scale Spline"), tr("Scale Point"), tr("Scale Points")}}};
    return names[std::size_t(mode)][std::min<std::size_t>(selection.points.size(), 2)];
}

void TransformGesture::move(const Pointer& pointer) {
    const Vec2 before = pointer_.pixel - centre_;
    const Vec2 after = pointer.pixel - centre_;
    sweep_ += std::atan2(glm::determinant(glm::dmat2(before, after)), glm::dot(before, after));
    pointer_ = pointer;
    if (threshold_.passes(pointer.pixel))
        update();
}

void TransformGesture::finish() {
    if (join_ && step_.isOpen()) {
        const PointRef end = context_.document.selection().points.front();
        step_.rename(tr("Connect"));
        joinDrawn(step_, context_.document, std::array{Meeting{{end.spline, double(end.index)}, join_->spot}});
    }
    step_.commit();
    if (!threshold_.passed() && clickSelection_)
        context_.document.select(*clickSelection_);
}

void TransformGesture::type(QChar character) {
    if (auto axis = int(QStringLiteral("xyz").indexOf(character.toLower())); axis >= 0) {
        if (context_.flat() && axis == 1)
            axis = 2; // A 2D game's Y is the world's Z.
        const bool plane = character.isUpper() && mode_ != GizmoMode::Rotate;
        const Constraint wanted{plane ? Constraint::Kind::Plane : Constraint::Kind::Axis, axis};
        constraint_ = constraint_ == wanted ? Constraint{} : wanted;
    } else if (character == '\b') {
        typed_.chop(1);
    } else if (character == '-') {
        typed_ = typed_.startsWith('-') ? typed_.mid(1) : '-' + typed_;
    } else if (character.isDigit()) {
        typed_ += QString::number(character.digitValue());
    } else if ((character == '.' || character == ',') && !typed_.contains('.')) {
        typed_ += '.';
    } else {
        return;
    }
    threshold_.skip();
    update();
}

bool TransformGesture::scroll(double notches) {
    if (!context_.settings.soft)
        return false;
    context_.settings.softReach = std::clamp(context_.settings.softReach * std::pow(1.15, notches), 0.01, 1e6);
    step_.revert();
    grab_ = Grab(context_.document, context_.settings.softReach);
    update();
    return true;
}

std::optional<double> TransformGesture::typedAmount() const {
    bool valid = false;
    const double amount = typed_.toDouble(&valid);
    return valid ? std::optional(amount) : std::nullopt;
}

void TransformGesture::update() {
    motion_.pivot = pivot_.position;
    motion_.scaleAxes = pivot_.axes;
    if (mode_ == GizmoMode::Move)
        motion_.translation = translation() * Vec3(1, context_.flat() || (staysLevel() && !snapTarget_) ? 0 : 1, 1);
    else if (mode_ == GizmoMode::Rotate)
        turn();
    else
        motion_.factors = factors();
    if (typed_.isEmpty())
        dragged_ = motion_.translation;
    grab_.apply(step_, motion_);
}

Vec3 TransformGesture::allowed(const Vec3& shift) const {
    if (constraint_.kind == Constraint::Kind::Free)
        return shift;
    const Vec3 along = axis() * glm::dot(shift, axis());
    return constraint_.kind == Constraint::Kind::Axis ? along : shift - along;
}

bool TransformGesture::staysLevel() const {
    return heldLevelHandle_ && constraint_.kind == Constraint::Kind::Free && !context_.camera.orthographic();
}

std::optional<Vec3> TransformGesture::constrained(const Vec2& pixel) const {
    const Camera& camera = context_.camera;
    // At a lower angle, a pixel would cover too much ground.
    constexpr double leastSine = 0.1;
    if (staysLevel() && std::abs(camera.rayAt(centre_).direction.y) > leastSine)
        return camera.rayAt(pixel).hitPlane(pivot_.position, axisY);
    if (constraint_.kind != Constraint::Kind::Axis)
        return camera.rayAt(pixel).hitPlane(pivot_.position,
                                            constraint_.kind == Constraint::Kind::Free ? camera.forward() : axis());
    // The cursor is first brought onto the axis as it is drawn, so that straying aside changes nothing.
    const auto ahead = camera.project(pivot_.position + axis() * camera.metresPerPixel(pivot_.position));
    if (!ahead || glm::distance(*ahead, centre_) < 0.02)
        return std::nullopt;
    const Vec2 direction = glm::normalize(*ahead - centre_);
    const Ray ray = camera.rayAt(centre_ + direction * glm::dot(pixel - centre_, direction));
    return ray.hitPlane(pivot_.position, squareTo(axis(), camera.rayAt(centre_).direction));
}

std::optional<Joining::Target> TransformGesture::joinTarget() const {
    const Selection& selection = context_.document.selection();
    if (constraint_.kind != Constraint::Kind::Free || selection.points.size() != 1 ||
        selection.part != PointPart::Position)
        return std::nullopt;
    const PointRef point = selection.points.front();
    const SceneSpline& spline = context_.document.spline(point.spline);
    if (stubCount(spline, point.index) != 1 || spline.tieAt(point.index))
        return std::nullopt;
    return Joining::targetAt(context_, pointer_, spline, [&](SplineId id, std::size_t) { return id != spline.id; });
}

std::optional<Vec3> TransformGesture::footOnSurface() const {
    const Selection& selection = context_.document.selection();
    if (constraint_.kind != Constraint::Kind::Free || selection.points.size() != 1 ||
        selection.part != PointPart::Position)
        return std::nullopt;
    if (landsOnSurfaces(context_, pointer_, pivot_.position))
        return pivot_.position;
    // A road in a cutting or on an embankment keeps its depth, and water its level. A view from above holds a height
    // that was chosen, but a junction's was only found on the road that it joined.
    const PointRef point = selection.points.front();
    const SceneSpline& spline = context_.document.spline(point.spline);
    const bool followsLand = context_.settings.followSurfaces && !context_.camera.isElevation() && spline.earthworks &&
                             spline.earthworks->bed == 0 &&
                             (!context_.camera.orthographic() || spline.tieAt(point.index));
    return followsLand ? groundNear(context_, pivot_.position) : std::nullopt;
}

Vec3 TransformGesture::translation() {
    snapTarget_.reset();
    join_.reset();
    if (const auto amount = typedAmount()) {
        const Vec3 dragged = unitOr(allowed(dragged_), pivot_.axes[constraint_.axis == 0 ? 2 : 0]);
        return (constraint_.kind == Constraint::Kind::Axis ? axis() : dragged) * *amount;
    }
    join_ = joinTarget();
    snapTarget_ = join_ ? join_->position : snapTargetAt(context_, pointer_, &grab_);
    if (snapTarget_)
        return allowed(*snapTarget_ - pivot_.position);

    if (const std::optional<Vec3> foot = footOnSurface()) {
        const Vec2 start = context_.camera.project(*foot).value_or(centre_);
        const Pointer onFoot{pointer_.pixel - threshold_.start() + start, false, pointer_.control};
        if (context_.surfaceAt(context_.camera.rayAt(onFoot.pixel))) {
            ToolSettings gridOnly = context_.settings;
            gridOnly.snapping.toPoints = gridOnly.snapping.toCurves = false;
            const ToolContext surfaces{context_.document, context_.camera, gridOnly, context_.castRay};
            return placeUnderCursor(surfaces, onFoot, *foot) - *foot;
        }
    }
    const auto from = constrained(threshold_.start());
    const auto to = constrained(pointer_.pixel);
    if (!from || !to)
        return allowed(motion_.translation);
    const Vec3 shift = allowed(*to - *from);
    return context_.snaps(pointer_) && context_.settings.snapping.toGrid ? snappedToGrid(shift) : shift;
}

Vec3 TransformGesture::snappedToGrid(const Vec3& shift) const {
    // Along world axes the pivot, or a reference's origin, lands on the grid. Along others it moves by whole steps.
    const Vec3 start = pivot_.axes == Mat3(1) ? grab_.referenceOrigin().value_or(pivot_.position) : Vec3(0);
    Vec3 along = shift * pivot_.axes;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(along[axis]) > 1e-12)
            along[axis] = roundedTo(start[axis] + along[axis], context_.settings.snapping.gridStep) - start[axis];
    }
    return pivot_.axes * along;
}

void TransformGesture::turn() {
    const Camera& camera = context_.camera;
    const Vec3 sight = camera.rayAt(centre_).direction;
    motion_.turnAxis = context_.flat()                              ? axisY
                       : constraint_.kind == Constraint::Kind::Free ? -camera.forward()
                                                                    : axis();
    const double facing = glm::dot(motion_.turnAxis, sight);
    double degrees = glm::degrees(facing > 0 ? sweep_ : -sweep_);
    if (std::abs(facing) < 0.2) {
        // A ring seen edge on is rolled like a wheel, by its near side.
        const Vec3 rolling = glm::cross(motion_.turnAxis, -sight);
        const Vec2 onScreen(glm::dot(rolling, camera.right()), -glm::dot(rolling, camera.up()));
        degrees = glm::dot(pointer_.pixel - threshold_.start(), onScreen) * 0.7;
    }
    if (context_.snaps(pointer_) && context_.settings.snapping.toAngle)
        degrees = roundedTo(degrees, context_.settings.snapping.angleStep);
    motion_.radians = glm::radians(typedAmount().value_or(degrees));
}

Vec3 TransformGesture::factors() const {
    // A drag from near the middle has no radius to compare with, so it grows to the right and up.
    const Vec2 arm = threshold_.start() - centre_;
    const Vec2 moved = pointer_.pixel - threshold_.start();
    double factor =
        glm::length(arm) < 20 ? std::exp2((moved.x - moved.y) / 120) : 1 + glm::dot(moved, arm) / glm::dot(arm, arm);
    if (context_.snaps(pointer_))
        factor = roundedTo(factor, 0.1);
    factor = typedAmount().value_or(factor);
    Vec3 result(constraint_.kind == Constraint::Kind::Axis ? 1 : factor);
    if (constraint_.kind != Constraint::Kind::Free)
        result[constraint_.axis] = constraint_.kind == Constraint::Kind::Axis ? factor : 1;
    return result;
}

void TransformGesture::draw(Overlay& overlay) const {
    if (!threshold_.passed() || !step_.isOpen())
        return;
    const Camera& camera = context_.camera;
    const double reach = 4000 * camera.metresPerPixel(pivot_.position);
    for (int axis = 0; axis < 3 && constraint_.kind != Constraint::Kind::Free; ++axis) {
        if ((axis == constraint_.axis) == (constraint_.kind == Constraint::Kind::Axis))
            overlay.line(pivot_.position - pivot_.axes[axis] * reach, pivot_.position + pivot_.axes[axis] * reach,
                         faded(palette::axes[std::size_t(axis)], 0.7F), 1);
    }
    for (const SplineId id :
         context_.settings.soft ? context_.document.selection().touchedSplines() : std::vector<SplineId>()) {
        tracePoints(context_.document.curve(id), camera, camera.region(), 6, [&](std::size_t index, const Vec2& pixel) {
            if (const double weight = grab_.weightOf({id, index}); weight > 0 && weight < 1)
                overlay.marker(pixel, Overlay::Kind::Disc, 4.5, faded(palette::selected, float(0.25 + 0.75 * weight)));
        });
    }
    if (mode_ != GizmoMode::Move)
        overlay.line(centre_, pointer_.pixel, faded(palette::text, 0.5F), 1);
    if (join_)
        Joining::draw(overlay, *join_);
    else if (snapTarget_)
        overlay.marker(*snapTarget_, Overlay::Kind::Ring, 10, palette::hovered);
    overlay.label({pointer_.pixel + Vec2(18, 18), amountText(), palette::hovered, Vec2(0)});
}

QString TransformGesture::amountText() const {
    const auto shown = [&](double value, int decimals) {
        return typed_.isEmpty() ? QString::number(value, 'f', decimals) : typed_;
    };
    if (mode_ == GizmoMode::Rotate)
        return shown(glm::degrees(motion_.radians), 1) + u'°';
    if (mode_ == GizmoMode::Scale)
        return u'×' +
               shown(motion_.factors[(constraint_.axis + (constraint_.kind == Constraint::Kind::Plane ? 1 : 0)) % 3],
                     2);
    const bool alongAxis = constraint_.kind == Constraint::Kind::Axis;
    return tr("%1 m").arg(
        shown(alongAxis ? glm::dot(motion_.translation, axis()) : glm::length(motion_.translation), 2));
}

QString TransformGesture::hint() const {
    if (join_)
        return Joining::hint(tr("Release: join %1").arg(join_->name));
    const QString keys = tr("X, Y, Z: lock to an axis   ·   Type an amount   ·   Ctrl: snap   ·   Esc: cancel");
    return context_.settings.soft
               ? tr("Wheel: falloff, now %1").arg(tr("%1 m").arg(context_.settings.softReach, 0, 'f', 1)) + "   ·   " +
                     keys
               : keys;
}

double nudgeStep(const ToolContext& context, const Vec3& position, bool far) {
    const double step = context.settings.snapping.on
                            ? context.settings.snapping.gridStep
                            : std::pow(10, std::round(std::log10(2 * context.camera.metresPerPixel(position))));
    return far ? 10 * step : step;
}

void nudge(const ToolContext& context, const Vec2& direction, bool far) {
    const auto pivot = pivotOf(context);
    if (!pivot)
        return;
    const Camera& camera = context.camera;
    const Vec3 wanted = (camera.right() * direction.x - camera.up() * direction.y) * pivot->axes;
    int axis = 0;
    for (const int other : {1, 2})
        axis = std::abs(wanted[other]) > std::abs(wanted[axis]) ? other : axis;
    const double step = nudgeStep(context, pivot->position, far);
    Transaction transaction(context.document,
                            TransformGesture::stepName(GizmoMode::Move, context.document.selection()));
    Grab(context.document, softReachOf(context.settings))
        .apply(transaction, {pivot->axes[axis] * std::copysign(step, wanted[axis])});
    transaction.commit();
}

} // namespace batten
