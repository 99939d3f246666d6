#include "io/targets/export_record.h"

#include "io/assets/used_files.h"
#include "io/document/document_format.h"
#include "io/file_names.h"
#include "io/targets/export_targets.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QStandardPaths>

#include <algorithm>
#include <set>

namespace batten::io {
namespace {

/// As much of the scene as can show in the target's output.
Scene sourceOfTarget(const Scene& scene, const ExportTarget& target) {
    Scene source = scene;
    if (!target.splines.empty()) {
        const std::set<SplineId> wanted(target.splines.begin(), target.splines.end());
        source.narrowTo([&](const SceneSpline& spline) { return wanted.contains(spline.id); });
        source.splines.insert(source.splines.end(), source.followed.begin(), source.followed.end());
    }
    // A glTF file holds the whole document, with its other targets.
    const Format* format = target.terrain ? nullptr : &targetFormat(target);
    if (!target.splines.empty() || !format || (format->write != writeDocument && !format->usedOptions.noTable))
        dropTargets(source.settings);
    source.settings.exportTargets.push_back(target);
    return source;
}

QByteArray nameAsBytes(const QString& path) {
    return QByteArray::fromStdString(nativePath(path).string());
}

} // namespace

QStringList filesUsedBy(const Scene& scene, const ExportTarget& target) {
    if (target.terrain)
        return usedFiles({{.folder = scene.settings.folder, .terrain = scene.settings.terrain}});
    const Format& format = targetFormat(target);
    const bool onlyCurves = (!format.dialects.empty() && !target.withMeshes) || !format.usedOptions.engine;
    return format.content == Content::Table || onlyCurves ? QStringList() : usedFiles(sourceOfTarget(scene, target));
}

ExportRecord::ExportRecord(const Scene& scene, const ExportTarget& target) {
    constexpr auto method = QCryptographicHash::Md5;
    const QString output = resolvedPath(targetFile(scene.settings, target));
    file_ = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/batten/exports/" +
            QCryptographicHash::hash(nameAsBytes(output), method).toHex();

    QCryptographicHash hash(method);
    // Another build may write other bytes.
    static const qint64 built = QFileInfo(QCoreApplication::applicationFilePath()).lastModified().toMSecsSinceEpoch();
    hash.addData(QCoreApplication::applicationVersion().toUtf8() + ' ' + QByteArray::number(built));
    hash.addData(QByteArrayView(scene.settings.folder.path));
    hash.addData(QByteArrayView(documentText(sourceOfTarget(scene, target))));
    for (const QString& used : filesUsedBy(scene, target))
        hash.addData(nameAsBytes(used) + '\n' + fileDigest(used) + '\n');
    inputs_ = hash.result().toHex();
}

// A record's first line is the digest of the inputs. Each other has an output's digest and its path.

QStringList ExportRecord::upToDateFiles() const {
    QFile record(file_);
    if (!record.open(QIODevice::ReadOnly) || record.readLine().trimmed() != inputs_)
        return {};
    QStringList files;
    while (!record.atEnd()) {
        const QByteArrayList words = record.readLine().trimmed().split(' ');
        files.append(fromNativePath(QByteArray::fromPercentEncoding(words.back()).toStdString()));
        if (words.size() != 2 || fileDigest(files.back()) != words.front())
            return {};
    }
    return files;
}

void ExportRecord::keep(const Exported& exported) const {
    QByteArray text = inputs_ + '\n';
    for (const OutputFiles::Entry& output : exported.files)
        text += fileDigest(output.path) + ' ' + nameAsBytes(absolutePath(output.path)).toPercentEncoding("/") + '\n';
    makeFolder(file_.section('/', 0, -2));
    writeFile(file_, text.toStdString());
}

} // namespace batten::io
