#pragma once

namespace batten::app {

class Workbench;

/// Lets the user see and change the place on Earth of the document's origin, and its credits, as one undo step.
void askForPlaceOnEarth(Workbench& workbench);

} // namespace batten::app
