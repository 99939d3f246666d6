#include "viewport/tools/snapping.h"

#include "model/shaping/meetings.h"
#include "viewport/tools/picking.h"

#include <cmath>

namespace batten {
namespace {

/// The lifted surface straight above or below `place`, from no more than `slack` metres above it.
std::optional<Vec3> surfaceBeneath(const ToolContext& context, const Vec3& place, double slack) {
    return context.surfaceAt({place + axisY * (slack - context.lift()), -axisY});
}

} // namespace

double roundedTo(double value, double step) {
    const double steps = std::round(value / step);
    const double perUnit = std::round(1 / step);
    return withoutMinusZero((std::abs(perUnit * step - 1) < 1e-12 ? steps / perUnit : steps * step));
}

std::optional<Vec3> snapTargetAt(const ToolContext& context, const Pointer& pointer, const Grab* moving) {
    if (!context.snaps(pointer))
        return std::nullopt;
    const Document& document = context.document;
    if (context.settings.snapping.toPoints) {
        const auto isStill = [&](const PointRef& point) {
            return !moving || !moving->carries(document.spline(point.spline), point.index);
        };
        if (const auto hit = pickPoint(document, context.camera, pointer.pixel, isStill))
            return hit->position;
    }
    if (context.settings.snapping.toCurves) {
        const auto isStill = [&](SplineId id, std::size_t segment) {
            return !moving || !moving->affectsSegment(document.spline(id), segment);
        };
        if (const auto hit = pickCurve(document, context.camera, pointer.pixel, isStill))
            return hit->position;
    }
    return std::nullopt;
}

Vec3 placeUnderCursor(const ToolContext& context, const Pointer& pointer, const Vec3& near) {
    if (const auto target = snapTargetAt(context, pointer))
        return *target;
    const Camera& camera = context.camera;
    const Ray ray = camera.rayAt(pointer.pixel);
    const auto surface = context.surfaceAt(ray);
    auto place = surface ? surface : ray.hitPlane(context.flat() ? Vec3(0) : near, axisY);
    // Towards the horizon a pixel covers ever more ground.
    if (!surface && place && camera.metresPerPixel(*place) > 50 * camera.metresPerPixel(camera.target()))
        place.reset();
    const bool level = place.has_value();
    if (!place)
        place = camera.unproject(pointer.pixel, camera.project(near) ? near : camera.target());

    const Snapping& snapping = context.settings.snapping;
    if (!context.snaps(pointer) || !snapping.toGrid)
        return *place;
    Vec3 snapped = *place;
    for (int axis = 0; axis < 3; ++axis) {
        if (level ? axis != 1 : std::abs(camera.forward()[axis]) < 1)
            snapped[axis] = roundedTo(snapped[axis], snapping.gridStep);
    }
    // The slack is enough for slopes up to 80°.
    return surface ? surfaceBeneath(context, snapped, 4 * snapping.gridStep).value_or(snapped) : snapped;
}

Vec3 snappedInAngle(const ToolContext& context, const Pointer& pointer, const Vec3& from, const Vec3& to,
                    bool gridDecides) {
    const Snapping& snapping = context.settings.snapping;
    if (!pointer.shift && !(context.snaps(pointer) && snapping.toAngle && !(gridDecides && snapping.toGrid)))
        return to;
    const Camera& camera = context.camera;
    const Vec3 across = camera.isElevation() ? camera.right() : axisX;
    const Vec3 along = camera.isElevation() ? axisY : axisZ;
    const Vec2 offset(glm::dot(to - from, across), glm::dot(to - from, along));
    const double angle = glm::radians(roundedTo(glm::degrees(std::atan2(offset.y, offset.x)), snapping.angleStep));
    // Rounding makes a quarter turn exact.
    const Vec2 direction(roundedTo(std::cos(angle), 1e-15), roundedTo(std::sin(angle), 1e-15));
    const Vec2 turned = direction * glm::dot(offset, direction);
    const Vec3 free = Vec3(1) - glm::abs(across) - along;
    const Vec3 place = to * free + from * (1.0 - free) + across * turned.x + along * turned.y;
    const bool onSurface = !camera.isElevation() && context.surfaceAt(camera.rayAt(pointer.pixel));
    const double slack = 4 * glm::distance(place, to) + camera.metresPerPixel(to);
    return onSurface ? surfaceBeneath(context, place, slack).value_or(place) : place;
}

bool landsOnSurfaces(const ToolContext& context, const Pointer& pointer, const Vec3& start) {
    if (!context.settings.followSurfaces || context.camera.isElevation())
        return false;
    // The lift may have been changed since the point was placed.
    const double slack = std::abs(context.lift()) + context.camera.metresPerPixel(start);
    const auto beneath = surfaceBeneath(context, start, slack);
    return context.snaps(pointer) || (beneath && start.y - beneath->y <= slack);
}

std::optional<Vec3> groundNear(const ToolContext& context, const Vec3& place) {
    const std::optional<Vec3> ground = surfaceBeneath(context, place, mostRiseOnLand);
    return ground && std::abs(place.y - ground->y) <= mostRiseOnLand ? ground : std::nullopt;
}

} // namespace batten
