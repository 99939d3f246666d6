#include "io/gltf/gltf_document.h"
#include "io/mesh/gltf_builder.h"
#include "io/mesh/mesh_writers.h"
#include "io/mesh/ride_keys.h"
#include "io/table/table_writers.h"
#include "model/curve/size_limits.h"

#include <algorithm>

namespace batten::io {
namespace {

class GltfWriter {
public:
    explicit GltfWriter(const Target& target) : target_(target), scene_(buildMeshScene(target)) {
        std::vector<const Spline*> pointers;
        for (const MeshSpline& spline : scene_.splines)
            inOwnFrames_.emplace_back(*spline.source).transform = {.scale = spline.source->transform.scale};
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
        gltf_.model().extras = documentAsGltfExtras(target_.scene, target_.path);
        if (gltf_.write(sink, binary) > limits::inputBytes) {
            target_.notes.push_back(
                Text::tr("the file is over {0} MiB, so Batten cannot open it again; keep the document",
                         limits::inputBytes >> 20));
        }
    }

private:
    /// A node for the spline, with a child for each piece, for its table and for its rider. Under a placement, each
    /// copy is a child.
    void addSpline(std::size_t index, const Progress& progress) {
        report(progress, 0);
        const MeshSpline& spline = scene_.splines[index];
        const SplineRecord& record = table_.splines[index];
        const int root = gltf_.addNode(spline.name, spline.placing);
        describe(root, *spline.source, record);
        for (const MeshPiece& piece : spline.pieces) {
            const int parent = piece.instanced ? gltf_.addNode(piece.name, {}, root) : root;
            for (std::size_t i = 0; i < piece.copies.size(); ++i)
                gltf_.addNode(piece.copyName(i), piece.copies[i], parent, static_cast<int>(piece.mesh));
        }
        if (record.length > 0) {
            gltf_.addNode(spline.tableName, {}, root, addTable(spline, table_.samplesOf(record)));
            if (target_.options.animationSpeed)
                addRide(spline, root, Curve(inOwnFrames_[index]), progress);
        }
        if (target_.report) {
            SplineReport all = reportOnMeshes(scene_, spline, progress);
            all.points = record.sampleCount;
            all.positionError =
                std::max(all.positionError, reportOnTable(inOwnFrames_[index], all.points).positionError);
            target_.report->push_back(all);
        }
    }

    /// No arrays may go here, since Assimp aborts at them.
    void setExtras(int node, const tinygltf::Value::Object& own) {
        using tinygltf::Value;
        gltf_.model().nodes[static_cast<std::size_t>(node)].extras = Value(Value::Object{{"batten", Value(own)}});
    }

    /// The id is a real, because tinygltf's integers are signed.
    void describe(int node, const Spline& spline, const SplineRecord& record) {
        using tinygltf::Value;
        const Value::Object own{{"id", Value(double(spline.id))},
                                {"name", Value(spline.name)},
                                {"closed", Value(spline.isLoop())},
                                {"length", Value(double(record.length))}};
        setExtras(node, own);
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
                           {"_DISTANCE", addColumn(samples, &SampleRecord::distance)},
                           {"_TANGENT", addColumn(samples, &SampleRecord::tangent)},
                           {"_KEY", addColumn(samples, &SampleRecord::key)},
                           {"_UP", addColumn(samples, &SampleRecord::up)},
                           {"_ROLL", addColumn(samples, &SampleRecord::roll)},
                           {"_SCALE", addColumn(samples, &SampleRecord::scale)}};
        if (!spline.pieces.empty())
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

    void addRide(const MeshSpline& spline, int root, const Curve& curve, const Progress& progress) {
        const RideKeys keys = rideKeys(curve, *target_.options.animationSpeed, target_.tolerance(), progress);
        const std::vector<float>& p = keys.positions;
        const std::vector<float>& q = keys.rotations;
        const int rider = gltf_.addNode(spline.riderName, {{p[0], p[1], p[2]}, Quat(q[3], q[0], q[1], q[2])}, root);
        setExtras(rider, {{"speed", tinygltf::Value(*target_.options.animationSpeed)}});
        const int times = gltf_.addFloats(keys.times, 1, 0);
        tinygltf::Animation animation;
        animation.name = spline.name;
        for (const auto& [property, values] :
             {std::pair("translation", gltf_.addFloats(p, 3, 0)), std::pair("rotation", gltf_.addFloats(q, 4, 0))}) {
            tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
            channel.sampler = static_cast<int>(animation.samplers.size());
            channel.target_node = rider;
            channel.target_path = property;
            tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
            sampler.input = times;
            sampler.output = values;
        }
        gltf_.model().animations.push_back(std::move(animation));
    }

    const Target& target_;
    MeshScene scene_;
    std::vector<Spline> inOwnFrames_; ///< Without the translation and rotation that their nodes have.
    Table table_;
    GltfBuilder gltf_;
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
