#include "io/godot/godot_network.h"

#include "io/document/names.h"
#include "io/engines/godot_fit.h"
#include "io/godot/godot_places.h"
#include "io/godot/godot_values.h"

namespace batten::io {

GodotNetworkWriter::GodotNetworkWriter(const Target& target, GodotVersion version, std::size_t lastId)
    : target_(target), version_(version), lastId_(lastId), network_(Network::of(target.scene)),
      paving_(Paving::of(target.scene.splines, {}, keepAlive(target.progress))) {
    const Turns turns(network_, paving_);
    for (const Network::Node& node : network_.nodes()) {
        report(target.progress, 0);
        for (Turn& turn : turns_.emplace_back(turns.at(node)))
            turn.spline.transform.translation = -node.position;
        curveCount_ += turns_.back().size();
    }
}

std::string GodotNetworkWriter::idOf(std::size_t curve) const {
    return version_ == GodotVersion::Three ? fmt::format("{}", lastId_ + curve) : fmt::format("\"Turn_{}\"", curve);
}

void GodotNetworkWriter::writeCurves(Sink& sink, const Progress& progress) const {
    const bool flat = target_.scene.settings.flat;
    const EngineTolerance tolerance = target_.tolerance();
    std::size_t count = 0;
    for (const std::vector<Turn>& turns : turns_) {
        for (const Turn& turn : turns) {
            report(progress, double(count) / double(curveCount_));
            sink.print("\n[sub_resource type=\"Curve{}\" id={}]\n", flat ? "2D" : "3D", idOf(++count));
            const GodotFit fit = flat ? fitGodot2d(turn.spline, version_, tolerance.position)
                                      : fitGodot(Curve(turn.spline), version_, tolerance);
            writeGodotCurveData(sink, fit.curve, version_, flat);
        }
    }
}

void GodotNetworkWriter::writeNodes(Sink& sink, const std::map<SplineId, std::string>& paths,
                                    UniqueNames& names) const {
    if (turns_.empty())
        return;
    const bool flat = target_.scene.settings.flat;
    const bool three = version_ == GodotVersion::Three;
    const std::string_view suffix = flat ? "2D" : three ? "" : "3D";
    const std::string type = suffix.empty() ? "Spatial" : fmt::format("Node{}", suffix);
    const std::string root = names.take("Junctions");
    sink.print("\n[node name=\"{}\" type=\"{}\" parent=\".\"]\n", root, type);
    UniqueNames junctionNames(forbiddenInGodotNames);
    std::size_t count = 0;
    for (std::size_t index = 0; const Network::Node& node : network_.nodes()) {
        const std::string name = junctionNames.take(node.name);
        sink.print("\n[node name=\"{}\" type=\"{}\" parent=\"{}\"]\n", name, type, root);
        const std::string x = godotReal(node.position.x);
        const std::string z = godotReal(node.position.z);
        if (flat)
            sink.print("position = Vector2({}, {})\n", x, z);
        else
            sink.print("transform = Transform{}(1, 0, 0, 0, 1, 0, 0, 0, 1, {}, {}, {})\n", suffix, x,
                       godotReal(node.position.y), z);
        std::string arms;
        for (const std::size_t each : node.arms) {
            const Network::Arm& arm = network_.arms()[each];
            arms += fmt::format(R"({}{{"spline": {}, "path": NodePath("../../{}"), "distance": {}}})",
                                arms.empty() ? "[" : ", ", arm.spline, paths.at(arm.spline), godotReal(arm.distance));
        }
        writeGodotMetadata(sink, version_,
                           {{"name", spelledForGodot(node.name)},
                            {"kind", spelledForGodot(nameOf(node.kind, junctionKindNames))},
                            {"arms", arms + ']'}});
        for (std::size_t number = 0; const Turn& turn : turns_[index++]) {
            sink.print("\n[node name=\"Turn_{}\" type=\"Path{}\" parent=\"{}/{}\"]\ncurve = SubResource({})\n",
                       ++number, suffix, root, name, idOf(++count));
            const auto end = [&](std::string_view which, const NetworkPlace& place) {
                return fmt::format(R"("{0}_path": NodePath("../../../{1}"), "{0}_distance": {2})", which,
                                   paths.at(place.spline), godotReal(place.distance));
            };
            writeGodotMetadata(sink, version_,
                               {{"turn", '{' + end("from", turn.from) + ", " + end("to", turn.to) + '}'}});
        }
    }
}

bool isGodotTurn(const GodotNode& node) {
    return godotMetadata(node.properties, "turn").find("\"from_path\"") != std::string_view::npos;
}

FoundJunctions readGodotJunctions(const GodotProject& project, const std::map<const GodotNode*, std::size_t>& splines) {
    std::map<std::pair<const GodotNode*, std::string>, std::size_t> byPath;
    for (const auto& [node, index] : splines)
        byPath[{node->parent, "../../" + node->name}] = index;
    FoundJunctions found;
    for (const auto& node : project.nodes()) {
        const std::string_view arms = godotMetadata(node->properties, "arms");
        const std::string kind = godotText(godotMetadata(node->properties, "kind"));
        if (!node->parent || arms.find("NodePath") == std::string_view::npos ||
            std::ranges::count(junctionKindNames, kind) == 0)
            continue;
        atLine(node->line, [&] {
            const Json described{{"name", godotText(godotMetadata(node->properties, "name"))},
                                 {"kind", kind},
                                 {"arms", godotAsJson(arms)}};
            found.add(JsonValue(described), 1, [&](JsonFields& arm) {
                const auto spline = byPath.find({node->parent->parent, arm.require("path").text()});
                return spline == byPath.end() ? std::nullopt : std::optional(spline->second);
            });
        });
    }
    return found;
}

} // namespace batten::io
