#include "platform/memory.h"

namespace batten::platform {

// Windows gives large pages only to accounts with a special right, and has no call that faults in fresh small ones.
void prepareToFill(void* /*memory*/, std::size_t /*bytes*/) {}

} // namespace batten::platform
