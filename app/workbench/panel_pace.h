#pragma once

#include <functional>

class QObject;

namespace batten::app {

class Workbench;

/// Calls `show` on `Workbench::refreshed`, but during a drag in the view only ten times a second, and when it ends.
/// Numbers cannot be read any faster, and a frame in which a panel changes must send the whole window to the driver.
void refreshAtReadingPace(Workbench& workbench, QObject& panel, std::function<void()> show);

} // namespace batten::app
