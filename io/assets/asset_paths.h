#pragma once

#include "io/files.h"
#include "model/build/built_in_models.h"
#include "model/scene/materials.h"
#include "model/scene/scene.h"

#include <QString>

namespace batten::io {

// A scene's model and texture paths start from its `folder` for as long as it is in memory. Writing a document
// rewrites them for the folder that it goes to, and leaves the scene alone.

/// The file that a path in a part names.
QString assetFile(const SceneFolder& folder, const std::string& path);
/// The path to keep in a part for a file that the user chose.
std::string assetPath(const SceneFolder& folder, const QString& file);

/// The folder of a document at `path`.
SceneFolder folderOf(const QString& path);

/// Visits each model and texture path, empty ones too, but no built-in model. `parts` may be const or not.
template <typename SomeParts, typename Visit>
void forEachAssetPath(SomeParts& parts, const Visit& visit) {
    const auto visitModel = [&](auto& path) {
        if (!isBuiltInModel(path))
            visit(path);
    };
    for (auto& part : parts) {
        if (auto* placement = std::get_if<Placement>(&part)) {
            visitModel(placement->model);
            for (auto& each : placement->models)
                visitModel(each.model);
        }
        for (const auto image : surfaceImages)
            visit(partSurface(part).*image);
    }
}

/// The same for a spline's parts and its train.
template <typename SomeContents, typename Visit>
void forEachAssetPathOf(SomeContents& contents, const Visit& visit) {
    forEachAssetPath(contents.parts, visit);
    if (contents.motion && contents.motion->train && !isBuiltInModel(contents.motion->train->model))
        visit(contents.motion->train->model);
}

/// The same for the images of shared materials.
template <typename SomeMaterials, typename Visit>
void forEachMaterialPath(SomeMaterials& materials, const Visit& visit) {
    for (auto& material : materials) {
        for (const auto image : surfaceImages)
            visit(material.surface.*image);
    }
}

/// The paths of all the models, images and references that the scene names, sorted and each once.
std::vector<std::string> namedAssets(const Scene& scene);

/// Refuses to write over the models, textures and references that the scene has now.
OutputFiles::Guard assetGuard(const Scene& scene);

/// Rewrites paths that start from one folder to name the same files from another. An absolute path stays so, unless
/// it was absolute only for want of a folder.
void rebaseAssets(Parts& parts, const SceneFolder& from, const SceneFolder& to);
void rebaseAssets(SceneSpline& spline, const SceneFolder& from, const SceneFolder& to);
void rebaseAssets(SharedMaterials& materials, const SceneFolder& from, const SceneFolder& to);
/// The same for one path.
std::string rebasedAsset(const std::string& path, const SceneFolder& from, const SceneFolder& to);

} // namespace batten::io
