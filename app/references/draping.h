#pragma once

#include "app/references/references.h"

namespace batten::app {

/// Lays the selection, or else the active spline, on the references as one undo step. Throws an Error if nothing finds
/// the ground.
void drapeSelection(Workbench& workbench, const References& references, const QString& stepName, bool followsBetween);

} // namespace batten::app
