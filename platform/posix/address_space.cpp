#include "platform/address_space.h"

#include <algorithm>
#include <sys/resource.h>

namespace batten::platform {

std::size_t threadsThatFit() {
    constexpr rlim_t bytesForEach = rlim_t{1} << 30;
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &limit);
    return std::max<std::size_t>(limit.rlim_cur / bytesForEach, 1);
}

} // namespace batten::platform
