#include "platform/address_space.h"

#include <limits>

namespace batten::platform {

std::size_t threadsThatFit() {
    return std::numeric_limits<std::size_t>::max(); // Caps here count memory in use, not addresses.
}

} // namespace batten::platform
