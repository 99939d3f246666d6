#pragma once

#include <cstddef>

namespace batten::platform {

/// Tells the system that this memory is about to be written, so that it can supply huge pages, or many small ones at
/// once. Touching fresh memory a small page at a time takes as long as computing a table to put in it.
void prepareToFill(void* memory, std::size_t bytes);

} // namespace batten::platform
