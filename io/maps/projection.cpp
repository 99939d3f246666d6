#include "io/maps/projection.h"

#include "model/base/error.h"

#include <GeographicLib/AzimuthalEquidistant.hpp>
#include <GeographicLib/TransverseMercator.hpp>

#include <cmath>

namespace batten::io {
namespace {

const GeographicLib::AzimuthalEquidistant& equidistant() {
    static const GeographicLib::AzimuthalEquidistant projection(GeographicLib::Geodesic::WGS84());
    return projection;
}

Vec3 zenithAt(const GeoPlace& place) {
    const double latitude = glm::radians(place.latitude);
    const double longitude = glm::radians(place.longitude);
    return {std::cos(latitude) * std::cos(longitude), std::cos(latitude) * std::sin(longitude), std::sin(latitude)};
}

GeoPlace placeUnder(const Vec3& zenith) {
    return {glm::degrees(std::atan2(zenith.z, std::hypot(zenith.x, zenith.y))),
            glm::degrees(std::atan2(zenith.y, zenith.x))};
}

/// The middle of their bounds as seen from above, where degrees would mislead at a pole or the date line.
GeoPlace middleOfPlaces(std::span<const GeoPlace> places) {
    Vec3 sum(0);
    for (const GeoPlace& place : places)
        sum += zenithAt(place);
    const GeoPlace mean = placeUnder(sum);
    const Vec3 up = zenithAt(mean);
    const Vec3 east = zenithAt({0, mean.longitude + 90});
    const Mat3 frame(east, glm::cross(up, east), up);
    Box bounds;
    for (const GeoPlace& place : places)
        bounds.add(zenithAt(place) * frame);
    if (bounds.empty())
        return {};
    const GeoPlace middle = placeUnder(frame * Vec3(bounds.centre().x, bounds.centre().y, 1));
    // Six decimals are a tenth of a metre, and can be typed.
    const auto rounded = [](double degrees) { return withoutMinusZero(std::round(degrees * 1e6) / 1e6); };
    return {rounded(middle.latitude), rounded(middle.longitude)};
}

/// Where the grid's centre would be if northings counted from the equator.
Vec2 centreFromEquator(const GeographicLib::TransverseMercator& mercator, const GeoPlace& centre) {
    Vec2 position;
    mercator.Forward(centre.longitude, centre.latitude, centre.longitude, position.x, position.y);
    return position;
}

} // namespace

GeoPlace checkedPlace(double latitude, double longitude) {
    if (!(std::abs(latitude) <= 90))
        throw Error(Text::tr("a latitude must be from -90 to 90 degrees, not {0}", latitude));
    // Some files count on past the date line, or from 0 to 360.
    if (!(std::abs(longitude) <= 360))
        throw Error(Text::tr("a longitude must be from -180 to 180 degrees, not {0}", longitude));
    return {latitude, longitude};
}

Vec3 Projection::toScene(const GeoPlace& place, double elevation) const {
    double east = 0;
    double north = 0;
    equidistant().Forward(origin_.latitude, origin_.longitude, place.latitude, place.longitude, east, north);
    return withoutMinusZero(Vec3(east, elevation, -north));
}

GeoPlace Projection::toEarth(const Vec3& position) const {
    GeoPlace place;
    equidistant().Reverse(origin_.latitude, origin_.longitude, position.x, -position.z, place.latitude,
                          place.longitude);
    return place;
}

Projection placeOnEarth(Scene& scene, const ImportOptions& options, std::span<const GeoPlace> places) {
    return Projection(
        scene.settings.geoOrigin.emplace(options.geoOrigin ? *options.geoOrigin : middleOfPlaces(places)));
}

std::optional<MercatorGrid> MercatorGrid::ofCode(int code) {
    // WGS 84 north and south, ETRS89, NAD83, GDA94 and GDA2020. Beyond its zones each series has other systems.
    constexpr int series[][3] = {{326, 1, 60}, {327, 1, 60}, {258, 28, 38}, {269, 1, 23}, {283, 48, 58}, {78, 46, 59}};
    for (const auto& [hundreds, first, last] : series) {
        if (code / 100 == hundreds && code % 100 >= first && code % 100 <= last)
            return ofZone(code % 100, hundreds == 327 || hundreds == 283 || hundreds == 78);
    }
    return std::nullopt;
}

std::vector<Vec2> MercatorGrid::toGrid(std::span<const GeoPlace> places) const {
    const GeographicLib::TransverseMercator mercator(radius, flattening, scale);
    const Vec2 offset = falseOrigin - centreFromEquator(mercator, centre);
    std::vector<Vec2> positions(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        mercator.Forward(centre.longitude, places[i].latitude, places[i].longitude, positions[i].x, positions[i].y);
        positions[i] += offset;
    }
    return positions;
}

std::vector<GeoPlace> MercatorGrid::toEarth(std::span<const Vec2> positions) const {
    const GeographicLib::TransverseMercator mercator(radius, flattening, scale);
    const Vec2 offset = falseOrigin - centreFromEquator(mercator, centre);
    std::vector<GeoPlace> places(positions.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Vec2 position = positions[i] - offset;
        mercator.Reverse(centre.longitude, position.x, position.y, places[i].latitude, places[i].longitude);
    }
    return places;
}

} // namespace batten::io
