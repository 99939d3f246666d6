#include "io/save.h"

#include "io/assets/asset_paths.h"
#include "io/mesh/game_options.h"
#include "io/repeated_notes.h"

#include <algorithm>

namespace batten::io {
namespace {

Notes unusedOptions(const Scene& scene, const ExportOptions& options, const Format& format) {
    const UsedOptions& usedOptions = format.usedOptions;
    const bool hasCamera =
        std::ranges::any_of(scene.splines, [](const SceneSpline& spline) { return spline.enabled && spline.camera; });
    const bool isGodotScene = usedOptions.withMeshes;
    Notes notes;
    if (hasCamera && format.content == Content::Curves && usedOptions.engine && !usedOptions.animation && !isGodotScene)
        notes.push_back(Text::tr("this format holds no camera; export a .glb or an .fbx for that"));
    if (options.animationSpeed && !usedOptions.animation && !(isGodotScene && (hasCamera || options.withMeshes)))
        notes.push_back(Text::tr("this format holds no animation; export a .glb for that"));
    if (options.bounds && !usedOptions.bounds)
        notes.push_back(Text::tr("bounds are written only beside a .btable"));
    // A density that merely follows the tolerance of the whole export was not asked for.
    if (options.density && !(options.tolerance && options.density->tolerance == options.tolerance)) {
        if (!usedOptions.density)
            notes.push_back(Text::tr("this format holds no table, so the table's density has no effect"));
        else if (options.noTable && usedOptions.noTable)
            notes.push_back(Text::tr("the table is left out, so its density has no effect"));
    }
    return notes;
}

} // namespace

Exported save(const Scene& scene, const QString& path, const Format& format, const ExportOptions& options,
              const Progress& progress, OutputFiles::Mode mode, const OutputFiles::Guard& guard) {
    OutputFiles files(mode, [keepAssets = assetGuard(scene), &guard](const QString& output) {
        keepAssets(output);
        if (guard)
            guard(output);
    });
    Exported exported;
    Notes notes = unusedOptions(scene, options, format);
    ExportOptions usable = options;
    usable.game = usableGameOptions(options, format.usedOptions, notes);
    usable.withMeshes = options.withMeshes && format.usedOptions.withMeshes;
    // Writers name the files beside it through Qt, which would take a leading colon for one of its resources.
    format.write({path.startsWith(':') ? "./" + path : path, scene, usable, progress, files, notes, exported.report});
    exported.notes = withRepeatsCounted(notes);
    exported.summary = summarise(exported.report, scene.settings.flat);
    report(progress, 1);
    exported.files = files.commit();
    return exported;
}

} // namespace batten::io
