#pragma once

#include <array>

namespace batten::gpu {

/// The files that users copy into their engines.
inline constexpr std::array libraryFiles{"batten_spline.glsl", "batten_spline.hlsl"};

} // namespace batten::gpu
