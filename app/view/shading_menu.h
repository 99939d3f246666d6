#pragma once

namespace batten::app {

class Workbench;

/// The choice of solid, daylight or wireframe, which is kept for the next start.
void addShadingMenu(Workbench& workbench);

/// The lit preview's command in a build without Qt3D. It turns the main view to daylight and back.
void addDaylightPreview(Workbench& workbench);

} // namespace batten::app
