#pragma once

#include <array>
#include <span>
#include <string_view>

namespace batten::io {

// How enumerators are spelled in files, in the order of their declarations.
inline constexpr std::array<std::string_view, 3> pointModeNames{"auto", "linear", "user"};
inline constexpr std::array<std::string_view, 3> handleLinkNames{"broken", "aligned", "mirrored"};
inline constexpr std::array<std::string_view, 3> upModeNames{"level", "reference", "transport"};
inline constexpr std::array<std::string_view, 3> autoTangentsNames{"uniform", "bounded", "fair"};
inline constexpr std::array<std::string_view, 3> channelBlendNames{"linear", "step", "smooth"};
inline constexpr std::array<std::string_view, 2> blendNames{"linear", "smooth"};
inline constexpr std::array<std::string_view, 3> junctionKindNames{"road", "switch", "link"};
inline constexpr std::array<std::string_view, 6> forwardAxisNames{"+z", "-z", "+x", "-x", "+y", "-y"};
inline constexpr std::array<std::string_view, 2> referenceKindNames{"mesh", "image"};

template <typename Enum>
std::string_view nameOf(Enum value, std::span<const std::string_view> names) {
    return names[static_cast<std::size_t>(value)];
}

} // namespace batten::io
