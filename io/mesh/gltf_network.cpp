#include "io/mesh/gltf_network.h"

#include "io/document/names.h"
#include "io/godot/import_hints.h"
#include "io/table/table_junctions.h"
#include "io/unique_names.h"
#include "model/curve/table.h"
#include "model/routes/turns.h"

namespace batten::io {
namespace {

/// Extras can hold no lists, so they have them as text.
std::string listAsText(const std::function<void(JsonWriter&)>& write) {
    Sink sink;
    JsonWriter json(sink);
    write(json);
    std::string text = sink.take();
    text.pop_back(); // The end of the line.
    return text;
}

tinygltf::Value::Object extrasOfTurn(const Turn& turn) {
    const Curve curve(turn.spline);
    const std::string points = listAsText([&](JsonWriter& json) {
        json.beginArray();
        for (std::size_t i = 0; i <= curve.segmentCount(); ++i) {
            const Frame frame = curve.frameAtKey(double(i));
            const Vec3 arrive = i > 0 ? curve.path().cubics[i - 1].arrive : frame.derivative;
            json.beginObject().field("position", glm::vec3(frame.position)).field("in", glm::vec3(-arrive / 3.0));
            json.field("out", glm::vec3(frame.derivative / 3.0)).field("up", glm::vec3(frame.up)).end();
        }
        json.end();
    });
    using tinygltf::Value;
    return {
        {"fromSpline", Value(double(turn.from.spline))},  {"fromDistance", Value(double(float(turn.from.distance)))},
        {"toSpline", Value(double(turn.to.spline))},      {"toDistance", Value(double(float(turn.to.distance)))},
        {"length", Value(double(float(curve.length())))}, {"turn", Value(points)}};
}

tinygltf::Primitive lineOfTurn(GltfBuilder& gltf, Spline spline, double tolerance) {
    spline.density.tolerance = tolerance;
    std::vector<float> positions;
    std::vector<float> ups;
    for (const Table table = bake(spline); const SampleRecord& sample : table.samples) {
        positions.insert(positions.end(), {sample.position.x, sample.position.y, sample.position.z});
        ups.insert(ups.end(), {sample.up.x, sample.up.y, sample.up.z});
    }
    tinygltf::Primitive line;
    line.mode = TINYGLTF_MODE_LINE_STRIP;
    line.attributes = {{"POSITION", gltf.addFloats(positions, 3)}, {"_UP", gltf.addFloats(ups, 3)}};
    return line;
}

} // namespace

void addGltfNetwork(GltfBuilder& gltf, const Target& target, const Paving& paving,
                    const std::function<int()>& lineMaterial) {
    const Network network = Network::of(target.scene);
    if (network.nodes().empty())
        return;
    UniqueNames names("");
    for (const GltfContents::Node& node : gltf.model().nodes)
        names.take(node.name);
    const auto named = [&](const std::string& wanted) {
        return names.take(target.options.engine == Engine::Godot ? withoutGodotHints(wanted, GodotNamed::Node)
                                                                 : wanted);
    };
    const double lineTolerance = 10 * usualTolerance(target.scene.settings.flat).position;
    const int root = gltf.addNode(named("Junctions"));
    const Turns turns(network, paving);
    const Progress alive = keepAlive(target.progress);
    for (const Network::Node& node : network.nodes()) {
        report(alive, 0);
        const int parent = gltf.addNode(named(node.name + "_junction"), {node.position}, root);
        using tinygltf::Value;
        gltf.setExtras(
            parent,
            {{"junction", Value(node.name)},
             {"kind", Value(std::string(nameOf(node.kind, junctionKindNames)))},
             {"arms", Value(listAsText([&](JsonWriter& json) { writeArms(json, network, node, EngineSpace()); }))}});
        for (std::size_t number = 0; Turn & turn : turns.at(node)) {
            turn.spline.transform.translation = -node.position;
            const std::string name = named(fmt::format("{}_turn_{}", node.name, ++number));
            int mesh = -1;
            if (!target.options.noTable) {
                tinygltf::Primitive line = lineOfTurn(gltf, turn.spline, lineTolerance);
                line.material = lineMaterial();
                mesh = gltf.addMesh(name, {line});
            }
            gltf.setExtras(gltf.addNode(name, {}, parent, mesh), extrasOfTurn(turn));
        }
    }
}

} // namespace batten::io
