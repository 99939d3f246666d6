#pragma once

#include "model/base/progress.h"
#include "model/build/fill_shape.h"
#include "model/build/settled_spline.h"
#include "model/terrain/height_field.h"
#include "model/terrain/works.h"

namespace batten {

/// Neighbouring works, which a distant tile can pass over together.
struct WorksGroup {
    Works all; ///< Empty, but it reaches whatever any of them does. Its segment is the first one's.
    WorksList works;
};
using WorksGroups = std::vector<std::shared_ptr<const WorksGroup>>;

/// In the same order.
WorksGroups inGroups(const WorksList& list);

/// All that one spline asks of the ground.
struct SplineWorks {
    struct Site {
        SettledPointer road;
        std::vector<PlaceRange> paved;
    };

    SettledPointer road;
    std::vector<PlaceRange> paved; ///< Left to its junctions.
    WorksGroups groups;
    std::shared_ptr<const SplineWorks> base; ///< Of a draft: the whole works that it differs from.
};

std::shared_ptr<const SplineWorks> wholeWorks(const SplineWorks::Site& site, const HeightField& ground,
                                              std::span<const Outline> islands, const Progress& progress);
/// `earlier`, made again only where an edit has reached. Null if that is most of it, or `earlier` is null.
std::shared_ptr<const SplineWorks> draftWorks(const SplineWorks::Site& site, const HeightField& ground,
                                              const std::shared_ptr<const SplineWorks>& earlier);

/// Holds all that differs between two fields, either of which may be null.
Box changedGround(const HeightField* was, const HeightField* now);

/// As seen from above.
inline bool overlapInPlan(const Box& a, const Box& b) {
    return !a.empty() && !b.empty() && a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.z <= b.high.z &&
           b.low.z <= a.high.z;
}

} // namespace batten
