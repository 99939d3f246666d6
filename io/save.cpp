#include "io/save.h"

#include "io/assets/asset_paths.h"

namespace batten::io {
namespace {

OutputFiles filesFor(const Scene& scene, OutputFiles::Mode mode, const OutputFiles::Guard& guard) {
    return OutputFiles(mode, [keepAssets = assetGuard(scene), &guard](const QString& path) {
        keepAssets(path);
        if (guard)
            guard(path);
    });
}

std::vector<OutputFiles::Entry> writeAndCommit(const Format& format, const Target& target) {
    if (target.options.animationSpeed && !format.takes.animation)
        target.notes.push_back(Text::tr("this format holds no animation; export a .glb for that"));
    if (target.options.bounds && !format.takes.bounds)
        target.notes.push_back(Text::tr("bounds are written only beside a .btable"));
    if (target.options.density && !format.takes.density)
        target.notes.push_back(Text::tr("this format holds no table, so the table's density has no effect"));
    format.write(target);
    report(target.progress, 1);
    return target.files.commit();
}

} // namespace

Notes save(const Scene& scene, const QString& path, const Format& format, const ExportOptions& options,
           const Progress& progress, ExportReport* exportReport, const OutputFiles::Guard& guard) {
    OutputFiles files = filesFor(scene, OutputFiles::Mode::Write, guard);
    Notes notes;
    writeAndCommit(format, {path, scene, options, progress, files, notes, exportReport});
    return notes;
}

Exported exportScene(const Scene& scene, const QString& path, const Format& format, const ExportOptions& options,
                     const Progress& progress, OutputFiles::Mode mode, const OutputFiles::Guard& guard) {
    OutputFiles files = filesFor(scene, mode, guard);
    Exported exported;
    exported.files = writeAndCommit(format, {path, scene, options, progress, files, exported.notes, &exported.report});
    return exported;
}

} // namespace batten::io
