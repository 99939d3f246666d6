#pragma once

namespace batten {

/// The place on Earth that lies at x = 0, z = 0, in degrees of WGS 84. East is +X and north is -Z.
struct GeoOrigin {
    double latitude = 0;
    double longitude = 0;

    bool operator==(const GeoOrigin&) const = default;
};

} // namespace batten
