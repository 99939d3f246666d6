#pragma once

#include "io/godot/import_settings.h"
#include "io/mesh/gltf_builder.h"
#include "io/mesh/movers.h"

namespace batten::io {

/// The animations of one glTF file: one for each spline along which something moves.
class GltfRides {
public:
    GltfRides(const Target& target, GltfBuilder& gltf) : target_(target), gltf_(gltf) {}

    /// Adds the spline's movers under its node `root`, and its camera beside that. `reportIndex` is the spline's place
    /// in the target's report.
    void add(const MeshSpline& spline, int root, std::size_t reportIndex, const Progress& progress);
    /// Where several splines move by their motions, puts first an animation of them all, since many programs play
    /// only the first.
    void addTogether(const std::string& name, const Progress& progress);
    /// Asks Godot to import the rides whole.
    void adjust(GodotImportSettings& settings, const Progress& progress);
    /// Reports the errors, which after `adjust` are those that Godot will show.
    void measure(const Progress& progress) const;

private:
    struct Ride {
        const MeshSpline* spline = nullptr;
        RideKeys keys;
        std::size_t reportIndex = 0;
        int node = 0;
        tinygltf::Animation channels;
    };

    RideKeys fit(const RideTrack& track, const Progress& progress) const;
    tinygltf::Animation addKeys(const Mover& mover, const RideKeys& keys, int node);

    const Target& target_;
    GltfBuilder& gltf_;
    std::vector<Mover> movers_;
    std::vector<Ride> rides_; ///< One for each mover.
    std::string togetherName_;
    std::optional<double> godotFrameRate_;
};

} // namespace batten::io
