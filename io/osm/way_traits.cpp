#include "io/osm/way_traits.h"

#include "io/text.h"

#include <algorithm>

namespace batten::io::osm {
namespace {

/// The number that a value starts with, which is taken off it.
std::optional<double> takeNumber(std::string_view& value) {
    value = trimmed(value);
    std::string digits(value.substr(0, value.find_first_not_of("-0123456789.,")));
    digits.resize(std::min(digits.size(), digits.find('-', 1)));
    value = trimmed(value.substr(digits.size()));
    return parseLocalNumber(digits);
}

std::optional<double> numberIn(std::string_view value) {
    return takeNumber(value);
}

bool isAnyOf(std::string_view value, std::initializer_list<std::string_view> values) {
    return std::ranges::find(values, value) != values.end();
}

/// From `KEY:left`, or else `KEY:both`, or else `KEY`.
std::string_view onSide(const Tags& tags, const std::string& key, std::size_t side) {
    for (const char* suffix : {side == 0 ? ":left" : ":right", ":both"}) {
        if (const std::string_view value = tags[key + suffix]; !value.empty())
            return value;
    }
    return tags[key];
}

Sidewalk sidewalkOn(const Tags& tags, std::size_t side) {
    const std::string_view value = onSide(tags, "sidewalk", side);
    return value.empty()                                                   ? Sidewalk::Unsaid
           : value == "separate"                                           ? Sidewalk::Separate
           : isAnyOf(value, {"yes", "both", side == 0 ? "left" : "right"}) ? Sidewalk::Own
                                                                           : Sidewalk::None;
}

Pattern surfaceOf(std::string_view value) {
    value = value.substr(0, value.find_first_of(":;"));
    if (isAnyOf(value, {"asphalt", "chipseal"}))
        return Pattern::Asphalt;
    if (isAnyOf(value, {"concrete", "cement"}))
        return Pattern::Concrete;
    if (isAnyOf(value, {"paving_stones", "bricks", "brick", "tiles"}))
        return Pattern::Paving;
    if (isAnyOf(value, {"sett", "cobblestone", "unhewn_cobblestone", "stone", "rock"}))
        return Pattern::Stone;
    if (isAnyOf(value, {"gravel", "fine_gravel", "compacted", "pebblestone", "unpaved"}))
        return Pattern::Gravel;
    if (isAnyOf(value, {"dirt", "earth", "ground", "mud", "sand", "grass", "clay", "woodchips"}))
        return Pattern::Dirt;
    return value == "wood" ? Pattern::CrossWood : Pattern::None;
}

std::optional<bool> isInTownBy(const Tags& tags, const std::array<Sidewalk, 2>& sidewalks) {
    constexpr double townSpeed = 57; // Kilometres an hour, or 35 mph.
    if (std::ranges::any_of(sidewalks, [](Sidewalk side) { return side >= Sidewalk::Own; }))
        return true;
    const std::string_view limit = tags["maxspeed"];
    if (const std::optional<double> speed = numberIn(limit))
        return *speed * (limit.ends_with("mph") ? 1.609 : 1) <= townSpeed;
    if (limit.ends_with("urban") || limit.ends_with("rural"))
        return limit.ends_with("urban");
    return tags.says("lit") ? std::optional(true) : std::nullopt;
}

void readLanes(const Tags& tags, Traits& road) {
    constexpr double mostLanes = 16;
    const auto count = [&](const char* key) {
        const std::optional<double> lanes = numberIn(tags[key]);
        return lanes && *lanes >= 1 ? int(std::min(*lanes, mostLanes)) : 0;
    };
    const int forward = count("lanes:forward");
    const int backward = count("lanes:backward");
    const int given = std::max(count("lanes"), forward > 0 && backward > 0 ? forward + backward : 0);
    const bool isFast = isAnyOf(road.wayClass.name, {"motorway", "trunk"}) && !road.isLink;
    const int all = given > 0 ? given : road.isOneWay && !isFast ? 1 : 2;
    const int back = road.isOneWay ? 0 : backward > 0 ? backward : forward > 0 ? all - forward : all / 2;
    road.lanes[0] = std::clamp(back, 0, all - 1);
    road.lanes[1] = all - road.lanes[0];
    road.isMarked =
        tags["lane_markings"] != "no" && (road.wayClass.isMarked || given > 1 || tags.says("lane_markings"));

    for (const int side : {0, 1}) {
        const auto hand = std::size_t(side);
        const bool parks = onSide(tags, "parking", hand) == "lane" ||
                           isAnyOf(onSide(tags, "parking:lane", hand), {"parallel", "diagonal", "perpendicular"});
        const bool cycles =
            onSide(tags, "cycleway", hand) == "lane" && (side == 1 || !road.isOneWay || tags["cycleway"].empty());
        road.margins[side] = (parks ? 1.8 : 0) + (cycles ? 1.4 : 0) + (road.wayClass.name == "motorway" ? 0.5 : 0);
    }
    if (road.isBackwards)
        std::swap(road.lanes[0], road.lanes[1]);
    const bool isNarrow = road.style == Style::Service || road.style == Style::Dirt;
    const double least = road.isRoundabout ? 5 : isNarrow ? 3.2 : 4;
    const double lane = given > 0 ? std::max(road.wayClass.width, 2.75) : road.wayClass.width;
    road.width = isAnyOf(tags["service"], {"driveway", "alley"}) && given == 0 ? least : std::max(all * lane, least);
    road.width += road.margins.x + road.margins.y;
}

void readRoad(const Tags& tags, Traits& road) {
    road.isLink = tags["highway"].ends_with("_link");
    road.isRoundabout = isAnyOf(tags["junction"], {"roundabout", "circular"});
    road.isBackwards = isAnyOf(tags["oneway"], {"-1", "reverse"});
    road.isOneWay = road.isBackwards || isAnyOf(tags["oneway"], {"yes", "true", "1"}) ||
                    (tags["oneway"] != "no" && (road.isRoundabout || road.wayClass.name == "motorway"));
    road.sidewalks = {sidewalkOn(tags, 0), sidewalkOn(tags, 1)};
    road.isInTown = isInTownBy(tags, road.sidewalks);
    const bool isLoose = road.surface == Pattern::Dirt || road.surface == Pattern::Gravel;
    if (isLoose || (road.style == Style::Dirt && road.surface != Pattern::None))
        road.style = isLoose ? Style::Dirt : Style::Service;
    readLanes(tags, road);
}

FootUse useOf(const Tags& tags) {
    const auto is = [&](std::string_view use) {
        return isAnyOf(use, {tags["footway"], tags["cycleway"], tags["path"]});
    };
    if (!is("crossing"))
        return is("sidewalk") ? FootUse::Sidewalk : FootUse::Other;
    const bool isMarked = tags["crossing:markings"].empty()
                              ? isAnyOf(tags["crossing"], {"marked", "zebra", "uncontrolled", "traffic_signals"})
                              : tags.says("crossing:markings");
    return isMarked && tags["highway"] != "cycleway" ? FootUse::Zebra : FootUse::Crossing;
}

void readTrack(const Tags& tags, Traits& track) {
    const std::string& kind = track.wayClass.name;
    const double usual = kind == "miniature" ? 0.381 : kind == "narrow_gauge" ? 1 : standardGauge;
    const double given = numberIn(tags["gauge"]).value_or(0) / 1000;
    track.gauge = given >= 0.1 && given <= 3 ? given : usual;
    track.style = tags.says("embedded") ? Style::Tramway : track.style;
    track.width = (track.style == Style::Tramway ? 2.4 : 4.2) * track.gauge / standardGauge;
}

} // namespace

std::optional<double> lengthInTag(std::string_view value) {
    constexpr double foot = 0.3048;
    const std::string lower = asciiLower(value.substr(0, value.find(';')));
    std::string_view unit = lower;
    const std::optional<double> number = takeNumber(unit);
    if (!number || isAnyOf(unit, {"", "m", "meter", "meters", "metre", "metres"}))
        return number;
    if (unit == "cm")
        return *number / 100;
    if (isAnyOf(unit, {"\"", "in"}))
        return *number * foot / 12;
    for (const std::string_view feet : {"'", "′", "ft", "feet", "foot"}) {
        if (unit.starts_with(feet))
            return (*number + numberIn(unit.substr(feet.size())).value_or(0) / 12) * foot;
    }
    return std::nullopt;
}

Traits::Traits(const Tags& tags, WayClass own)
    : wayClass(std::move(own)), name(tags[tags["name"].empty() ? "ref" : "name"]), style(wayClass.style),
      surface(surfaceOf(tags["surface"])), width(wayClass.width) {
    if (family() == Family::Road)
        readRoad(tags, *this);
    else if (family() == Family::Path)
        use = useOf(tags);
    else
        readTrack(tags, *this);

    constexpr double narrowest = 0.3; // Metres.
    constexpr double widest = 60;
    for (const char* key : {"est_width", "width", "width:carriageway"}) {
        if (family() == Family::Rail || tags[key].empty())
            continue;
        const std::optional<double> metres = lengthInTag(tags[key]);
        isWidthUnreadable = !metres || *metres < narrowest || *metres > widest;
        width = isWidthUnreadable ? width : *metres;
        isWidthGuessed = isWidthGuessed && isWidthUnreadable;
    }

    // A passage through a building is no tunnel without the building.
    span = tags.says("bridge")                                           ? Span::Bridge
           : tags.says("tunnel") && tags["tunnel"] != "building_passage" ? Span::Tunnel
                                                                         : Span::None;
    const double layer = std::clamp(std::round(numberIn(tags["layer"]).value_or(0)), -9.0, 9.0);
    storey = span == Span::Tunnel ? std::min(layer, -1.0) : std::max(layer, 0.0) + (span == Span::Bridge ? 0.5 : 0);
}

void Traits::reverse() {
    std::swap(lanes[0], lanes[1]);
    std::swap(margins.x, margins.y);
    std::swap(sidewalks[0], sidewalks[1]);
    isBackwards = isOneWay && !isBackwards;
}

} // namespace batten::io::osm
