#pragma once

#include "io/engines/godot_frames.h"
#include "io/godot/godot_nodes.h"
#include "io/sink.h"
#include "model/curve/curve.h"

namespace batten::io {

// A path's curve has the metadata `channels`, a dictionary of Curve resources by name. Those run over the distance in
// Godot 4, and from 0 to 1 in Godot 3, which has no other domain. Markers are nodes under the path, with the metadata
// `name`, `distance` and `value`. A resource has no nodes, so there the curve lists them in the metadata `markers`.

/// Writes them for the splines of one file.
class GodotPlacesWriter {
public:
    /// In Godot 3 the channels' ids follow on from `lastId`.
    GodotPlacesWriter(Sink& sink, GodotVersion version, std::size_t lastId)
        : sink_(sink), version_(version), three_(version == GodotVersion::Three), lastId_(lastId) {}

    /// A sub-resource for each channel, which must come before the path's curve.
    void writeChannels(const SceneSpline& spline);
    /// The last properties of that curve.
    void writeCurveMetadata(const SceneSpline& spline, bool withMarkers);
    void writeMarkerNodes(const SceneSpline& spline, const std::string& pathName, bool flat);

private:
    std::string idOf(std::size_t number) const;

    Sink& sink_;
    GodotVersion version_;
    bool three_;
    std::size_t lastId_;
};

inline constexpr std::string_view forbiddenInGodotNames = ".:@/\"%\\";

/// As it is written; empty if it is absent.
std::string_view godotMetadata(const GodotSection::Values& properties, const std::string& name);

bool hasGodotPlaces(const GodotSection& curve);
/// Gives `spline` what the metadata of `curve` holds, passing over whatever has another form. `local` is the spline
/// without its node's transform, on which Godot's distances are measured.
void readGodotPlaces(GodotProject& project, const GodotFile& file, const GodotSection& curve, const Curve& local,
                     SceneSpline& spline);

bool isGodotMarker(const GodotNode& node);
/// At the spot of `world` that is nearest to the node, with a note if that is not where the node is.
Marker readGodotMarker(const GodotNode& node, const Curve& world, const Curve& local, bool flat, Findings& findings);

} // namespace batten::io
