#pragma once

#include "io/mesh/movers.h"

namespace batten::io {

/// The cameras and trains of a Godot 4 scene, and the AnimationPlayer that moves them.
class GodotMotionWriter {
public:
    explicit GodotMotionWriter(const Target& target) : target_(target) {}

    /// `mesh` refers to a sub-resource of the scene.
    void addTrain(const MeshSpline& spline, const std::string& mesh);
    /// Adds the cameras, and writes the animations as sub-resources. Returns the text of the nodes, which go under the
    /// root.
    std::string write(Sink& sink);

private:
    struct Ride {
        const SceneSpline* spline = nullptr;
        std::vector<Mover> movers;
        std::string mesh;
    };

    std::string writeAnimation(Sink& sink, std::span<const Mover> movers);

    const Target& target_;
    std::map<SplineId, Ride> rides_;
    std::size_t animations_ = 0;
};

} // namespace batten::io
