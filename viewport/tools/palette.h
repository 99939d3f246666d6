#pragma once

#include <glm/vec4.hpp>

#include <array>
#include <cstdint>

namespace batten {

/// sRGB and alpha.
using Ink = glm::vec4;

constexpr Ink inkOf(std::uint32_t rgb, float alpha = 1) {
    return {float(rgb >> 16 & 255) / 255, float(rgb >> 8 & 255) / 255, float(rgb & 255) / 255, alpha};
}

constexpr Ink faded(const Ink& ink, float alpha) {
    return {ink.r, ink.g, ink.b, ink.a * alpha};
}

/// The viewport's colours.
namespace palette {

inline constexpr Ink background = inkOf(0x2c3038);
inline constexpr Ink lightBackground = inkOf(0x7b8390); ///< Dark enough for the same curves and labels.
inline constexpr Ink grid = inkOf(0x8b97ad);
inline constexpr Ink outline = inkOf(0x0e1014, 0.85F);
inline constexpr Ink text = inkOf(0xd5dae3);
inline constexpr Ink curve = inkOf(0x8794aa);
inline constexpr Ink activeCurve = inkOf(0xeef1f6);
inline constexpr Ink selected = inkOf(0xffb03b);
inline constexpr Ink hovered = inkOf(0xffe9a8);
inline constexpr Ink handleIn = inkOf(0x4da3ff);
inline constexpr Ink handleOut = inkOf(0x52d67a);
inline constexpr Ink roll = inkOf(0xd78cff);
inline constexpr Ink width = inkOf(0x5fd6d6);
inline constexpr Ink marker = inkOf(0xff7eb6);
inline constexpr Ink channel = inkOf(0x6fe0b0);
inline constexpr Ink range = inkOf(0xb79cff);
inline constexpr Ink rider = inkOf(0xff6a3d);
inline constexpr Ink lens = inkOf(0x7fc8ff); ///< Cameras, and what they look at.
inline constexpr std::array<Ink, 3> axes{inkOf(0xf0555f), inkOf(0x9ccf3c), inkOf(0x5c7cfa)};

} // namespace palette
} // namespace batten
