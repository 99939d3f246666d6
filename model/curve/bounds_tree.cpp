#include "model/curve/bounds_tree.h"

#include "model/curve/large_buffer.h"

#include <bit>

namespace batten {

[[gnu::flatten]] void BoundsTree::build(std::span<const Cubic> cubics) {
    firstLeaf_ = std::bit_ceil(cubics.size());
    reserveLarge(nodes_, 2 * firstLeaf_);
    nodes_.assign(2 * firstLeaf_, Box{});
    for (std::size_t i = 0; i < cubics.size(); ++i)
        nodes_[firstLeaf_ + i] = cubics[i].bounds();
    for (std::size_t node = firstLeaf_ - 1; node > 0; --node)
        join(node);
}

void BoundsTree::refit(std::size_t segment, const Cubic& cubic) {
    nodes_[firstLeaf_ + segment] = cubic.bounds();
    for (std::size_t node = (firstLeaf_ + segment) / 2; node > 0; node /= 2)
        join(node);
}

void BoundsTree::join(std::size_t node) {
    const Box& first = nodes_[2 * node];
    const Box& second = nodes_[2 * node + 1];
    nodes_[node] = {glm::min(first.low, second.low), glm::max(first.high, second.high)};
}

} // namespace batten
