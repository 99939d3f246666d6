#include "io/gltf/gltf_document.h"
#include "io/mesh/gltf_network.h"
#include "io/mesh/gltf_rides.h"
#include "io/mesh/mesh_report.h"
#include "io/mesh/mesh_writers.h"
#include "io/table/places_by_distance.h"
#include "io/table/table_writers.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <algorithm>

namespace batten::io {
namespace {

class GltfWriter {
public:
    explicit GltfWriter(const Target& target)
        : target_(target), scene_(buildMeshScene(target, Naming::AsTyped, Maps::AsInGltf)), rides_(target, gltf_) {
        std::vector<const Spline*> pointers;
        for (const MeshSpline& spline : scene_.splines)
            inOwnFrames_.push_back(inOwnFrame(*spline.source));
        if (target.options.noTable)
            return;
        for (const Spline& spline : inOwnFrames_)
            pointers.push_back(&spline);
        table_ = bake(pointers, target.options.density, partOf(target.progress, 4, 8));
        target.notes.insert(target.notes.end(), table_.warnings.begin(), table_.warnings.end());
    }

    void write(Sink& sink, bool binary) {
        if (scene_.splines.empty())
            target_.notes.push_back(Text::tr("no spline is enabled, so only Batten will find anything in the file"));
        gltf_.addMeshes(scene_, partOf(target_.progress, 5, 8));
        const Progress adding = partOf(target_.progress, 6, 8);
        for (std::size_t i = 0; i < scene_.splines.size(); ++i)
            addSpline(i, partOf(adding, i, scene_.splines.size()));
        for (const MeshJunction& junction : scene_.junctions)
            addNodes(junction);
        reportOnJunctions(scene_, target_.report);
        const Progress measuring = partOf(target_.progress, 7, 8);
        rides_.addTogether(scene_.allRidesName, measuring);
        if (target_.options.engine == Engine::Godot) {
            // Where a file of settings lacks this one, Godot names nodes as 4.0 did.
            GodotImportSettings settings(target_, "scene", "gltf/naming_version=2\n");
            settings.keepVerticesExact();
            settings.showLevelsInTurn(scene_);
            rides_.adjust(settings, measuring);
            settings.write();
        }
        rides_.measure(measuring);
        addGltfNetwork(gltf_, target_, scene_.paving, [this] { return hiddenMaterial(); });
        gltf_.model().extras = documentAsGltfExtras(target_.scene, target_.path);
        if (gltf_.write(sink, binary) > limits::inputBytes) {
            target_.notes.push_back(
                Text::tr("the file is over {0} MiB, so Batten cannot open it again; keep the document",
                         limits::inputBytes >> 20));
        }
    }

private:
    int addNodes(const MeshSpline& spline) {
        return spline.addNodes([&](const std::string& name, const Copy& placing, int parent, int mesh) {
            return gltf_.addNode(name, placing, parent < 0 ? std::nullopt : std::optional(parent), mesh);
        });
    }

    /// A node for the spline, with a child for each part and marker, for its table and for its rider. Under a
    /// placement, each copy is a child.
    void addSpline(std::size_t index, const Progress& progress) {
        report(progress, 0);
        const MeshSpline& spline = scene_.splines[index];
        const Curve curve(inOwnFrames_[index]);
        const int root = addNodes(spline);
        describe(root, *spline.source, curve.length());
        for (const MeshMarker& marker : spline.markers)
            describe(gltf_.addNode(marker.name, marker.placing, root), marker);
        SplineReport& figures = target_.report.emplace_back(reportOnMeshes(scene_, spline, progress));
        const bool hasLength = curve.length() > 0;
        if (hasLength && !target_.options.noTable) {
            const std::span<const SampleRecord> samples = table_.samplesOf(table_.splines[index]);
            gltf_.addNode(spline.tableName, {}, root, addTable(spline, samples));
            figures.table = tableFigures(curve, samples.size());
            figures.table.positionError += placingError(spline, curve.bounds());
        } else if (hasLength && spline.parts.empty() && spline.markers.empty() && !target_.options.animationSpeed &&
                   !spline.source->camera) {
            target_.notes.push_back(Text::tr("nothing is built along spline {0} and its table is left out, so other "
                                             "programs will find only an empty node",
                                             excerpt(spline.source->name)));
        }
        rides_.add(spline, root, target_.report.size() - 1, progress);
    }

