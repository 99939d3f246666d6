#include "io/assets/user_presets.h"

#include "io/assets/asset_paths.h"
#include "io/document/document_format.h"
#include "io/file_names.h"
#include "io/load.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace batten::io {
namespace {

/// Escaping keeps any name inside the folder, visible, and apart from every other name.
QString presetFile(const QString& folder, const std::string& name) {
    QString escaped;
    for (const QChar letter : QString::fromStdString(name)) {
        const bool plain = letter.unicode() > 127 || letter == ' ';
        escaped += plain ? QString(letter) : QString::fromLatin1(QUrl::toPercentEncoding(letter, {}, "."));
    }
    // Windows has names that it forbids, and takes names that differ only in case for one.
    const QString usual = escaped + ".batten";
    const QString spelledOut = '%' + QByteArray::fromStdString(name).toHex('%') + ".batten";
    const QStringList taken = QDir(folder).entryList(QDir::Files);
    const bool clashes = taken.contains(spelledOut) || taken.contains(usual, Qt::CaseInsensitive);
    const bool isUsual = taken.contains(usual) || (!clashes && !isForbiddenOnWindows(usual));
    return QDir(folder).filePath(isUsual ? usual : spelledOut);
}

/// They are places on one spline, and mean nothing on another.
Parts withoutRanges(Parts parts) {
    for (Part& part : parts)
        partCoverage(part).ranges.reset();
    return parts;
}

} // namespace

Preset rebasedPreset(Preset preset, const SceneFolder& from, const SceneFolder& to) {
    rebaseAssets(preset.parts, from, to);
    rebaseAssets(preset.materials, from, to);
    return preset;
}

QString userPresetsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/batten/presets";
}

std::vector<Preset> loadPresets(const QString& folder, Notes& notes) {
    std::vector<Preset> presets;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.batten"}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        try {
            Scene scene = load(file.filePath()).scene;
            if (scene.splines.empty())
                throw FileError(file.filePath(), Text::tr("the preset has no spline"));
            SceneSpline& spline = scene.splines.front();
            const QString name = QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
            Preset preset{.name = name.toStdString(),
                          .parts = withoutRanges(std::move(spline.parts)),
                          .width = spline.width,
                          .materials = std::move(scene.settings.materials)};
            presets.push_back(rebasedPreset(std::move(preset), scene.settings.folder, {}));
        } catch (const Error& error) {
            notes.emplace_back(error.what());
        }
    }
    return presets;
}

void savePreset(const QString& folder, const Preset& preset) {
    if (preset.name.empty())
        throw FileError(folder, Text::tr("a preset needs a name"));
    makeFolder(folder);
    Scene scene;
    SceneSpline& spline = scene.splines.emplace_back();
    spline.id = 1;
    spline.name = preset.name;
    spline.parts = withoutRanges(preset.parts);
    spline.width = preset.width;
    scene.settings.materials = preset.materials;
    writeFile(presetFile(folder, preset.name), documentText(scene));
}

void removePreset(const QString& folder, const std::string& name) {
    // A file that the user put in the folder need not have its name escaped.
    for (const QFileInfo& entry : QDir(folder).entryInfoList({"*.batten"}, QDir::Files)) {
        QFile file(entry.filePath());
        if (QUrl::fromPercentEncoding(entry.completeBaseName().toUtf8()).toStdString() == name && !file.remove())
            throw FileError(file.fileName(), Text::tr("cannot remove the file: {0}", file.errorString().toStdString()));
    }
}

} // namespace batten::io
