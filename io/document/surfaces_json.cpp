#include "io/document/surfaces_json.h"

#include "io/document/color_json.h"
#include "io/document/struct_fields.h"
#include "model/build/pattern.h"

#include <array>
#include <set>

namespace batten::io {
namespace {

constexpr std::array<std::pair<std::string_view, std::string Surface::*>, 3> mapKeys{
    {{"normalMap", &Surface::normalMap},
     {"roughnessMap", &Surface::roughnessMap},
     {"occlusionMap", &Surface::occlusionMap}}};

Surface readLook(JsonFields& fields, const DocumentReading& reading) {
    Surface surface;
    if (const auto color = fields.find("color"))
        surface.color = readColor(*color);
    fields.read("texture", surface.texture);
    if (const auto pattern = fields.find("pattern"))
        surface.pattern = pattern->choice<Pattern>(patternNames);
    readBetween(fields, "metallic", 0, 1, surface.metallic);
    readBetween(fields, "roughness", 0, 1, surface.roughness);
    fields.read("doubleSided", surface.doubleSided);
    for (const auto& [key, map] : mapKeys) {
        if (const auto path = reading.findNew(fields, key))
            surface.*map = path->text();
    }
    return surface;
}

} // namespace

Surface readSurface(JsonFields& fields, const DocumentReading& reading) {
    Surface surface = readLook(fields, reading);
    if (const auto material = reading.findNew(fields, "material"))
        surface.material = material->text();
    return surface;
}

void writeSurface(JsonWriter& json, const Surface& surface) {
    ChangedFields(json, surface).add("material", &Surface::material);
    if (surface.color != Color())
        json.field("color", colorText(surface.color));
    ChangedFields(json, surface)
        .add("texture", &Surface::texture)
        .add("pattern", &Surface::pattern, patternNames)
        .add("metallic", &Surface::metallic)
        .add("roughness", &Surface::roughness)
        .add("doubleSided", &Surface::doubleSided);
    for (const auto& [key, map] : mapKeys)
        ChangedFields(json, surface).add(key, map);
}

SharedMaterials readMaterials(JsonFields& document, DocumentReading& reading) {
    SharedMaterials materials;
    std::set<std::string> names;
    const auto list = reading.findNew(document, "materials");
    for (const JsonValue& value : list ? list->elements() : std::vector<JsonValue>()) {
        JsonFields fields(value);
        const JsonValue name = fields.require("name");
        if (name.text().empty() || !names.insert(name.text()).second)
            name.failExpecting(Text::tr("a name that no other material has"));
        materials.push_back({name.text(), readLook(fields, reading), fields.unknown(reading.unknownNames)});
    }
    return materials;
}

void writeMaterials(JsonWriter& json, const SharedMaterials& materials) {
    if (materials.empty())
        return;
    json.key("materials").beginArray(JsonWriter::Layout::Lines);
    for (const SharedMaterial& material : materials) {
        writeSurface(json.beginObject().field("name", material.name), material.surface);
        json.raw(material.unknown.members()).end();
    }
    json.end();
}

} // namespace batten::io
