#include "io/engines/curve_export.h"

#include "io/text.h"
#include "io/unique_names.h"
#include "model/curve/table_error.h"
#include "model/scene/junctions.h"

#include <QFileInfo>

#include <algorithm>

namespace batten::io {

std::vector<const SceneSpline*> curvesToExport(const Target& target, std::string_view format, Carried carried) {
    std::vector<const SceneSpline*> splines;
    bool rolled = false;
    bool scaled = false;
    bool built = false;
    for (const SceneSpline& spline : target.scene.splines) {
        if (!spline.enabled) {
            target.notes.push_back(Text::tr("spline {0} is not enabled, so it is left out", excerpt(spline.name)));
        } else if (spline.points.empty()) {
            target.notes.push_back(Text::tr("spline {0} has no points, so it is left out", excerpt(spline.name)));
        } else {
            splines.push_back(&spline);
            rolled |= std::ranges::any_of(spline.points, [](const Point& point) { return point.roll != 0; });
            scaled |= std::ranges::any_of(spline.points, [](const Point& point) { return point.scale != Vec3(1); });
            built |= !spline.parts.empty();
        }
    }
    if (splines.empty() && !(carried.meshes && target.scene.settings.terrain))
        throw Error(Text::tr("there is nothing to export, because no enabled spline has points"));
    if (rolled && !carried.roll)
        target.notes.push_back(Text::tr("{0} curves have no roll; bake a table for it", format));
    if (scaled && !carried.scale)
        target.notes.push_back(Text::tr("{0} curves have no scale; bake a table for it", format));
    if (built && !carried.meshes)
        target.notes.push_back(Text::tr("this format holds only curves; export a .glb for the meshes and copies"));
    if (!carried.places)
        notePlacesLeftOut(target);
    if (!carried.junctions && !Junctions::ofEnabled(target.scene).all().empty())
        target.notes.push_back(Text::tr("this format holds no junctions; bake a table for them"));
    return splines;
}

std::vector<QString> pathForEach(const Target& target, const std::vector<const SceneSpline*>& splines,
                                 const QString& extension) {
    const QFileInfo file(target.path);
    UniqueNames names(" ./\\:*?\"<>|%");
    std::vector<QString> paths{target.path};
    for (std::size_t i = 1; i < splines.size(); ++i) {
        const std::string shortName = QString::fromStdString(splines[i]->name).left(40).toStdString();
        const QString name =
            file.completeBaseName() + '-' + QString::fromStdString(names.take(shortName)) + '.' + extension;
        paths.push_back(file.path() + '/' + name);
        target.notes.push_back(Text::tr("such a file holds one curve, so spline {0} is in {1}",
                                        excerpt(splines[i]->name), '"' + name.toStdString() + '"'));
    }
    return paths;
}

void notePlacesLeftOut(const Target& target) {
    if (std::ranges::any_of(target.scene.splines, [](const SceneSpline& spline) {
            return spline.enabled && (!spline.channels.empty() || !spline.markers.empty());
        }))
        target.notes.push_back(Text::tr("this format holds no channels or markers; bake a table for them"));
}

void reportCurve(const Target& target, const Curve& curve, const SplineReport& report, std::size_t jumps,
                 bool float32) {
    const EngineTolerance tolerance = target.tolerance();
    const bool flat = target.scene.settings.flat;
    const std::string name = excerpt(report.name);
    const bool farOut = float32 && float32Floor(curve) > tolerance.position / 8;
    const std::string cause =
        farOut ? Text::tr("32-bit floats are too coarse this far from the origin, so move it nearer or use --origin")
               : Text::tr("the engine cannot follow its corners and sharpest turns more closely");
    if (report.positionError > tolerance.position) {
        target.notes.push_back(Text::tr("spline {0} is up to {1} off, over the tolerance of {2}: {3}", name,
                                        describeGap(report.positionError, flat), describeGap(tolerance.position, flat),
                                        cause));
    }
    if (report.upError > tolerance.up) {
        target.notes.push_back(Text::tr("the up of spline {0} is up to {1:.2f}° off, over the tolerance of {2}°: {3}",
                                        name, *report.upError, tolerance.up, cause));
    }
    if (jumps > 0) {
        target.notes.push_back(Text::tr("the up of spline {0} jumps at corners or flips ({1} in all), and the engine "
                                        "turns over a short stretch there instead",
                                        name, jumps));
    }
    target.report.push_back(report);
}

} // namespace batten::io
