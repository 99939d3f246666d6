#pragma once

#include "io/mesh/mesh_scene.h"
#include "io/mesh/ride_keys.h"

namespace batten::io {

/// A node that an animation moves: a spline's rider, a car of its train, or its camera.
struct Mover {
    struct Lens {
        static constexpr double nearest = 0.1; ///< Metres.
        static constexpr double farthest = 10'000;

        double aspect = 1;
        bool zooms = false;
    };

    std::string name;
    RideTrack track;
    int mesh = -1;
    std::optional<Lens> lens; ///< Makes it a camera.
};

/// In the world. The spline must have a camera and a point.
Mover cameraMover(const SceneSpline& spline, const Scene& scene, std::string name);
/// One for each car of its train, if the scene has the train's mesh. `frame` is that of their parent.
std::vector<Mover> carMovers(const MeshSpline& spline, const Copy& frame);
/// Its rider and cars in its own frame, if the target is animated, and then its camera.
std::vector<Mover> moversOf(const MeshSpline& spline, const Target& target);

/// The seconds of the longest.
double longestRide(std::span<const Mover> movers);

} // namespace batten::io
