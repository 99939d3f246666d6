#pragma once

#include "viewport/render/pass.h"
#include "viewport/tables/table_reader.h"

#include <functional>

namespace batten {

class Timing;

namespace palette {
/// For errors within the tolerance, within four times that, and beyond.
inline constexpr std::array<Ink, 3> tableErrors{inkOf(0x2fa866), inkOf(0xe0a82e), inkOf(0xf0484f)};
inline constexpr Ink probe = inkOf(0xff7ad9);
} // namespace palette

/// What the probe found, with the exact answer for the same position.
struct ProbeAnswer {
    TableHit found;
    TableHit exact;
};

/// What the preview of uploaded tables shows, and what it has found. Its owner writes the first part and repaints,
/// and the pass writes the second.
struct TablePreview {
    std::shared_ptr<const gpu::Upload> upload; ///< Without one, nothing is drawn and the GPU's memory is let go.
    bool entries = true;
    bool frames = true;
    bool markers = true;
    bool markersByKey = false;
    bool veil = false;       ///< Dims the meshes, among which the tables would be lost.
    bool flat = false;       ///< Errors are given in pixels.
    double seconds = 0;      ///< For which the markers have moved.
    double tolerance = 0.01; ///< Metres, for the colours.
    std::optional<Vec3> probe;
    /// Without one, a spline has no markers. It may be empty.
    std::function<std::shared_ptr<const Timing>(SplineId)> timingOf;
    std::function<std::optional<Vec2>()> cursor; ///< May be empty.

    bool onGpu = true;
    gpu::DriverLimits limits;
    std::string failure; ///< Why the driver refused the upload or a shader, if it did.
    std::optional<ProbeAnswer> probed;
    std::optional<TableHit> underCursor;

    // The pass calls these while it draws. They may be empty.
    std::function<void()> answered;  ///< The second part has changed.
    std::function<void()> awaitsGpu; ///< An answer is on its way, and another frame will collect it.
};

/// How far along a curve of that length each marker is, from 0 to 1. They are riders that set out at even times.
std::vector<double> markerShares(const Timing& timing, double length, double seconds, std::size_t count);

/// `preview` must outlive the pass.
std::unique_ptr<Pass> makeTablePass(TablePreview& preview);

} // namespace batten
