#include "io/import_space.h"

#include "io/import/option_hints.h"
#include "io/maps/line_up.h"

namespace batten::io {
namespace {

Box boxOfPoints(const Scene& scene) {
    Box box;
    for (const SceneSpline& spline : scene.splines) {
        const Mat4 toWorld = spline.transform.matrix();
        for (const Point& point : spline.points)
            box.add(Vec3(toWorld * Vec4(point.position, 1)));
    }
    return box;
}

Vec3 middleOf(const Scene& scene) {
    const Box box = boxOfPoints(scene);
    // Whole metres are easy to type into an engine, and subtract without rounding.
    const Vec3 middle = withoutMinusZero(box.empty() ? Vec3(0) : glm::round(box.centre()));
    // A map that is about its own middle already keeps its place on Earth.
    const bool staysInPlan = scene.settings.geoOrigin && std::hypot(middle.x, middle.z) < glm::length(box.size()) / 100;
    return staysInPlan ? Vec3(0, middle.y, 0) : middle;
}

} // namespace

Vec3 toBattenAxes(const Vec3& v, UpAxis up) {
    return up == UpAxis::Z ? Vec3(v.x, v.z, negated(v.y)) : v;
}

void toBattenSpace(Spline& spline, UpAxis up, double metresPerUnit) {
    if (up == UpAxis::Y && metresPerUnit == 1)
        return;
    const auto convert = [&](Vec3& v) { v = toBattenAxes(v, up) * metresPerUnit; };
    for (Point& point : spline.points) {
        convert(point.position);
        convert(point.in);
        convert(point.out);
    }
    Transform& transform = spline.transform;
    convert(transform.translation);
    if (up == UpAxis::Z) {
        const Quat& rotation = transform.rotation;
        transform.rotation = Quat(rotation.w, toBattenAxes({rotation.x, rotation.y, rotation.z}, up));
        std::swap(transform.scale.y, transform.scale.z);
        if (spline.up != axisY)
            spline.up = toBattenAxes(spline.up, up);
    }
}

void aimTargetsInBattenSpace(SplineContents& contents, UpAxis up, double metresPerUnit) {
    for (CameraTarget& target : contents.camera ? std::span(contents.camera->targets) : std::span<CameraTarget>())
        target.position = toBattenAxes(target.position, up) * metresPerUnit;
}

std::string onItsSideWarning(bool recentre) {
    return withOptionHint(Text::tr("the numbers look like eastings, northings and heights, but y is taken as up, so "
                                   "the curves lie on their side"),
                          Text::tr("use {0}", recentre ? "--import-up=z --origin=auto" : "--import-up=z"));
}

std::optional<SurveyAdvice> adviseOnSurvey(const Reading& reading, const ImportOptions& options) {
    constexpr double farOut = 10'000;  // Where float32 steps by a millimetre.
    constexpr double siteOrigin = 900; // A site's own grid starts at 1,000 or more, to avoid negative numbers.
    const Box box = reading.isDocument || reading.scene.settings.geoOrigin ? Box() : boxOfPoints(reading.scene);
    if (box.empty())
        return std::nullopt;
    const Vec3 middle = glm::abs(box.centre());
    const Vec3 size = box.size();
    const bool onSiteGrid = std::min(middle.x, middle.y) > siteOrigin && size.z < size.y;
    const bool yIsNorthing = (middle.y > farOut || onSiteGrid) && middle.y > size.y && middle.y > 3 * middle.z + size.z;
    const bool onItsSide = !options.up && reading.up == UpAxis::Y && yIsNorthing;
    const double scale = options.scale.value_or(reading.metresPerUnit);
    const bool recentre = !options.origin && !options.autoOrigin &&
                          largestComponent(middle) > std::max(farOut / scale, glm::length(size));
    if (onItsSide)
        return SurveyAdvice{recentre, onItsSideWarning(recentre)};
    if (!recentre || options.up.value_or(reading.up) != UpAxis::Z)
        return std::nullopt;
    return SurveyAdvice{true,
                        withOptionHint(Text::tr("the curves are {0} km from the origin, where engines lose precision",
                                                Text::count(std::round(glm::length(middle) * scale / 1000))),
                                       Text::tr("use {0}", "--origin=auto"))};
}

void recentre(Scene& scene, const ImportOptions& options, Notes& notes) {
    if (!options.origin && !options.autoOrigin)
        return;
    const Vec3 origin = options.origin ? *options.origin : middleOf(scene);
    if (origin.x != 0 || origin.z != 0)
        forgetGeoOrigin(scene, notes);
    for (SceneSpline& spline : scene.splines) {
        // Large numbers are taken out of the points where that is exact, so that local space is small too.
        if (spline.transform.isIdentity()) {
            for (Point& point : spline.points)
                point.position -= origin;
        } else {
            spline.transform.translation -= origin;
        }
        for (CameraTarget& target : spline.camera ? std::span(spline.camera->targets) : std::span<CameraTarget>())
            target.position -= target.spline == 0 ? origin : Vec3(0);
        for (Part& part : spline.parts) {
            if (auto* placement = std::get_if<Placement>(&part); placement && placement->ground)
                *placement->ground -= origin.y;
            if (auto* fill = std::get_if<Fill>(&part); fill && fill->level)
                *fill->level -= origin.y;
        }
    }
    for (Reference& reference : scene.settings.references)
        reference.transform.translation -= origin;
    if (scene.settings.terrain)
        scene.settings.terrain->origin -= origin;
    if (!options.origin) {
        notes.push_back(withOptionHint(
            Text::tr("recentred on ({0}, {1}, {2})", origin.x, origin.y, origin.z),
            Text::tr("use --origin={0},{1},{2} to do the same to other files", origin.x, origin.y, origin.z)));
    }
}

} // namespace batten::io
