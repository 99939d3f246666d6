#include "io/maps/map_export.h"

#include "io/engines/curve_export.h"
#include "io/import/option_hints.h"
#include "io/mesh/chords.h"
#include "io/text.h"

#include <algorithm>

namespace batten::io {

std::string degreesText(double degrees) {
    return fmt::format("{:.10f}", withoutMinusZero(degrees));
}

std::string elevationText(double metres) {
    return fmt::format("{:.5f}", withoutMinusZero(metres));
}

std::vector<MapLine> mapLines(const Target& target, std::string_view format) {
    constexpr double rounding = 1e-5;
    // Maps draw a step straight in degrees. Over this many metres that strays by 0.1 mm at 60° north.
    constexpr double longestStep = 50;
    constexpr double roundTheEarth = 19'900'000;
    if (!target.scene.settings.geoOrigin) {
        throw Error(withOptionHint(Text::tr("{0} needs a place on Earth, and this document has none", format),
                                   Text::tr("give its origin one with --geo-origin=LAT,LON"),
                                   Text::tr("give it one with Edit ▸ Place on Earth")));
    }
    const Projection projection(*target.scene.settings.geoOrigin);
    const std::vector<const SceneSpline*> splines = curvesToExport(target, format, {.places = true});
    if (std::ranges::any_of(splines, [](const SceneSpline* spline) { return !spline->channels.empty(); }))
        target.notes.push_back(Text::tr("this format holds no channels; bake a table for them"));
    std::vector<MapLine> lines;
    for (const SceneSpline* spline : splines) {
        const Progress progress = partOf(target.progress, lines.size(), splines.size());
        const auto spotAt = [&](const Vec3& position) {
            report(progress, 1);
            if (std::hypot(position.x, position.z) > roundTheEarth)
                throw Error(Text::tr("spline {0} reaches beyond the far side of the Earth", excerpt(spline->name)));
            return MapSpot{projection.toEarth(position), position.y};
        };
        const Curve curve(*spline);
        Polyline line = polylineOf(curve, 0.9 * target.tolerance().position, keepAlive(progress));
        line.points.resize(std::max<std::size_t>(line.points.size(), 2), curve.positionAtKey(0));
        MapLine& mapped = lines.emplace_back(MapLine{*spline, {spotAt(line.points.front())}});
        for (std::size_t i = 1; i < line.points.size(); ++i) {
            const MapSpot end = spotAt(line.points[i]);
            const Vec3 chord = line.points[i] - line.points[i - 1];
            const int steps = int(std::ceil(std::hypot(chord.x, chord.z) / longestStep));
            for (int step = 1; step < steps; ++step)
                mapped.spots.push_back(spotAt(line.points[i - 1] + chord * (double(step) / steps)));
            mapped.spots.push_back(end);
        }
        if (curve.closed())
            mapped.spots.back() = mapped.spots.front();
        for (const Marker& marker : spline->markers)
            mapped.markers.push_back(spotAt(curve.positionAtKey(marker.at)));
        target.report.push_back({spline->name, mapped.spots.size(), line.error + rounding});
    }
    return lines;
}

} // namespace batten::io
