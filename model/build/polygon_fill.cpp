#include "model/build/polygon_fill.h"

#include "model/base/thread_progress.h"
#include "model/build/sweep_fill.h"

#include <algorithm>
#include <geos_c.h>
#include <map>
#include <memory>

namespace batten {
namespace {

/// GEOS makes the better triangles and copes with rings that touch, but its time grows with the square of the points.
constexpr std::size_t quickForGeos = 500;
constexpr std::size_t mostForGeos = 5000;

GEOSGeometry* geosRing(GEOSContextHandle_t geos, std::span<const Vec2> points) {
    GEOSCoordSequence* sequence = GEOSCoordSeq_create_r(geos, unsigned(points.size() + 1), 2);
    for (unsigned i = 0; i <= points.size(); ++i)
        GEOSCoordSeq_setXY_r(geos, sequence, i, points[i % points.size()].x, points[i % points.size()].y);
    return GEOSGeom_createLinearRing_r(geos, sequence);
}

FillTriangles fanOf(std::size_t count) {
    FillTriangles fan;
    for (std::size_t i = 2; i < count; ++i)
        fan.push_back({0, i - 1, i});
    return fan;
}

/// The corners of each of the triangles that GEOS gave.
std::vector<std::array<Vec2, 3>> cornersOf(GEOSContextHandle_t geos, const GEOSGeometry* filled) {
    std::vector<std::array<Vec2, 3>> triangles(std::size_t(GEOSGetNumGeometries_r(geos, filled)));
    for (int i = 0; auto& triangle : triangles) {
        const GEOSCoordSequence* sequence =
            GEOSGeom_getCoordSeq_r(geos, GEOSGetExteriorRing_r(geos, GEOSGetGeometryN_r(geos, filled, i++)));
        for (unsigned corner = 0; corner < 3; ++corner)
            GEOSCoordSeq_getXY_r(geos, sequence, corner, &triangle[corner].x, &triangle[corner].y);
    }
    return triangles;
}

/// A polygon's outline, and then its holes.
std::vector<std::vector<Vec2>> ringsOfPolygon(GEOSContextHandle_t geos, const GEOSGeometry* polygon) {
    std::vector<std::vector<Vec2>> rings;
    for (int hole = -1; hole < GEOSGetNumInteriorRings_r(geos, polygon); ++hole) {
        const GEOSGeometry* ring =
            hole < 0 ? GEOSGetExteriorRing_r(geos, polygon) : GEOSGetInteriorRingN_r(geos, polygon, hole);
        std::vector<Vec2>& points = rings.emplace_back(std::size_t(GEOSGetNumCoordinates_r(geos, ring) - 1));
        for (unsigned at = 0; at < points.size(); ++at)
            GEOSCoordSeq_getXY_r(geos, GEOSGeom_getCoordSeq_r(geos, ring), at, &points[at].x, &points[at].y);
    }
    return rings;
}

struct GeosDeleter {
    GEOSContextHandle_t geos;

    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(geos, geometry); }
};
using GeosGeometry = std::unique_ptr<GEOSGeometry, GeosDeleter>;
using GeosContext = std::unique_ptr<GEOSContextHandle_HS, void (*)(GEOSContextHandle_t)>;

GeosGeometry areaInside(GEOSContextHandle_t geos, std::span<const Vec2> outline) {
    const auto owned = [&](GEOSGeometry* geometry) { return GeosGeometry(geometry, {geos}); };
    if (outline.size() < 3)
        return owned(nullptr);
    const GeosGeometry polygon = owned(GEOSGeom_createPolygon_r(geos, geosRing(geos, outline), nullptr, 0));
    if (!polygon)
        return owned(nullptr);
    // This method gives areas alone, and no lines where the outline doubles back.
    GEOSMakeValidParams* how = GEOSMakeValidParams_create_r(geos);
    GEOSMakeValidParams_setMethod_r(geos, how, GEOS_MAKE_VALID_STRUCTURE);
    GEOSMakeValidParams_setKeepCollapsed_r(geos, how, 0);
    GeosGeometry valid = owned(GEOSMakeValidWithParams_r(geos, polygon.get(), how));
    GEOSMakeValidParams_destroy_r(geos, how);
    return valid;
}

GeosGeometry geosPolygon(GEOSContextHandle_t geos, std::span<const Vec2> points,
                         std::span<const std::size_t> holeStarts) {
    std::vector<GEOSGeometry*> holes;
    for (std::size_t hole = holeStarts.size(); hole-- > 0;) {
        holes.push_back(geosRing(geos, points.subspan(holeStarts[hole])));
        points = points.first(holeStarts[hole]);
    }
    return {GEOSGeom_createPolygon_r(geos, geosRing(geos, points), holes.data(), unsigned(holes.size())), {geos}};
}

/// Halves a region along the lines of a grid until each piece is a block of whole cells, or lies within one.
class RegionTiler {
public:
    Tiling tile(std::span<const Vec2> outline, std::span<const std::vector<Vec2>> cutOuts, std::optional<double> cell) {
        GeosGeometry region = areaInside(geos_, outline);
        for (const std::vector<Vec2>& cutOut : cutOuts) {
            if (const GeosGeometry hole = areaInside(geos_, cutOut); region && hole)
                region = owned(GEOSDifference_r(geos_, region.get(), hole.get()));
        }
        Vec2 low(infinity);
        Vec2 high(-infinity);
        for (const Vec2& point : outline) {
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
        origin_ = low;
        cell_ = cell.value_or(0);
        if (region)
            cover(region.get(), Cell(0), cell ? Cell((high - low) / *cell) + 1 : Cell(1));
        return std::move(tiling_);
    }

private:
    using Cell = glm::ivec2;

    GeosGeometry owned(GEOSGeometry* geometry) const { return {geometry, {geos_}}; }
    Vec2 cornerOf(const Cell& cell) const { return origin_ + Vec2(cell) * cell_; }

    /// `region` lies in the cells from `low` up to `high`.
    void cover(const GEOSGeometry* region, const Cell& low, const Cell& high) {
        for (int i = 0; region && i < GEOSGetNumGeometries_r(geos_, region); ++i) {
            const GEOSGeometry* piece = GEOSGetGeometryN_r(geos_, region, i);
            double area = 0;
            if (GEOSArea_r(geos_, piece, &area) == 1 && area > 0)
                coverPiece(piece, area, low, high);
        }
    }

    void coverPiece(const GEOSGeometry* piece, double area, const Cell& low, const Cell& high) {
        chanceToCancel();
        const Cell size = high - low;
        if (cell_ > 0 && area > (size.x * size.y - 1e-7) * cell_ * cell_) {
            for (Cell at = low; at.y < high.y; ++at.y) {
                for (at.x = low.x; at.x < high.x; ++at.x) {
                    add({cornerOf(at), cornerOf(at + Cell(0, 1)), cornerOf(at + 1)});
                    add({cornerOf(at), cornerOf(at + 1), cornerOf(at + Cell(1, 0))});
                }
            }
        } else if (size != Cell(1)) {
            const Cell half = size.x > size.y ? Cell(size.x / 2, 0) : Cell(0, size.y / 2);
            const Cell firstEnd = size.x > size.y ? Cell(low.x + half.x, high.y) : Cell(high.x, low.y + half.y);
            for (const auto& [from, to] : {std::pair(low, firstEnd), std::pair(low + half, high)}) {
                const Vec2 a = cornerOf(from);
                const Vec2 b = cornerOf(to);
                const GeosGeometry block = owned(GEOSGeom_createRectangle_r(geos_, a.x, a.y, b.x, b.y));
                cover(owned(GEOSIntersection_r(geos_, piece, block.get())).get(), from, to);
            }
        } else if (std::size_t(GEOSGetNumCoordinates_r(geos_, piece)) <= mostForGeos || !sweep(piece)) {
            const GeosGeometry filled = owned(GEOSConstrainedDelaunayTriangulation_r(geos_, piece));
            for (const auto& corners : filled ? cornersOf(geos_, filled.get()) : std::vector<std::array<Vec2, 3>>())
                add(corners);
        }
    }

    bool sweep(const GEOSGeometry* piece) {
        std::vector<Vec2> points;
        std::vector<std::size_t> starts;
        for (const std::vector<Vec2>& ring : ringsOfPolygon(geos_, piece)) {
            starts.push_back(points.size());
            points.insert(points.end(), ring.begin(), ring.end());
        }
        const std::optional<FillTriangles> triangles = fillBySweep(points, std::span(starts).subspan(1));
        for (const auto& [a, b, c] : triangles.value_or(FillTriangles()))
            add({points[a], points[b], points[c]});
        return triangles.has_value();
    }

    void add(const std::array<Vec2, 3>& corners) {
        std::array<std::size_t, 3> triangle{};
        for (std::size_t i = 0; i < 3; ++i) {
            // Neighbouring pieces find the same crossing with different rounding.
            const Vec2 key = glm::round((corners[i] - origin_) * 1e6);
            const auto [found, isNew] = indexAt_.try_emplace({key.x, key.y}, tiling_.points.size());
            if (isNew)
                tiling_.points.push_back(corners[i]);
            triangle[i] = found->second;
        }
        if (signedArea(corners) > 0)
            std::swap(triangle[1], triangle[2]);
        if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[2] != triangle[0])
            tiling_.triangles.push_back(triangle);
    }