    /// The id is a real, because tinygltf's integers are signed.
    void describe(int node, const SceneSpline& spline, double length) {
        using tinygltf::Value;
        Value::Object own{{"id", Value(double(spline.id))},
                          {"name", Value(spline.name)},
                          {"closed", Value(spline.isLoop())},
                          {"length", Value(double(float(length)))}};
        if (!spline.channels.empty()) {
            Sink text;
            JsonWriter json(text);
            writePlacesByDistance(json.beginObject(), spline);
            json.end();
            own.emplace("channels", Json::parse(text.take()).at("channels").dump());
        }
        gltf_.setExtras(node, own);
    }

    /// Like the channels, its value is JSON as text, since extras can hold no lists.
    void describe(int node, const MeshMarker& marker) {
        using tinygltf::Value;
        Value::Object own{{"marker", Value(marker.source->name)}, {"distance", Value(double(float(marker.distance)))}};
        if (!marker.source->value.empty())
            own.emplace("value", marker.source->value);
        gltf_.setExtras(node, own);
    }

    template <typename Field>
    int addColumn(std::span<const SampleRecord> samples, Field SampleRecord::*member) {
        std::vector<Field> column(samples.size());
        std::ranges::transform(samples, column.begin(), member);
        constexpr int components = std::is_same_v<Field, float> ? 1 : 3;
        return gltf_.addFloats({reinterpret_cast<const float*>(column.data()), column.size() * components}, components);
    }

    /// A strip even for a loop, since Godot misreads LINE_LOOP.
    int addTable(const MeshSpline& spline, std::span<const SampleRecord> samples) {
        tinygltf::Primitive line;
        line.mode = TINYGLTF_MODE_LINE_STRIP;
        line.attributes = {{"POSITION", addColumn(samples, &SampleRecord::position)},
                           {"_UP", addColumn(samples, &SampleRecord::up)}};
        // Blender 4.3 to 5.0 mix up a mesh's custom attributes if it has several, and mostly fail to import it. Up is
        // the one that the positions cannot give.
        if (target_.options.engine != Engine::Blender) {
            line.attributes.insert({{"_DISTANCE", addColumn(samples, &SampleRecord::distance)},
                                    {"_TANGENT", addColumn(samples, &SampleRecord::tangent)},
                                    {"_KEY", addColumn(samples, &SampleRecord::key)},
                                    {"_ROLL", addColumn(samples, &SampleRecord::roll)},
                                    {"_SCALE", addColumn(samples, &SampleRecord::scale)}});
        }
        if (!spline.parts.empty())
            line.material = hiddenMaterial();
        return gltf_.addMesh(spline.tableName, {line});
    }

    /// Keeps the table from showing as a line down the middle of a road.
    int hiddenMaterial() {
        std::vector<tinygltf::Material>& materials = gltf_.model().materials;
        if (materials.size() == scene_.materials.size()) {
            tinygltf::Material& hidden = materials.emplace_back();
            hidden.name = hiddenMaterialName;
            hidden.alphaMode = "MASK";
            hidden.pbrMetallicRoughness.baseColorFactor = {1, 1, 1, 0};
        }
        return static_cast<int>(scene_.materials.size());
    }

    const Target& target_;
    MeshScene scene_;
    std::vector<Spline> inOwnFrames_;
    Table table_;
    GltfBuilder gltf_;
    GltfRides rides_;
};

void writeGltfAs(const Target& target, bool binary) {
    Sink& sink = target.files.open(target.path);
    noteImporterConverts(target, "glTF");
    GltfWriter(target).write(sink, binary);
}

} // namespace

void writeGlb(const Target& target) {
    writeGltfAs(target, true);
}

void writeGltf(const Target& target) {
    writeGltfAs(target, false);
}

} // namespace batten::io
