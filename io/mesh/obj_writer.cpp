#include "io/credits.h"
#include "io/engines/curve_export.h"
#include "io/godot/import_settings.h"
#include "io/mesh/chords.h"
#include "io/mesh/mesh_report.h"
#include "io/mesh/mesh_writers.h"
#include "io/mesh/obj_materials.h"
#include "io/text.h"
#include "model/curve/table_error.h"

namespace batten::io {
namespace {

/// Positions are written in micrometres, however far the world's origin is.
constexpr double objStepsPerUnit = 1e6;
/// Godot reads an OBJ as one mesh, starts a surface at each `o` and `usemtl`, and drops those after this many.
constexpr std::size_t mostGodotSurfaces = 256;

class ObjWriter {
public:
    explicit ObjWriter(const Target& target)
        : target_(target), sink_(target.files.open(target.path)), scene_(buildMeshScene(target, Naming::OneWord)) {}

    void run() {
        std::vector<Polyline> lines;
        for (MeshSpline& spline : scene_.splines) {
            spline.engineRounding = 0; // The placing is added here, in double.
            work_ += lines.emplace_back(survey(spline)).points.size();
        }
        reportOnJunctions(scene_, target_.report);
        if (work_ == 0)
            throw Error(Text::tr("there is nothing to export, because no enabled spline has any length"));

        writeHeading();
        if (!scene_.materials.empty())
            sink_.print("mtllib {}\n", writeObjMaterials(target_, scene_));
        const bool byMaterial = isTooManySurfaces();
        for (std::size_t index = 0; index < lines.size(); ++index) {
            writeLine(scene_.splines[index], lines[index].points);
            if (!byMaterial)
                writeObjects(scene_.splines[index]);
        }
        for (const MeshJunction& junction : scene_.junctions) {
            if (!byMaterial)
                writeObjects(junction);
        }
        if (byMaterial)
            writeByMaterial();
        if (target_.options.engine == Engine::Godot) {
            GodotImportSettings settings(target_, "wavefront_obj");
            settings.keepVerticesExact();
            settings.write();
        }
    }

private:
    /// What one material covers of a part's model.
    struct PlacedSubmesh {
        const MeshSpline* spline = nullptr;
        const MeshPart* part = nullptr;
        std::size_t index = 0;
    };

    /// Counts and reports a spline's meshes, or if it has none returns its curve as a line.
    Polyline survey(const MeshSpline& spline) {
        const Progress halfDone = [this](double) { report(target_.progress, 0.5); };
        SplineReport all = reportOnMeshes(scene_, spline, halfDone);
        work_ += all.mesh.count;
        Polyline line;
        // The text keeps every digit, but no engine does.
        const double rounding =
            1 / objStepsPerUnit + (target_.options.engine ? float32Floor(Curve(*spline.source)) : 0);
        if (!spline.parts.empty()) {
            all.mesh.positionError += rounding;
        } else {
            line = polylineOf(Curve(*spline.source), target_.tolerance().position, halfDone);
            all = {all.name, line.points.size(), line.error + rounding};
        }
        if (!line.points.empty()) {
            target_.notes.push_back(Text::tr(
                "nothing is built along spline {0}, so it is written as a line, without handles, roll or scale",
                excerpt(all.name)));
        }
        target_.report.push_back(all);
        return line;
    }

    /// OBJ states no axes. Unreal takes it as +Z up in centimetres and negates Y; the other engines take it as they
    /// take glTF.
    void writeHeading() {
        if (target_.options.engine == Engine::Unreal) {
            toFile_ = Mat3(axisX, axisZ, -axisY) * EngineSpace::of(Engine::Unreal).unitsPerMetre;
            sink_.write("# Written by Batten for Unreal, in centimetres with +Z up. Unreal negates Y on import.\n");
        } else {
            noteImporterConverts(target_, "OBJ");
            sink_.write("# Written by Batten, in metres with +Y up.\n");
        }
        sink_.write(creditComment(target_.scene.settings, "# "));
    }

    /// Readers expect a colour on every vertex or on none.
    void writePosition(const Vec3& position, const glm::vec4& color = glm::vec4(1)) {
        const Vec3 rounded = glm::round(position * objStepsPerUnit) / objStepsPerUnit;
        sink_.write("v");
        for (int axis = 0; axis < 3; ++axis) {
            sink_.write(" ");
            sink_.number(rounded[axis]);
        }
        if (!scene_.paintedMaterials.empty()) {
            const glm::vec4 shown = displayColor(color);
            sink_.print(" {:.4g} {:.4g} {:.4g}", shown.r, shown.g, shown.b);
        }
        sink_.write("\n");
    }

