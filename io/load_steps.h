#pragma once

#include "io/load.h"

namespace batten::io {

// The steps of `loadBytes`, for trying options on a file without reading it again. Only `columns`, `channels`,
// `splitBy`, `encoding`, `geoOrigin` and `classes` affect the reading. Their errors do not name the file yet.

/// Finds the format, and decodes the bytes if they are text, so that no reader has to.
const Format& prepareSource(Source& source, Notes& notes);

/// `prepareSource`, and then the format's reader.
Reading readSource(Source& source);

/// Takes what a reader found in `path` to Batten's axes and metres, and holds it to the limits.
Loaded applyImportOptions(Reading reading, const QString& path, const ImportOptions& options,
                          const Progress& progress = {});

} // namespace batten::io
