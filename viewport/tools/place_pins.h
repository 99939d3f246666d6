#pragma once

#include "model/document/document.h"
#include "model/document/place_edits.h"
#include "viewport/tools/camera.h"

namespace batten {

/// Which of the active spline's places are on show. Markers are those of every visible spline.
struct ShownPlaces {
    bool pins = true; ///< Those of markers and keys.
    std::optional<std::size_t> channel;
    bool colours = false;              ///< The channel colours the curve.
    std::optional<std::size_t> ranges; ///< Their owner.

    /// That one, then drives and targets, which are always on show.
    std::vector<std::size_t> rangeOwners() const;
};

/// A place as it is seen and picked. Its head stands off the curve, so that a point at the same spot does not hide it:
/// to the right for a key, and otherwise to the left.
struct Pin {
    SplineId spline = 0;
    PlaceRef ref;
    Vec2 foot{0};
    Vec2 head{0};
};

/// Nothing if it is behind the view.
std::optional<Pin> pinOf(const Document& document, const Camera& camera, SplineId spline, const PlaceRef& ref);

/// Those on screen, each kind in order along its curve. Of a crowd only some are given, until the view comes closer, so
/// the cost follows the screen and not the count.
std::vector<Pin> visiblePins(const Document& document, const Camera& camera, const ShownPlaces& shown);

} // namespace batten
