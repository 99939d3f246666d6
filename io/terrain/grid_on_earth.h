#pragma once

#include "io/maps/projection.h"
#include "io/terrain/heightmap.h"

namespace batten::io {

/// Where the samples of an ASCII grid are on Earth, and the same land on a scene's square cells.
class GridOnEarth {
public:
    /// From the .prj file beside `path`, or else from the grid's numbers, which may fit degrees or the zone of UTM
    /// that `nearby` is in. Nothing if neither tells.
    static std::optional<GridOnEarth> find(const QString& path, const SurveyGrid& grid,
                                           const std::optional<GeoOrigin>& nearby);

    bool inDegrees() const { return !mercator_; }
    GeoPlace middle() const;
    /// What had to be assumed, or empty.
    const std::string& doubt() const { return doubt_; }

    /// Covers it, with about as fine cells.
    HeightGrid gridAbout(const GeoOrigin& origin) const;
    /// `asRead` on that grid, at the origin with cells of 1 m. What lies beyond its edges is a hole.
    std::shared_ptr<const HeightField> projected(const HeightField& asRead, const GeoOrigin& origin,
                                                 const Progress& progress) const;

private:
    explicit GridOnEarth(const SurveyGrid& grid) : grid_(grid) {}

    bool readProjection(const QString& text);
    bool isNear(const GeoOrigin& origin) const;
    // A sample is a column and a row, which need not be whole.
    std::vector<GeoPlace> placesOf(std::vector<Vec2> samples) const;
    std::vector<Vec2> samplesAt(std::span<const GeoPlace> places) const;

    SurveyGrid grid_;
    std::optional<MercatorGrid> mercator_;
    std::string doubt_;
};

} // namespace batten::io
