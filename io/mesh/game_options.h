#pragma once

#include "io/format.h"

namespace batten::io {

/// What the editor suggests for an engine. The command line does nothing that it is not asked to.
GameOptions gameOptionsFor(std::optional<Engine> engine);

/// Those of the game options that the format can hold for that engine. The others are explained in `notes`.
GameOptions usableGameOptions(const ExportOptions& options, const UsedOptions& used, Notes& notes);

} // namespace batten::io
