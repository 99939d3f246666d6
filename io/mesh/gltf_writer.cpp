#include "io/credits.h"
#include "io/gltf/gltf_document.h"
#include "io/mesh/gltf_network.h"
#include "io/mesh/gltf_rides.h"
#include "io/mesh/mesh_report.h"
#include "io/mesh/mesh_writers.h"
#include "io/table/places_by_distance.h"
#include "io/table/table_writers.h"
#include "io/text.h"
#include "model/base/thread_progress.h"
#include "model/curve/size_limits.h"

#include <algorithm>

namespace batten::io {
namespace {

void requireTableRoom(std::size_t entries, const Spline& last) {
    if (entries > limits::tableEntries) {
        throw Error(Text::tr("spline \"{0}\" takes the table to {1} entries, over the limit of {2}: {3}", last.name,
                             Text::count(double(entries)), Text::count(limits::tableEntries),
                             Text::tr("use fewer samples, or a larger interval or tolerance")));
    }
}

class GltfWriter {
public:
    explicit GltfWriter(const Target& target)
        : target_(target), scene_(buildMeshScene(target, Naming::AsTyped, Maps::AsInGltf)), rides_(target, gltf_) {}

    void write(Sink& sink, bool binary) {
        if (scene_.splines.empty())
            target_.notes.push_back(Text::tr("no spline is enabled, so only Batten will find anything in the file"));
        gltf_.model().copyright = creditLine(target_.scene.settings);
        gltf_.model().extras = asGltfJson(documentAsGltfExtras(target_.scene, target_.path));
        gltf_.addMeshes(scene_, partOf(target_.progress, 4, 8));
        const Progress adding = partOf(target_.progress, 5, 8);
        target_.report.reserve(scene_.splines.size());
        for (std::size_t i = 0; i < scene_.splines.size(); ++i)
            addSpline(i, partOf(adding, i, scene_.splines.size()));
        for (const MeshJunction& junction : scene_.junctions)
            addNodes(junction);
        reportOnJunctions(scene_, target_.report);
        const Progress measuring = partOf(target_.progress, 6, 8);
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
        report(target_.progress, 7.0 / 8);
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
        const Curve curve(inOwnFrame(*spline.source));
        const int root = addNodes(spline);
        describe(root, *spline.source, curve.length());
        for (const MeshMarker& marker : spline.markers)
            describe(gltf_.addNode(marker.name, marker.placing, root), marker);
        SplineReport& figures = target_.report.emplace_back(reportOnMeshes(scene_, spline, progress));
        const bool hasLength = curve.length() > 0;
        if (hasLength && !target_.options.noTable) {
            const Table table = tableOf(spline);
            const std::span<const SampleRecord> samples = table.samples;
            target_.notes.insert(target_.notes.end(), table.warnings.begin(), table.warnings.end());
            requireTableRoom(entries_ += samples.size(), *spline.source);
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

    Table tableOf(const MeshSpline& spline) const {
        const Spline own = inOwnFrame(*spline.source);
        return bake(std::array{&own}, target_.options.density, cancellable());
    }

    /// Calls `visit(attribute, floats, components)`.
    template <typename Visit>
    void forEachColumn(std::span<const SampleRecord> samples, const Visit& visit) const {
        const auto column = [&]<typename Field>(const char* attribute, Field SampleRecord::*member) {
            chanceToCancel();
            std::vector<Field> fields(samples.size());
            std::ranges::transform(samples, fields.begin(), member);
            constexpr int components = std::is_same_v<Field, float> ? 1 : 3;
            visit(attribute, std::span(reinterpret_cast<const float*>(fields.data()), fields.size() * components),
                  components);
        };
        column("POSITION", &SampleRecord::position);
        column("_UP", &SampleRecord::up);
        // Blender 4.3 to 5.0 mix up a mesh's custom attributes if it has several, and mostly fail to import it. Up is
        // the one that the positions cannot give.
        if (target_.options.engine == Engine::Blender)
            return;
        column("_DISTANCE", &SampleRecord::distance);
        column("_TANGENT", &SampleRecord::tangent);
        column("_KEY", &SampleRecord::key);
        column("_ROLL", &SampleRecord::roll);
        column("_SCALE", &SampleRecord::scale);
    }

    /// A strip even for a loop, since Godot misreads LINE_LOOP.
    int addTable(const MeshSpline& spline, std::span<const SampleRecord> samples) {
        tinygltf::Primitive line;
        line.mode = TINYGLTF_MODE_LINE_STRIP;
        forEachColumn(samples, [&](const char* attribute, std::span<const float> floats, int components) {
            line.attributes[attribute] = gltf_.promiseFloats(floats, components);
        });
        // Baking is quick, and all the tables at once would be most of the export's memory.
        gltf_.supply([this, &spline](Sink& sink) {
            forEachColumn(tableOf(spline).samples,
                          [&](const char*, std::span<const float> floats, int) { sink.writeRecords(floats); });
        });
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
    std::size_t entries_ = 0; ///< Of the tables so far.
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
