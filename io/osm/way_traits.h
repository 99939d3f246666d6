#pragma once

#include "io/osm/way_classes.h"
#include "model/curve/geometry.h"

#include <array>

namespace batten::io::osm {

enum class Sidewalk : std::uint8_t { Unsaid, None, Own, Separate };
enum class Span : std::uint8_t { None, Bridge, Tunnel };
/// What a footway is to the road beside it.
enum class FootUse : std::uint8_t { Other, Sidewalk, Crossing, Zebra };

inline constexpr double standardGauge = 1.435; ///< Metres.

/// What a way's tags say of it, with guesses for the rest. Pairs are for its left and right.
struct Traits {
    Traits(const Tags& tags, WayClass own);

    WayClass wayClass;
    std::string name; ///< May be empty.
    Style style = Style::Usual;
    Pattern surface = Pattern::None; ///< Where it is not the style's own.
    double width = 0;                ///< Metres, from edge to edge.
    bool isWidthGuessed = true;
    bool isWidthUnreadable = false;
    std::array<int, 2> lanes{}; ///< Against its direction, and with it. Traffic is taken to keep right.
    Vec2 margins{0};            ///< Metres of the width that are for parking, cycling or stopping.
    bool isMarked = false;
    bool isOneWay = false;
    bool isBackwards = false; ///< Its traffic runs against the order of its nodes.
    bool isLink = false;
    bool isRoundabout = false;
    std::optional<bool> isInTown;
    std::array<Sidewalk, 2> sidewalks{};
    FootUse use = FootUse::Other;
    double gauge = standardGauge;
    Span span = Span::None;
    double storey = 0; ///< Of two ways that cross, the one in the higher passes over.

    Family family() const { return wayClass.family; }
    /// Makes it true of the same way with its nodes in the other order.
    void reverse();
};

/// Metres, from such values as `7`, `7,5 m`, `20 ft` and `12'6"`. Nothing for any other.
std::optional<double> lengthInTag(std::string_view value);

} // namespace batten::io::osm
