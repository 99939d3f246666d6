#pragma once

#include "io/engines/engine.h"
#include "io/json/json_writer.h"
#include "model/routes/network.h"

namespace batten::io {

/// The member `junctions` of the open object. With a `table`'s space it is in that, rounded as the table's own lengths
/// are, and left out if it is empty.
void writeNetwork(JsonWriter& json, const Network& network, const std::optional<EngineSpace>& table,
                  JsonWriter::Layout layout);

/// The list of a junction's arms, in the same way.
void writeArms(JsonWriter& json, const Network& network, const Network::Node& node,
               const std::optional<EngineSpace>& table);

} // namespace batten::io
