#pragma once

#include "model/curve/geometry.h"

#include <span>
#include <vector>

namespace batten {

/// The ends of splines that wait to be joined, in a k-d tree.
class FreeEnds {
public:
    /// Two for each spline, in order.
    explicit FreeEnds(std::span<const Vec3> ends);

    /// Takes out the spline that has the nearest end to one of these places, and returns its index. Of equally near
    /// ones it is the first. One must be left.
    std::size_t takeNearest(std::span<const Vec3> places);
    void take(std::size_t spline);

private:
    /// The middle one of a range stands for that range, with the halves on either side under it.
    struct Node {
        Vec3 position{0};
        std::size_t spline = 0; ///< `none` once it is taken.
        std::size_t first = 0;  ///< The lowest spline that is left in the range, and the box round those ends.
        Box box;
    };
    using Found = std::pair<double, std::size_t>; ///< A squared gap, and a spline.

    static constexpr std::size_t none = ~std::size_t(0);

    static void arrange(std::span<Node> range);
    static void sumUp(std::span<Node> range);
    static void takeAt(std::span<Node> range, std::size_t index);
    static void search(std::span<const Node> range, const Vec3& place, Found& best);

    std::vector<Node> nodes_;
    std::vector<std::vector<std::size_t>> nodesOf_; ///< By spline.
};

} // namespace batten
