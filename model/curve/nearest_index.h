#pragma once

#include "model/curve/nearest.h"
#include "model/lanes/kernels.h"

#include <functional>

namespace batten {

/// Gives the answers of `nearestPlace` sooner, above all on a tangled curve. It does not follow edits.
///
/// Each segment is wrapped in a few thin capsules, which are sorted in space into a tree of float32 boxes. That only
/// rules segments out, with a margin for its rounding; the one or two that remain are solved in double.
class NearestIndex {
public:
    /// The curve must outlive this, and not change.
    explicit NearestIndex(const Curve& curve);

    NearestPlace nearestPlace(const Vec3& query) const;
    Nearest nearest(const Vec3& query) const;

private:
    const Curve& curve_;
    Vec3 centre_{0}; ///< With the next, takes the curve to within ±1.
    double scale_ = 1;
    std::vector<lanes::CapsuleGroup> capsules_;
    std::vector<std::vector<lanes::BoxGroup>> levels_; ///< From the capsules' boxes up to the root.
};

/// Visits the answer to each query in turn. It makes an index as soon as the searches so far show that one would pay.
void nearestToEach(const Curve& curve, std::span<const Vec3> queries,
                   const std::function<void(const NearestPlace&)>& visit);

} // namespace batten
