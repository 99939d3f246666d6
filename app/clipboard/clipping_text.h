#pragma once

#include "model/document/clippings.h"

namespace batten::app {

// A clipping's text is itself a document, whose files are named by absolute paths, and any document's text can be
// pasted. `folder` and `into` are those of the document being edited, with which a piece of map is lined up.

std::string textOf(Clipping clipping, const SceneFolder& folder);
/// Throws an Error if the text holds no curves.
Clipping clippingFrom(std::string_view text, const SceneSettings& into);

} // namespace batten::app
