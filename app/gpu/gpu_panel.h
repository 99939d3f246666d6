#pragma once

namespace batten::app {

class Workbench;

/// The GPU panel, and the preview that it controls.
void installGpu(Workbench& workbench);

} // namespace batten::app
