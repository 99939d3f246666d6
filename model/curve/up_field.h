#pragma once

#include "model/curve/path.h"
#include "model/curve/spline.h"

#include <span>
#include <vector>

namespace batten {

/// What decides up, in world space.
struct UpRule {
    UpMode mode = UpMode::Level;
    Vec3 up = axisY;
    Vec3 fallback = axisX; ///< Local +X, for a curve that only runs along `up`.

    static UpRule of(const SplineSettings& spline);
    bool operator==(const UpRule&) const = default;
};

/// The up of a whole curve, before roll.
///
/// Up is the reference up except along *spans*, where it is carried without twist: the steep parts in level mode,
/// and everything in transport mode. A span is measured once and kept until its segment changes. Spans that join
/// form a *stretch*, which shares out whatever twist is left over at its end.
class UpField {
public:
    const UpRule& rule() const { return rule_; }

    /// Measures every segment.
    void reset(const Path& path, const UpRule& rule);
    /// `sources` gives each segment's index before the edit, or nothing for one that must be measured.
    void rearrange(const Path& path, std::span<const std::optional<std::size_t>> sources);
    /// Measures these segments, which are sorted, again.
    void update(const Path& path, std::span<const std::size_t> segments);

    /// `place` is on a segment with length, at `distance` along the path, where the unit tangent is `tangent`.
    Vec3 at(const Path& path, const Place& place, double distance, const Vec3& tangent) const;

    struct Span {
        std::size_t segment = 0;
        double from = 0; ///< Parameters.
        double to = 1;
        double fromDistance = 0; ///< Within the segment.
        double toDistance = 0;
        Vec3 firstTangent{0};
        Vec3 lastTangent{0};
        Vec3 firstNormal{0}; ///< Some normal, and where carrying takes it.
        Vec3 lastNormal{0};
        Vec3 axis{0};          ///< A unit vector that the tangent keeps clear of, as far as it can.
        bool reversed = false; ///< An odd number of cusps has swapped left and right.

        // The rest depends on the spans before, and is set by resolve().
        Vec3 firstUp{0};
        double intoStretch = 0; ///< Metres from the start of the stretch to the start of the span.
        double stretchLength = 0;
        double twist = 0;     ///< Radians, over the whole stretch.
        double signAfter = 1; ///< -1 where the curve comes out upside down.
    };
    /// In order along the curve. Between them, up is the reference up times the last one's `signAfter`.
    std::span<const Span> spans() const { return spans_; }

private:
    UpRule rule_;
    std::vector<Span> spans_;
};

} // namespace batten
