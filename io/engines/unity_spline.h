#pragma once

#include "io/engines/knot_fit.h"

namespace batten::io {

/// A BezierKnot, in Unity's axes.
struct UnityKnot {
    glm::vec3 position{0};
    glm::vec3 in{0}; ///< Bézier handles, in the knot's own rotation.
    glm::vec3 out{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
    bool continuous = false; ///< Its handles are in line.
};

/// A spline of Unity's Splines package, which computes in float32.
class UnitySpline : public EngineSpline {
public:
    void setKnots(const std::vector<EngineKnot>& knots, bool closed) override;
    std::vector<EnginePose> follow(std::size_t segment) const override;

    const std::vector<UnityKnot>& knots() const { return knots_; }
    /// Metres along our curve to each.
    const std::vector<double>& distances() const { return distances_; }

private:
    std::vector<UnityKnot> knots_;
    std::vector<double> distances_;
};

} // namespace batten::io
