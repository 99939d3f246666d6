#pragma once

#include "model/document/document.h"

namespace batten::app {

/// As one undo step. Turning 2D mode on lays every spline on the ground plane, and says what that changed.
std::vector<std::string> setFlat(Document& document, bool flat);

} // namespace batten::app
