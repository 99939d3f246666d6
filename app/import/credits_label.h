#pragma once

namespace batten::app {

class Workbench;

/// Shows the document's credits in the status bar, while it has any.
void addCreditsLabel(Workbench& workbench);

} // namespace batten::app
