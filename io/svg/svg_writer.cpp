#include "io/svg/svg_writer.h"

#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/assets/image.h"
#include "io/credits.h"
#include "io/engines/curve_export.h"
#include "io/text.h"
#include "io/xml_escape.h"

namespace batten::io {
namespace {

void writeSvgPathData(Sink& sink, const Curve& curve) {
    const auto command = [&](std::string_view letter, std::initializer_list<Vec3> points) {
        sink.write(letter);
        for (const Vec3& point : points) {
            sink.write(" ");
            sink.number(point.x);
            sink.write(",");
            sink.number(point.z);
        }
    };
    command("M", {curve.positionAtKey(0)});
    for (std::size_t segment = 0; segment < curve.segmentCount(); ++segment) {
        const Cubic& cubic = curve.path().cubics[segment];
        const std::array<Vec3, 4> controls = cubic.bezier();
        // The next point itself, since start + chord may round to something else and leave a sliver before Z.
        const Vec3 end = segment + 1 == curve.segmentCount() && curve.closed()
                             ? curve.positionAtKey(0)
                             : curve.positionAtKey(double(segment + 1));
        if (cubic.isStraight() || cubic.isPoint())
            command(" L", {end});
        else
            command(" C", {controls[1], controls[2], end});
    }
    sink.write(curve.closed() ? " Z" : "");
}

struct SvgPage {
    Vec3 low{0};
    Vec3 size{0};
    double pixels = 1; ///< In a user unit.
};

/// A 2D document keeps its pixels, and the image that it was drawn over is its page.
SvgPage svgPage(const Target& target, const Box& bounds) {
    const SceneSettings& settings = target.scene.settings;
    for (const Reference& reference : settings.references) {
        if (!settings.flat || reference.kind != Reference::Kind::Image)
            continue;
        try {
            const Vec2 size = sizeOf(*loadTexture(assetFile(settings.folder, reference.path)));
            Box page;
            for (const Vec3& corner : {Vec3(0), Vec3(size.x, 0, 0), Vec3(0, 0, size.y), Vec3(size.x, 0, size.y)})
                page.add(reference.transform.toWorld(corner));
            if (page.size().x > 0 && page.size().z > 0)
                return {page.low, page.size()};
        } catch (const Error& error) {
            target.notes.push_back(Text::tr("an image cannot be the page: {0}", error.what()));
        }
    }
    const double extent = std::max({bounds.size().x, bounds.size().z, 0.001});
    const Vec3 size = bounds.size() + extent / 20;
    return {bounds.low - extent / 40, size, settings.flat ? 1 : 1000 / std::max(size.x, size.z)};
}

} // namespace

void writeSvg(const Target& target) {
    const std::vector<const SceneSpline*> splines = curvesToExport(target, "SVG", {});
    std::vector<Curve> curves;
    Box bounds;
    for (const SceneSpline* spline : splines)
        bounds.add(curves.emplace_back(*spline).bounds());
    const auto [low, size, pixels] = svgPage(target, bounds);

    Sink& sink = target.files.open(target.path);
    sink.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" "
               "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\"");
    sink.print(" width=\"{:.6g}\" height=\"{:.6g}\" viewBox=\"{:.10g} {:.10g} {:.6g} {:.6g}\">\n", size.x * pixels,
               size.z * pixels, low.x, low.z, size.x, size.z);
    if (const std::string credits = creditLine(target.scene.settings); !credits.empty())
        sink.print("  <desc>{}</desc>\n", escapedForXml(credits));
    for (std::size_t i = 0; i < splines.size(); ++i) {
        report(target.progress, double(i) / double(splines.size()));
        const SceneSpline& spline = *splines[i];
        const std::string name = escapedForXml(spline.name);
        sink.print("  <path id=\"spline-{}\" inkscape:label=\"{}\" fill=\"none\" stroke=\"black\" "
                   "stroke-width=\"{:.3g}\" d=\"",
                   spline.id, name, 2 / pixels);
        writeSvgPathData(sink, curves[i]);
        sink.print("\"><title>{}</title></path>\n", name);

        const Box box = curves[i].bounds();
        if (std::max(std::abs(box.low.y), std::abs(box.high.y)) > target.tolerance().position)
            target.notes.push_back(
                Text::tr("SVG is the view from above, so spline {0} loses its heights", excerpt(spline.name)));
        reportCurve(target, curves[i], {spline.name, spline.points.size()});
    }
    sink.write("</svg>\n");
}

} // namespace batten::io
