#include "io/assimp/program/commands.h"
#include "io/assimp/program/node_paths.h"
#include "io/assimp/program/scene_file.h"
#include "io/assimp/wire.h"
#include "io/import/edge_chains.h"
#include "model/curve/size_limits.h"

#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/version.h>

#include <algorithm>
#include <map>

namespace batten::io::assimp {
namespace {

struct FoundPath {
    std::string name;
    bool animated = false;
    std::vector<Vec3> positions;
    std::vector<ViewAt> views; ///< In place of the positions, for a camera that keeps its aim.
    double aspect = 0;
};

/// Up to version 3.4, Blender's FBX exporter marks the ends of only the first half of a mesh's loose edges, so that
/// the rest read as one last polygon, with one or two more pairs of corners than there are edges before it.
bool endsInUnmarkedEdges(const aiMesh& mesh) {
    const std::span faces(mesh.mFaces, mesh.mNumFaces);
    const aiFace& last = faces.back();
    const auto marked =
        std::find_if(faces.rbegin() + 1, faces.rend(), [](const aiFace& face) { return face.mNumIndices != 2; }) -
        (faces.rbegin() + 1);
    if (last.mNumIndices != 2 * (marked + 1) && last.mNumIndices != 2 * (marked + 2))
        return false;
    // Two edges alone look like a quadrilateral. But Blender writes a normal for each corner of a true one, and
    // Assimp drops a mesh's normals if there are too few.
    return marked > 0 || !mesh.HasNormals();
}

/// Assimp gives each edge vertices of its own, so the order that the file had is found again from the order of the
/// edges, and they are joined by position.
std::vector<Spline> chainSeparateEdges(std::vector<Vec3> ends) {
    if (!std::ranges::all_of(ends, [](const Vec3& end) { return limits::inRange(end); }))
        throw Error(Text::tr("a coordinate is not finite or is beyond the limit of 1e9"));
    int forwards = 0;
    for (std::size_t i = 0; i + 3 < ends.size(); i += 2)
        forwards += int(ends[i + 1] == ends[i + 2]) - int(ends[i] == ends[i + 3]);
    std::vector<Edge> edges;
    for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
        if (forwards < 0)
            std::swap(ends[i], ends[i + 1]);
        edges.push_back({i, i + 1});
    }
    return chainEdges(ends, std::move(edges));
}

class CurveSurvey {
public:
    CurveSurvey(const aiScene& scene, const Mat4& root, bool givesHalfAngles)
        : scene_(scene), root_(root), givesHalfAngles_(givesHalfAngles) {
        aiString generator;
        if (scene.mMetaData && scene.mMetaData->Get("SourceAsset_Generator", generator))
            isBlenderFbx_ = std::string_view(generator.C_Str()).starts_with("Blender (stable FBX");
        visit(*scene.mRootNode, root);
    }

    /// Cameras; or if none of them moves, whatever else does. With the `look` of a camera's node, they keep their aim.
    void addMotion(const std::optional<Vec3>& look) {
        std::vector<NodePaths> animations;
        for (const aiAnimation* animation : std::span(scene_.mAnimations, scene_.mNumAnimations))
            animations.emplace_back(*animation, root_);
        std::map<std::string, const aiCamera*> cameras;
        for (const aiCamera* camera : std::span(scene_.mCameras, scene_.mNumCameras))
            cameras[camera->mName.C_Str()] = camera;
        bool cameraMoves = false;
        for (const bool wantCameras : {true, false}) {
            for (const aiNode* node : nodes_) {
                if (cameras.contains(node->mName.C_Str()) != wantCameras)
                    continue;
                const bool kept = wantCameras || !cameraMoves;
                const bool moves = wantCameras && look
                                       ? followCamera(*node, *cameras[node->mName.C_Str()], *look, animations)
                                       : followNode(*node, animations, kept);
                stillCameras_ += wantCameras && !moves ? 1 : 0;
                otherMovers_ += moves && !kept ? 1 : 0;
                cameraMoves = cameraMoves || (wantCameras && moves);
            }
        }
    }

    void write(WireWriter& wire) const {
        for (const std::size_t count : {faces_, stillCameras_, otherMovers_, nodes_.size() - 1})
            wire.write(count);
        for (const FoundPath& path : paths_) {
            wire.write(path.name);
            wire.write(path.animated);
            wire.write(path.positions);
            wire.write(path.views);
            wire.write(path.aspect);
        }
    }

private:
    void add(FoundPath path) {
        points_ += path.positions.size() + path.views.size() - 1;
        requirePointRoom(points_);
        paths_.push_back(std::move(path));
    }