    void advance() {
        if (++done_ % 16'384 == 0)
            report(target_.progress, 0.5 + 0.5 * std::min(double(done_) / double(work_), 1.0));
    }

    void writeLine(const MeshSpline& spline, const std::vector<Vec3>& line) {
        if (line.empty())
            return;
        const std::size_t count = line.size() - (spline.source->isLoop() ? 1 : 0);
        sink_.print("o {}\n", spline.name);
        for (std::size_t i = 0; i < count; ++i) {
            writePosition(toFile_ * Vec4(line[i], 1));
            advance();
        }
        // One statement an edge, because some readers take only the first two points of a longer one.
        for (std::size_t i = 1; i < line.size(); ++i)
            sink_.print("l {} {}\n", positions_ + i, positions_ + i % count + 1);
        positions_ += count;
    }

    bool isTooManySurfaces() const {
        std::size_t surfaces = 0;
        for (const MeshSpline* spline : scene_.nodes()) {
            for (const MeshPart& part : spline->parts)
                surfaces += part.copies.size() * scene_.meshes[part.mesh].materials.size();
        }
        const std::optional<Engine> engine = target_.options.engine;
        return surfaces > mostGodotSurfaces && (engine == Engine::Godot || engine == Engine::Godot3);
    }

    void writeObjects(const MeshSpline& spline) {
        for (const MeshPart& part : spline.parts) {
            const std::vector<std::size_t>& materials = scene_.meshes[part.mesh].materials;
            for (std::size_t copy = 0; copy < part.copies.size(); ++copy) {
                sink_.print("o {}\n", part.copyName(copy));
                for (std::size_t submesh = 0; submesh < materials.size(); ++submesh) {
                    sink_.print("usemtl {}\n", scene_.materials[materials[submesh]].name);
                    writeSubmesh({&spline, &part, submesh}, copy);
                }
            }
        }
    }

    /// An object for each material, in which the copies are groups.
    void writeByMaterial() {
        std::vector<std::vector<PlacedSubmesh>> users(scene_.materials.size());
        for (const MeshSpline* spline : scene_.nodes()) {
            for (const MeshPart& part : spline->parts) {
                const std::vector<std::size_t>& materials = scene_.meshes[part.mesh].materials;
                for (std::size_t submesh = 0; submesh < materials.size(); ++submesh)
                    users[materials[submesh]].push_back({spline, &part, submesh});
            }
        }
        for (std::size_t material = 0; material < users.size(); ++material) {
            sink_.print("o {}\nusemtl {}\n", users[material].front().part->name, scene_.materials[material].name);
            for (const PlacedSubmesh& submesh : users[material]) {
                for (std::size_t copy = 0; copy < submesh.part->copies.size(); ++copy) {
                    sink_.print("g {}\n", submesh.part->copyName(copy));
                    writeSubmesh(submesh, copy);
                }
            }
        }
        if (users.size() > mostGodotSurfaces) {
            target_.notes.push_back(Text::tr("there are {0} materials, and Godot reads only the first {1} of an OBJ; "
                                             "export a .glb instead",
                                             Text::count(double(users.size())), mostGodotSurfaces));
        }
    }

    void writeSubmesh(const PlacedSubmesh& submesh, std::size_t copy) {
        const SharedMesh& shared = scene_.meshes[submesh.part->meshOf(copy)];
        const Mesh& mesh = shared.model->submeshes[submesh.index].mesh;
        const Material& material = scene_.materials[shared.materials[submesh.index]];
        const Mat4 toWorld = toFile_ * submesh.spline->placing.matrix() *
                             Copy{submesh.spline->pivotOf(*submesh.part)}.matrix() *
                             submesh.part->copies[copy].matrix();
        const Mat3 forNormals = glm::transpose(glm::inverse(Mat3(toWorld)));
        for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
            if (i % 65'536 == 65'535)
                report(target_.progress, 0.5 + 0.5 * std::min(double(done_) / double(work_), 1.0));
            const Vertex& vertex = mesh.vertices[i];
            const glm::vec2 uv = bottomUpUv(vertex.uv, shared, material);
            const Vec3 normal =
                withoutMinusZero(glm::round(unitOr(forNormals * Vec3(vertex.normal), axisY) * 1e6) / 1e6);
            writePosition(toWorld * Vec4(vertex.position, 1), mesh.colors.empty() ? glm::vec4(1) : mesh.colors[i]);
            sink_.print("vt {} {}\nvn {} {} {}\n", uv.x, uv.y, normal.x, normal.y, normal.z);
        }
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const std::size_t a = mesh.indices[first] + 1;
            const std::size_t b = mesh.indices[first + 1] + 1;
            const std::size_t c = mesh.indices[first + 2] + 1;
            sink_.print("f {0}/{1}/{1} {2}/{3}/{3} {4}/{5}/{5}\n", positions_ + a, normals_ + a, positions_ + b,
                        normals_ + b, positions_ + c, normals_ + c);
            advance();
        }
        positions_ += mesh.vertices.size();
        normals_ += mesh.vertices.size();
    }

    const Target& target_;
    Sink& sink_;
    MeshScene scene_;
    Mat4 toFile_{1};
    std::size_t positions_ = 0; ///< Written so far. Lines have no normals, so the two counts part ways.
    std::size_t normals_ = 0;
    std::size_t work_ = 0;
    std::size_t done_ = 0;
};

} // namespace

void writeObj(const Target& target) {
    ObjWriter(target).run();
    notePlacesLeftOut(target);
}

} // namespace batten::io
