#pragma once

#include "io/export_report.h"
#include "io/files.h"
#include "io/options.h"
#include "model/scene/scene.h"

#include <QString>

#include <span>
#include <string>
#include <vector>

namespace batten::io {

/// What users should know about a file that was read or written: guesses, and whatever was left out.
using Notes = std::vector<std::string>;

struct Source {
    QString path;
    std::string bytes; ///< A reader may move them away.
    const ImportOptions& options;
    Progress progress = {}; ///< A reader reports for each row, element or curve, which is where Cancel stops it.
};

/// Which way is up at each point of a spline. It becomes roll only once the axes and the tangents are settled.
struct Attitudes {
    std::size_t spline = 0;   ///< Its index.
    bool quaternions = false; ///< x, y, z and w, rather than up vectors.
    std::vector<Vec4> values; ///< Zero where a point has none.
};

/// What a reader found, in the file's own axes and units.
struct Reading {
    Scene scene;
    Notes notes;
    UpAxis up = UpAxis::Y;
    double metresPerUnit = 1;
    bool isDocument = false; ///< Batten's own format, so saving over the file loses nothing.
    std::vector<Attitudes> attitudes;
    bool widthsInUnits = false; ///< They follow the scale as the points do, instead of being metres.
};

struct Target {
    QString path;
    const Scene& scene;
    const ExportOptions& options;
    const Progress& progress;
    OutputFiles& files; ///< A writer opens `path` here, and any files that go beside it.
    Notes& notes;
    ExportReport& report;

    EngineTolerance tolerance() const {
        const EngineTolerance usual = usualTolerance(scene.settings.flat);
        return {options.tolerance.value_or(usual.position), options.upTolerance.value_or(usual.up)};
    }
};

/// `bake` writes tables and `convert` writes curves, which tells the two meanings of `.json` apart.
enum class Content { Curves, Table };

/// The export options that have an effect on a format.
struct UsedOptions {
    bool tolerance = false;
    bool upTolerance = false;
    bool density = false;
    bool animation = false;
    bool bounds = false;
    bool noTable = false;
    bool engine = true;
    bool gameMeshes = false; ///< Colliders, chunks and levels.
    bool lightmapUvs = false;
    bool withMeshes = false; ///< The two above then count only with that option.
};

struct Format {
    std::string label;
    std::vector<std::string> extensions; ///< In lower case without the dot, the usual one first.
    Content content = Content::Curves;
    Reading (*read)(Source&) = nullptr; ///< Either may be absent. Both throw an Error with the place and the cause.
    void (*write)(const Target&) = nullptr;
    bool (*recognises)(const Source&) = nullptr; ///< Claims a file from an earlier format with the same extension.
    std::vector<Engine> dialects; ///< The engines whose own format this is, the default first; empty if it suits all.
    UsedOptions usedOptions;
    std::string holds; ///< A sentence on what is written.
};

/// The one list that dialogs, help and verbs are built from.
std::span<const Format> formats();

/// These give nothing for an unknown extension. Case does not matter.
const Format* findReader(const QString& extension);
/// An engine picks its own dialect of an extension, and rules out other engines' formats.
const Format* findWriter(const QString& extension, Content content, std::optional<Engine> engine = {});

/// Such as ".batten, .json".
std::string readableExtensions();
std::string writableExtensions(Content content);

} // namespace batten::io
