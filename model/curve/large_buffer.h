#pragma once

#include "platform/memory.h"

#include <cstddef>
#include <vector>

namespace batten {

/// Reserves room that is about to be filled.
template <typename Item>
void reserveLarge(std::vector<Item>& items, std::size_t count) {
    if (count <= items.capacity())
        return;
    items.reserve(count);
    platform::prepareToFill(items.data(), count * sizeof(Item));
}

} // namespace batten
