#pragma once

#include "model/scene/scene.h"

namespace batten::io {

/// A scene's credits, fit for a comment or a field of one line. Empty if it has none.
std::string creditLine(const SceneSettings& settings);
/// The same as a whole line that starts with `mark`, or else nothing.
std::string creditComment(const SceneSettings& settings, std::string_view mark);

} // namespace batten::io
