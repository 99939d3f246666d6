#include "io/assimp/program/commands.h"
#include "io/assimp/program/fbx_repair.h"
#include "io/assimp/wire.h"

#include <assimp/Exporter.hpp>
#include <assimp/scene.h>
#include <glm/gtx/euler_angles.hpp>

#include <algorithm>
#include <cstdio>
#include <map>
#include <new>
#include <numbers>

namespace batten::io::assimp {
namespace {

/// Assimp's structs own their arrays, and free them with delete[].
template <typename Item>
void handOver(const std::vector<Item>& items, Item*& array, unsigned& count) {
    count = static_cast<unsigned>(items.size());
    array = items.empty() ? nullptr : new Item[items.size()];
    std::ranges::copy(items, array);
}

/// An aiString is left empty by text that is too long for it.
aiString toAiString(const std::string& text) {
    return aiString(QString::fromStdString(text).right(240).toStdString());
}

/// FBX stores Euler angles, and Assimp finds nonsense for a node that faces exactly along X, as many on a straight
/// track do. A millionth of a radian short of that, it finds the right ones.
aiMatrix4x4 matrixForFbx(const Copy& placing) {
    constexpr double steepest = std::numbers::pi / 2 - 1e-6;
    Vec3 angles;
    glm::extractEulerAngleZYX(glm::mat4_cast(placing.rotation), angles.z, angles.y, angles.x);
    const Mat4 turn = glm::eulerAngleZYX(angles.z, std::clamp(angles.y, -steepest, steepest), angles.x);
    const Mat4 matrix = Copy{placing.position}.matrix() * turn * Copy{.scale = placing.scale}.matrix();
    aiMatrix4x4 result;
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column)
            result[static_cast<unsigned>(row)][column] = static_cast<float>(matrix[column][row]);
    }
    return result;
}

class FbxSceneBuilder {
public:
    explicit FbxSceneBuilder(aiScene& scene) : scene_(scene) {}

    void read(WireReader& wire, FbxTake& take) {
        const double centimetresInUnit = 100 / wire.read<double>();
        for (auto count = wire.read<std::size_t>(); count > 0; --count) {
            const std::string name = wire.readText();
            std::vector<unsigned>& submeshes = submeshesOfModel_.emplace_back();
            for (const Submesh& submesh : wire.readModel().submeshes) {
                submeshes.push_back(static_cast<unsigned>(meshes_.size()));
                addMesh(submeshes.size() == 1 ? name : name + '_' + submesh.material.name, submesh);
            }
        }
        handOver(meshes_, scene_.mMeshes, scene_.mNumMeshes);
        handOver(materials_, scene_.mMaterials, scene_.mNumMaterials);
        handOver(textures_, scene_.mTextures, scene_.mNumTextures);
        for (auto count = wire.read<std::size_t>(); count > 0; --count) {
            const aiString node = toAiString(wire.readText());
            const auto lens = wire.read<WireLens>();
            take.add(node.C_Str(), lens, wire.readVector<WireKey>());
        }
        readNodes(wire);

        scene_.mMetaData = new aiMetadata;
        scene_.mMetaData->Add("UnitScaleFactor", centimetresInUnit);
        scene_.mMetaData->Add("OriginalUnitScaleFactor", centimetresInUnit);
    }

private:
    void readNodes(WireReader& wire) {
        scene_.mRootNode = new aiNode("RootNode");
        std::vector<aiNode*> nodes;
        std::map<aiNode*, std::vector<aiNode*>> children;
        while (!wire.atEnd()) {
            auto* node = new aiNode;
            node->mName = toAiString(wire.readText());
            const auto [placing, parent, model] = wire.read<WireNode>();
            node->mTransformation = matrixForFbx(placing);
            node->mParent = parent < 0 ? scene_.mRootNode : nodes.at(static_cast<std::size_t>(parent));
            if (model >= 0)
                handOver(submeshesOfModel_.at(static_cast<std::size_t>(model)), node->mMeshes, node->mNumMeshes);
            children[node->mParent].push_back(node);
            nodes.push_back(node);
        }
        for (const auto& [parent, list] : children)
            handOver(list, parent->mChildren, parent->mNumChildren);
    }

