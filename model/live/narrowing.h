#pragma once

#include "model/curve/curve.h"
#include "model/scene/part.h"

#include <span>

namespace batten {

/// The same parts, built only in these stretches and a little beyond. Copies, dashes and textures stay where the whole
/// would have them, unless they are measured along an offset, a bend or a model. `windows` are as `Reach` gives them.
Parts narrowedTo(Parts parts, const Curve& curve, std::span<const PlaceRange> windows);

} // namespace batten
