#pragma once

#include "model/curve/unknown_keys.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace batten {

/// How a channel gets from one key's value to the next, always by distance.
enum class ChannelBlend : std::uint8_t { Linear, Step, Smooth };

struct ChannelKey {
    double place = 0;
    double value = 0;

    bool operator==(const ChannelKey&) const = default;
};

/// A named number along a spline. `MeasuredChannel` gives its values.
struct Channel {
    std::string name; ///< Not empty, and no other channel of the spline has it.
    ChannelBlend blend = ChannelBlend::Linear;
    std::vector<ChannelKey> keys; ///< At least one, sorted by place. Two at one place make a jump, to the later.
    UnknownKeys unknown;

    bool operator==(const Channel&) const = default;
};

// Channels with a meaning of their own.
inline constexpr std::string_view widthLeftChannel = "widthLeft";
inline constexpr std::string_view widthRightChannel = "widthRight";
inline constexpr std::string_view speedChannel = "speed";
inline constexpr std::string_view fovChannel = "fov";

/// A named place.
struct Marker {
    std::string name;
    double at = 0;
    std::string value; ///< JSON text, or empty for none.
    UnknownKeys unknown;

    bool operator==(const Marker&) const = default;
};

} // namespace batten
