#include "io/load.h"

#include "io/assets/asset_paths.h"
#include "io/import/other_formats.h"
#include "io/import_space.h"
#include "io/load_steps.h"
#include "io/text.h"
#include "model/curve/insertion.h"
#include "model/curve/size_limits.h"

#include <QFileInfo>

#include <algorithm>

namespace batten::io {
namespace {

void checkLimits(const Scene& scene) {
    requirePointRoom(scene.pointCount());
    for (const SceneSpline& spline : scene.splines) {
        if (const auto point = firstPointOutOfRange(spline)) {
            throw Error(Text::tr("spline {0}, point {1}: a coordinate is not finite or is beyond the limit of 1e9",
                                 excerpt(spline.name), *point));
        }
        // A document with such numbers would save, and then not open.
        const auto inRange = [](const Point& p) { return limits::inRange(p.roll) && limits::inRange(p.scale); };
        if (!limits::inRange(spline.transform.translation) || !limits::inRange(spline.transform.scale) ||
            !std::ranges::all_of(spline.points, inRange)) {
            throw Error(Text::tr("spline {0}: a roll, a scale or its position is beyond the limit of 1e9",
                                 excerpt(spline.name)));
        }
    }
}

} // namespace

const Format& formatOf(const Source& source) {
    if (source.bytes.empty())
        throw Error(Text::tr("the file is empty"));
    if (source.bytes.starts_with("version https://git-lfs"))
        throw Error(Text::tr("this is only a Git LFS pointer to the file; fetch the file with git lfs pull"));
    const QString extension = QFileInfo(source.path).suffix();
    for (const Format& format : formats()) {
        if (format.recognises && std::ranges::count(format.extensions, extension.toLower().toStdString()) > 0 &&
            format.recognises(source))
            return format;
    }
    if (const Format* format = findReader(extension))
        return *format;
    const std::string_view head = trimmed(std::string_view(source.bytes).substr(0, 256));
    if (head.starts_with('{') && (extension.isEmpty() || head.find("\"batten\"") != std::string_view::npos))
        return *findReader("batten");
    for (const auto& [start, usual] : {std::pair{"BATTENTB", "btable"}, {"glTF", "glb"}, {"[gd_", "tscn"}}) {
        if (head.starts_with(start))
            return *findReader(usual);
    }
    if (extension.isEmpty())
        return *findReader("csv");
    if (const std::string advice = adviceForExtension(extension); !advice.empty())
        throw Error(Text::tr("Batten does not read .{0} files. {1}", extension.toStdString(), advice));
    throw Error(
        Text::tr("Batten does not read .{0} files; it reads {1}", extension.toStdString(), readableExtensions()));
}

Loaded applyImportOptions(Reading reading, const QString& path, const ImportOptions& options) {
    Loaded loaded{std::move(reading.scene), std::move(reading.notes)};
    loaded.scene.settings.folder = folderOf(path);
    loaded.isDocument =
        reading.isDocument && !options.scale && !options.up && !options.close && !options.origin && !options.autoOrigin;
    for (SceneSpline& spline : loaded.scene.splines) {
        toBattenSpace(spline, options.up.value_or(reading.up), options.scale.value_or(reading.metresPerUnit));
        if (options.close)
            closeLoop(spline);
    }
    recentre(loaded.scene, options, loaded.notes);
    if (loaded.scene.assignIds() > 0)
        loaded.notes.push_back(Text::tr("some splines shared an id, so the later ones were given new ids"));
    checkLimits(loaded.scene);
    return loaded;
}

Loaded load(const QString& path, const ImportOptions& options) {
    return withFile(path, [&] { return loadBytes(path, readFile(path), options); });
}

Loaded loadBytes(const QString& path, std::string bytes, const ImportOptions& options) {
    return withFile(path, [&] {
        Source source{path, std::move(bytes), options};
        return applyImportOptions(formatOf(source).read(source), path, options);
    });
}

} // namespace batten::io
