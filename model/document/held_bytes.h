#pragma once

#include "model/document/edit.h"
#include "model/document/selection.h"

namespace batten {

/// The memory that a value has on the heap.
std::size_t heldBytes(const std::vector<Edit>& edits);
std::size_t heldBytes(const Selection& selection);

} // namespace batten
