#pragma once

namespace batten::app {

class Workbench;

/// The commands of the Window and Help menus that belong to no feature.
void addWindowMenus(Workbench& workbench);

} // namespace batten::app
