#pragma once

#include "model/curve/geometry.h"

#include <memory>
#include <vector>

namespace batten {

/// A straight piece of a way, as seen from above.
struct Stick {
    Vec2 from{0};
    Vec2 to{0};
    double halfWidth = 0;
};

/// Finds the sticks near another, in time that grows with the logarithm of their number. One thread uses it.
class StickIndex {
public:
    explicit StickIndex(std::vector<Stick> sticks);
    ~StickIndex();

    const std::vector<Stick>& sticks() const { return sticks_; }
    /// The sorted indices of those whose boxes meet this one's.
    std::vector<std::size_t> around(const Stick& stick) const;

private:
    struct Tree;

    std::vector<Stick> sticks_;
    std::unique_ptr<Tree> tree_;
};

} // namespace batten
