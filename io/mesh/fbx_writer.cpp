#include "io/assimp/run_assimp.h"
#include "io/assimp/wire.h"
#include "io/godot/import_settings.h"
#include "io/mesh/fbx_motions.h"
#include "io/mesh/mesh_report.h"
#include "io/mesh/mesh_writers.h"
#include "io/text.h"

#include <algorithm>

namespace batten::io {
namespace {

/// In the file's units, with the scene's names for its materials and images, and FBX's texture coordinates.
Model modelForFbx(const SharedMesh& shared, const MeshScene& scene, double unitsPerMetre,
                  std::map<const Texture*, std::shared_ptr<const Texture>>& images) {
    Model model = *shared.model;
    for (std::size_t submesh = 0; submesh < model.submeshes.size(); ++submesh) {
        auto& [mesh, material] = model.submeshes[submesh];
        material = scene.materials[shared.materials[submesh]];
        for (Vertex& vertex : mesh.vertices) {
            vertex.position *= float(unitsPerMetre);
            vertex.uv = bottomUpUv(vertex.uv, shared, material);
        }
        for (glm::vec2& uv : mesh.secondUvs)
            uv.y = 1 - uv.y;
        std::ranges::transform(mesh.colors, mesh.colors.begin(), displayColor);
        for (const auto member : materialTextures) {
            auto& texture = material.*member;
            if (texture && !images.contains(texture.get()))
                images[texture.get()] =
                    std::make_shared<Texture>(Texture{scene.imageNames.at(texture), texture->bytes});
            texture = images[texture.get()];
        }
    }
    return model;
}

bool losesNumbersInFbx(const MeshSpline& spline) {
    const auto isLost = [&](const Channel& channel) {
        return !spline.source->camera || (channel.name != speedChannel && channel.name != fovChannel);
    };
    return std::ranges::any_of(spline.source->channels, isLost) ||
           std::ranges::any_of(spline.source->markers, [](const Marker& marker) { return !marker.value.empty(); });
}

/// What `writeFbxCommand` reads.
std::string fbxRequest(const Target& target, const MeshScene& scene) {
    std::vector<std::vector<Mover>> movers;
    for (const MeshSpline& spline : scene.splines)
        movers.push_back(moversOf(spline, target));
    if (scene.meshes.empty() && std::ranges::all_of(movers, &std::vector<Mover>::empty)) {
        throw Error(Text::tr(
            "nothing is built along the splines that are enabled, and FBX holds only meshes; add an extrusion or a "
            "placement, or write .glb or .obj to get the curves as lines"));
    }
    // Every engine turns an FBX to its own axes, but Unreal may take the numbers as centimetres whatever it says.
    const double unitsPerMetre = EngineSpace::of(target.options.engine).unitsPerMetre;
    if (unitsPerMetre == 1)
        noteImporterConverts(target, "FBX");
    Sink sink;
    WireWriter wire(sink);
    wire.write(unitsPerMetre);
    std::map<const Texture*, std::shared_ptr<const Texture>> images;
    wire.write(scene.meshes.size());
    for (const SharedMesh& mesh : scene.meshes) {
        wire.write(mesh.name);
        wire.write(modelForFbx(mesh, scene, unitsPerMetre, images));
    }
    const std::vector<Figures> rides =
        writeFbxMotions(wire, movers, unitsPerMetre, [&](double) { report(target.progress, 0.5); });

    int nodes = 0;
    const auto addNode = [&](const std::string& name, Copy placing, int parent, int mesh) {
        placing.position *= unitsPerMetre;
        wire.write(name);
        wire.write(WireNode{placing, parent, mesh});
        return nodes++;
    };
    for (std::size_t index = 0; const MeshSpline& spline : scene.splines) {
        const std::vector<Mover>& own = movers[index++];
        if (spline.parts.empty() && spline.markers.empty() && own.empty()) {
            target.notes.push_back(
                Text::tr("spline {0} is left out: nothing is built along it, and FBX holds only meshes",
                         excerpt(spline.source->name)));
            continue;
        }
        const Progress halfDone = [&](double) { report(target.progress, 0.5); };
        target.report.push_back(reportOnMeshes(scene, spline, halfDone, unitsPerMetre));
        target.report.back().ride = rides[index - 1];
        const int root = spline.addNodes(addNode);
        for (const MeshMarker& marker : spline.markers)
            addNode(marker.name, marker.placing, root, -1);
        for (const Mover& mover : own)
            addNode(mover.name, {}, mover.lens ? -1 : root, mover.mesh);
    }
    for (const MeshJunction& junction : scene.junctions)
        junction.addNodes(addNode);
    reportOnJunctions(scene, target.report);
    if (std::ranges::any_of(scene.splines, losesNumbersInFbx))
        target.notes.push_back(Text::tr("FBX holds no channels and no values of markers; export a .glb for them"));
    return sink.take();
}

} // namespace

void writeFbx(const Target& target) {
    Sink& sink = target.files.open(target.path);
    MeshScene scene = buildMeshScene(target);
    const std::string request = fbxRequest(target, scene);
    scene.meshes.clear(); // The request has them now.
    sink.write(runAssimp({"fbx"}, request, [&](double) { report(target.progress, 0.75); }));
    if (target.options.engine == Engine::Godot) {
        // Where a file of settings lacks these, Godot looks for an outside converter, and names nodes as it once did.
        GodotImportSettings settings(target, "scene", "fbx/importer=0\nfbx/naming_version=2\n");
        settings.keepVerticesExact();
        settings.showLevelsInTurn(scene);
        settings.write();
    }
}

} // namespace batten::io
