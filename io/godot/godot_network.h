#pragma once

#include "io/engines/godot_frames.h"
#include "io/format.h"
#include "io/godot/godot_nodes.h"
#include "io/import/found_junctions.h"
#include "io/sink.h"
#include "io/unique_names.h"
#include "model/routes/turns.h"

namespace batten::io {

// A scene's node `Junctions` has a child for each, with the metadata `name`, `kind` and `arms`. Under that is a path
// for each turn, with the metadata `turn`.

class GodotNetworkWriter {
public:
    /// In Godot 3 the curves' ids follow on from `lastId`.
    GodotNetworkWriter(const Target& target, GodotVersion version, std::size_t lastId);

    std::size_t curveCount() const { return curveCount_; }
    const Paving& paving() const { return paving_; }
    void writeCurves(Sink& sink, const Progress& progress) const;
    /// `paths` has the name of each spline's node. `names` are those of the root's children.
    void writeNodes(Sink& sink, const std::map<SplineId, std::string>& paths, UniqueNames& names) const;

private:
    std::string idOf(std::size_t curve) const;

    const Target& target_;
    GodotVersion version_;
    std::size_t lastId_;
    Network network_;
    Paving paving_;
    std::vector<std::vector<Turn>> turns_; ///< For each junction, from its position.
    std::size_t curveCount_ = 0;
};

bool isGodotTurn(const GodotNode& node);
/// The junctions that Batten wrote. `splines` has the index of each path that was read.
FoundJunctions readGodotJunctions(const GodotProject& project, const std::map<const GodotNode*, std::size_t>& splines);

} // namespace batten::io
