#pragma once

#include "model/motion/shot.h"

namespace batten {

struct ViewAt : CameraPose {
    double time = 0;
};

struct FittedShot {
    SceneSpline camera;
    /// The path of what it looks at, unless it looks ahead or at one place. Its id is `aimId`.
    std::optional<SceneSpline> aim;
    double metresOff = 0; ///< The worst over the views.
    double degreesOff = 0;
};

/// Few points, a motion and a camera that pass through the views, which are at least two, in order and close in time.
/// The first is at time 0.
FittedShot fitShot(std::vector<ViewAt> views, SplineId aimId);

} // namespace batten
