#include "model/shaping/free_ends.h"

#include <algorithm>

namespace batten {

FreeEnds::FreeEnds(std::span<const Vec3> ends) : nodesOf_(ends.size() / 2) {
    for (const Vec3& end : ends)
        nodes_.push_back({end, nodes_.size() / 2});
    arrange(nodes_);
    for (std::size_t i = 0; i < nodes_.size(); ++i)
        nodesOf_[nodes_[i].spline].push_back(i);
}

std::size_t FreeEnds::takeNearest(std::span<const Vec3> places) {
    Found best{infinity, none};
    for (const Vec3& place : places)
        search(nodes_, place, best);
    take(best.second);
    return best.second;
}

void FreeEnds::take(std::size_t spline) {
    for (const std::size_t index : nodesOf_[spline])
        takeAt(nodes_, index);
}

void FreeEnds::arrange(std::span<Node> range) {
    if (range.empty())
        return;
    Box box;
    for (const Node& node : range)
        box.add(node.position);
    const Vec3 size = box.size();
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    const std::size_t middle = range.size() / 2;
    std::nth_element(range.begin(), range.begin() + std::ptrdiff_t(middle), range.end(),
                     [axis](const Node& a, const Node& b) { return a.position[axis] < b.position[axis]; });
    arrange(range.first(middle));
    arrange(range.subspan(middle + 1));
    sumUp(range);
}

void FreeEnds::sumUp(std::span<Node> range) {
    const std::size_t middle = range.size() / 2;
    Node& node = range[middle];
    node.first = node.spline;
    node.box = {};
    if (node.spline != none)
        node.box.add(node.position);
    for (const std::span<Node> half : {range.first(middle), range.subspan(middle + 1)}) {
        if (const Node* under = half.empty() ? nullptr : &half[half.size() / 2]; under && under->first != none) {
            node.first = std::min(node.first, under->first);
            node.box.add(under->box.low);
            node.box.add(under->box.high);
        }
    }
}

void FreeEnds::takeAt(std::span<Node> range, std::size_t index) {
    if (const std::size_t middle = range.size() / 2; index < middle)
        takeAt(range.first(middle), index);
    else if (index > middle)
        takeAt(range.subspan(middle + 1), index - middle - 1);
    else
        range[middle].spline = none;
    sumUp(range);
}

void FreeEnds::search(std::span<const Node> range, const Vec3& place, Found& best) {
    const auto bestPossible = [&](std::span<const Node> part) {
        const Node* top = part.empty() ? nullptr : &part[part.size() / 2];
        return top && top->first != none ? Found{top->box.gapSquared(place), top->first} : Found{infinity, none};
    };
    if (bestPossible(range) >= best)
        return;
    const std::size_t middle = range.size() / 2;
    if (const Node& node = range[middle]; node.spline != none)
        best = std::min(best, Found{lengthSquared(node.position - place), node.spline});
    std::span likelier = range.first(middle);
    std::span other = range.subspan(middle + 1);
    if (bestPossible(other) < bestPossible(likelier))
        std::swap(likelier, other);
    search(likelier, place, best);
    search(other, place, best);
}

} // namespace batten
