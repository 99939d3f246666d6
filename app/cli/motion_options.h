#pragma once

#include "app/cli/arguments.h"
#include "io/format.h"

namespace batten::cli {

/// The options of `convert` that give splines a motion, a camera or a train.
class MotionOptions {
public:
    static void declare(Arguments& arguments);
    explicit MotionOptions(const Arguments& arguments);

    void apply(Scene& scene) const;

private:
    void applyMotion(SceneSpline& spline, const SceneFolder& folder) const;
    void applyCamera(SceneSpline& spline) const;

    std::optional<double> speed_;
    std::optional<double> duration_;
    std::vector<double> eases_;
    bool camera_;
    std::optional<double> fov_;
    std::optional<double> aspect_;
    std::vector<Vec3> lookAt_;
    QString model_;
    std::optional<int> cars_;
    std::optional<double> carSpacing_;
};

} // namespace batten::cli
