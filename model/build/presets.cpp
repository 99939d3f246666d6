#include "model/build/presets.h"

#include "model/base/error.h"
#include "model/build/built_in_models.h"
#include "model/build/pattern.h"
#include "model/build/profile_edits.h"

#include <algorithm>
#include <cmath>

namespace batten {
namespace recipes {
namespace {

// Presets add up because each keeps to its own distance from the edge. Guardrails and lamps stand within the verge,
// parapets and tunnel walls just beyond it, and fences, pipes and poles further out.
constexpr double verge = 1.85;
constexpr double roadWidth = 3; // From the curve to each edge.
constexpr double meshTolerance = 0.01;
/// Paint lies further above the road than either mesh may stray, so it never sinks in.
constexpr double paintHeight = 0.012;
/// What lies under a road is this far down, for the same reason.
constexpr double under = -0.04;
constexpr double liningTop = tunnelHeadroom + 0.4;
constexpr double liningBottom = -0.6;

Surface textured(Pattern pattern, double roughness = 0.9, std::optional<Color> color = {}) {
    return {.color = color.value_or(naturalColor(pattern)), .roughness = roughness, .pattern = pattern};
}

Surface metal(const Color& color, double metallic, double roughness) {
    return {.color = color, .metallic = metallic, .roughness = roughness};
}

Surface galvanised() {
    Surface surface = textured(Pattern::Galvanised, 0.45);
    surface.metallic = 0.6;
    return surface;
}

Surface turf() {
    return textured(Pattern::Grass, 0.95, Color{104, 140, 66});
}

/// An open profile.
Extrusion sheet(std::string name, Side side, ProfilePoints profile, const Surface& surface, double tile = 1) {
    return {.name = std::move(name),
            .profile = std::move(profile),
            .tolerance = meshTolerance,
            .tileSize = Vec2(tile),
            .wholeTiles = surface.pattern != Pattern::None,
            .surface = surface,
            .edge = {side}};
}

/// A closed, capped profile.
Extrusion solid(std::string name, Side side, ProfilePoints profile, const Surface& surface, const Vec2& offset = {}) {
    Extrusion bar = sheet(std::move(name), side, std::move(profile), surface);
    bar.loop = bar.caps = true;
    bar.offset = offset;
    return bar;
}

Extrusion upright(Extrusion extrusion) {
    extrusion.upright = true;
    return extrusion;
}

Extrusion asphalt(double width) {
    return sheet(Text::tr("Asphalt"), Side::Between, {{-width, 0}, {width, 0}}, textured(Pattern::Asphalt), 1.5);
}

Extrusion line(std::string name, Side side, double offset, double width, std::optional<Vec2> dashes = {}) {
    Extrusion paint =
        sheet(std::move(name), side, {{-width / 2, 0}, {width / 2, 0}}, {.color = {236, 236, 228}, .roughness = 0.7});
    paint.offset = {offset, paintHeight};
    paint.dashes = dashes;
    return paint;
}

/// It starts under the road, so that no crack opens between them, and ends in the ground.
Extrusion shoulders(std::string name, double width, const Surface& surface, double tile) {
    return sheet(std::move(name), Side::Both, {{-0.1, -0.015}, {width, -0.07}, {width + 0.8, -0.5}}, surface, tile);
}

/// A concrete barrier of the New Jersey shape, which turns a wheel back.
ProfilePoints jerseyProfile(double height) {
    return {{-0.3, -0.2},   {-0.3, 0.08}, {-0.13, 0.33}, {-0.08, height},
            {0.08, height}, {0.13, 0.33}, {0.3, 0.08},   {0.3, -0.2}};
}

Placement fitted(std::string name, Side side, std::string model, double spacing, const Vec2& offset = {}) {
    return {.name = std::move(name),
            .model = std::move(model),
            .spacing = spacing,
            .offset = offset,
            .mode = PlaceMode::Fit,
            .edge = {side}};
}

Placement boxes(std::string name, Side side, const Vec3& size, double spacing, const Surface& surface) {
    Placement row = fitted(std::move(name), side, {}, spacing);
    row.box = size;
    row.surface = surface;
    return row;
}

/// The same parts, on that side and so much further out. Cables go with their poles.
Parts setBack(Parts parts, Side side, const Vec2& offset) {
    for (Part& part : parts) {
        if (const auto* cable = std::get_if<Extrusion>(&part); cable && cable->hang)
            continue;
        partEdge(part).side = side;
        std::visit(Overloaded{[](Fill&) {}, [&](auto& kind) { kind.offset += offset; }}, part);
    }
    return parts;
}

Preset countryRoad() {
    return {Text::tr("Country road"),
            {asphalt(roadWidth), line(Text::tr("Edge lines"), Side::Both, -0.2, 0.12),
             line(Text::tr("Centre line"), Side::Centre, 0, 0.12, Vec2(3, 6)),
             shoulders(Text::tr("Shoulders"), 1, textured(Pattern::Gravel), 0.7)},
            Vec2(roadWidth),
            PresetRole::Way};
}

Preset street() {
    constexpr double width = 3.5;
    Extrusion kerbs =
        solid(Text::tr("Kerbs"), Side::Both, {{-0.02, -0.3}, {0, 0.125}, {0.025, 0.15}, {0.16, 0.15}, {0.16, -0.3}},
              textured(Pattern::Concrete));
    Extrusion pavements =
        solid(Text::tr("Pavements"), Side::Both, {{0.14, 0.135}, {verge, 0.135}, {verge, -0.28}, {0.17, -0.28}},
              textured(Pattern::Paving));
    pavements.tileSize = Vec2(1.71); // Four slabs across.
    return {Text::tr("Street"),
            {asphalt(width), line(Text::tr("Centre line"), Side::Centre, 0, 0.1, Vec2(2, 3)), kerbs, pavements},
            Vec2(width),
            PresetRole::Way};
}

Preset dualCarriageway() {
    constexpr double width = 8.75;
    const Vec2 dashes(4, 8);
    const Vec2 unbroken(4, 0); // Like all dashes, these keep their width where a point's scale widens the road.
    Extrusion barrier =
        solid(Text::tr("Central barrier"), Side::Centre, jerseyProfile(0.85), textured(Pattern::Concrete));
    barrier.dashes = unbroken;
    return {Text::tr("Dual carriageway"),
            {asphalt(width), line(Text::tr("Edge lines"), Side::Both, -0.5, 0.2),
             line(Text::tr("Left lane line"), Side::Centre, -4.6, 0.15, dashes),
             line(Text::tr("Right lane line"), Side::Centre, 4.6, 0.15, dashes),
             line(Text::tr("Left inner line"), Side::Centre, -0.95, 0.2, unbroken),
             line(Text::tr("Right inner line"), Side::Centre, 0.95, 0.2, unbroken), barrier,
             shoulders(Text::tr("Shoulders"), 1.1, textured(Pattern::Gravel), 0.7)},
            Vec2(width),
            PresetRole::Way};
}

Preset dirtTrack() {
    const ProfilePoints ruts{{-1.75, 0.03}, {-1.3, 0.07}, {-1, 0}, {-0.6, 0},   {-0.25, 0.07},
                             {0.25, 0.07},  {0.6, 0},     {1, 0},  {1.3, 0.07}, {1.75, 0.03}};
    return {
        Text::tr("Dirt track"),
        {sheet(Text::tr("Dirt"), Side::Between, ruts, textured(Pattern::Dirt, 1), 2),
         sheet(Text::tr("Grass strip"), Side::Centre, {{-0.28, 0.04}, {-0.12, 0.1}, {0.12, 0.1}, {0.28, 0.04}}, turf()),
         sheet(Text::tr("Verges"), Side::Both, {{-0.2, 0}, {0.1, 0.09}, {0.5, 0.05}, {1.3, -0.4}}, turf())},
        Vec2(1.75),
        PresetRole::Way};
}

Preset raceTrack() {
    constexpr double width = 6;
    const auto kerbs = [](std::string name, Side side) {
        Extrusion kerb =
            solid(std::move(name), side, {{-0.03, -0.06}, {-0.03, 0.015}, {0.7, 0.06}, {1, 0.04}, {1.05, -0.1}},
                  textured(Pattern::Stripes, 0.6));
        kerb.tileSize = Vec2(2);
        kerb.edge.bendRadius = 150;
        return kerb;
    };
    return {Text::tr("Race track"),
            {asphalt(width), line(Text::tr("Edge lines"), Side::Both, -0.15, 0.2),
             kerbs(Text::tr("Inner kerbs"), Side::Inside), kerbs(Text::tr("Outer kerbs"), Side::Outside),
             shoulders(Text::tr("Verges"), verge, turf(), 1),
             solid(Text::tr("Barriers"), Side::Both, jerseyProfile(1), textured(Pattern::Concrete), {verge - 0.32, 0})},
            Vec2(width),
            PresetRole::Way};
}

Preset railway() {
    // Standard gauge: 1.435 m between the heads of the rails.
    const auto rail = [](std::string name, double side) {
        ProfilePoints section{{0.026, 0.16}, {0.036, 0.148}, {0.036, 0.12}, {0.009, 0.105},
                              {0.009, 0.03}, {0.07, 0.01},   {0.07, 0}};
        std::ranges::copy(mirrored(section), std::back_inserter(section));
        Extrusion bar =
            solid(std::move(name), Side::Centre, section, metal({150, 142, 136}, 0.7, 0.4), {side * 0.7535, 0.26});
        bar.tolerance = meshTolerance / 2;
        return bar;
    };
    Extrusion ballast =
        solid(Text::tr("Ballast"), Side::Between, {{-2.1, -0.1}, {-1.55, 0.2}, {1.55, 0.2}, {2.1, -0.1}},
              textured(Pattern::Gravel, 0.95, Color{146, 138, 130}));
    ballast.tileSize = Vec2(1.4);
    Placement sleepers = boxes(Text::tr("Sleepers"), Side::Centre, {2.5, 0.16, 0.25}, 0.65,
                               textured(Pattern::CrossWood, 0.85, Color{112, 84, 60}));
    sleepers.offset.y = 0.18;
    sleepers.followScale = true;
    return {Text::tr("Railway"),
            {rail(Text::tr("Left rail"), -1), rail(Text::tr("Right rail"), 1), ballast, sleepers},
            Vec2(2.1),
            PresetRole::Way};
}

Preset coasterTrack() {
    const auto tube = [](std::string name, double radius, int sides, const Vec2& offset, const Surface& surface) {
        Extrusion bar = solid(std::move(name), Side::Centre, circleProfile(radius, sides), surface, offset);
        bar.tolerance = meshTolerance / 2;
        return bar;
    };
    const Surface bright = metal({214, 216, 220}, 0.7, 0.3);
    Placement ties = fitted(Text::tr("Ties"), Side::Centre, "builtin:coasterTie", 1);
    ties.followScale = true;
    Placement supports = fitted(Text::tr("Supports"), Side::Centre, "builtin:column", 6, {0, -0.5});
    supports.downToSurface = true;
    return {Text::tr("Coaster track"),
            {tube(Text::tr("Left rail"), 0.07, 10, {-0.55, 0}, bright),
             tube(Text::tr("Right rail"), 0.07, 10, {0.55, 0}, bright),
             tube(Text::tr("Spine"), 0.18, 12, {0, -0.5}, metal({205, 44, 38}, 0.2, 0.35)), ties, supports},
            Vec2(0.65),
            PresetRole::Way};
}

Surface water() {
    Surface surface = textured(Pattern::Water, 0.12, Color{70, 130, 160});
    surface.doubleSided = true;
    return surface;
}

Preset river() {
    return {Text::tr("River"),
            {sheet(Text::tr("Water"), Side::Between, {{-2.5, 0}, {0, 0}, {2.5, 0}}, water(), 4),
             sheet(Text::tr("Shingle"), Side::Both, {{-0.4, -0.12}, {0.15, 0.06}, {0.7, 0.14}},
                   textured(Pattern::Gravel), 1.5),
             sheet(Text::tr("Banks"), Side::Both, {{0.5, 0.08}, {0.8, 0.26}, {1.2, 0.24}, {2.2, -0.3}}, turf())},
            Vec2(2.5),
            PresetRole::Way};
}

Preset bridge() {
    const Surface concrete = textured(Pattern::Concrete);
    const Surface paint = metal({58, 96, 124}, 0.3, 0.45);
    constexpr double depth = -1.1;
    constexpr double railing = verge + 0.16;
    const ProfilePoints parapet{{0, depth},          {0, under},           {0.35, under},
                                {0.37, 0.1},         {verge - 0.02, 0.1},  {verge - 0.02, 0.6},
                                {verge + 0.34, 0.6}, {verge + 0.34, -0.6}, {verge, -0.6}};
    Placement posts = boxes(Text::tr("Railing posts"), Side::Both, {0.06, 0.6, 0.06}, 1.5, paint);
    posts.offset = {railing, 0.85};
    posts.measureOnOffset = true;
    Placement piers = boxes(Text::tr("Piers"), Side::Between, {2 * roadWidth, 1, 1.1}, 18, concrete);
    piers.offset.y = -1.3;
    piers.downToSurface = true;
    return {Text::tr("Bridge"),
            {solid(Text::tr("Bridge deck"), Side::Between,
                   {{-roadWidth, depth}, {-roadWidth, under}, {roadWidth, under}, {roadWidth, depth}}, concrete),
             solid(Text::tr("Parapets"), Side::Both, parapet, concrete),
             solid(Text::tr("Handrails"), Side::Both, circleProfile(0.05, 10), paint, {railing, 1.17}), posts, piers},
            Vec2(roadWidth)};
}

Preset tunnel() {
    // The walls keep their shape on the edges, and only the roof and the floor stretch between them.
    constexpr int steps = 6;
    constexpr double springing = 4.4;
    constexpr double haunch = 6.2;
    constexpr double rise = 0.5;
    static_assert(haunch + rise == tunnelHeadroom);
    constexpr double top = liningTop;
    constexpr double bottom = liningBottom;
    const auto rounded = [](double x, double y) { return snappedTo(Vec2(x, y), 0.001); };
    ProfilePoints wall{{0, bottom}, {0, under}, {0.35, under}, {0.37, 0.1}, {verge - 0.02, 0.1}};
    ProfilePoints roof{{roadWidth, top}};
    constexpr double lastAngle = 1.25; // Radians, at which the wall's arc has the slope of the roof's.
    for (int step = 0; step <= steps; ++step) {
        const double angle = lastAngle * step / steps;
        wall.push_back(rounded((verge - 0.02) * (std::cos(angle) - std::cos(lastAngle)) / (1 - std::cos(lastAngle)),
                               std::lerp(springing, haunch, std::sin(angle) / std::sin(lastAngle))));
        const double across = 1 - 2.0 * step / steps;
        roof.push_back(rounded(roadWidth * across, haunch + rise * (1 - across * across)));
    }
    wall.insert(wall.end(), {{0, top}, {verge + 0.6, top}, {verge + 0.6, bottom}});
    roof.emplace_back(-roadWidth, top);
    const Surface lining = textured(Pattern::Concrete, 0.9, Color{186, 182, 172});
    return {Text::tr("Tunnel"),
            {solid(Text::tr("Tunnel walls"), Side::Both, wall, lining),
             solid(Text::tr("Tunnel roof"), Side::Between, roof, lining),
             solid(Text::tr("Tunnel floor"), Side::Between,
                   {{-roadWidth, bottom}, {-roadWidth, under}, {roadWidth, under}, {roadWidth, bottom}}, lining),
             // End to end, so that none sticks out of a portal.
             Placement{.name = Text::tr("Tunnel lights"),
                       .model = "builtin:tunnelLight",
                       .offset = {0, haunch + rise},
                       .mode = PlaceMode::EndToEnd,
                       .remainder = Remainder::Shorten,
                       .pitch = 8}},
            Vec2(roadWidth),
            PresetRole::Tunnel};
}

Preset portals(const Vec2& size) {
    const auto masonry = [](std::string name, Side side, ProfilePoints profile) {
        Extrusion block = solid(std::move(name), side, std::move(profile), textured(Pattern::Stone));
        block.tileSize = Vec2(3);
        block.smoothAngle = 20;
        return block;
    };
    constexpr double inner = verge + 0.6;
    return {Text::tr("Portals"),
            {masonry(Text::tr("Portal wings"), Side::Both,
                     {{0, liningTop},
                      {0, size.y},
                      {size.x - 0.5, size.y},
                      {size.x, size.y - 0.5},
                      {size.x, liningBottom},
                      {inner, liningBottom},
                      {inner, liningTop}}),
             masonry(Text::tr("Portal lintel"), Side::Between,
                     {{-roadWidth, liningTop}, {-roadWidth, size.y}, {roadWidth, size.y}, {roadWidth, liningTop}})}};
}

Preset area(const std::string& name, Parts parts) {
    return {name, std::move(parts), {}, PresetRole::Area};
}

Preset lake() {
    return area(Text::tr("Lake"),
                {Fill{.name = Text::tr("Water"), .atLowest = true, .tileSize = Vec2(8), .surface = water()}});
}

Preset plaza() {
    Extrusion kerb = solid(Text::tr("Kerb"), Side::Centre, {{-0.15, -0.3}, {-0.15, 0.06}, {0.15, 0.06}, {0.15, -0.3}},
                           textured(Pattern::Concrete));
    return area(
        Text::tr("Plaza"),
        {upright(kerb), Fill{.name = Text::tr("Paving"), .tileSize = Vec2(2.4), .surface = textured(Pattern::Paving)}});
}

Preset island() {
    return area(Text::tr("Island"), {Fill{.name = Text::tr("Island"), .island = true, .surface = turf()}});
}

Preset grouped(Preset preset) {
    for (Parts* parts : {&preset.parts, &preset.besideDeck}) {
        for (Part& part : *parts)
            partGroup(part) = preset.name;
    }
    return preset;
}

Parts guardrailParts(Side side) {
    const Vec2 face(0.45, 0);
    Surface steel = galvanised();
    steel.doubleSided = true;
    Extrusion beam = sheet(Text::tr("Guardrail beam"), side, wBeamFace(), steel);
    beam.offset = face;
    beam.smoothAngle = 60;
    Placement posts = fitted(Text::tr("Guardrail posts"), side, "builtin:guardrailPost", 2, face);
    posts.measureOnOffset = true;
    Placement ends = fitted(Text::tr("Guardrail ends"), side, "builtin:guardrailEnd", 2, face);
    ends.mode = PlaceMode::Ends;
    return {beam, posts, ends};
}

Preset fence() {
    const auto rail = [](std::string name, double height) {
        ProfilePoints board = rectangleProfile(0.035, 0.12);
        for (Vec2& point : board)
            point = snappedTo(point + Vec2(-0.06, height), 0.0005);
        return upright(solid(std::move(name), Side::Centre, board, textured(Pattern::Wood, 0.8, Color{188, 146, 100})));
    };
    Placement posts = boxes(Text::tr("Fence posts"), Side::Centre, {0.11, 1.8, 0.11}, 2, textured(Pattern::Wood));
    posts.upright = posts.measureOnOffset = true;
    posts.lift = 0.3;
    const Parts parts{rail(Text::tr("Top rail"), 1.02), rail(Text::tr("Middle rail"), 0.68),
                      rail(Text::tr("Bottom rail"), 0.34), posts};
    return {Text::tr("Fence"), parts, {}, PresetRole::Boundary, setBack(parts, Side::Both, {verge + 0.8, 0})};
}

Preset wall() {
    Extrusion stones = upright(solid(Text::tr("Wall"), Side::Centre,
                                     {{-0.25, -0.6}, {-0.2, 1.2}, {0.2, 1.2}, {0.25, -0.6}}, textured(Pattern::Stone)));
    stones.tileSize = Vec2(1.4);
    Extrusion coping = upright(solid(Text::tr("Coping"), Side::Centre,
                                     {{-0.26, 1.2}, {-0.26, 1.27}, {0, 1.34}, {0.26, 1.27}, {0.26, 1.2}},
                                     textured(Pattern::Concrete)));
    coping.smoothAngle = 20;
    const Parts parts{stones, coping};
    return {Text::tr("Wall"), parts, {}, PresetRole::Boundary, setBack(parts, Side::Both, {verge + 0.9, 0})};
}

Preset streetLamps() {
    Placement lamps = fitted(Text::tr("Lamps"), Side::Alternate, "builtin:lamp", 20, {1.05, 0});
    lamps.upright = true;
    return {Text::tr("Street lamps"), {lamps}, Vec2(roadWidth)};
}

Preset powerLine() {
    Placement poles = fitted(Text::tr("Poles"), Side::Centre, "builtin:pole", 30);
    poles.upright = poles.measureOnOffset = poles.onGround = true;
    const std::array names{Text::tr("Left wire"), Text::tr("Top wire"), Text::tr("Right wire")};
    Parts parts;
    for (std::size_t i = 0; i < names.size(); ++i) {
        Extrusion wire =
            solid(names[i], Side::Centre, circleProfile(0.014, 4), metal({140, 142, 146}, 0.5, 0.5), poleInsulators[i]);
        wire.smoothAngle = 100;
        wire.hang = {poles.name, 0.025};
        parts.emplace_back(wire);
    }
    parts.emplace_back(poles);
    return {Text::tr("Power line"), parts, {}, PresetRole::None, setBack(parts, Side::Right, {verge + 1.9, 0})};
}

Preset trees() {
    // The spacings have no common beat, so the rows do not read as a grid.
    const auto row = [](std::string name, std::string model, double spacing, double offset, std::uint32_t seed) {
        Placement trunks = fitted(std::move(name), Side::Centre, std::move(model), spacing, {offset, 0});
        trunks.upright = trunks.measureOnOffset = trunks.onGround = true;
        trunks.turnVariation = 180;
        trunks.sizeVariation = 0.35;
        trunks.seed = seed;
        return trunks;
    };
    const Parts parts{row(Text::tr("Broadleaves"), "builtin:broadleaf", 19, -7, 1),
                      row(Text::tr("Firs"), "builtin:fir", 8.3, 0, 2),
                      row(Text::tr("Outer firs"), "builtin:fir", 11.9, 7, 3)};
    return {Text::tr("Trees"), parts, {}, PresetRole::None, setBack(parts, Side::Both, {verge + 13, 0})};
}

Preset pipe() {
    Extrusion tube = solid(Text::tr("Pipe"), Side::Centre, circleProfile(0.5, 24), metal({74, 122, 104}, 0.3, 0.4));
    tube.holes = {circleProfile(0.46, 24)};
    const Parts parts{tube, fitted(Text::tr("Flanges"), Side::Centre, "builtin:flange", 6)};
    return {Text::tr("Pipe"), parts, {}, PresetRole::Pipe, setBack(parts, Side::Left, {verge + 2, 0.45})};
}

} // namespace
} // namespace recipes

std::vector<Preset> builtInPresets() {
    std::vector<Preset> presets{
        recipes::countryRoad(),
        recipes::railway(),
        recipes::pipe(),
        recipes::tunnel(),
        recipes::fence(),
        recipes::river(),
        {Text::tr("Barriers"), recipes::guardrailParts(Side::Both), Vec2(recipes::roadWidth), PresetRole::Guard},
        recipes::street(),
        recipes::dualCarriageway(),
        recipes::dirtTrack(),
        recipes::raceTrack(),
        recipes::coasterTrack(),
        recipes::bridge(),
        {Text::tr("Guardrail"), recipes::guardrailParts(Side::Outside), {}, PresetRole::Guard},
        recipes::wall(),
        recipes::streetLamps(),
        recipes::powerLine(),
        recipes::lake(),
        recipes::island(),
        recipes::plaza(),
        recipes::trees()};
    for (Preset& preset : presets)
        preset = recipes::grouped(std::move(preset));
    return presets;
}

Preset bridgePreset() {
    return recipes::grouped(recipes::bridge());
}

Preset tunnelPreset() {
    return recipes::grouped(recipes::tunnel());
}

Preset lakePreset() {
    return recipes::grouped(recipes::lake());
}

Preset portalPreset(const Vec2& size) {
    return recipes::grouped(recipes::portals(size));
}

std::vector<std::size_t> presetsInGalleryOrder() {
    return {0, 7, 8, 9, 10, 1, 11, 12, 3, 13, 6, 15, 16, 4, 14, 20, 2, 5, 17, 18, 19};
}

} // namespace batten
