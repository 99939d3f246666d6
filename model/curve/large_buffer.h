#pragma once

#include "platform/memory.h"

#include <cstddef>
#include <memory>
#include <vector>

namespace batten {

/// Lets a vector of plain records grow without clearing them, for a caller that writes every byte.
template <typename Item>
struct UnclearedAllocator {
    using value_type = Item; // NOLINT(readability-identifier-naming): the standard's name

    UnclearedAllocator() = default;
    template <typename Other>
    explicit UnclearedAllocator(const UnclearedAllocator<Other>& /*other*/) {}

    Item* allocate(std::size_t count) { return std::allocator<Item>().allocate(count); }
    void deallocate(Item* items, std::size_t count) { std::allocator<Item>().deallocate(items, count); }
    template <typename Plain>
    requires std::is_trivially_copyable_v<Plain>
    void construct(Plain* /*item*/) {}

    bool operator==(const UnclearedAllocator&) const = default;
};

/// Reserves room that is about to be filled.
template <typename Item, typename Allocator>
void reserveLarge(std::vector<Item, Allocator>& items, std::size_t count) {
    if (count <= items.capacity())
        return;
    items.reserve(count);
    platform::prepareToFill(items.data(), count * sizeof(Item));
}

} // namespace batten
