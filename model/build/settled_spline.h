#pragma once

#include "model/curve/curve.h"
#include "model/scene/scene.h"

#include <map>
#include <memory>

namespace batten {

/// The new state of a spline.
struct SplineNews {
    std::uint64_t revision = 0;
    SceneSpline spline;
    /// If present, only these points can have changed, and `spline` has only their values.
    std::optional<std::vector<std::size_t>> moved;
};

/// A spline that is measured, with its parts where they really stand, so that what is made from them needs no
/// heartline. It is shared as const, between threads too.
class SettledSpline {
public:
    explicit SettledSpline(SceneSpline given, std::uint64_t ownRevision = 0);

    SceneSpline spline;
    Curve curve;
    std::uint64_t revision = 0;

    SceneSpline given() const { return {spline, given_}; }
    bool isOf(const SceneSpline& other) const;
    /// With other parts, and no points, for `buildOnCurve`.
    SceneSpline withParts(Parts parts) const;
    /// Holds its deck.
    const Box& bounds() const { return bounds_; }
    /// True if an edit reaches so little of it that the rest is worth keeping.
    bool isLong() const { return curve.segmentCount() >= 48; }

    /// The points that differ from those of an earlier revision, or a few more. Nothing if that is not known.
    std::optional<std::vector<std::size_t>> movedSince(std::uint64_t earlier) const;
    /// Becomes `last` after news of moved points. `last` must know what has moved since this one's revision.
    void follow(const SettledSpline& last, const SplineNews& news);

private:
    void settle();

    SplineContents given_;
    Box bounds_;
    double widestScale_ = 0;                       ///< That any point has had.
    std::map<std::size_t, std::uint64_t> movedAt_; ///< The revision at which each point last moved.
    std::uint64_t knownSince_ = 0;
};

using SettledPointer = std::shared_ptr<const SettledSpline>;

} // namespace batten
