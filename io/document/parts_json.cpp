#include "io/document/parts_json.h"

#include "io/document/color_json.h"
#include "io/document/names.h"
#include "io/document/struct_fields.h"
#include "io/document/surfaces_json.h"
#include "model/base/error.h"

#include <algorithm>

namespace batten::io {
namespace {

constexpr std::array<std::string_view, 8> placeModeNames{"spacing", "count",  "fit",     "endToEnd",
                                                         "bend",    "points", "markers", "ends"};
constexpr std::array<std::string_view, 8> sideNames{"centre",    "left",    "right",  "both",
                                                    "alternate", "outside", "inside", "between"};
constexpr std::array<std::string_view, 5> collisionNames{"auto", "none", "mesh", "wall", "box"};
constexpr std::array<std::string_view, 2> remainderNames{"gap", "shorten"};

std::vector<std::string> readEdgeMaterials(const JsonValue& value, std::size_t points) {
    std::vector<std::string> names;
    for (const JsonValue& name : value.elements())
        names.push_back(name.json().is_null() ? std::string() : name.text());
    if (names.size() > points)
        value.failExpecting(Text::tr("a name or null for each edge of the profile, and no more"));
    return names;
}

Paint readPaint(const JsonValue& value) {
    JsonFields fields(value);
    Paint paint{fields.require("channel").text()};
    fields.read("range", paint.range);
    if (const auto low = fields.find("low"))
        paint.low = readColor(*low);
    if (const auto high = fields.find("high"))
        paint.high = readColor(*high);
    return paint;
}

Coverage readCoverage(JsonFields& fields, const DocumentReading& reading) {
    Coverage coverage;
    fields.read("from", coverage.from);
    if (const auto to = fields.find("to"))
        coverage.to = to->number();
    if (const auto ranges = reading.findNew(fields, "ranges")) {
        coverage.ranges.emplace();
        for (const JsonValue& range : ranges->elements())
            coverage.ranges->push_back({range.vec2().x, range.vec2().y});
    }
    return coverage;
}

std::vector<Vec2> readProfile(const JsonValue& value) {
    std::vector<Vec2> profile;
    for (const JsonValue& point : value.elements())
        profile.push_back(point.vec2());
    return profile;
}

Collision readCollision(JsonFields& fields, const DocumentReading& reading) {
    const auto value = reading.findNew(fields, "collision");
    if (value && value->json().is_boolean())
        return value->flag() ? Collision::Mesh : Collision::None;
    return value ? value->choice<Collision>(collisionNames) : Collision::Auto;
}

/// Those that version 2 gave to every kind of part.
template <typename Kind>
void readSharedRules(JsonFields& fields, const DocumentReading& reading, Kind& part) {
    if (const auto group = reading.findNew(fields, "group"))
        part.group = group->text();
    if (const auto side = reading.findNew(fields, "side"))
        part.edge.side = side->choice<Side>(sideNames);
    if (const auto radius = reading.findNew(fields, "bendRadius"))
        part.edge.bendRadius = radius->positive();
    part.collision = readCollision(fields, reading);
}

void readRules(JsonFields& fields, const DocumentReading& reading, Extrusion& extrusion) {
    readSharedRules(fields, reading, extrusion);
    if (const auto dashes = reading.findNew(fields, "dashes")) {
        extrusion.dashes = dashes->vec2();
        if (extrusion.dashes->x <= 0 || extrusion.dashes->y < 0)
            dashes->failExpecting(Text::tr("the metres on and off, such as [3, 9]"));
    }
    if (const auto holes = reading.findNew(fields, "holes")) {
        for (const JsonValue& hole : holes->elements())
            extrusion.holes.push_back(readProfile(hole));
    }
    if (const auto hang = reading.findNew(fields, "hang")) {
        JsonFields members(*hang);
        extrusion.hang = {members.require("between").text()};
        readBetween(members, "sag", 0, 10, extrusion.hang->sag);
    }
}

void readRules(JsonFields& fields, const DocumentReading& reading, Placement& placement) {
    readSharedRules(fields, reading, placement);
    if (const auto marker = reading.findNew(fields, "marker"))
        placement.marker = marker->text();
    if (const auto pitch = reading.findNew(fields, "pitch"))
        placement.pitch = pitch->positive();
    if (const auto onGround = reading.findNew(fields, "onGround"))
        placement.onGround = onGround->flag();
    if (const auto models = reading.findNew(fields, "models")) {
        for (const JsonValue& entry : models->elements()) {
            JsonFields members(entry);
            const auto weight = members.find("weight");
            placement.models.push_back({members.require("model").text(), weight ? weight->positive() : 1});
        }
    }
}

void readTileSize(JsonFields& fields, Vec2& size) {
    if (const auto tile = fields.find("tileSize")) {
        size = tile->json().is_number() ? Vec2(tile->number()) : tile->vec2();
        if (std::min(size.x, size.y) < 1e-6)
            tile->failExpecting(Text::tr("sizes of at least a micrometre"));
    }
}

Part readExtrusion(const JsonValue& value, DocumentReading& reading) {
    JsonFields fields(value);
    Extrusion extrusion;
    fields.read("name", extrusion.name);
    extrusion.profile = readProfile(fields.require("profile"));
    readRules(fields, reading, extrusion);
    if (const auto spacing = fields.find("spacing"))
        extrusion.spacing = spacing->positive();
    fields.read("loop", extrusion.loop);
    if (const auto tolerance = fields.find("tolerance"))
        extrusion.tolerance = tolerance->positive();
    fields.read("offset", extrusion.offset);
    fields.read("upright", extrusion.upright);
    extrusion.coverage = readCoverage(fields, reading);
    fields.read("caps", extrusion.caps);
    readBetween(fields, "smoothAngle", 0, 180, extrusion.smoothAngle);
    readBetween(fields, "mitreLimit", 1, 1000, extrusion.mitreLimit);
    readTileSize(fields, extrusion.tileSize);
    fields.read("wholeTiles", extrusion.wholeTiles);
    extrusion.surface = readSurface(fields, reading);
    if (const auto names = reading.findNew(fields, "edgeMaterials"))
        extrusion.edgeMaterials = readEdgeMaterials(*names, extrusion.profile.size());
    if (const auto paint = reading.findNew(fields, "vertexColor"))
        extrusion.paint = readPaint(*paint);
    fields.read("enabled", extrusion.enabled);
    extrusion.unknown = fields.unknown(reading.unknownNames);
    return extrusion;
}

Part readPlacement(const JsonValue& value, DocumentReading& reading) {
    JsonFields fields(value);
    Placement placement;
    fields.read("name", placement.name);
    if (const auto box = fields.find("box"))
        placement.box = box->vec3();
    fields.read("model", placement.model);
    readRules(fields, reading, placement);
    if (!placement.box && placement.isBox())
        value.fail(Text::tr("a placement needs a \"box\" or a \"model\""));
    if (const auto mode = fields.find("mode"))
        placement.mode = mode->choice<PlaceMode>(placeModeNames);
    if (placement.mode == PlaceMode::Spacing || placement.mode == PlaceMode::Fit || fields.find("spacing"))
        placement.spacing = fields.require("spacing").positive();
    if (const auto count = fields.find("count"))
        placement.count = static_cast<int>(count->integer(0, 1'000'000'000));
    if (const auto remainder = fields.find("remainder"))
        placement.remainder = remainder->choice<Remainder>(remainderNames);
    fields.read("offset", placement.offset);
    fields.read("upright", placement.upright);
    fields.read("measureOnOffset", placement.measureOnOffset);
    placement.coverage = readCoverage(fields, reading);
    if (const auto forward = fields.find("forward"))
        placement.forward = forward->choice<ForwardAxis>(forwardAxisNames);
    if (const auto size = fields.find("size"))
        placement.size = size->positive();
    fields.read("turn", placement.turn);
    fields.read("followScale", placement.followScale);
    fields.read("lift", placement.lift);
    if (const auto ground = fields.find("ground"); ground && ground->json() == "surface")
        placement.downToSurface = true;
    else if (ground && ground->json().is_string())
        ground->failExpecting(Text::tr("a height, or \"surface\""));
    else if (ground)
        placement.ground = ground->number();
    fields.read("turnVariation", placement.turnVariation);
    readBetween(fields, "sizeVariation", 0, 1, placement.sizeVariation);
    if (const auto seed = fields.find("seed"))
        placement.seed = static_cast<std::uint32_t>(seed->integer(0, std::numeric_limits<std::uint32_t>::max()));
    placement.surface = readSurface(fields, reading);
    fields.read("enabled", placement.enabled);
    placement.unknown = fields.unknown(reading.unknownNames);
    return placement;
}

Part readFill(const JsonValue& value, DocumentReading& reading) {
    JsonFields fields(value);
    Fill fill;
    fields.read("name", fill.name);
    if (const auto level = fields.find("level"); level && level->json() == "lowest")
        fill.atLowest = true;
    else if (level && level->json().is_string())
        level->failExpecting(Text::tr("a height, or \"lowest\""));
    else if (level)
        fill.level = level->number();
    fields.read("lift", fill.lift);
    fields.read("island", fill.island);
    if (const auto spacing = fields.find("spacing"))
        fill.spacing = spacing->positive();
    readTileSize(fields, fill.tileSize);
    fields.read("group", fill.group);
    fill.collision = readCollision(fields, reading);
    fill.surface = readSurface(fields, reading);
    fields.read("enabled", fill.enabled);
    fill.unknown = fields.unknown(reading.unknownNames);
    return fill;
}

void writeCoverage(JsonWriter& json, const Coverage& coverage) {
    ChangedFields(json, coverage).add("from", &Coverage::from).add("to", &Coverage::to);
    if (coverage.ranges) {
        json.key("ranges").beginArray();
        for (const PlaceRange& range : *coverage.ranges)
            json.value(Vec2(range.from, range.to));
        json.end();
    }
}

template <typename Kind>
void writeSharedRules(JsonWriter& json, const Kind& part) {
    ChangedFields(json, part).add("group", &Kind::group).add("collision", &Kind::collision, collisionNames);
    ChangedFields(json, part.edge).add("side", &EdgeRule::side, sideNames).add("bendRadius", &EdgeRule::bendRadius);
}

void writeRules(JsonWriter& json, const Extrusion& extrusion) {
    writeSharedRules(json, extrusion);
    ChangedFields(json, extrusion).add("holes", &Extrusion::holes);
    if (extrusion.dashes)
        json.field("dashes", *extrusion.dashes);
    if (extrusion.hang)
        json.key("hang")
            .beginObject()
            .field("between", extrusion.hang->between)
            .field("sag", extrusion.hang->sag)
            .end();
}

void writeRules(JsonWriter& json, const Placement& placement) {
    writeSharedRules(json, placement);
    ChangedFields(json, placement)
        .add("marker", &Placement::marker)
        .add("pitch", &Placement::pitch)
        .add("onGround", &Placement::onGround);
    if (!placement.models.empty()) {
        json.key("models").beginArray();
        for (const auto& [model, weight] : placement.models)
            json.beginObject().field("model", model).field("weight", weight).end();
        json.end();
    }
}

void writeEdgeMaterialsAndPaint(JsonWriter& json, const Extrusion& extrusion) {
    if (!std::ranges::all_of(extrusion.edgeMaterials, &std::string::empty)) {
        json.key("edgeMaterials").beginArray();
        for (const std::string& name : std::span(extrusion.edgeMaterials)
                                           .first(std::min(extrusion.edgeMaterials.size(), extrusion.profile.size()))) {
            if (name.empty())
                json.raw("null");
            else
                json.value(name);
        }
        json.end();
    }
    if (const Paint& paint = extrusion.paint; !paint.channel.empty()) {
        json.key("vertexColor").beginObject().field("channel", paint.channel).field("range", paint.range);
        json.field("low", colorText(paint.low)).field("high", colorText(paint.high)).end();
    }
}

void writePart(JsonWriter& json, const Extrusion& extrusion, DocumentWriting& writing) {
    json.beginObject().field("name", extrusion.name).field("profile", extrusion.profile);
    json.field("spacing", extrusion.spacing).field("loop", extrusion.loop);
    ChangedFields(json, extrusion)
        .add("tolerance", &Extrusion::tolerance)
        .add("offset", &Extrusion::offset)
        .add("upright", &Extrusion::upright)
        .add("caps", &Extrusion::caps)
        .add("smoothAngle", &Extrusion::smoothAngle)
        .add("mitreLimit", &Extrusion::mitreLimit)
        .add("tileSize", &Extrusion::tileSize)
        .add("wholeTiles", &Extrusion::wholeTiles)
        .add("enabled", &Extrusion::enabled);
    writeCoverage(json, extrusion.coverage);
    writeRules(json, extrusion);
    writeSurface(json, extrusion.surface);
    writeEdgeMaterialsAndPaint(json, extrusion);
    json.raw(writing.ownKeys(extrusion.unknown, KeyOwner::Part)).end();
}

void writePart(JsonWriter& json, const Placement& placement, DocumentWriting& writing) {
    json.beginObject().field("name", placement.name);
    if (placement.box || placement.isBox())
        json.field("box", placement.box.value_or(Vec3(0.5)));
    if (!placement.model.empty())
        json.field("model", placement.model);
    json.field("spacing", placement.spacing).field("offset", placement.offset).field("upright", placement.upright);
    ChangedFields(json, placement)
        .add("mode", &Placement::mode, placeModeNames)
        .add("count", &Placement::count)
        .add("remainder", &Placement::remainder, remainderNames)
        .add("forward", &Placement::forward, forwardAxisNames)
        .add("measureOnOffset", &Placement::measureOnOffset)
        .add("size", &Placement::size)
        .add("turn", &Placement::turn)
        .add("followScale", &Placement::followScale)
        .add("lift", &Placement::lift);
    if (placement.downToSurface)
        json.field("ground", "surface");
    else if (placement.ground)
        json.field("ground", *placement.ground);
    ChangedFields(json, placement)
        .add("turnVariation", &Placement::turnVariation)
        .add("sizeVariation", &Placement::sizeVariation)
        .add("seed", &Placement::seed)
        .add("enabled", &Placement::enabled);
    writeCoverage(json, placement.coverage);
    writeRules(json, placement);
    writeSurface(json, placement.surface);
    json.raw(writing.ownKeys(placement.unknown, KeyOwner::Part)).end();
}

void writePart(JsonWriter& json, const Fill& fill, DocumentWriting&) {
    json.beginObject().field("name", fill.name);
    if (fill.atLowest)
        json.field("level", "lowest");
    else if (fill.level)
        json.field("level", *fill.level);
    ChangedFields(json, fill)
        .add("lift", &Fill::lift)
        .add("island", &Fill::island)
        .add("spacing", &Fill::spacing)
        .add("tileSize", &Fill::tileSize)
        .add("group", &Fill::group)
        .add("collision", &Fill::collision, collisionNames)
        .add("enabled", &Fill::enabled);
    writeSurface(json, fill.surface);
    json.raw(fill.unknown.members()).end();
}

/// A file has a list for each kind of part, in the order of the kinds.
struct PartList {
    std::string_view key;
    Part (*read)(const JsonValue&, DocumentReading&);
    bool isNew = false; ///< It came with version 2.
};
constexpr std::array<PartList, std::variant_size_v<Part>> partLists{
    {{"extrusions", readExtrusion}, {"placements", readPlacement}, {"fills", readFill, true}}};

} // namespace

Parts readParts(JsonFields& spline, DocumentReading& reading) {
    Parts parts;
    for (const auto& [key, read, isNew] : partLists) {
        if (const auto list = isNew ? reading.findNew(spline, key) : spline.find(key)) {
            for (const JsonValue& value : list->elements())
                parts.push_back(read(value, reading));
        }
    }
    return parts;
}

void writeParts(JsonWriter& json, const Parts& parts, DocumentWriting& writing) {
    for (std::size_t kind = 0; kind < partLists.size(); ++kind) {
        const auto isOfKind = [kind](const Part& part) { return part.index() == kind; };
        if (std::ranges::none_of(parts, isOfKind))
            continue;
        json.key(partLists[kind].key).beginArray(JsonWriter::Layout::Lines);
        for (const Part& part : parts) {
            if (isOfKind(part))
                std::visit([&](const auto& each) { writePart(json, each, writing); }, part);
        }
        json.end();
    }
}

} // namespace batten::io
