#include "io/targets/export_targets.h"

#include "io/assets/asset_paths.h"
#include "io/document/document_format.h"
#include "io/terrain/terrain_export.h"
#include "io/text.h"

#include <QFileInfo>

#include <algorithm>

namespace batten::io {
namespace {

Scene chosenPart(const Scene& scene, const std::vector<SplineId>& ids, Notes& notes) {
    const QSet<SplineId> wanted(ids.begin(), ids.end());
    Scene part = scene;
    dropTargets(part.settings);
    part.narrowTo([&](const SceneSpline& spline) { return wanted.contains(spline.id); });
    if (part.splines.empty())
        throw Error(Text::tr("the splines that this target exports are no longer in the document"));
    if (std::ssize(part.splines) < wanted.size())
        notes.push_back(Text::tr("some of the splines that this target exports are no longer in the document"));
    return part;
}

} // namespace

void dropTargets(SceneSettings& settings) {
    settings.exportTargets.clear();
    settings.exportOnSave = false;
}

ExportOptions targetOptions(const ExportTarget& target) {
    ExportOptions options{.density = target.density,
                          .engine = findEngine(target.engine),
                          .tolerance = target.tolerance,
                          .upTolerance = target.upTolerance,
                          .bounds = target.bounds,
                          .noTable = target.noTable,
                          .animationSpeed = target.animationSpeed,
                          .game = target.game,
                          .withMeshes = target.withMeshes};
    if (!options.engine && !target.engine.empty())
        throw Error(Text::tr("the engine {0} is not one of {1}", excerpt(target.engine), engineNames()));
    return options;
}

const Format& targetFormat(const ExportTarget& target) {
    const QString extension = QFileInfo(QString::fromStdString(target.path)).suffix();
    const std::optional<Engine> engine = targetOptions(target).engine;
    const Format* format = target.table ? nullptr : findWriter(extension, Content::Curves, engine);
    if (!format)
        format = findWriter(extension, Content::Table, engine);
    if (format)
        return *format;
    if (const Format* other = findWriter(extension, Content::Curves); other && !target.table) {
        throw Error(Text::tr("\".{0}\" is for {1}, not {2}", extension.toStdString(),
                             engineLabel(other->dialects.front()), engineLabel(*engine)));
    }
    throw Error(Text::tr("curves and meshes are written as {0}, and tables as {1}", writableExtensions(Content::Curves),
                         writableExtensions(Content::Table)));
}

QString targetFile(const SceneSettings& settings, const ExportTarget& target) {
    return assetFile(settings.folder, target.path);
}

std::size_t indexOfTarget(const SceneSettings& settings, const QString& file) {
    const auto found = std::ranges::find(settings.exportTargets, fileIdentity(file), [&](const ExportTarget& target) {
        return fileIdentity(targetFile(settings, target));
    });
    return static_cast<std::size_t>(found - settings.exportTargets.begin());
}

Scene asSaved(const Scene& scene) {
    Notes ignored;
    Scene saved = parseDocument(documentText(scene), ignored);
    saved.settings.folder = scene.settings.folder;
    return saved;
}

Exported writeTarget(const Scene& scene, const ExportTarget& target, const Progress& progress, OutputFiles::Mode mode,
                     const OutputFiles::Guard& guard) {
    const QString file = targetFile(scene.settings, target);
    return withFile(file, [&] {
        Notes notes;
        const Scene part = target.splines.empty() ? Scene() : chosenPart(scene, target.splines, notes);
        const OutputFiles::Guard keepAssets = assetGuard(scene);
        const auto prepare = [&](const QString& path) {
            keepAssets(path);
            if (guard)
                guard(path);
            if (mode == OutputFiles::Mode::Write)
                makeFolder(QFileInfo(path).path());
        };
        const Scene& chosen = target.splines.empty() ? scene : part;
        const ExportOptions options = targetOptions(target);
        Exported exported = target.terrain ? saveTerrain(chosen, file, {options.engine, target.size, {}, target.masks},
                                                         progress, mode, prepare)
                                           : save(chosen, file, targetFormat(target), options, progress, mode, prepare);
        exported.notes.insert(exported.notes.begin(), notes.begin(), notes.end());
        return exported;
    });
}

SavedTargets::SavedTargets(const Scene& scene, const QString& path)
    : scene_(scene), path_(path), folder_(path.isEmpty() ? QString() : QString::fromStdString(folderOf(path).path)) {
    if (!folder_.isEmpty() && !folder_.endsWith('/'))
        folder_ += '/';
    for (const ExportTarget& target : scene.settings.exportTargets)
        files_.push_back(resolvedPath(targetFile(scene.settings, target)));
}

bool SavedTargets::isInside(const QString& resolved) const {
    return !folder_.isEmpty() && resolved.startsWith(folder_);
}

QString SavedTargets::writerName(std::size_t index) const {
    return QString::fromStdString(path_.isEmpty() ? Text::tr("target {0}", index + 1)
                                                  : Text::tr("target {0} of {1}", index + 1, path_.toStdString()));
}

void SavedTargets::claim(OutputClaims& claims) const {
    if (!path_.isEmpty())
        claims.protect(path_);
    for (std::size_t i = 0; i < size(); ++i)
        claims.claim(files_[i], writerName(i));
}

Exported SavedTargets::write(std::size_t index, bool consented, OutputClaims& claims, const Progress& progress) const {
    // Each file is checked as it is opened, because one that goes beside the target may be a link too.
    const auto guard = [&](const QString& path) {
        const QString file = resolvedPath(path);
        if (!isInside(file) && !(consented && QFileInfo(file).path() == QFileInfo(files_[index]).path()))
            throw FileError(path, Text::tr("this leads to {0}, outside the document's folder", file.toStdString()));
        claims.claim(path, writerName(index));
    };
    return writeTarget(scene_, scene_.settings.exportTargets[index], progress, OutputFiles::Mode::Write, guard);
}

} // namespace batten::io
