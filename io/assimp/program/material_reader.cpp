#include "io/assimp/program/material_reader.h"

#include "io/assets/image.h"
#include "io/file_names.h"
#include "io/files.h"

#include <QUrl>

#include <assimp/GltfMaterial.h>

#include <algorithm>

namespace batten::io::assimp {
namespace {

template <typename Value>
std::optional<Value> propertyOf(const aiMaterial& material, const char* key, unsigned type, unsigned index) {
    Value value{};
    return material.Get(key, type, index, value) == aiReturn_SUCCESS ? std::optional(value) : std::nullopt;
}

/// NaN becomes 0.
double unitFactor(double value) {
    return value > 0 ? std::min(value, 1.0) : 0;
}

Sampling samplingOf(const aiMaterial& material, aiTextureType type) {
    const auto wrapOf = [](std::optional<int> mode) {
        return mode == aiTextureMapMode_Clamp    ? Sampling::clamp
               : mode == aiTextureMapMode_Mirror ? Sampling::mirror
                                                 : Sampling::repeat;
    };
    const auto oneOf = [](std::optional<int> filter, std::initializer_list<int> known) {
        return std::ranges::count(known, filter) > 0 ? *filter : Sampling::unset;
    };
    return {oneOf(propertyOf<int>(material, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0)), {9728, 9729}),
            oneOf(propertyOf<int>(material, AI_MATKEY_GLTF_MAPPINGFILTER_MIN(type, 0)),
                  {9728, 9729, 9984, 9985, 9986, 9987}),
            wrapOf(propertyOf<int>(material, AI_MATKEY_MAPPINGMODE_U(type, 0))),
            wrapOf(propertyOf<int>(material, AI_MATKEY_MAPPINGMODE_V(type, 0))),
            propertyOf<int>(material, AI_MATKEY_UVWSRC(type, 0)) == 1 ? 1 : 0};
}

} // namespace

Vec4 toColor(const aiColor4D& color) {
    return {unitFactor(color.r), unitFactor(color.g), unitFactor(color.b), unitFactor(color.a)};
}

MaterialReader::MaterialReader(const aiScene& scene, const QString& modelPath, Model& model)
    : scene_(scene), file_(modelPath), model_(model) {}

Material MaterialReader::read(const aiMaterial& source) {
    Material material;
    material.name =
        QString::fromUtf8(propertyOf<aiString>(source, AI_MATKEY_NAME).value_or(aiString()).C_Str()).toStdString();
    material.texture = textureOf(source, aiTextureType_DIFFUSE);
    material.normalMap = textureOf(source, aiTextureType_NORMALS);
    material.color =
        toColor(propertyOf<aiColor4D>(source, AI_MATKEY_COLOR_DIFFUSE).value_or(aiColor4D(0.6F, 0.6F, 0.6F, 1)));
    material.doubleSided = propertyOf<int>(source, AI_MATKEY_TWOSIDED).value_or(0) != 0;
    // An emissive texture is not carried, and without it the whole surface would glow.
    if (source.GetTextureCount(aiTextureType_EMISSIVE) == 0)
        material.emission = toColor(propertyOf<aiColor4D>(source, AI_MATKEY_COLOR_EMISSIVE).value_or(aiColor4D()));

    if (const auto alphaMode = propertyOf<aiString>(source, AI_MATKEY_GLTF_ALPHAMODE)) {
        material.metallic = unitFactor(propertyOf<float>(source, AI_MATKEY_METALLIC_FACTOR).value_or(0));
        material.roughness = unitFactor(propertyOf<float>(source, AI_MATKEY_ROUGHNESS_FACTOR).value_or(1));
        material.metallicRoughnessMap = textureOf(source, aiTextureType_UNKNOWN);
        material.occlusionMap = textureOf(source, aiTextureType_LIGHTMAP);
        // Newer versions store it under the second key, though their header still gives the first.
        material.occlusionStrength = unitFactor(
            propertyOf<float>(source, AI_MATKEY_GLTF_TEXTURE_STRENGTH(aiTextureType_LIGHTMAP, 0))
                .value_or(propertyOf<float>(source, "$tex.file.strength", aiTextureType_LIGHTMAP, 0).value_or(1)));
        const float scale =
            propertyOf<float>(source, AI_MATKEY_GLTF_TEXTURE_SCALE(aiTextureType_NORMALS, 0)).value_or(1);
        material.normalScale = std::isfinite(scale) ? scale : 1;
        material.blended = *alphaMode == aiString("BLEND");
        if (*alphaMode == aiString("MASK"))
            material.alphaCutoff = unitFactor(propertyOf<float>(source, AI_MATKEY_GLTF_ALPHACUTOFF).value_or(0.5F));
        return material;
    }

    // In the older formats a texture replaces the colour. An opacity of 0 comes from exporters that invert it.
    const double opacity = unitFactor(propertyOf<float>(source, AI_MATKEY_OPACITY).value_or(1));
    material.color = Vec4(material.texture ? Vec3(1) : Vec3(material.color), opacity > 0 ? opacity : 1);
    material.blended = material.color.a < 1;
    if (material.texture && source.GetTextureCount(aiTextureType_OPACITY) > 0)
        material.alphaCutoff = 0.5;
    return material;
}

std::shared_ptr<const Texture> MaterialReader::textureOf(const aiMaterial& source, aiTextureType type) {
    aiString reference;
    if (source.GetTexture(type, 0, &reference) != aiReturn_SUCCESS || reference.length == 0)
        return nullptr;
    const auto [entry, isNew] = textures_.try_emplace({reference.C_Str(), samplingOf(source, type)});
    try {
        if (isNew) {
            Texture texture = readTexture(entry->first.first);
            texture.sampling = entry->first.second;
            entry->second = std::make_shared<const Texture>(std::move(texture));
        }
    } catch (const Error& error) {
        model_.notes.push_back(Text::tr("a texture of the model is left out: {0}", error.what()));
    }
    return entry->second;
}

Texture MaterialReader::readTexture(const std::string& reference) const {
    const QString path = QString::fromStdString(reference).replace('\\', '/');
    const aiTexture* embedded = scene_.GetEmbeddedTexture(reference.c_str());
    if (embedded && embedded->mHeight == 0) {
        const QString name = QFileInfo(path.startsWith('*') ? embedded->mFilename.C_Str() : path).completeBaseName();
        return textureFromImage((name.isEmpty() ? file_.completeBaseName() : name).toStdString(),
                                {reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth});
    }

    // Files often keep a path from their author's machine, with the image now beside them.
    const QString name = QFileInfo(path).fileName();
    QString file = file_.dir().filePath(path);
    for (const QString& candidate : {QUrl::fromPercentEncoding(path.toUtf8()), name, "textures/" + name}) {
        model_.sideFiles.push_back(file_.dir().filePath(candidate).toStdString());
        if (!isFile(file) && isFile(file_.dir().filePath(candidate)))
            file = file_.dir().filePath(candidate);
    }
    model_.sideFiles.push_back(file.toStdString());
    return readTextureFile(file);
}

} // namespace batten::io::assimp
