#include "io/gltf/gltf_reader.h"

#include "io/gltf/gltf_document.h"
#include "io/gltf/gltf_input.h"
#include "io/import/edge_chains.h"
#include "io/import/findings.h"
#include "io/import/pen.h"
#include "io/text.h"
#include "model/curve/size_limits.h"

#include <algorithm>
#include <set>

namespace batten::io {
namespace {

Mat4 gltfLocalMatrix(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) {
        Mat4 matrix;
        for (int i = 0; i < 16; ++i)
            matrix[i / 4][i % 4] = node.matrix[std::size_t(i)];
        return matrix;
    }
    Transform transform;
    if (const auto& t = node.translation; t.size() == 3)
        transform.translation = {t[0], t[1], t[2]};
    if (const auto& r = node.rotation; r.size() == 4)
        transform.rotation = Quat(r[3], r[0], r[1], r[2]);
    if (const auto& s = node.scale; s.size() == 3)
        transform.scale = {s[0], s[1], s[2]};
    return transform.matrix();
}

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

class GltfCurveFinder {
public:
    GltfCurveFinder(const tinygltf::Model& model, Findings& findings)
        : model_(model), findings_(findings), parents_(model.nodes.size(), -1), toWorld_(model.nodes.size(), Mat4(1)) {
        placeNodes();
    }

    void addLines() {
        std::set<int> used;
        for (std::size_t i = 0; i < model_.nodes.size(); ++i) {
            if (const tinygltf::Node& node = model_.nodes[i]; node.mesh >= 0) {
                used.insert(node.mesh);
                addMesh(gltfItem(model_.meshes, node.mesh, "meshes"), node.name, toWorld_[i]);
            }
        }
        for (std::size_t i = 0; i < model_.meshes.size(); ++i) {
            if (!used.contains(int(i)))
                addMesh(model_.meshes[i], {}, Mat4(1));
        }
    }

    void addMotion(const tinygltf::Animation& animation) {
        std::set<int> moving;
        std::vector<std::pair<int, Spline>> paths;
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            const tinygltf::AnimationSampler& sampler = gltfItem(animation.samplers, channel.sampler, "samplers");
            if (channel.target_node < 0 || channel.target_path != "translation") {
                findings_.skip(Text::tr("animation channels that are not translations"));
            } else if (auto path = pathOf(sampler)) {
                paths.emplace_back(channel.target_node, std::move(*path));
                moving.insert(channel.target_node);
            } else {
                findings_.skip(Text::tr("translations that stand still"));
            }
        }
        for (auto& [index, path] : paths) {
            const std::string& name = gltfItem(model_.nodes, index, "nodes").name;
            int above = parents_[std::size_t(index)];
            if (above >= 0)
                applyToPoints(path, toWorld_[std::size_t(above)]);
            for (std::size_t depth = 0; above >= 0 && !moving.contains(above) && depth < limits::nesting; ++depth)
                above = parents_[std::size_t(above)];
            if (moving.contains(above))
                findings_.note(
                    Text::tr("{0} has a parent that moves too; its path is as if that stood still", excerpt(name)));
            findings_.add(std::move(path), name.empty() ? animation.name : name);
        }
    }

private:
    void placeNodes() {
        for (std::size_t i = 0; i < model_.nodes.size(); ++i) {
            for (const int child : model_.nodes[i].children) {
                gltfItem(model_.nodes, child, "nodes");
                if (std::exchange(parents_[std::size_t(child)], int(i)) >= 0)
                    throw Error(Text::tr("nodes[{0}] has more than one parent", child));
            }
        }
        std::vector<std::size_t> order;
        for (std::size_t i = 0; i < parents_.size(); ++i) {
            if (parents_[i] < 0)
                order.push_back(i);
        }
        for (std::size_t next = 0; next < order.size(); ++next) {
            const std::size_t i = order[next];
            toWorld_[i] =
                (parents_[i] < 0 ? Mat4(1) : toWorld_[std::size_t(parents_[i])]) * gltfLocalMatrix(model_.nodes[i]);
            order.insert(order.end(), model_.nodes[i].children.begin(), model_.nodes[i].children.end());
        }
        if (order.size() < parents_.size())
            throw Error(Text::tr("a node is its own ancestor"));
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

    std::optional<Spline> pathOf(const tinygltf::AnimationSampler& sampler) const {
        const std::vector<Vec3> times = readGltfAccessor(model_, sampler.input, TINYGLTF_TYPE_SCALAR);
        const std::vector<Vec3> values = readGltfAccessor(model_, sampler.output, TINYGLTF_TYPE_VEC3);
        const bool cubic = sampler.interpolation == "CUBICSPLINE";
        if (values.size() != times.size() * (cubic ? 3 : 1))
            throw Error(Text::tr("an animation has {0} times but {1} values", times.size(), values.size()));
        if (times.empty())
            return std::nullopt;
        if (!cubic)
            return pathIfMoving(polyline(values));
        // A key is its arriving velocity, its position and its leaving velocity, all by the second.
        Pen pen(values[1]);
        for (std::size_t key = 1; key < times.size(); ++key) {
            const double third = (times[key].x - times[key - 1].x) / 3;
            const Vec3& end = values[3 * key + 1];
            pen.cubicTo(pen.position() + values[3 * key - 1] * third, end - values[3 * key] * third, end);
        }
        return pathIfMoving(std::move(pen).finish());
    }

    const tinygltf::Model& model_;
    Findings& findings_;
    std::optional<int> lastAccessor_;
    std::vector<Vec3> lastVertices_;
    std::vector<int> parents_;
    std::vector<Mat4> toWorld_;
};

} // namespace

Reading readGltf(Source& source) {
    GltfContainer container(std::move(source.bytes));
    Json& json = container.json;
    if (std::optional<Reading> own = documentInGltf(json))
        return std::move(*own);

    Findings findings(source.path);
    if (keepOnlyGltfLines(json, findings) || json.contains("animations")) {
        if (json.contains("extensionsRequired") &&
            json["extensionsRequired"].dump().find("_meshopt_") != std::string::npos)
            throw Error(Text::tr("its data is compressed with meshopt; export it again without compression"));
        const tinygltf::Model model = container.load(source.path);
        GltfCurveFinder finder(model, findings);
        finder.addLines();
        for (const tinygltf::Animation& animation : model.animations)
            finder.addMotion(animation);
    }
    if (findings.empty() && json.contains("cameras"))
        findings.note(Text::tr("a camera has a path only if its own position is keyed, so bake its animation first"));
    if (findings.empty() && json.contains("nodes"))
        findings.skip(Text::tr("nodes"), json["nodes"].size());
    return std::move(findings).finish(
        Text::tr("Blender leaves curves out of glTF by default: tick Loose Edges under Mesh in its export options, or "
                 "use Batten's Blender add-on, which keeps handles and tilt too"));
}

} // namespace batten::io
