#pragma once

#include "model/motion/rider.h"

#include <functional>
#include <memory>

namespace batten {

/// In the world.
struct CameraPose {
    Vec3 position{0};
    Vec3 look = -axisZ; ///< This and `up` are unit vectors, square to each other.
    Vec3 up = axisY;
    double fov = 50; ///< Vertical degrees.

    /// Of a camera that looks down its -Z with +Y up, as in glTF, Godot and OpenGL.
    Quat rotation() const { return glm::normalize(glm::quat_cast(Mat3(glm::cross(look, up), up, -look))); }
};

/// What a spline's rider sees. It keeps no reference to the scene, and const use is safe across threads.
class Shot {
public:
    /// Gives null for a spline that is not there, whose targets are then left out.
    using RiderOf = std::function<std::shared_ptr<const Rider>(SplineId)>;

    /// A spline without a camera gets the usual one, which looks ahead. The spline must have a point.
    Shot(const SceneSpline& spline, std::shared_ptr<const Rider> rider, const RiderOf& riderOf);
    Shot(const SceneSpline& spline, const Scene& scene);

    const Rider& rider() const;
    double duration() const { return rider().timing().duration(); }
    double aspect() const;
    /// False if the field of view never changes.
    bool zooms() const;

    /// Past the duration, as `Timing::atTime`.
    CameraPose at(double time) const;
    /// Where one of the camera's targets is. Nothing if it is left out.
    std::optional<Vec3> targetAt(std::size_t index, double time) const;
    /// The times in order at which a turn starts or ends, or the field of view has a key.
    std::vector<double> events() const;

private:
    struct Plan;

    std::shared_ptr<const Plan> plan_;
};

} // namespace batten
