#pragma once

#include "io/document/versions.h"
#include "io/json/json_writer.h"
#include "model/scene/surface.h"

namespace batten::io {

/// The members of a part that say how it looks.
Surface readSurface(JsonFields& fields, const DocumentReading& reading);
void writeSurface(JsonWriter& json, const Surface& surface);

/// The `materials` member of a document.
SharedMaterials readMaterials(JsonFields& document, DocumentReading& reading);
void writeMaterials(JsonWriter& json, const SharedMaterials& materials);

} // namespace batten::io
