#include "io/usd/usd_meshes.h"

#include <algorithm>

namespace batten::io::usd {
namespace {

/// Numbers the items of all a model's submeshes as one list.
class Joined {
public:
    template <typename Count>
    Joined(const Model& model, const Count& count) {
        for (const Submesh& submesh : model.submeshes)
            starts_.push_back(starts_.back() + count(submesh.mesh));
    }

    std::size_t size() const { return starts_.back(); }
    std::size_t startOf(std::size_t submesh) const { return starts_[submesh]; }
    /// The submesh, and the item's index within it.
    std::pair<std::size_t, std::size_t> find(std::size_t item) const {
        const auto submesh = std::size_t(std::ranges::upper_bound(starts_, item) - starts_.begin()) - 1;
        return {submesh, item - starts_[submesh]};
    }

private:
    std::vector<std::size_t> starts_{0};
};

constexpr std::string_view bindsMaterial = "\"MaterialBindingAPI\"";

std::string applying(std::string_view schemas) {
    return fmt::format("prepend apiSchemas = [{}]", schemas);
}

void writePrimvars(Output& out, const SharedMesh& shared, const MeshScene& scene, const Joined& vertices) {
    const std::vector<Submesh>& submeshes = shared.model->submeshes;
    const auto materialOf = [&](std::size_t submesh) -> const Material& {
        return scene.materials[shared.materials[submesh]];
    };
    out.array("texCoord2f[] primvars:st", vertices.size(), "vertex", [&](Sink& sink, std::size_t item) {
        const auto [submesh, i] = vertices.find(item);
        const glm::vec2 uv = bottomUpUv(submeshes[submesh].mesh.vertices[i].uv, shared, materialOf(submesh));
        sink.print("({}, {})", uv.x, uv.y);
    });
    if (std::ranges::any_of(submeshes, [](const Submesh& each) { return !each.mesh.secondUvs.empty(); })) {
        out.array("texCoord2f[] primvars:st1", vertices.size(), "vertex", [&](Sink& sink, std::size_t item) {
            const auto [submesh, i] = vertices.find(item);
            const std::vector<glm::vec2>& uvs = submeshes[submesh].mesh.secondUvs;
            sink.print("({}, {})", uvs.empty() ? 0 : uvs[i].x, uvs.empty() ? 0 : 1 - uvs[i].y);
        });
    }
    // A preview surface cannot multiply, so the material's colour is in these already.
    if (std::ranges::any_of(submeshes, [](const Submesh& each) { return !each.mesh.colors.empty(); })) {
        out.array("color3f[] primvars:displayColor", vertices.size(), "vertex", [&](Sink& sink, std::size_t item) {
            const auto [submesh, i] = vertices.find(item);
            const std::vector<glm::vec4>& colors = submeshes[submesh].mesh.colors;
            const Vec4 color = materialOf(submesh).color * (colors.empty() ? Vec4(1) : Vec4(colors[i]));
            sink.print("({:.4g}, {:.4g}, {:.4g})", color.r, color.g, color.b);
        });
    }
}

} // namespace

void openMesh(Output& out, const PrimName& name, const SharedMesh& mesh, const MeshScene& scene,
              std::span<const std::string> materialPaths, bool isCollider) {
    const std::vector<Submesh>& submeshes = mesh.model->submeshes;
    const Joined vertices(*mesh.model, [](const Mesh& each) { return each.vertices.size(); });
    const Joined triangles(*mesh.model, [](const Mesh& each) { return each.triangleCount(); });
    const auto vertexAt = [&](std::size_t item) -> const Vertex& {
        const auto [submesh, i] = vertices.find(item);
        return submeshes[submesh].mesh.vertices[i];
    };
    out.open("def Mesh", name, {applying(isCollider ? "\"PhysicsCollisionAPI\"" : bindsMaterial)});
    out.line("uniform token subdivisionScheme = \"none\"");
    out.array("int[] faceVertexCounts", triangles.size(), {}, [](Sink& sink, std::size_t) { sink.write("3"); });
    out.array("int[] faceVertexIndices", triangles.size(), {}, [&](Sink& sink, std::size_t item) {
        const auto [submesh, i] = triangles.find(item);
        const std::uint32_t* corners = &submeshes[submesh].mesh.indices[3 * i];
        const std::size_t first = vertices.startOf(submesh);
        sink.print("{}, {}, {}", first + corners[0], first + corners[1], first + corners[2]);
    });
    out.points(vertices.size(), 0, [&](std::size_t item) { return Vec3(vertexAt(item).position); });
    if (isCollider) {
        out.line("uniform token purpose = \"guide\"");
        return;
    }
    out.normals(vertices.size(), "vertex", [&](std::size_t item) { return Vec3(vertexAt(item).normal); });
    writePrimvars(out, mesh, scene, vertices);
    if (std::ranges::any_of(submeshes, [](const Submesh& each) { return each.material.doubleSided; }))
        out.line("uniform bool doubleSided = true");

    const auto bind = [&](std::size_t submesh) {
        out.line(fmt::format("rel material:binding = <{}>", materialPaths[mesh.materials[submesh]]));
    };
    bind(0); // Also for programs that ignore subsets.
    if (submeshes.size() == 1)
        return;
    out.line("uniform token subsetFamily:materialBind:familyType = \"partition\"");
    PrimNames names;
    for (std::size_t submesh = 0; submesh < submeshes.size(); ++submesh) {
        out.open("def GeomSubset", names.take(scene.materials[mesh.materials[submesh]].name),
                 {applying(bindsMaterial)});
        out.line("uniform token elementType = \"face\"");
        out.line("uniform token familyName = \"materialBind\"");
        out.array("int[] indices", submeshes[submesh].mesh.triangleCount(), {},
                  [&](Sink& sink, std::size_t i) { sink.print("{}", triangles.startOf(submesh) + i); });
        bind(submesh);
        out.close();
    }
}

} // namespace batten::io::usd
