#pragma once

#include "io/save.h"

namespace batten::cli {

/// An output that was written.
struct Written {
    QString file;
    QString output;
    io::Exported exported;
    bool upToDate = false;           ///< It was left as it was, so there is nothing to report of it.
    std::optional<QStringList> uses; ///< For a whole level: the files that its document uses.
};

/// As JSON on standard output, or as a line of sizes and errors for each on standard error. In a `stream` of such
/// reports, the JSON is on one line, and every output has a line even if it has no sizes.
void printWritten(std::span<const Written> outputs, bool asJson, bool stream = false);

} // namespace batten::cli
