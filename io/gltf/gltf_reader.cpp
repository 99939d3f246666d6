#include "io/gltf/gltf_reader.h"

#include "io/gltf/gltf_document.h"
#include "io/gltf/gltf_input.h"
#include "io/gltf/gltf_motion.h"
#include "io/import/edge_chains.h"
#include "io/import/findings.h"
#include "io/import/pen.h"
#include "io/text.h"

#include <algorithm>
#include <set>

namespace batten::io {
namespace {

/// Takes out and counts the primitives that are not lines, which may be compressed in ways that cannot be loaded.
/// Returns whether any lines are left.
bool keepOnlyGltfLines(Json& json, Findings& findings) {
    bool anyLines = false;
    if (!json.contains("meshes") || !json["meshes"].is_array())
        return false;
    for (Json& mesh : json["meshes"]) {
        if (!mesh.contains("primitives") || !mesh["primitives"].is_array())
            continue;
        std::erase_if(mesh["primitives"].get_ref<Json::array_t&>(), [&](const Json& primitive) {
            const Json mode = primitive.contains("mode") ? primitive["mode"] : Json(TINYGLTF_MODE_TRIANGLES);
            const bool isLines = mode >= TINYGLTF_MODE_LINE && mode <= TINYGLTF_MODE_LINE_STRIP;
            if (!isLines)
                findings.skip(mode == TINYGLTF_MODE_POINTS ? Text::tr("point clouds") : Text::tr("triangle meshes"));
            anyLines = anyLines || isLines;
            return !isLines;
        });
    }
    return anyLines;
}

class GltfLineFinder {
public:
    GltfLineFinder(const tinygltf::Model& model, const GltfNodes& nodes, Findings& findings)
        : model_(model), nodes_(nodes), findings_(findings) {}

    void addLines() {
        std::set<int> used;
        for (std::size_t i = 0; i < model_.nodes.size(); ++i) {
            if (const tinygltf::Node& node = model_.nodes[i]; node.mesh >= 0) {
                used.insert(node.mesh);
                if (isTurn(node))
                    findings_.skip(Text::tr("turns through junctions"));
                else
                    addMesh(gltfItem(model_.meshes, node.mesh, "meshes"), node.name, nodes_.toWorld[i]);
            }
        }
        for (std::size_t i = 0; i < model_.meshes.size(); ++i) {
            if (!used.contains(int(i)))
                addMesh(model_.meshes[i], {}, Mat4(1));
        }
    }

private:
    /// One of ours, in a file that another program has saved again without the document.
    static bool isTurn(const tinygltf::Node& node) {
        return node.extras.Has("batten") && node.extras.Get("batten").Has("turn");
    }

    std::vector<std::size_t> vertexOrder(const tinygltf::Primitive& primitive, std::size_t vertexCount) const {
        std::vector<std::size_t> order;
        for (std::size_t i = 0; primitive.indices < 0 && i < vertexCount; ++i)
            order.push_back(i);
        if (primitive.indices < 0)
            return order;
        for (const Vec3& index : readGltfAccessor(model_, primitive.indices, TINYGLTF_TYPE_SCALAR)) {
            if (!(index.x >= 0 && index.x < double(vertexCount)))
                throw Error(Text::tr("accessors[{0}] refers to vertex {1}, but there are only {2}", primitive.indices,
                                     index.x, vertexCount));
            order.push_back(std::size_t(index.x));
        }
        return order;
    }

    /// The last are kept, since thousands of strips may share one buffer.
    const std::vector<Vec3>& verticesOf(int accessor) {
        if (lastAccessor_ != accessor) {
            lastVertices_ = readGltfAccessor(model_, accessor, TINYGLTF_TYPE_VEC3);
            lastAccessor_ = accessor;
        }
        return lastVertices_;
    }

    std::vector<Spline> linesOf(const tinygltf::Primitive& primitive) {
        const auto position = primitive.attributes.find("POSITION");
        if (position == primitive.attributes.end())
            return {};
        const std::vector<Vec3>& vertices = verticesOf(position->second);
        const std::vector<std::size_t> order = vertexOrder(primitive, vertices.size());
        if (order.size() < 2)
            return {};
        if (primitive.mode == TINYGLTF_MODE_LINE) {
            std::vector<Edge> edges;
            for (std::size_t i = 0; i + 1 < order.size(); i += 2)
                edges.push_back({order[i], order[i + 1]});
            return chainEdges(vertices, std::move(edges));
        }
        Pen pen(vertices[order.front()]);
        for (const std::size_t index : std::span(order).subspan(1))
            pen.lineTo(vertices[index]);
        if (primitive.mode == TINYGLTF_MODE_LINE_LOOP)
            pen.returnToStart();
        return {std::move(pen).finish()};
    }

    void addMesh(const tinygltf::Mesh& mesh, const std::string& nodeName, const Mat4& toWorld) {
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            std::vector<Spline> lines = linesOf(primitive);
            findings_.skip(Text::tr("line primitives without a line"), lines.empty() ? 1 : 0);
            for (Spline& spline : lines) {
                applyToPoints(spline, toWorld);
                findings_.add(std::move(spline), nodeName.empty() ? mesh.name : nodeName);
            }
        }
    }

    const tinygltf::Model& model_;
    const GltfNodes& nodes_;
    Findings& findings_;
    std::optional<int> lastAccessor_;
    std::vector<Vec3> lastVertices_;
};

} // namespace

Reading readGltf(Source& source) {
    Notes lostLetters;
    GltfContainer container(source, lostLetters);
    Json& json = container.json;
    if (std::optional<Reading> own = documentInGltf(json)) {
        own->notes.insert(own->notes.begin(), lostLetters.begin(), lostLetters.end());
        return std::move(*own);
    }

    Findings findings(source.path);
    for (std::string& note : lostLetters)
        findings.note(std::move(note));
    if (keepOnlyGltfLines(json, findings) || json.contains("animations")) {
        if (json.contains("extensionsRequired") &&
            json["extensionsRequired"].dump().find("_meshopt_") != std::string::npos)
            throw Error(Text::tr("its data is compressed with meshopt; export it again without compression"));
        const tinygltf::Model model = container.load(source.path);
        const GltfNodes nodes(model);
        GltfLineFinder(model, nodes, findings).addLines();
        const auto lenses = source.options.keepCameras ? std::optional(GltfLenses(json, model)) : std::nullopt;
        addGltfMotion(model, nodes, lenses ? &*lenses : nullptr, source.options, findings);
    }
    if (findings.empty() && json.contains("cameras"))
        findings.note(Text::tr("a camera has a path only if keys move it or its parents, so bake its animation first"));
    if (findings.empty() && json.contains("nodes"))
        findings.skip(Text::tr("nodes"), json["nodes"].size());
    return std::move(findings).finish(
        Text::tr("Blender leaves curves out of glTF by default: tick Loose Edges under Mesh in its export options, or "
                 "use Batten's Blender add-on, which keeps handles and tilt too"));
}

} // namespace batten::io
