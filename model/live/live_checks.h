#pragma once

#include "model/live/live_scene.h"
#include "model/problems/problem.h"

namespace batten {

/// Keeps the `findDeckProblems` of a `LiveScene`, and looks again only at the splines near an edit. One thread uses it
/// at a time, and it is sound after a cancel.
class LiveChecks {
public:
    /// `source` is the terrain before its earthworks, or null if it cannot be had.
    std::vector<Problem> update(LiveScene& scene, const SceneSettings& settings,
                                const std::shared_ptr<const HeightField>& source, CheckOptions options);
    /// How many splines the last update found the problems of.
    std::size_t splinesChecked() const { return splinesChecked_; }

private:
    struct Checked {
        std::uint64_t revision = 0;
        Paving::Sites sites; ///< Those that claim some of it.
        Box bounds;
        std::vector<Problem> problems;
    };

    std::map<SplineId, Checked> known_;
    std::shared_ptr<const HeightField> field_;
    std::size_t splinesChecked_ = 0;
};

} // namespace batten
