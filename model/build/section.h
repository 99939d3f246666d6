#pragma once

#include "model/build/stretch.h"

#include <span>

namespace batten {

/// How a profile travels along a curve.
struct SweepSettings {
    std::vector<Vec2> profile;
    Vec2 offset{0};
    bool upright = false;
    bool followScale = true;
    double spacing = 1;
    std::optional<double> tolerance;
    double twistWidth = 0; ///< The widest face across the profile, which a twist creases along its diagonal.
    double mitreLimit = 4;
    double smoothAngle = 40;
    Anchor anchor;
    Vec2 span{-1, 1};        ///< The profile's x that lands on the left edge and on the right, if it follows both.
    bool keepsWidth = false; ///< The points' scale x moves it, but does not stretch it.
    bool surface = false;    ///< Faces join the rings, so folds are gathered and no band may be wrung.
    Vec2 faceSize{0};        ///< The greatest width and height of a face whose texture must not zigzag as it grows.
    Vec2 leastScale{0};      ///< Keeps a thickness where one scale, but not both, falls to nothing.
    std::vector<double> widthKeys;    ///< The deck's `keyDistances`. Each gets a ring, on an edge.
    std::span<const double> cuts;     ///< Sorted distances on the first lap, each of which gets a joint.
    std::span<const double> stations; ///< Likewise sorted. If there are any, rings stand there instead of in steps.
};

/// Whether a surface starts or stops at a ring: at an end of its stretch, or where its width jumps.
enum class End : std::uint8_t { Neither, First, Last };

/// The plane that a profile is drawn in at one place along a curve.
struct Section {
    Vec3 origin{0};
    Vec3 forward = -axisZ; ///< These three are orthonormal.
    Vec3 right = axisX;
    Vec3 up = axisY;
    Vec3 travel = -axisZ; ///< The curve's tangent, which an upright section is not square to.
    Vec2 scale{1};        ///< x is negated under a mirroring transform.
    Vec2 shift{0};        ///< Metres, after the scale.

    Vec3 arm(const Vec2& point) const {
        const Vec2 placed = point * scale + shift;
        return right * placed.x + up * placed.y;
    }
    Vec3 at(const Vec2& point) const { return origin + arm(point); }
    /// True if it turns a profile over, so that triangles must be wound the other way.
    bool reflects() const { return std::signbit(scale.x) != std::signbit(scale.y); }
    /// After a turn about `forward`.
    Section turned(double radians) const;
};

Section sectionOf(const Frame& frame, const SweepSettings& settings, bool mirrored);

/// Of 50°, beyond which one band may cross itself.
inline constexpr double sharpTurnCosine = 0.64;

/// True if they differ by more than that, whether by bending or by twisting.
inline bool turnsSharply(const Section& from, const Section& to) {
    return glm::dot(from.right, to.right) < sharpTurnCosine || glm::dot(from.up, to.up) < sharpTurnCosine;
}

/// The bands that a face needs, before rounding up, for each unit that its scale grows by in x and in y.
Vec2 bandsPerGrowth(const SweepSettings& settings);

/// Metres. A jump in width that is nearer than this to a place counts as being there.
inline constexpr double besideAJump = 1e-6;

/// True if an edge that the anchor follows is not continuous at this distance.
bool widthJumps(const Anchor& anchor, double distance);
/// The section at a place whose distance on the first lap is known. At a jump, it has the width that the surface
/// starts or stops with.
Section sectionBeside(const Curve& curve, const Place& place, double distance, End end, const SweepSettings& settings);

/// The turn about the curve between two sections, beyond what bending accounts for.
double twistBetween(const Section& from, const Section& to);

} // namespace batten