    void addMesh(const std::string& name, const Submesh& submesh) {
        aiMesh& mesh = *meshes_.emplace_back(new aiMesh);
        mesh.mName = toAiString(name);
        mesh.mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
        mesh.mMaterialIndex = addMaterial(submesh.material);
        mesh.mNumVertices = static_cast<unsigned>(submesh.mesh.vertices.size());
        mesh.mVertices = new aiVector3D[mesh.mNumVertices];
        mesh.mNormals = new aiVector3D[mesh.mNumVertices];
        mesh.mTextureCoords[0] = new aiVector3D[mesh.mNumVertices];
        mesh.mNumUVComponents[0] = 2;
        for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
            const auto& [position, normal, uv] = submesh.mesh.vertices[i];
            mesh.mVertices[i] = {position.x, position.y, position.z};
            mesh.mNormals[i] = {normal.x, normal.y, normal.z};
            mesh.mTextureCoords[0][i] = {uv.x, uv.y, 0};
        }
        if (const std::vector<glm::vec4>& colors = submesh.mesh.colors; !colors.empty()) {
            mesh.mColors[0] = new aiColor4D[colors.size()];
            std::ranges::transform(colors, mesh.mColors[0],
                                   [](const glm::vec4& c) { return aiColor4D(c.r, c.g, c.b, c.a); });
        }
        if (const std::vector<glm::vec2>& uvs = submesh.mesh.secondUvs; !uvs.empty()) {
            mesh.mTextureCoords[1] = new aiVector3D[uvs.size()];
            mesh.mNumUVComponents[1] = 2;
            std::ranges::transform(uvs, mesh.mTextureCoords[1],
                                   [](const glm::vec2& uv) { return aiVector3D(uv.x, uv.y, 0); });
        }
        mesh.mNumFaces = static_cast<unsigned>(submesh.mesh.triangleCount());
        mesh.mFaces = new aiFace[mesh.mNumFaces];
        for (std::size_t i = 0; i < mesh.mNumFaces; ++i) {
            const std::uint32_t* corners = &submesh.mesh.indices[3 * i];
            mesh.mFaces[i].mNumIndices = 3;
            mesh.mFaces[i].mIndices = new unsigned[3]{corners[0], corners[1], corners[2]};
        }
    }

    unsigned addMaterial(const Material& source) {
        const auto [entry, isNew] = materialByName_.try_emplace(source.name, static_cast<unsigned>(materials_.size()));
        if (!isNew)
            return entry->second;
        aiMaterial& material = *materials_.emplace_back(new aiMaterial);
        const aiString name = toAiString(source.name);
        const glm::vec4 color(source.color);
        const glm::vec3 glow(source.emission);
        const aiColor3D diffuse(color.r, color.g, color.b);
        const aiColor3D emissive(glow.r, glow.g, glow.b);
        const auto shininess = static_cast<float>(100 * glm::pow(1 - source.roughness, 2));
        const auto reflectivity = static_cast<float>(source.metallic);
        material.AddProperty(&name, AI_MATKEY_NAME);
        material.AddProperty(&diffuse, 1, AI_MATKEY_COLOR_DIFFUSE);
        material.AddProperty(&emissive, 1, AI_MATKEY_COLOR_EMISSIVE);
        material.AddProperty(&color.a, 1, AI_MATKEY_OPACITY);
        material.AddProperty(&shininess, 1, AI_MATKEY_SHININESS);
        material.AddProperty(&reflectivity, 1, AI_MATKEY_REFLECTIVITY);
        addTexture(material, aiTextureType_DIFFUSE, source.texture);
        addTexture(material, aiTextureType_NORMALS, source.normalMap);
        // FBX has no slots for these two. Blender takes the first as roughness.
        addTexture(material, aiTextureType_SHININESS, source.roughnessMap);
        addTexture(material, aiTextureType_AMBIENT, source.occlusionMap);
        return entry->second;
    }

    void addTexture(aiMaterial& material, aiTextureType type, const std::shared_ptr<const Texture>& source) {
        if (!source)
            return;
        const aiString name = toAiString(source->name);
        material.AddProperty(&name, AI_MATKEY_TEXTURE(type, 0));
        if (std::ranges::any_of(textures_, [&](const aiTexture* texture) { return texture->mFilename == name; }))
            return;
        // With no height, the texels are the bytes of an image file.
        aiTexture& texture = *textures_.emplace_back(new aiTexture);
        texture.mFilename = name;
        texture.mWidth = static_cast<unsigned>(source->bytes.size());
        texture.pcData = new aiTexel[source->bytes.size() / sizeof(aiTexel) + 1];
        std::ranges::copy(source->bytes, reinterpret_cast<char*>(texture.pcData));
        std::copy_n(source->isPng() ? "png" : "jpg", 4, texture.achFormatHint);
    }

    aiScene& scene_;
    std::vector<aiMesh*> meshes_;
    std::vector<aiMaterial*> materials_;
    std::vector<aiTexture*> textures_;
    std::vector<std::vector<unsigned>> submeshesOfModel_;
    std::map<std::string, unsigned> materialByName_;
};

} // namespace

void writeFbxCommand(const Request& request, Sink& out) {
    // Assimp and its streams swallow a failed allocation, and go on to give no cause or a damaged file.
    static const std::string noMemory = Text::tr("there is not enough memory");
    std::set_new_handler([] {
        std::fputs(noMemory.c_str(), stderr);
        std::_Exit(1);
    });
    aiScene scene;
    WireReader wire(request.input);
    FbxTake take;
    FbxSceneBuilder(scene).read(wire, take);
    scene.mFlags = AI_SCENE_FLAGS_NON_VERBOSE_FORMAT;

    Assimp::Exporter exporter;
    const aiExportDataBlob* blob = exporter.ExportToBlob(&scene, "fbx");
    if (!blob)
        throw Error(Text::tr("the FBX file could not be put together ({0})", exporter.GetErrorString()));
    out.write(repairFbx({static_cast<const char*>(blob->data), blob->size}, take));
}

} // namespace batten::io::assimp
