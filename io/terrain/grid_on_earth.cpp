#include "io/terrain/grid_on_earth.h"

#include "io/file_names.h"
#include "io/files.h"
#include "io/maps/line_up.h"
#include "model/terrain/resample.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace batten::io {
namespace {

QString projectionBeside(const QString& path) {
    for (const char* extension : {".prj", ".PRJ"}) {
        if (const QString beside = path.left(path.lastIndexOf('.')) + extension; isFile(beside))
            return QString::fromStdString(readFile(beside).substr(0, 16'384)).remove(QChar(0));
    }
    return {};
}

/// The last match.
QRegularExpressionMatch inProjection(const QString& text, const QString& pattern) {
    QRegularExpressionMatch last;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).globalMatch(text))
        last = match;
    return last;
}

} // namespace

std::optional<GridOnEarth> GridOnEarth::find(const QString& path, const SurveyGrid& grid,
                                             const std::optional<GeoOrigin>& nearby) {
    GridOnEarth found(grid);
    const Vec2 last = grid.first + Vec2(grid.columns - 1, 1 - grid.rows) * grid.step;
    const bool fitsDegrees = std::max(std::abs(grid.first.x), std::abs(last.x)) <= 360 &&
                             std::max(std::abs(grid.first.y), std::abs(last.y)) <= 90;
    if (const QString text = projectionBeside(path); !text.isEmpty()) {
        const bool isKnown = found.readProjection(text) && (found.mercator_ || fitsDegrees);
        return isKnown && std::isfinite(found.middle().latitude) ? std::optional(found) : std::nullopt;
    }
    if (fitsDegrees && (grid.looksLikeDegrees() || (nearby && grid.step.x < 0.1 && found.isNear(*nearby))))
        return found;
    if (!nearby)
        return std::nullopt;
    // A country keeps to one zone beyond its edges.
    for (const int beside : {0, -1, 1}) {
        const int zone = (int(std::floor((nearby->longitude + 180) / 6)) + beside + 60) % 60 + 1;
        found.mercator_ = MercatorGrid::ofZone(zone, nearby->latitude < 0);
        found.doubt_ =
            Text::tr("there is no .prj file beside this grid, so it is taken to be in zone {0} of UTM", zone);
        if (grid.first.x > 100'000 && found.isNear(*nearby))
            return found;
    }
    return std::nullopt;
}

/// Well-known text, or the older lines of ArcInfo.
bool GridOnEarth::readProjection(const QString& text) {
    const auto number = [&](const QString& name, double usual) {
        const auto match = inProjection(text, name + R"re("\s*,\s*([-+.\de]+))re");
        return match.hasMatch() ? match.captured(1).toDouble() : usual;
    };
    const auto has = [&](const QString& pattern) { return inProjection(text, pattern).hasMatch(); };
    const auto ellipsoid = inProjection(text, R"re((?:SPHEROID|ELLIPSOID)\["[^"]*"\s*,\s*([.\d]+)\s*,\s*([.\d]+))re");
    MercatorGrid mercator;
    if (const double radius = ellipsoid.captured(1).toDouble(), inverse = ellipsoid.captured(2).toDouble();
        radius > 6e6 && radius < 7e6 && inverse > 250 && radius != mercator.radius) {
        mercator = {radius, 1 / inverse};
        doubt_ = Text::tr("this grid's datum is not WGS 84, so it may lie a hundred metres out or more");
    }
    if (has(R"re(PROJECTION\["(Transverse_Mercator|Gauss_Kruger)")re")) {
        const double unit = number(R"(UNIT\["[^"]*)", 1);
        mercator.centre = {number("latitude_of_origin", 0), number("central_meridian", 0)};
        mercator.scale = number("scale_factor", 1);
        mercator.falseOrigin = Vec2(number("false_easting", 0), number("false_northing", 0)) * unit;
        grid_.first *= unit;
        grid_.step *= unit;
        mercator_ = mercator;
        return mercator.scale > 0.9 && mercator.scale < 1.1 && unit > 0;
    }
    if (const auto zone = inProjection(text, R"(UTM[\s_]+zone[\s_]+(-?)(\d\d?)(S?))"); zone.hasMatch()) {
        mercator_ =
            MercatorGrid::ofZone(zone.captured(2).toInt(),
                                 zone.capturedLength(1) + zone.capturedLength(3) > 0 || has(R"(Yshift\s+10000000)"));
        return true;
    }
    return has(R"(GEOGCR?S\[|Projection\s+GEOGRAPHIC)") && !has(R"(PROJCR?S\[)");
}

bool GridOnEarth::isNear(const GeoOrigin& origin) const {
    constexpr double margin = 20'000;
    const HeightGrid grid = gridAbout(origin);
    const Vec2 corner = grid.spotOf(0, 0);
    return glm::length(glm::clamp(Vec2(0), corner, corner + grid.extent())) < margin &&
           glm::length(grid.extent()) < 5 * sameRegion;
}

std::vector<GeoPlace> GridOnEarth::placesOf(std::vector<Vec2> samples) const {
    std::vector<GeoPlace> places;
    for (Vec2& sample : samples) {
        sample = grid_.first + sample * grid_.step * Vec2(1, -1);
        places.push_back({sample.y, std::remainder(sample.x, 360)});
    }
    return mercator_ ? mercator_->toEarth(samples) : places;
}

std::vector<Vec2> GridOnEarth::samplesAt(std::span<const GeoPlace> places) const {
    std::vector<Vec2> samples = mercator_ ? mercator_->toGrid(places) : std::vector<Vec2>(places.size());
    const double meridian = grid_.first.x + grid_.step.x * (grid_.columns - 1) / 2;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Vec2 degrees(meridian + std::remainder(places[i].longitude - meridian, 360), places[i].latitude);
        samples[i] = ((mercator_ ? samples[i] : degrees) - grid_.first) / grid_.step * Vec2(1, -1);
    }
    return samples;
}

GeoPlace GridOnEarth::middle() const {
    return placesOf({Vec2(grid_.columns - 1, grid_.rows - 1) / 2.0}).front();
}

HeightGrid GridOnEarth::gridAbout(const GeoOrigin& origin) const {
    constexpr int probes = 8; // On a side, which is curved.
    const Projection projection(origin);
    const Vec2 last(grid_.columns - 1, grid_.rows - 1);
    std::vector<Vec2> samples{last / 2.0, last / 2.0 + Vec2(0.5, 0), last / 2.0 + Vec2(0, 0.5)};
    for (int i = 0; i <= probes; ++i) {
        for (const double side : {0.0, 1.0})
            samples.insert(samples.end(),
                           {last * Vec2(side, double(i) / probes), last * Vec2(double(i) / probes, side)});
    }
    std::vector<Vec3> spots;
    Box bounds;
    for (const GeoPlace& place : placesOf(std::move(samples)))
        bounds.add(spots.emplace_back(projection.toScene(place)));
    if (bounds.empty())
        return {.origin = Vec3(infinity)};
    const double across = 2 * glm::distance(spots[0], spots[1]);
    const double down = 2 * glm::distance(spots[0], spots[2]);
    // Towards a pole a degree of longitude shrinks, though the data get no finer.
    const double cell = std::max({std::min(across, down), std::max(across, down) / 2,
                                  largestComponent(bounds.size()) / (mostTerrainSamples - 1), 1e-3});
    const auto count = [&](double metres) { return std::max(2, int(metres / cell + 1.001)); };
    return {count(bounds.size().x), count(bounds.size().z), bounds.low, cell};
}

std::shared_ptr<const HeightField> GridOnEarth::projected(const HeightField& asRead, const GeoOrigin& origin,
                                                          const Progress& progress) const {
    const HeightGrid grid = gridAbout(origin);
    const Projection projection(origin);
    // Only every so many samples are projected. Over 400 m, the rest are then within 5 mm.
    const int stride = std::clamp(int(400 / grid.cell), 1, 64);
    const auto exactRow = [&](int row) {
        std::vector<GeoPlace> places;
        for (int column = 0; column <= grid.columns - 1 + stride; column += stride) {
            const Vec2 spot = grid.spotOf(column, row);
            places.push_back(projection.toEarth({spot.x, 0, spot.y}));
        }
        return samplesAt(places);
    };
    const Vec2 last(grid_.columns - 1, grid_.rows - 1);
    HeightFieldBuilder builder(grid.columns, grid.rows);
    std::vector<float> values(static_cast<std::size_t>(grid.columns));
    std::vector<Vec2> above;
    std::vector<Vec2> below = exactRow(0);
    for (int row = 0; row < grid.rows; ++row) {
        report(progress, double(row) / grid.rows);
        if (row % stride == 0)
            above = std::exchange(below, exactRow(row + stride));
        for (int column = 0; column < grid.columns; ++column) {
            const auto along = [&](const std::vector<Vec2>& exact) {
                const auto left = std::size_t(column / stride);
                return glm::mix(exact[left], exact[left + 1], double(column % stride) / stride);
            };
            const Vec2 sample = glm::mix(along(above), along(below), double(row % stride) / stride);
            const Vec2 inside = glm::clamp(sample, Vec2(0), last);
            values[std::size_t(column)] = glm::distance(sample, inside) <= 1 ? valueAmongSamples(asRead, inside) : NAN;
        }
        builder.setRow(row, values);
    }
    return builder.finish();
}

} // namespace batten::io
