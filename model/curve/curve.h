#pragma once

#include "model/curve/blend.h"
#include "model/curve/bounds_tree.h"
#include "model/curve/path.h"
#include "model/curve/spline.h"
#include "model/curve/up_field.h"

#include <span>
#include <vector>

namespace batten {

/// Everything about one place on a curve, in world space.
struct Frame {
    Vec3 position{0};
    Vec3 tangent = axisX;
    Vec3 up = axisY;    ///< Includes the roll.
    Vec3 derivative{0}; ///< By key.
    Vec3 scale{1};
    double roll = 0; ///< Degrees; negated under a mirroring transform.
    double key = 0;
    double distance = 0;

    Vec3 right() const { return glm::cross(tangent, up); }
};

/// A spline measured in world space. It keeps no reference to the spline, and const use is safe across threads.
/// To take many samples, use a `Sampler`.
class Curve {
public:
    Curve() = default;
    explicit Curve(const Spline& spline) { update(spline); }
    /// Only for sampling: it has no `tree` or `bounds`, and cannot follow an edit.
    static Curve withoutBounds(const Spline& spline);

    /// Follows any edit, measuring only the segments whose shape is new. Returns how many those were.
    std::size_t update(const Spline& spline);
    /// The same, without looking at other points, when only these have changed.
    std::size_t update(const Spline& spline, std::span<const std::size_t> changedPoints);

    bool empty() const { return knots_.empty(); }
    bool closed() const { return path_.closed; }
    bool mirrored() const { return mirrored_; }
    Blend blend() const { return blend_; }
    std::size_t segmentCount() const { return path_.size(); }
    double length() const { return path_.length(); }
    /// Holds the curve, with some room to spare.
    Box bounds() const;

    const Path& path() const { return path_; }
    const BoundsTree& tree() const { return tree_; }
    const UpField& upField() const { return upField_; }
    /// One for each end of a segment, so a loop has one more than it has points.
    std::span<const Knot> knots() const { return knots_; }

    /// These clamp to the ends, and throw an Error if there are no points.
    Vec3 positionAtKey(double key) const;
    Frame frameAtKey(double key) const;
    Frame frameAtDistance(double distance) const;

    /// The frame at a place whose distance along the curve is already known.
    Frame frameAt(const Place& place, double distance) const;
    void requirePoints() const;

    /// The angle in radians by which the tangent jumps at the start of a segment; 0 at an open end.
    double cornerAngle(std::size_t segment) const;

private:
    std::size_t measure(const Spline& spline);
    void updateEnds(const Spline& spline);
    Knot knotOf(const Point& point) const;

    Path path_;
    std::vector<Knot> knots_;
    UpField upField_;
    BoundsTree tree_;
    bool mirrored_ = false;
    Blend blend_ = Blend::Linear;
    Vec3 firstPosition_{0}; ///< With the next, the frame of a curve that has no length.
    Vec3 restingTangent_ = axisX;
};

/// `value` brought into [0, period), or 0 if the period is.
double wrapped(double value, double period);

} // namespace batten
