#pragma once

#include "io/options.h"
#include "model/scene/scene.h"

#include <span>

namespace batten::io {

/// Any place on Earth, in degrees of WGS 84.
using GeoPlace = GeoOrigin;

/// Throws an Error unless the latitude is within ±90 and the longitude within ±360. The caller adds where.
GeoPlace checkedPlace(double latitude, double longitude);

/// The Earth about an origin, with +X east and -Z north there. It is azimuthal equidistant, so distances and bearings
/// from the origin are true anywhere, poles and date line included. Other lengths are long by (r / R)² / 6 at most,
/// which is 4 mm in 10 km at r = 10 km.
class Projection {
public:
    explicit Projection(const GeoOrigin& origin) : origin_(origin) {}

    Vec3 toScene(const GeoPlace& place, double elevation = 0) const;
    /// The height plays no part.
    GeoPlace toEarth(const Vec3& position) const;

private:
    GeoOrigin origin_;
};

/// How a reader of maps starts: takes the options' origin, or else the middle of the `places` that its curves pass
/// through, and records it in `scene`. The reader returns what it projects as it is, with Y up and in metres.
Projection placeOnEarth(Scene& scene, const ImportOptions& options, std::span<const GeoPlace> places);

/// The eastings and northings of a survey in a transverse Mercator projection, such as a zone of UTM.
struct MercatorGrid {
    double radius = 6378137; ///< Of the equator, in metres.
    double flattening = 1 / 298.257223563;
    GeoPlace centre; ///< Its latitude of origin and central meridian.
    double scale = 0.9996;
    Vec2 falseOrigin{500'000, 0}; ///< The easting and northing of `centre`, in metres.

    /// Nothing unless EPSG gives that number to a zone of UTM.
    static std::optional<MercatorGrid> ofCode(int code);
    static MercatorGrid ofZone(int zone, bool southern) {
        return {.centre = {0, 6.0 * zone - 183}, .falseOrigin = {500'000, southern ? 10'000'000 : 0}};
    }

    /// These convert many at once, since setting the projection up costs more than using it.
    std::vector<Vec2> toGrid(std::span<const GeoPlace> places) const;
    std::vector<GeoPlace> toEarth(std::span<const Vec2> positions) const;
};

} // namespace batten::io