    GeosContext context_{GEOS_init_r(), GEOS_finish_r};
    GEOSContextHandle_t geos_ = context_.get();
    Vec2 origin_{0};
    double cell_ = 0;
    std::map<std::pair<double, double>, std::size_t> indexAt_;
    Tiling tiling_;
};

} // namespace

std::optional<FillTriangles> fillPolygon(std::span<const Vec2> points, std::span<const std::size_t> holeStarts) {
    const auto regardless = [&] { return holeStarts.empty() ? std::optional(fanOf(points.size())) : std::nullopt; };
    if (auto swept = points.size() > quickForGeos ? fillBySweep(points, holeStarts) : std::nullopt)
        return swept;
    if (points.size() > mostForGeos)
        return regardless();

    const GeosContext context(GEOS_init_r(), GEOS_finish_r);
    GEOSContextHandle_t geos = context.get();
    const GeosDeleter destroy{geos};

    const std::span outline = points.first(holeStarts.empty() ? points.size() : holeStarts.front());
    const GeosGeometry polygon = geosPolygon(geos, points, holeStarts);
    if (!holeStarts.empty() && GEOSisValid_r(geos, polygon.get()) != 1)
        return std::nullopt;
    const GeosGeometry filled(GEOSConstrainedDelaunayTriangulation_r(geos, polygon.get()), destroy);
    if (!filled)
        return regardless();

    // GEOS gives back coordinates, which it never alters.
    std::map<std::pair<double, double>, std::size_t> indexAt;
    for (std::size_t i = 0; i < points.size(); ++i)
        indexAt.emplace(std::pair(points[i].x, points[i].y), i);
    const bool anticlockwise = signedArea(outline) > 0;
    FillTriangles triangles;
    for (const auto& corners : cornersOf(geos, filled.get())) {
        auto& triangle = triangles.emplace_back();
        for (std::size_t corner = 0; corner < 3; ++corner)
            triangle[corner] = indexAt.at({corners[corner].x, corners[corner].y});
        if (anticlockwise) // Its triangles run clockwise.
            std::swap(triangle[1], triangle[2]);
    }
    return triangles;
}

