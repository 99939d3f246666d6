#include "io/assets/assets.h"

#include "io/assets/asset_paths.h"
#include "io/assets/image.h"
#include "io/assimp/run_assimp.h"
#include "io/assimp/wire.h"
#include "io/file_names.h"
#include "io/files.h"
#include "model/base/parallel.h"
#include "model/curve/size_limits.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>
#include <list>
#include <map>
#include <mutex>

namespace batten::io {
namespace {

struct FileStamp {
    explicit FileStamp(const QFileInfo& file)
        : path(file.absoluteFilePath()), modified(file.lastModified()), size(file.size()) {}

    bool isCurrent() const { return *this == FileStamp(QFileInfo(path)); }
    bool operator==(const FileStamp&) const = default;

    QString path;
    QDateTime modified;
    qint64 size;
};

/// The files used most lately, so that dragging a curve does not read its models again.
template <typename Asset>
class AssetCache {
public:
    template <typename Read>
    std::shared_ptr<const Asset> get(const QString& path, const Read& read) {
        const QFileInfo file(path);
        std::optional<Entry> entry = find(file.absoluteFilePath());
        // Reading is outside the lock, so that a slow file holds up no other.
        if (!entry || !std::ranges::all_of(entry->stamps, &FileStamp::isCurrent))
            entry = readEntry(path, read);
        keep(*entry);
        if (entry->failure)
            throw FileError(*entry->failure);
        return entry->asset;
    }

private:
    struct Entry {
        std::vector<FileStamp> stamps; ///< The file itself, then whatever else the result depends on.
        std::shared_ptr<const Asset> asset;
        std::optional<FileError> failure;

        QString path() const { return stamps.front().path; }
    };
    static constexpr std::size_t capacity = 64;

    template <typename Read>
    static Entry readEntry(const QString& path, const Read& read) {
        const QFileInfo file(path);
        Entry entry{{FileStamp(file)}};
        try {
            entry.asset = std::make_shared<const Asset>(withFile(path, read));
            if constexpr (std::is_same_v<Asset, Model>) {
                for (const std::string& side : entry.asset->sideFiles)
                    entry.stamps.emplace_back(QFileInfo(QString::fromStdString(side)));
            }
        } catch (const FileError& error) {
            entry.failure = error;
            // What it lacks may yet arrive beside it.
            entry.stamps.emplace_back(QFileInfo(file.absolutePath()));
        }
        return entry;
    }

    std::optional<Entry> find(const QString& path) {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find(entries_, path, &Entry::path);
        return found == entries_.end() ? std::nullopt : std::optional(*found);
    }

    void keep(const Entry& entry) {
        const std::scoped_lock lock(mutex_);
        entries_.remove_if([&](const Entry& old) { return old.path() == entry.path(); });
        entries_.push_front(entry);
        if (entries_.size() > capacity)
            entries_.pop_back();
    }

    std::mutex mutex_;
    std::list<Entry> entries_;
};

Model readModelFile(const QString& path, const Progress& progress) {
    const QFileInfo file(path);
    if (!isFile(path))
        throw Error(Text::tr("there is no such model file"));
    if (!modelExtensions().contains(file.suffix(), Qt::CaseInsensitive))
        throw Error(Text::tr("a model must be a .{0} file", modelExtensions().join(", .").toStdString()));
    if (static_cast<std::size_t>(file.size()) > limits::inputBytes)
        throw Error(Text::tr("the file is over the limit of {0} MiB", limits::inputBytes >> 20));
    // Qt would drop the bytes of an argument that are not UTF-8.
    const QByteArray name = QByteArray::fromStdString(nativePath(absolutePath(path)).string()).toPercentEncoding();
    return WireReader(runAssimp({"model", name}, {}, progress)).readModel();
}

std::shared_ptr<const Texture> loadPattern(Pattern pattern) {
    static std::mutex mutex;
    static std::map<Pattern, std::shared_ptr<const Texture>> drawn;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const Texture>& texture = drawn[pattern];
    if (!texture)
        texture = std::make_shared<const Texture>(textureOfPattern(pattern));
    return texture;
}

/// Exports know a shared asset by its pointer, so threads that ask at once must get the same one.
template <typename Load>
auto onceForEachPath(Load load) {
    struct Loaded {
        std::mutex mutex;
        std::map<std::string, std::invoke_result_t<Load, const std::string&>> assets;
    };
    return [load = std::move(load), loaded = std::make_shared<Loaded>()](const std::string& path) {
        const std::scoped_lock lock(loaded->mutex);
        auto& asset = loaded->assets[path];
        return asset = asset ? asset : load(path);
    };
}

} // namespace

std::shared_ptr<const Model> loadModel(const QString& path, const Progress& progress) {
    static AssetCache<Model> cache;
    return cache.get(path, [&] { return readModelFile(path, progress); });
}

std::shared_ptr<const Texture> loadTexture(const QString& path) {
    static AssetCache<Texture> cache;
    return cache.get(path, [&] { return readTextureFile(path); });
}

QStringList modelExtensions() {
    return {"glb", "gltf", "obj", "fbx", "dae", "stl", "ply"};
}

QStringList textureExtensions() {
    return {"png", "jpg", "jpeg", "tga", "bmp"};
}

Assets assetsOf(const SceneSettings& scene, const Progress& progress) {
    return {onceForEachPath([folder = scene.folder, progress = onAnyThread(progress)](const std::string& path) {
                return loadModel(assetFile(folder, path), progress);
            }),
            onceForEachPath(
                [folder = scene.folder](const std::string& path) { return loadTexture(assetFile(folder, path)); }),
            loadPattern,
            {},
            {},
            scene.materials};
}

} // namespace batten::io
