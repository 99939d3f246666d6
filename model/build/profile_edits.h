#pragma once

#include "model/curve/geometry.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace batten {

/// A cross-section: metres to the right and up.
using ProfilePoints = std::vector<Vec2>;

enum class ProfileSide : std::uint8_t { Left, Right };

/// A regular polygon about the origin that faces outward as a loop.
ProfilePoints circleProfile(double radius, int sides);
/// Likewise a rectangle.
ProfilePoints rectangleProfile(double width, double height);

/// The unit direction in which an edge faces, or zero if it has no length. Drawn left to right, it faces up.
Vec2 facingOf(const Vec2& from, const Vec2& to);

/// The lowest and highest corners of a profile's bounds; the origin if it is empty.
std::pair<Vec2, Vec2> profileBounds(const ProfilePoints& profile);

/// Scaled about the origin to this width and height. A side of no length stays so.
ProfilePoints resized(ProfilePoints profile, const Vec2& size);
/// The same shape, facing the other way.
ProfilePoints flipped(ProfilePoints profile);
/// Left and right swapped. What faced outward still does.
ProfilePoints mirrored(ProfilePoints profile);
/// One side of the centre line joined to its mirror image. A profile with no such half comes back unchanged.
ProfilePoints symmetrical(const ProfilePoints& profile, bool loop, ProfileSide kept);

/// The point that mirrors this one: itself on the centre line, and nothing if there is none.
std::optional<std::size_t> twinOf(const ProfilePoints& profile, std::size_t index);

/// Inserts a point before `index`, and if `symmetric` its mirror image too. Returns where the point then is.
std::size_t insertPoint(ProfilePoints& profile, std::size_t index, const Vec2& point, bool symmetric);

/// The nearest multiple of `step`, as the double that typing it would give.
double snappedTo(double value, double step);
Vec2 snappedTo(const Vec2& point, double step);

} // namespace batten
