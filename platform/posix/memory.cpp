#include "platform/memory.h"

#include <memory>
#include <sys/mman.h>

namespace batten::platform {

void prepareToFill([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
    constexpr std::size_t page = 4096;
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (bytes < 16 * page || !std::align(page, page, memory, bytes))
        return;
    bytes -= bytes % page;
    // Memory that the allocator is using again needs nothing.
    unsigned char resident = 0;
    if (mincore(static_cast<char*>(memory) + bytes - page, page, &resident) == 0 && (resident & 1) != 0)
        return;
    // It is only advice, so a refusal does no harm.
    madvise(memory, bytes, bytes < 2 * hugePage ? MADV_POPULATE_WRITE : MADV_HUGEPAGE);
#endif
}

} // namespace batten::platform
