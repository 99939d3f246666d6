#include "io/assets/used_files.h"

#include "io/assets/asset_paths.h"
#include "io/assets/assets.h"
#include "io/file_names.h"

#include <QCryptographicHash>

#include <algorithm>
#include <fstream>

namespace batten::io {

QStringList usedFiles(const Scene& scene) {
    const SceneSettings& settings = scene.settings;
    Scene built = scene;
    built.settings.references.clear();
    QStringList files;
    const auto addWithSideFiles = [&](const QString& file) {
        files.append(file);
        if (!modelExtensions().contains(file.section('.', -1), Qt::CaseInsensitive) || !isFile(file))
            return;
        try {
            const std::shared_ptr<const Model> model = loadModel(file);
            for (const std::string& side : model->sideFiles)
                files.append(absolutePath(fromNativePath(side)));
        } catch (const FileError&) {
            files.append(file.section('/', 0, -2));
        }
    };
    for (const std::string& path : namedAssets(built))
        addWithSideFiles(assetFile(settings.folder, path));
    // Only the shape of a reference counts, and only a .gltf keeps that in another file. The rest may be slow to read.
    for (const Reference& reference : settings.references) {
        const QString file = assetFile(settings.folder, reference.path);
        if (file.endsWith(".gltf", Qt::CaseInsensitive))
            addWithSideFiles(file);
        else if (reference.kind == Reference::Kind::Mesh)
            files.append(file);
    }
    if (settings.terrain && !settings.terrain->hills)
        files.append(assetFile(settings.folder, settings.terrain->path) + ".json");
    files.sort();
    files.removeDuplicates();
    return files;
}

QByteArray fileDigest(const QString& path) {
    if (!isFile(path))
        return {};
    std::ifstream file(nativePath(path), std::ios::binary);
    QCryptographicHash hash(QCryptographicHash::Md5);
    std::array<char, 1 << 16> block;
    while (const std::streamsize count = file.read(block.data(), block.size()).gcount())
        hash.addData(QByteArrayView(block.data(), count));
    return file.is_open() && !file.bad() ? hash.result().toHex() : QByteArray();
}

} // namespace batten::io