    bool followNode(const aiNode& node, const std::vector<NodePaths>& animations, bool keep) {
        const auto first = std::ssize(paths_);
        for (const NodePaths& animation : animations) {
            std::vector<Vec3> path = animation.pathOf(node);
            if (!keep && !path.empty())
                return true;
            // Takes often repeat each other.
            if (!path.empty() &&
                std::ranges::count(paths_.begin() + first, paths_.end(), path, &FoundPath::positions) == 0)
                add({node.mName.C_Str() + (" (" + animation.name() + ')'), true, std::move(path)});
        }
        if (std::ssize(paths_) == first + 1)
            paths_.back().name = node.mName.C_Str();
        return std::ssize(paths_) > first;
    }

    bool followCamera(const aiNode& node, const aiCamera& camera, const Vec3& look,
                      const std::vector<NodePaths>& animations) {
        const double aspect = camera.mAspect > 0.01 && camera.mAspect < 100 ? camera.mAspect : CameraRig().aspect;
        // Assimp gives a single degree where the file has no angle.
        const double across = camera.mHorizontalFOV * (givesHalfAngles_ ? 2 : 1);
        const double fov = across > 0.02 && across < 3.1 ? glm::degrees(2 * std::atan(std::tan(across / 2) / aspect))
                                                         : CameraRig().fov;
        const auto first = std::ssize(paths_);
        const auto isSameView = [](const ViewAt& a, const ViewAt& b) {
            return a.position == b.position && a.look == b.look;
        };
        for (const NodePaths& animation : animations) {
            std::vector<ViewAt> views = animation.viewsOf(node, look, fov);
            const auto isRepeat = [&](const FoundPath& path) {
                return std::ranges::equal(path.views, views, isSameView);
            };
            if (changesView(views) && std::none_of(paths_.begin() + first, paths_.end(), isRepeat))
                add({node.mName.C_Str() + (" (" + animation.name() + ')'), true, {}, std::move(views), aspect});
        }
        if (std::ssize(paths_) == first + 1)
            paths_.back().name = node.mName.C_Str();
        return std::ssize(paths_) > first;
    }

    void visit(const aiNode& node, const Mat4& toWorld) {
        // Assimp adds nodes for the pivots of an FBX node.
        if (!node.mParent || std::string_view(node.mName.C_Str()).find("$AssimpFbx$") == std::string_view::npos)
            nodes_.push_back(&node);
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes))
            addEdges(*scene_.mMeshes[index], node.mName.C_Str(), toWorld);
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            visit(*child, toWorld * toMat4(child->mTransformation));
    }

    void addEdges(const aiMesh& mesh, const std::string& name, const Mat4& toWorld) {
        std::vector<Vec3> ends;
        for (unsigned i = 0; i < mesh.mNumFaces; ++i) {
            const aiFace& face = mesh.mFaces[i];
            if (face.mNumIndices != 2 && !(isBlenderFbx_ && i + 1 == mesh.mNumFaces && endsInUnmarkedEdges(mesh))) {
                ++faces_;
                continue;
            }
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices))
                ends.emplace_back(toWorld * Vec4(toVec3(mesh.mVertices[index]), 1));
        }
        for (const Spline& chain : chainSeparateEdges(std::move(ends))) {
            FoundPath path{name};
            for (std::size_t i = 0; i <= chain.segmentCount(); ++i)
                path.positions.push_back(chain.points[i % chain.points.size()].position);
            add(std::move(path));
        }
    }

    const aiScene& scene_;
    Mat4 root_;
    bool givesHalfAngles_; ///< For how wide a camera sees.
    bool isBlenderFbx_ = false;
    std::vector<const aiNode*> nodes_;
    std::vector<FoundPath> paths_;
    std::size_t points_ = 0;
    std::size_t faces_ = 0;
    std::size_t stillCameras_ = 0;
    std::size_t otherMovers_ = 0;
};

} // namespace

void readCurvesCommand(const Request& request, Sink& out) {
    limitEffort(request.input.size());
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    // Splitting a mesh by material would lose its loose edges, which have none.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_MATERIALS, false);
    const std::string extension = request.arguments.front().toStdString();
    const aiScene* scene = &requireScene(
        importer, importer.ReadFileFromMemory(request.input.data(), request.input.size(), 0, extension.c_str()));

    // A DAE's root node holds nothing but its axes and units.
    const Mat4 root = toMat4(scene->mRootNode->mTransformation);
    const bool isDae = extension == "dae";
    const bool halvesFbxAngles = std::pair(aiGetVersionMajor(), aiGetVersionMinor()) >= std::pair(5U, 3U);
    CurveSurvey survey(*scene, isDae ? Mat4(1) : root, !isDae && halvesFbxAngles);
    survey.addMotion(request.arguments.back() == "aim" ? std::optional(isDae ? -axisZ : axisX) : std::nullopt);
    WireWriter wire(out);
    wire.write(Mat3(isDae ? root : toBattenSpace(*scene)));
    survey.write(wire);
}

} // namespace batten::io::assimp
