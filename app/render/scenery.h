#pragma once

#include "app/cli/render.h"
#include "io/format.h"
#include "viewport/stage/stage.h"

namespace batten {

/// What the editor would show of a scene. As there, a file that cannot be read gives a note, and a part a stand-in.
/// Trains stand where they are at `time`, which is read again for each picture.
std::vector<StageSource> stageOf(const Scene& scene, const cli::RenderRequest& request, const double& time,
                                 io::Notes& notes);

} // namespace batten
