#pragma once

#include "model/scene/part.h"

namespace batten {

/// What a part's setting comes to among the parts of its spline; never `Auto`.
Collision collisionOf(const Part& part, const Parts& neighbours, const SharedMaterials& materials);

/// The lowest and highest corners of the profile, with its offset.
std::pair<Vec2, Vec2> placedProfileBounds(const Extrusion& extrusion);

} // namespace batten
