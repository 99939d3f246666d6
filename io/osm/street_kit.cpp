#include "io/osm/street_kit.h"

#include "model/base/error.h"
#include "model/build/pattern.h"

#include <algorithm>

namespace batten::io::osm {
namespace {

// Metres. Each lies at a depth of its own under the roads, so that nothing flickers where they overlap.
constexpr double cyclewayDepth = 0.02;
constexpr double footwayDepth = 0.035;
constexpr double tramBedDepth = 0.05;

Extrusion extrusionIn(const Preset& preset, const std::string& name) {
    return std::get<Extrusion>(*std::ranges::find(preset.parts, name, [](const Part& part) { return partName(part); }));
}

void lower(Part& part, double metres) {
    std::visit(Overloaded{[](Fill&) {}, [&](auto& kind) { kind.offset.y -= metres; }}, part);
}

/// Across, and in what is above the deck.
void shrink(Part& part, const Vec2& factor) {
    const auto shrunk = [&](const Vec2& at) {
        return glm::round(at * Vec2(factor.x, at.y > 0 ? factor.y : 1) * 1000.0) / 1000.0;
    };
    if (auto* extrusion = std::get_if<Extrusion>(&part); extrusion && extrusion->offset == Vec2(0))
        std::ranges::transform(extrusion->profile, extrusion->profile.begin(), shrunk);
    std::visit(Overloaded{[](Fill&) {}, [&](auto& kind) { kind.offset = shrunk(kind.offset); }}, part);
}

std::string surfaceName(Pattern pattern) {
    switch (pattern) {
    case Pattern::Asphalt:
        return Text::tr("Asphalt");
    case Pattern::Dirt:
        return Text::tr("Dirt");
    case Pattern::Concrete:
        return Text::tr("Concrete");
    case Pattern::Gravel:
        return Text::tr("Gravel");
    default:
        return Text::tr("Paving");
    }
}

} // namespace

const Preset& StreetKit::preset(const std::string& name) const {
    return *std::ranges::find(presets_, name, &Preset::name);
}

void StreetKit::addPreset(std::vector<Item>& items, const std::string& name) const {
    for (const Part& part : preset(name).parts)
        items.push_back({part});
}

Extrusion StreetKit::roadway(const Traits& traits, const std::string& group, Pattern usual) const {
    const bool isCountry = group == Text::tr("Country road");
    Extrusion sheet = extrusionIn(preset(isCountry ? group : Text::tr("Street")), Text::tr("Asphalt"));
    const Pattern pattern = traits.surface == Pattern::None ? usual : traits.surface;
    sheet.group = group;
    sheet.name = surfaceName(pattern);
    sheet.surface.pattern = pattern;
    sheet.surface.color = naturalColor(pattern);
    // Worn by tyres, and dark enough for its lines to show.
    if (pattern == Pattern::Concrete && traits.family() == Family::Road)
        sheet.surface.color = {112, 112, 110};
    return sheet;
}

void StreetKit::addLines(std::vector<Item>& items, const Traits& traits, const Preset& own) const {
    constexpr double narrowestLane = 2.2; // Metres.
    const int lanes = traits.lanes[0] + traits.lanes[1];
    const double lane = (traits.width - traits.margins.x - traits.margins.y) / lanes;
    for (int i = 1; traits.isMarked && lane >= narrowestLane && i < lanes; ++i) {
        Extrusion line = extrusionIn(own, Text::tr("Centre line"));
        line.offset.x = withoutMinusZero(std::round((traits.margins.x + i * lane - traits.width / 2) * 100) / 100);
        if (i != traits.lanes[0])
            line.name = Text::tr("Lane line");
        else if (lanes > 2)
            line.dashes->y = 0;
        items.push_back({std::move(line), Extent::OffCrossings});
    }
}

void StreetKit::addEdges(std::vector<Item>& items, const Leg& leg) const {
    constexpr double edgingDrop = 0.09; // Metres. A kerb that holds back no pavement is lower.
    const Preset& street = preset(Text::tr("Street"));
    const bool isEven = leg.pavements[0] == leg.pavements[1];
    for (std::size_t side = 0; side < (isEven ? 1 : 2); ++side) {
        std::vector parts{extrusionIn(street, Text::tr("Kerbs"))};
        if (leg.pavements.at(side)) {
            parts.push_back(extrusionIn(street, Text::tr("Pavements")));
        } else {
            parts[0].name = Text::tr("Low kerbs");
            parts[0].offset.y = -edgingDrop;
        }
        for (Extrusion& part : parts) {
            part.edge.side = isEven ? Side::Both : side == 0 ? Side::Left : Side::Right;
            items.push_back({std::move(part)});
        }
    }
}

void StreetKit::addRoad(std::vector<Item>& items, const Leg& leg) const {
    const Traits& traits = leg.traits;
    if (traits.style == Style::Race) {
        addPreset(items, Text::tr("Race track"));
    } else if (traits.style == Style::Dirt && traits.wayClass.name == "track") {
        addPreset(items, Text::tr("Dirt track"));
    } else if (traits.style == Style::Dirt) {
        items.push_back({roadway(traits, Text::tr("Country road"), Pattern::Dirt)});
        items.push_back({extrusionIn(preset(Text::tr("Country road")), Text::tr("Shoulders"))});
    } else {
        const bool isCountry = traits.style == Style::Country && !leg.pavements[0] && !leg.pavements[1];
        const Preset& own = preset(isCountry ? Text::tr("Country road") : Text::tr("Street"));
        items.push_back({roadway(traits, own.name, Pattern::Asphalt)});
        addLines(items, traits, own);
        if (!isCountry)
            addEdges(items, leg);
        if (isCountry && traits.isMarked)
            items.push_back({extrusionIn(own, Text::tr("Edge lines"))});
        if (isCountry)
            items.push_back({extrusionIn(own, Text::tr("Shoulders"))});
    }
}

void StreetKit::addPath(std::vector<Item>& items, const Traits& traits) const {
    const bool isCycleway = traits.style == Style::Cycleway;
    const Pattern usual = isCycleway ? Pattern::Asphalt : traits.style == Style::Dirt ? Pattern::Dirt : Pattern::Paving;
    // A crossing's own surface is the road's, which says nothing of what is beyond the kerb.
    Traits own = traits;
    if (traits.use != FootUse::Other && !isCycleway && traits.surface != Pattern::Paving)
        own.surface = traits.use == FootUse::Sidewalk && traits.surface == Pattern::None ? usual : Pattern::Concrete;
    Extrusion sheet = roadway(own, isCycleway ? Text::tr("Cycleway") : Text::tr("Footway"), usual);
    sheet.offset.y = isCycleway ? -cyclewayDepth : -footwayDepth;
    if (sheet.surface.pattern == Pattern::Asphalt)
        sheet.surface.color = isCycleway ? Color{128, 82, 72} : Color{124, 124, 122};
    items.push_back({sheet, Extent::OffRoads});
    if (traits.use != FootUse::Zebra)
        return;
    Extrusion stripes = extrusionIn(preset(Text::tr("Street")), Text::tr("Centre line"));
    stripes.name = Text::tr("Stripes");
    stripes.group = sheet.group;
    stripes.profile = {{-1.25, 0}, {1.25, 0}};
    stripes.dashes = Vec2(0.5);
    stripes.offset.y += 0.004;
    items.push_back({std::move(stripes), Extent::OnRoads});
}

void StreetKit::addTrack(std::vector<Item>& items, const Traits& traits) const {
    const bool isTramway = traits.style == Style::Tramway;
    for (Part part : preset(Text::tr("Railway")).parts) {
        auto* rail = partEdge(part).side == Side::Centre ? std::get_if<Extrusion>(&part) : nullptr;
        if (rail)
            rail->offset.x += std::copysign(0.5, rail->offset.x) * (traits.gauge - standardGauge);
        if (auto* sleepers = std::get_if<Placement>(&part))
            sleepers->box->x *= traits.gauge / standardGauge;
        if (isTramway) {
            lower(part, trackDepth - 0.005);
            partGroup(part) = Text::tr("Tramway");
        }
        // Polished by the traffic, and bright enough to show on asphalt.
        if (rail && isTramway)
            rail->surface = {.color = {205, 205, 208}, .metallic = 0.3, .roughness = 0.35};
        if (rail || !isTramway)
            items.push_back({std::move(part)});
    }
    if (!isTramway)
        return;
    Traits plain = traits;
    plain.surface = Pattern::None;
    Extrusion bed = roadway(plain, Text::tr("Tramway"), Pattern::Concrete);
    bed.offset.y = -tramBedDepth;
    items.push_back({std::move(bed), Extent::OffRoads});
}

void StreetKit::addSpan(std::vector<Item>& items, const Traits& traits) const {
    const bool isBridge = traits.span == Span::Bridge;
    const bool isPath = traits.family() == Family::Path;
    for (Part part : preset(isBridge ? Text::tr("Bridge") : Text::tr("Tunnel")).parts) {
        if (isPath) {
            shrink(part, {partEdge(part).side == Side::Between ? 1 : 0.25, isBridge ? 1 : 0.45});
            lower(part, footwayDepth);
        } else if (traits.style == Style::Tramway) {
            lower(part, tramBedDepth);
        }
        items.push_back({std::move(part)});
    }
}

std::vector<StreetKit::Item> StreetKit::itemsFor(const Leg& leg) const {
    std::vector<Item> items;
    if (leg.traits.family() == Family::Road)
        addRoad(items, leg);
    else if (leg.traits.family() == Family::Path)
        addPath(items, leg.traits);
    else
        addTrack(items, leg.traits);
    if (leg.traits.span != Span::None)
        addSpan(items, leg.traits);
    return items;
}

Fill StreetKit::island() const {
    Fill grass = std::get<Fill>(preset(Text::tr("Island")).parts.front());
    grass.island = false;
    grass.group.clear();
    grass.lift = -0.1; // Metres, so that it stays under a ring that leans.
    return grass;
}

} // namespace batten::io::osm
