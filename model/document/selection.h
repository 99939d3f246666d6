#pragma once

#include "model/curve/spline.h"

#include <compare>
#include <optional>
#include <vector>

namespace batten {

struct PointRef {
    SplineId spline = 0;
    std::size_t index = 0;

    auto operator<=>(const PointRef&) const = default; // NOLINT(modernize-use-nullptr): a false alarm in version 14
};

enum class PointPart : std::uint8_t { Position, In, Out };

/// A marker, a channel's key, or a range.
struct PlaceRef {
    enum class Kind : std::uint8_t { Marker, Key, Range, RangeStart, RangeEnd };

    /// Owns the ranges that a spline's earthworks leave out.
    static constexpr std::size_t earthworks = ~std::size_t(0);
    /// Own the ranges of its motion's drives, and of its camera's targets.
    static constexpr std::size_t drives = earthworks - 1;
    static constexpr std::size_t targets = earthworks - 2;

    Kind kind = Kind::Marker;
    std::size_t owner = 0; ///< The index of the channel or the part, or one of the above.
    std::size_t index = 0;

    bool isRange() const { return kind >= Kind::Range; }
    bool isOfPart() const { return isRange() && owner < targets; }
    bool operator==(const PlaceRef&) const = default;
};

/// Points, whole splines, one place or one reference are selected, never two of those. The active spline outlasts a
/// deselection: it is the one that panels show and that new points go to.
struct Selection {
    SplineId active = 0;
    std::vector<PointRef> points;         ///< Sorted.
    PointPart part = PointPart::Position; ///< A handle needs exactly one point.
    std::vector<SplineId> splines;        ///< Sorted.
    std::optional<PlaceRef> place;        ///< On the active spline.
    std::optional<std::size_t> reference; ///< Its index in the scene's settings.

    static Selection none(SplineId active) { return {.active = active}; }
    static Selection ofSpline(SplineId id) { return {.active = id, .splines = {id}}; }
    static Selection ofPoint(const PointRef& point, PointPart part = PointPart::Position) {
        return {.active = point.spline, .points = {point}, .part = part};
    }
    static Selection ofPlace(SplineId id, const PlaceRef& place) { return {.active = id, .place = place}; }
    static Selection ofReference(SplineId active, std::size_t index) { return {.active = active, .reference = index}; }
    /// `count` points in a row.
    static Selection ofRange(SplineId id, std::size_t first, std::size_t count);

    /// A selected place or reference does not count, since commands on curves do not act on it.
    bool empty() const { return points.empty() && splines.empty(); }
    bool contains(const PointRef& point) const;
    bool contains(SplineId id) const;
    /// The selected points of one spline, in order.
    std::vector<std::size_t> indicesIn(SplineId id) const;
    /// The splines that are selected whole or have selected points.
    std::vector<SplineId> touchedSplines() const;

    /// With that point or spline added, or taken out if it was in.
    Selection toggled(const PointRef& point) const;
    Selection toggled(SplineId id) const;

    bool operator==(const Selection&) const = default;
};

} // namespace batten
