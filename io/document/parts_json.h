#pragma once

#include "io/document/versions.h"
#include "io/json/json_writer.h"
#include "model/scene/scene.h"

namespace batten::io {

/// The `extrusions` and `placements` members of a spline.
Parts readParts(JsonFields& spline, DocumentReading& reading);
void writeParts(JsonWriter& json, const Parts& parts, DocumentWriting& writing);

} // namespace batten::io
