#include "io/maps/line_up.h"

#include "io/maps/projection.h"

#include <algorithm>
#include <utility>

namespace batten::io {
namespace {

void moveRigidly(Scene& scene, const Transform& motion) {
    const auto move = [&](Transform& transform) {
        transform.translation = motion.toWorld(transform.translation);
        transform.rotation = motion.rotation * transform.rotation;
    };
    for (SceneSpline& spline : scene.splines) {
        move(spline.transform);
        for (CameraTarget& target : spline.camera ? std::span(spline.camera->targets) : std::span<CameraTarget>())
            target.position = target.spline == 0 ? motion.toWorld(target.position) : target.position;
    }
    for (Reference& reference : scene.settings.references)
        move(reference.transform);
    if (scene.settings.terrain)
        scene.settings.terrain->origin += motion.translation;
}

void noteStretching(const Scene& scene, Notes& notes) {
    constexpr double earthRadius = 6'371'000;
    double farthest = 0;
    for (const SceneSpline& spline : scene.splines) {
        const Mat4 toWorld = spline.transform.matrix();
        for (const Point& point : spline.points)
            farthest = std::max(farthest, glm::length(Vec3(toWorld * Vec4(point.position, 1)) * Vec3(1, 0, 1)));
    }
    if (const double angle = std::min(farthest / earthRadius, 3.0); farthest > sameRegion) {
        notes.push_back(Text::tr("the curves reach {0} km from the origin's place on Earth, so lengths there are up to "
                                 "{1:.2f}% too long",
                                 Text::count(std::round(farthest / 1000)), 100 * (angle / std::sin(angle) - 1)));
    }
}

} // namespace

bool lineUp(Scene& scene, const GeoOrigin& origin) {
    const std::optional<GeoOrigin> was = std::exchange(scene.settings.geoOrigin, origin);
    if (!was || was == origin)
        return true;
    const Projection now(origin);
    const Vec3 shift = now.toScene(*was);
    if (glm::length(shift) > sameRegion)
        return false;
    // Meridians converge, so north differs between the two.
    const Vec3 east = now.toScene(Projection(*was).toEarth(axisX * 100.0)) - shift;
    moveRigidly(scene, {shift, glm::angleAxis(angleAbout(axisY, axisX, glm::normalize(east)), axisY)});
    return true;
}

void applyGeoOrigin(Scene& scene, const ImportOptions& options, bool distorted, Notes& notes) {
    const std::optional<GeoOrigin> own = scene.settings.geoOrigin;
    if (own && distorted) {
        forgetGeoOrigin(scene, notes);
        return;
    }
    if (own && options.geoOrigin && own != options.geoOrigin) {
        if (!lineUp(scene, *options.geoOrigin)) {
            notes.push_back(Text::tr("its own place on Earth is over {0} km away, so the curves keep their positions "
                                     "instead of lining up",
                                     sameRegion / 1000));
        } else if (scene.settings.terrain) {
            notes.push_back(Text::tr("a terrain cannot turn to the new origin's north; add it again to line it up"));
        }
    }
    if (own)
        noteStretching(scene, notes);
}

void forgetGeoOrigin(Scene& scene, Notes& notes) {
    if (std::exchange(scene.settings.geoOrigin, std::nullopt))
        notes.push_back(Text::tr("the curves are scaled, turned or moved, so they no longer have a place on Earth"));
}

} // namespace batten::io
