#include "io/godot/godot_motion.h"

#include "io/godot/godot_places.h"
#include "io/godot/godot_resources.h"
#include "io/godot/godot_values.h"
#include "io/text.h"
#include "io/unique_names.h"

#include <algorithm>

namespace batten::io {
namespace {

/// `values` has as many for each key. A `packed` track has each key's time and its easing before them.
void writeTrackFloats(Sink& sink, const RideKeys& keys, std::span<const float> values, bool packed) {
    const std::size_t each = values.size() / keys.times.size();
    for (std::size_t i = 0; i < values.size(); ++i) {
        sink.write(i == 0 ? "" : ", ");
        if (packed && i % each == 0)
            sink.print("{}, 1, ", keys.times[i / each]);
        sink.write(godotReal(values[i]));
    }
}

} // namespace

void GodotMotionWriter::addTrain(const MeshSpline& spline, const std::string& mesh) {
    rides_[spline.source->id] = {target_.scene.findRidden(spline.source->id), carMovers(spline, {}), mesh};
}

std::string GodotMotionWriter::writeAnimation(Sink& sink, std::span<const Mover> movers) {
    const std::string id = fmt::format("\"Animation_{}\"", ++animations_);
    const double seconds = longestRide(movers);
    sink.print("\n[sub_resource type=\"Animation\" id={}]\nlength = {}\nloop_mode = {:d}\n", id,
               godotReal(std::max(seconds, 0.001)),
               std::ranges::all_of(movers, [](const Mover& mover) { return mover.track.loops; }));
    std::size_t tracks = 0;
    const auto begin = [&](const char* type, const std::string& path) {
        sink.print("tracks/{0}/type = \"{1}\"\ntracks/{0}/path = NodePath({2})\ntracks/{0}/interp = 1\n"
                   "tracks/{0}/loop_wrap = false\ntracks/{0}/keys = ",
                   tracks++, type, spelledForGodot(path));
    };
    for (const Mover& mover : movers) {
        const RideKeys keys = rideKeys(mover.track.lasting(seconds), target_.tolerance(), keepAlive(target_.progress));
        for (const auto& [type, values] :
             {std::pair{"position_3d", &keys.positions}, {"rotation_3d", &keys.rotations}}) {
            begin(type, mover.name);
            sink.write("PackedFloat32Array(");
            writeTrackFloats(sink, keys, *values, true);
            sink.write(")\n");
        }
        if (mover.lens && mover.lens->zooms) {
            begin("value", mover.name + ":fov");
            sink.write("{\n\"times\": PackedFloat32Array(");
            writeTrackFloats(sink, keys, keys.times, false);
            sink.write("),\n\"update\": 0,\n\"values\": [");
            writeTrackFloats(sink, keys, keys.fovs, false);
            sink.write("]\n}\n");
        }
    }
    return id;
}

std::string GodotMotionWriter::write(Sink& sink) {
    UniqueNames names(forbiddenInGodotNames);
    for (const SceneSpline& spline : target_.scene.splines) {
        names.take(spline.name); // Its path has that.
        if (!spline.enabled || !spline.camera || spline.points.empty())
            continue;
        if (target_.options.engine == Engine::Godot3 || target_.scene.settings.flat) {
            target_.notes.push_back(Text::tr(
                "the camera of spline {0} is left out: only a 3D scene of Godot 4 holds one", excerpt(spline.name)));
        } else {
            rides_[spline.id].spline = &spline;
            rides_[spline.id].movers.push_back(cameraMover(spline, target_.scene, spline.name + "_camera"));
        }
    }
    if (rides_.empty())
        return {};

    Sink nodes;
    std::vector<Mover> all;
    UniqueNames animationNames(".:@/\"%,[\\");
    std::vector<std::pair<std::string, std::string>> library;
    for (auto& [id, ride] : rides_) {
        for (Mover& mover : ride.movers) {
            mover.name = names.take(mover.name);
            const RidePose start = mover.track.poseAt(0);
            writeGodotNode(nodes, mover.name, mover.lens ? "Camera3D" : "MeshInstance3D", ".",
                           {start.position, start.rotation});
            if (mover.lens) {
                nodes.print("fov = {}\nnear = {}\nfar = {}\n", godotReal(start.fov), godotReal(Mover::Lens::nearest),
                            godotReal(Mover::Lens::farthest));
            } else {
                nodes.print("mesh = {}\n", ride.mesh);
            }
            all.push_back(mover);
        }
        library.emplace_back(animationNames.take(ride.spline->name), writeAnimation(sink, ride.movers));
    }
    if (library.size() > 1)
        library.emplace_back(animationNames.take("Motion"), writeAnimation(sink, all));
    sink.write("\n[sub_resource type=\"AnimationLibrary\" id=\"AnimationLibrary_1\"]\n_data = {");
    for (const char* separator = "\n"; const auto& [name, id] : library)
        sink.print("{}{}: SubResource({})", std::exchange(separator, ",\n"), spelledForGodot(name), id);
    sink.write("\n}\n");
    writeGodotNode(nodes, names.take("AnimationPlayer"), "AnimationPlayer", ".");
    nodes.print("libraries = {{\n\"\": SubResource(\"AnimationLibrary_1\")\n}}\nautoplay = {}\n",
                spelledForGodot(library.back().first));
    return nodes.take();
}

} // namespace batten::io
