#include "io/assets/asset_paths.h"

#include "io/file_names.h"

#include <QDir>

#include <set>

namespace batten::io {

QString assetFile(const SceneFolder& folder, const std::string& path) {
    // A document edited on Windows may have its separators.
    const QString portable = QString::fromStdString(path).replace('\\', '/');
    if (portable.startsWith('/'))
        return absolutePath(portable);
    const std::filesystem::path base = nativePath(fromNativePath(folder.path));
    return absolutePath(fromNativePath(base / nativePath(portable.isEmpty() ? "." : portable)));
}

std::string assetPath(const SceneFolder& folder, const QString& file) {
    const QFileInfo info(absolutePath(file));
    if (folder.path.empty())
        return info.absoluteFilePath().toStdString();
    const QDir base(fromNativePath(folder.path));
    // Of the file's two spellings, take the one that needs less climbing.
    const QString plain = base.relativeFilePath(info.absoluteFilePath());
    const QString resolved = base.relativeFilePath(resolvedPath(info.absolutePath()) + '/' + info.fileName());
    return (resolved.count("../") < plain.count("../") ? resolved : plain).toStdString();
}

SceneFolder folderOf(const QString& path) {
    const bool isResource = path.startsWith(":/") && !isFile(path);
    return {isResource ? std::string() : nativePath(resolvedPath(path)).parent_path().string()};
}

std::string rebasedAsset(const std::string& path, const SceneFolder& from, const SceneFolder& to) {
    // With no folder to start from, a relative path can only mean the same wherever it goes.
    const bool absolute = QDir::isAbsolutePath(QString::fromStdString(path));
    const bool moves = from.path != to.path && !path.empty() && absolute == from.path.empty();
    return moves ? assetPath(to, assetFile(from, path)) : path;
}

void rebaseAssets(Parts& parts, const SceneFolder& from, const SceneFolder& to) {
    forEachAssetPath(parts, [&](std::string& path) { path = rebasedAsset(path, from, to); });
}

void rebaseAssets(SceneSpline& spline, const SceneFolder& from, const SceneFolder& to) {
    forEachAssetPathOf(spline, [&](std::string& path) { path = rebasedAsset(path, from, to); });
}

void rebaseAssets(SharedMaterials& materials, const SceneFolder& from, const SceneFolder& to) {
    forEachMaterialPath(materials, [&](std::string& path) { path = rebasedAsset(path, from, to); });
}

std::vector<std::string> namedAssets(const Scene& scene) {
    std::set<std::string> paths;
    for (const Reference& reference : scene.settings.references)
        paths.insert(reference.path);
    if (const std::optional<Terrain>& terrain = scene.settings.terrain)
        paths.insert({terrain->path, terrain->colorImage});
    for (const SceneSpline& spline : scene.splines)
        forEachAssetPathOf(spline, [&](const std::string& path) { paths.insert(path); });
    forEachMaterialPath(scene.settings.materials, [&](const std::string& path) { paths.insert(path); });
    paths.erase("");
    return {paths.begin(), paths.end()};
}

OutputFiles::Guard assetGuard(const Scene& scene) {
    std::set<QString> files;
    for (const std::string& path : namedAssets(scene))
        files.insert(fileIdentity(assetFile(scene.settings.folder, path)));
    return [files = std::move(files)](const QString& path) {
        if (files.contains(fileIdentity(path)))
            throw FileError(path, Text::tr("the document uses this file as a model or an image; choose another name"));
    };
}

} // namespace batten::io
