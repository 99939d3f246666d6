#include "io/maps/map_export.h"

#include "io/engines/curve_export.h"
#include "io/import/option_hints.h"
#include "io/maps/map_curves.h"
#include "io/mesh/chords.h"
#include "io/text.h"
#include "model/scene/measured_channel.h"

#include <QDateTime>

#include <algorithm>

namespace batten::io {
namespace {

bool holdsTimes(const Channel& channel) {
    return asciiLower(channel.name) == timeChannel;
}

/// At these distances along the chords. None if the spline has none, or they run backwards.
std::vector<std::string> timesAlong(const SceneSpline& spline, const Curve& curve, std::span<const double> distances) {
    constexpr qint64 startOf2000 = 946'684'800'000; // A channel has no date, and programs take 1970 for no time.
    const auto channel = std::ranges::find_if(spline.channels, holdsTimes);
    if (channel == spline.channels.end() || distances.back() == 0)
        return {};
    Ruler ruler(curve);
    MeasuredChannel clock = MeasuredChannel::of(*channel, ruler);
    // A clock does not wrap, but a loop keeps the key of its end at its start.
    std::vector<MeasuredChannel::Key>& keys = clock.keys;
    if (clock.lap > 0 && keys.front().distance == 0 && keys.front().value > keys.back().value) {
        keys.push_back({clock.lap, keys.front().value});
        keys.erase(keys.begin());
    }
    clock.lap = 0;
    if (!std::ranges::is_sorted(keys, {}, &MeasuredChannel::Key::value))
        return {};
    std::vector<std::string> times;
    for (const double distance : distances) {
        const qint64 elapsed = std::llround(1000 * clock.valueAt(distance / distances.back() * curve.length()));
        times.push_back(
            QDateTime::fromMSecsSinceEpoch(startOf2000 + elapsed).toUTC().toString(Qt::ISODateWithMs).toStdString());
    }
    return times;
}

bool losesChannels(const MapLine& line) {
    return std::ranges::any_of(line.spline.channels, [&](const Channel& channel) {
        return line.times.empty() || (!holdsTimes(channel) && channel.name != speedChannel);
    });
}

} // namespace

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
        std::vector<double> distances{0};
        for (std::size_t i = 1; i < line.points.size(); ++i) {
            const MapSpot end = spotAt(line.points[i]);
            const Vec3 chord = line.points[i] - line.points[i - 1];
            const int steps = std::max(1, int(std::ceil(std::hypot(chord.x, chord.z) / longestStep)));
            for (int step = 1; step < steps; ++step)
                mapped.spots.push_back(spotAt(line.points[i - 1] + chord * (double(step) / steps)));
            mapped.spots.push_back(end);
            for (int step = 0; step < steps; ++step)
                distances.push_back(distances.back() + glm::length(chord) / steps);
        }
        mapped.times = timesAlong(*spline, curve, distances);
        if (curve.closed())
            mapped.spots.back() = mapped.spots.front();
        for (const Marker& marker : spline->markers)
            mapped.markers.push_back(spotAt(curve.positionAtKey(marker.at)));
        target.report.push_back({spline->name, mapped.spots.size(), line.error + rounding});
    }
    if (std::ranges::any_of(lines, losesChannels))
        target.notes.push_back(Text::tr("this format holds no channels but a rising time; bake a table for them"));
    return lines;
}

} // namespace batten::io
