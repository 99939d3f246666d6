#pragma once

#include <cstdint>

namespace batten::platform {

/// Each includes those before it. AVX2 comes with FMA and BMI, and AVX-512 with its BW, DQ and VL parts.
enum class VectorLevel : std::uint8_t { Plain, Sse4, Avx2, Avx512 };

/// The most that both the processor and the operating system support. `Plain` on anything but x86-64.
VectorLevel vectorLevel();

} // namespace batten::platform
