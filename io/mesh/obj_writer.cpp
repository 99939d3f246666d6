#include "io/mesh/chords.h"
#include "io/mesh/mesh_scene.h"
#include "io/mesh/mesh_writers.h"
#include "io/text.h"

#include <QDir>
#include <QFileInfo>

#include <set>

namespace batten::io {
namespace {

class ObjWriter {
public:
    explicit ObjWriter(const Target& target)
        : target_(target), sink_(target.files.open(target.path)), scene_(buildMeshScene(target, Naming::OneWord)),
          stem_(asOneWord(QFileInfo(target.path).completeBaseName().toStdString())) {}

    void run() {
        std::vector<Polyline> lines;
        for (const MeshSpline& spline : scene_.splines)
            work_ += lines.emplace_back(survey(spline)).points.size();
        if (work_ == 0)
            throw Error(Text::tr("there is nothing to export, because no enabled spline has any length"));

        writeHeading();
        if (!scene_.materials.empty())
            writeMaterials();
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const MeshSpline& spline = scene_.splines[index];
            writeLine(spline, lines[index].points);
            for (const MeshPiece& piece : spline.pieces) {
                for (std::size_t i = 0; i < piece.copies.size(); ++i) {
                    sink_.print("o {}\n", piece.copyName(i));
                    writeMesh(scene_.meshes[piece.mesh], toFile_ * spline.placing.matrix() * piece.copies[i].matrix());
                }
            }
        }
    }

private:
    /// Counts and reports a spline's meshes, or if it has none returns its curve as a line.
    Polyline survey(const MeshSpline& spline) {
        const Progress halfDone = [this](double) { report(target_.progress, 0.5); };
        SplineReport all = reportOnMeshes(scene_, spline, halfDone);
        work_ += all.triangles;
        Polyline line;
        if (spline.pieces.empty()) {
            line = polylineOf(Curve(*spline.source), target_.tolerance().position, halfDone);
            all = {all.name, line.points.size(), line.error};
        }
        if (!line.points.empty()) {
            target_.notes.push_back(Text::tr(
                "nothing is built along spline {0}, so it is written as a line, without handles, roll or scale",
                excerpt(all.name)));
        }
        if (target_.report)
            target_.report->push_back(all);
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
    }

    Sink& openBeside(const std::string& name) {
        return target_.files.open(QFileInfo(target_.path).dir().filePath(QString::fromStdString(name)));
    }

    void writeMaterials() {
        sink_.print("mtllib {}.mtl\n", stem_);
        Sink& library = openBeside(stem_ + ".mtl");
        std::set<const Texture*> written;
        const auto writeMap = [&](const char* keyword, const std::shared_ptr<const Texture>& texture) {
            if (!texture)
                return;
            const std::string file = stem_ + '_' + scene_.imageNames.at(texture);
            library.print("{} {}\n", keyword, file);
            if (written.insert(texture.get()).second)
                openBeside(file).write(texture->bytes);
        };
        for (const Material& material : scene_.materials) {
            const Vec4& color = material.color;
            const Vec3& glow = material.emission;
            library.print("newmtl {}\nKd {:.6g} {:.6g} {:.6g}\nd {:.6g}\n", material.name, color.r, color.g, color.b,
                          color.a);
            library.print("Ke {:.6g} {:.6g} {:.6g}\nKs 0.04 0.04 0.04\nNs {:.6g}\n", glow.r, glow.g, glow.b,
                          1000 * glm::pow(1 - material.roughness, 2));
            library.print("Pr {:.6g}\nPm {:.6g}\nillum 2\n", material.roughness, material.metallic);
            writeMap("map_Kd", material.texture);
            writeMap("norm", material.normalMap);
            library.write("\n");
        }
    }

    /// Micrometres, however far the world's origin is.
    void writePosition(const Vec3& position) {
        const Vec3 rounded = glm::round(position * 1e6) / 1e6;
        sink_.write("v");
        for (int axis = 0; axis < 3; ++axis) {
            sink_.write(" ");
            sink_.number(rounded[axis]);
        }
        sink_.write("\n");
    }

    void advance() {
        if (++done_ % 16'384 == 0)
            report(target_.progress, 0.5 + 0.5 * double(done_) / double(work_));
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

    void writeMesh(const SharedMesh& shared, const Mat4& toWorld) {
        const Mat3 forNormals = glm::transpose(glm::inverse(Mat3(toWorld)));
        for (std::size_t part = 0; part < shared.materials.size(); ++part) {
            const Mesh& mesh = shared.model->parts[part].mesh;
            const Material& material = scene_.materials[shared.materials[part]];
            for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
                if (i % 65'536 == 65'535)
                    report(target_.progress, 0.5 + 0.5 * double(done_) / double(work_));
                const Vertex& vertex = mesh.vertices[i];
                const glm::vec2 uv = bottomUpUv(vertex.uv, shared, material);
                const Vec3 normal = glm::round(unitOr(forNormals * Vec3(vertex.normal), axisY) * 1e6) / 1e6 + 0.0;
                writePosition(toWorld * Vec4(vertex.position, 1));
                sink_.print("vt {} {}\nvn {} {} {}\n", uv.x, uv.y, normal.x, normal.y, normal.z);
            }
            sink_.print("usemtl {}\n", material.name);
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
    }

    const Target& target_;
    Sink& sink_;
    MeshScene scene_;
    std::string stem_;
    Mat4 toFile_{1};
    std::size_t positions_ = 0; ///< Written so far. Lines have no normals, so the two counts part ways.
    std::size_t normals_ = 0;
    std::size_t work_ = 0;
    std::size_t done_ = 0;
};

} // namespace

void writeObj(const Target& target) {
    ObjWriter(target).run();
}

} // namespace batten::io
