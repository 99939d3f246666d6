#pragma once

#include "io/load.h"

#include <optional>

class QWidget;

namespace batten::app {

struct ImportQuestion {
    QString path;
    io::ImportOptions options; ///< What the fields start with.
    QString title;
    QString button;                          ///< The text of the one that accepts.
    QString reason;                          ///< Why the user is asked, if that is not plain.
    std::optional<GeoOrigin> documentOrigin; ///< What a map can be lined up with.
    bool suggestsCleaning = true;            ///< False once the user has had the choice for this file.
};

struct ImportAnswer {
    io::Loaded loaded;
    io::ImportOptions options;
};

/// Previews the file while the user chooses how it is read and placed. Nothing if they back out.
std::optional<ImportAnswer> askHowToImport(QWidget* parent, const ImportQuestion& question);

} // namespace batten::app
