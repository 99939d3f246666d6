#include "io/godot/godot_writer.h"

#include "io/credits.h"
#include "io/engines/curve_export.h"
#include "io/engines/godot_fit.h"
#include "io/godot/godot_level.h"
#include "io/godot/godot_network.h"
#include "io/godot/godot_places.h"
#include "io/godot/godot_values.h"
#include "io/text.h"
#include "io/unique_names.h"

namespace batten::io {
namespace {

bool forGodot3(const Target& target) {
    return target.options.engine == Engine::Godot3;
}

GodotVersion godotVersionOf(const Target& target) {
    return forGodot3(target) ? GodotVersion::Three : GodotVersion::Four;
}

std::vector<const SceneSpline*> curvesForGodot(const Target& target, bool isScene = false, bool withMeshes = false) {
    const bool flat = target.scene.settings.flat;
    return curvesToExport(target, flat ? "Godot 2D" : "Godot",
                          {.roll = !flat, .places = true, .junctions = isScene, .meshes = withMeshes});
}

/// "2D" or "3D", as in the names of Godot's classes.
std::string_view dimensionsOf(const Target& target) {
    return target.scene.settings.flat ? "2D" : "3D";
}

GodotFit fitAndReport(const Target& target, const Spline& spline, const Progress& progress) {
    const GodotVersion version = godotVersionOf(target);
    const Curve curve(spline);
    if (!target.scene.settings.flat) {
        GodotFit fit = fitGodot(curve, version, target.tolerance(), progress);
        reportCurve(target, curve, {spline.name, fit.curve.points.size(), fit.positionError, fit.upError}, fit.jumps);
        if (fit.lengthError > std::max(target.tolerance().position, 1e-3 * curve.length())) {
            target.notes.push_back(Text::tr("Godot measures spline {0} roughly, and its length will be {1} off",
                                            excerpt(spline.name), describeGap(fit.lengthError)));
        }
        return fit;
    }

    GodotFit fit = fitGodot2d(spline, version, target.tolerance().position, progress);
    reportCurve(target, curve, {spline.name, fit.curve.points.size(), fit.positionError});
    if (curve.bounds().size().y > target.tolerance().position)
        target.notes.push_back(Text::tr("the document is 2D, so spline {0} loses its heights", excerpt(spline.name)));
    return fit;
}

/// The properties of a Curve3D or a Curve2D.
void writeGodotCurve(Sink& sink, const Target& target, const SceneSpline& spline, const Progress& progress) {
    const GodotFit fit = fitAndReport(target, spline, progress);
    sink.print("resource_name = {}\n", spelledForGodot(spline.name));
    writeGodotCurveData(sink, fit.curve, godotVersionOf(target), target.scene.settings.flat);
}

} // namespace

void writeGodotResource(const Target& target) {
    const std::vector<const SceneSpline*> splines = curvesForGodot(target);
    const std::vector<QString> paths = pathForEach(target, splines, "tres");
    for (std::size_t i = 0; i < splines.size(); ++i) {
        Sink& sink = target.files.open(paths[i]);
        sink.print("[gd_resource type=\"Curve{}\" format={}]\n", dimensionsOf(target), forGodot3(target) ? 2 : 3);
        sink.write(creditComment(target.scene.settings, "; "));
        GodotPlacesWriter places(sink, godotVersionOf(target), 0);
        places.writeChannels(*splines[i]);
        sink.write("\n[resource]\n");
        writeGodotCurve(sink, target, *splines[i], partOf(target.progress, i, splines.size()));
        places.writeCurveMetadata(*splines[i], true);
    }
}

void writeGodotScene(const Target& target) {
    const bool three = forGodot3(target);
    const bool isLevel = target.options.withMeshes && !target.scene.settings.flat;
    if (isLevel && three)
        throw Error(Text::tr("a scene with meshes needs Godot 4; for Godot 3, export the meshes as a .glb"));
    const Progress fitting = partOf(target.progress, 0, isLevel ? 3 : 1);
    const std::vector<const SceneSpline*> splines = curvesForGodot(target, true, isLevel);
    const auto id = [&](std::size_t i) {
        return three ? fmt::format("{}", i + 1) : fmt::format("\"Curve{}_{}\"", dimensionsOf(target), i + 1);
    };
    Sink& sink = target.files.open(target.path);
    std::size_t steps = splines.size() + 1;
    for (const SceneSpline* spline : splines)
        steps += spline->channels.size();
    const GodotNetworkWriter network(target, godotVersionOf(target), steps - 1);
    steps += network.curveCount();
    if (isLevel)
        sink.write("[gd_scene format=4]\n");
    else
        sink.print("[gd_scene load_steps={} format={}]\n", steps, three ? 2 : 3);
    sink.write(creditComment(target.scene.settings, "; "));
    GodotPlacesWriter places(sink, godotVersionOf(target), splines.size());
    for (std::size_t i = 0; i < splines.size(); ++i) {
        places.writeChannels(*splines[i]);
        sink.print("\n[sub_resource type=\"Curve{}\" id={}]\n", dimensionsOf(target), id(i));
        writeGodotCurve(sink, target, *splines[i], partOf(fitting, i, splines.size()));
        places.writeCurveMetadata(*splines[i], false);
    }
    network.writeCurves(sink, keepAlive(target.progress));
    GodotMotionWriter motion(target);
    const std::string levelNodes = isLevel ? writeGodotLevel(sink, target, network.paving(), motion) : "";
    const std::string movingNodes = motion.write(sink);

    const bool flat = target.scene.settings.flat;
    const std::string_view suffix = three && !flat ? "" : dimensionsOf(target);
    sink.print("\n[node name=\"Splines\" type=\"{}{}\"]\n", suffix.empty() ? "Spatial" : "Node", suffix);
    UniqueNames names(forbiddenInGodotNames);
    std::map<SplineId, std::string> paths;
    for (std::size_t i = 0; i < splines.size(); ++i) {
        const std::string name = paths[splines[i]->id] = names.take(splines[i]->name);
        sink.print("\n[node name=\"{}\" type=\"Path{}\" parent=\".\"]\ncurve = SubResource({})\n", name, suffix, id(i));
        sink.print("\n[node name=\"Follower\" type=\"PathFollow{}\" parent=\"{}\"]\n", suffix, name);
        // The mode that shows the baked up and the tilt is Oriented in Godot 3, and XYZ in Godot 4. Cubic
        // interpolation overshoots beside corners, and the chords are within tolerance without it.
        if (!flat)
            sink.print("rotation_mode = {}\n", three ? 4 : 3);
        // Imported models face +Z, and Godot 4's follower would lead with -Z.
        if (!flat && !three)
            sink.write("use_model_front = true\n");
        sink.print("cubic_interp = false\nloop = {}\n", splines[i]->isLoop());
        places.writeMarkerNodes(*splines[i], name, flat);
    }
    network.writeNodes(sink, paths, names);
    sink.write(levelNodes);
    sink.write(movingNodes);
}

} // namespace batten::io
