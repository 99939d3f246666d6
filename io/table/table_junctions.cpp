#include "io/table/table_junctions.h"

#include "io/document/names.h"

namespace batten::io {

void writeArms(JsonWriter& json, const Network& network, const Network::Node& node,
               const std::optional<EngineSpace>& table) {
    json.beginArray();
    for (const std::size_t index : node.arms) {
        const Network::Arm& arm = network.arms()[index];
        json.beginObject().field("spline", arm.spline);
        if (table)
            json.field("distance", float(float(arm.distance) * table->unitsPerMetre));
        else
            json.field("distance", arm.distance);
        if (arm.reversed)
            json.field("reversed", true);
        json.end();
    }
    json.end();
}

void writeNetwork(JsonWriter& json, const Network& network, const std::optional<EngineSpace>& table,
                  JsonWriter::Layout layout) {
    if (table && network.nodes().empty())
        return;
    json.key("junctions").beginArray(layout);
    for (const Network::Node& node : network.nodes()) {
        json.beginObject().field("name", node.name).field("kind", nameOf(node.kind, junctionKindNames));
        if (table)
            json.field("position", glm::vec3(table->point(node.position)));
        else
            json.field("position", node.position);
        writeArms(json.key("arms"), network, node, table);
        json.end();
    }
    json.end();
}

} // namespace batten::io
