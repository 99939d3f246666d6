#pragma once

#include <cstddef>

namespace batten::platform {

/// How many threads can work at once without using up much of a cap on this process's addresses, of which the
/// allocator reserves many for each. At least 1.
std::size_t threadsThatFit();

} // namespace batten::platform
