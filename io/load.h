#pragma once

#include "io/format.h"

namespace batten::io {

struct Loaded {
    Scene scene;
    Notes notes;
    bool isDocument = false; ///< Batten's own format, unchanged by any option, so saving over it loses nothing.
};

/// Reads a file of any format into Batten's axes and metres. Throws a FileError with the place and the cause.
Loaded load(const QString& path, const ImportOptions& options = {}, const Progress& progress = {});

/// The same for bytes in memory; `path` gives their format and name.
Loaded loadBytes(const QString& path, std::string bytes, const ImportOptions& options = {},
                 const Progress& progress = {});

} // namespace batten::io