bool isSimplePolygon(std::span<const Vec2> points, std::span<const std::size_t> holeStarts) {
    const GeosContext context(GEOS_init_r(), GEOS_finish_r);
    const GeosGeometry polygon = geosPolygon(context.get(), points, holeStarts);
    return polygon && GEOSisValid_r(context.get(), polygon.get()) == 1;
}

std::vector<std::vector<Vec2>> outlinesOfUnion(std::span<const std::vector<Vec2>> areas) {
    const GeosContext context(GEOS_init_r(), GEOS_finish_r);
    GEOSContextHandle_t geos = context.get();
    std::vector<GEOSGeometry*> pieces;
    for (const std::vector<Vec2>& area : areas) {
        if (GeosGeometry piece = areaInside(geos, area))
            pieces.push_back(piece.release());
    }
    const GeosGeometry all(
        GEOSGeom_createCollection_r(geos, GEOS_GEOMETRYCOLLECTION, pieces.data(), unsigned(pieces.size())), {geos});
    const GeosGeometry covered(GEOSUnaryUnion_r(geos, all.get()), {geos});
    std::vector<std::vector<Vec2>> rings;
    for (int i = 0;
         covered && GEOSisEmpty_r(geos, covered.get()) == 0 && i < GEOSGetNumGeometries_r(geos, covered.get()); ++i) {
        const std::size_t outline = rings.size();
        for (std::vector<Vec2>& points : ringsOfPolygon(geos, GEOSGetGeometryN_r(geos, covered.get(), i))) {
            if ((signedArea(points) > 0) == (rings.size() == outline))
                std::ranges::reverse(points);
            rings.push_back(std::move(points));
        }
    }
    return rings;
}

Tiling tileRegion(std::span<const Vec2> outline, std::span<const std::vector<Vec2>> cutOuts,
                  std::optional<double> cell) {
    return RegionTiler().tile(outline, cutOuts, cell);
}

double signedArea(std::span<const Vec2> polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        const Vec2 first = polygon[i - 1] - polygon[0];
        const Vec2 second = polygon[i] - polygon[0];
        twice += first.x * second.y - first.y * second.x;
    }
    return twice / 2;
}

} // namespace batten
