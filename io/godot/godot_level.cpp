#include "io/godot/godot_level.h"

#include "io/godot/godot_places.h"
#include "io/godot/godot_resources.h"
#include "io/godot/godot_terrain.h"
#include "io/godot/godot_values.h"
#include "io/mesh/mesh_report.h"
#include "io/unique_names.h"

#include <algorithm>
#include <set>

namespace batten::io {
namespace {

class GodotMeshesWriter {
public:
    GodotMeshesWriter(const MeshScene& scene, GodotResources& resources, Sink& nodes)
        : scene_(scene), resources_(resources), nodes_(nodes), meshes_(scene.meshes.size()),
          materials_(scene.materials.size()) {}

    /// The shapes of all the splines go in one `body`, since Jolt hides the seams only between those of one.
    void write(const MeshSpline& spline, const std::string& name, const std::string& parent, const std::string& body) {
        writeGodotNode(nodes_, name, "Node3D", parent, spline.placing);
        const std::string own = parent + '/' + name;
        UniqueNames names(forbiddenInGodotNames);
        std::vector<std::string> chunks;
        for (const MeshChunk& chunk : spline.chunks)
            writeGodotNode(nodes_, chunks.emplace_back(names.take(chunk.name)), "Node3D", own, {chunk.pivot});
        for (const MeshPart& part : spline.parts) {
            const MeshChunk* chunk = part.chunk ? &spline.chunks[*part.chunk] : nullptr;
            if (part.collider) {
                Copy placing = spline.placing;
                placing.position += placing.rotation * (chunk ? chunk->pivot : Vec3(0));
                writeGodotNode(nodes_, shapeNames_.take(part.name), "CollisionShape3D", body, placing);
                const Mesh& mesh = scene_.meshes[part.mesh].model->submeshes.front().mesh;
                nodes_.print("shape = {}\n", resources_.triangleShape(mesh));
            } else if (!part.copies.empty()) {
                writePart(part, names.take(part.name), chunk ? own + '/' + chunks[*part.chunk] : own, chunk);
            }
        }
    }

    const std::string& mesh(std::size_t index) {
        if (!meshes_[index].empty())
            return meshes_[index];
        const SharedMesh& shared = scene_.meshes[index];
        std::vector<GodotSurface> surfaces;
        for (std::size_t i = 0; const Submesh& submesh : shared.model->submeshes) {
            const std::size_t material = shared.materials[i++];
            if (materials_[material].empty())
                materials_[material] =
                    resources_.material(scene_.materials[material], scene_.paintedMaterials.contains(material));
            const auto& normalMap = submesh.material.normalMap;
            surfaces.push_back({&submesh.mesh, materials_[material], normalMap ? normalMap->sampling.uvSet : 0});
        }
        return meshes_[index] = resources_.mesh(shared.name, surfaces, shared.lightmapSize);
    }

private:
    void writePart(const MeshPart& part, const std::string& name, const std::string& parent, const MeshChunk* chunk) {
        if (part.meshForEachCopy) {
            writeGodotNode(nodes_, name, "Node3D", parent);
            UniqueNames names(forbiddenInGodotNames);
            for (std::size_t i = 0; i < part.copies.size(); ++i) {
                writeGodotNode(nodes_, names.take(part.copyName(i)), "MeshInstance3D", parent + '/' + name,
                               part.copies[i]);
                nodes_.print("mesh = {}\n", mesh(part.meshOf(i)));
            }
        } else if (part.instanced) {
            writeGodotNode(nodes_, name, "MultiMeshInstance3D", parent);
            nodes_.print("multimesh = {}\n", resources_.multiMesh(mesh(part.mesh), part.copies));
        } else {
            writeGodotNode(nodes_, name, "MeshInstance3D", parent, part.copies.front());
            nodes_.print("mesh = {}\n", mesh(part.mesh));
        }
        if (part.shownBetween == Vec2(0))
            return;
        nodes_.print("visibility_range_begin = {}\nvisibility_range_end = {}\n", godotReal(part.shownBetween.x),
                     godotReal(part.shownBetween.y));
        // Godot measures to the middle of this box, so every level and part of a chunk changes at once.
        if (chunk)
            nodes_.print("custom_aabb = {}\n", godotBox(chunk->bounds));
    }

    const MeshScene& scene_;
    GodotResources& resources_;
    Sink& nodes_;
    std::vector<std::string> meshes_; ///< These two are empty until they are written.
    std::vector<std::string> materials_;
    UniqueNames shapeNames_{forbiddenInGodotNames};
};

void addMeshFigures(const MeshScene& scene, ExportReport& report, const Progress& progress) {
    auto curve = report.begin();
    for (const MeshSpline& spline : scene.splines) {
        if (spline.source->points.empty())
            continue;
        const SplineReport built = reportOnMeshes(scene, spline, progress);
        curve->mesh = built.mesh;
        curve->vertices = built.vertices;
        curve->copies = built.copies;
        ++curve;
    }
    reportOnJunctions(scene, report);
}

} // namespace

std::string writeGodotLevel(Sink& sink, const Target& target, const Paving& paving, GodotMotionWriter& motion) {
    Notes notes;
    const Progress building = partOf(target.progress, 1, 3);
    const MeshScene scene =
        buildMeshScene({target.path, target.scene, target.options, building, target.files, notes, target.report},
                       Naming::AsTyped, Maps::AsInGltf, paving);
    // The paths have said already which splines are left out.
    const std::set<std::string> said(target.notes.begin(), target.notes.end());
    std::erase_if(notes, [&](const std::string& note) { return said.contains(note); });
    target.notes.insert(target.notes.end(), notes.begin(), notes.end());
    addMeshFigures(scene, target.report, partOf(building, 1, 2));

    // A path keeps its name, even if it is one of these two.
    UniqueNames rootNames(forbiddenInGodotNames);
    for (const MeshSpline& spline : scene.splines)
        rootNames.take(spline.source->name);
    Sink nodes;
    GodotResources resources(sink);
    const std::string meshes = rootNames.take("Meshes");
    writeGodotNode(nodes, meshes, "Node3D", ".");
    GodotMeshesWriter writer(scene, resources, nodes);
    UniqueNames names(forbiddenInGodotNames);
    writeGodotNode(nodes, names.take("Collider"), "StaticBody3D", meshes);
    for (const MeshSpline* spline : scene.nodes())
        writer.write(*spline, names.take(spline->name), meshes, meshes + "/Collider");
    for (const MeshSpline& spline : scene.splines) {
        if (!spline.carNames.empty())
            motion.addTrain(spline, writer.mesh(spline.carMesh));
    }
    if (target.scene.settings.terrain) {
        const std::string terrain = rootNames.take("Terrain");
        writeGodotNode(nodes, terrain, "Node3D", ".");
        nodes.write("metadata/terrain = true\n");
        writeGodotTerrain(target, paving, resources, nodes, terrain, partOf(target.progress, 2, 3));
    }
    return nodes.take();
}

} // namespace batten::io
