#include "io/load.h"

#include "io/assets/asset_paths.h"
#include "io/csv/csv_reader.h"
#include "io/decoding.h"
#include "io/import/attitudes.h"
#include "io/import/cleaning.h"
#include "io/import/other_formats.h"
#include "io/import_space.h"
#include "io/load_steps.h"
#include "io/maps/line_up.h"
#include "io/text.h"
#include "model/curve/insertion.h"
#include "model/curve/size_limits.h"
#include "model/scene/remap.h"
#include "model/shaping/connect.h"
#include "model/shaping/junction_hold.h"

#include <QFileInfo>

#include <algorithm>

namespace batten::io {
namespace {

void scaleWidths(SplineContents& contents, double metresPerUnit) {
    contents.width *= metresPerUnit;
    for (Channel& channel : contents.channels) {
        for (ChannelKey& key : channel.keys)
            key.value *= channel.name == widthLeftChannel || channel.name == widthRightChannel ? metresPerUnit : 1;
    }
}

void checkLimits(const Scene& scene) {
    requirePointRoom(scene.pointCount());
    if (scene.keyAndMarkerCount() > limits::keysAndMarkers) {
        throw Error(Text::tr("there are {0} channel keys and markers, over the limit of {1}",
                             Text::count(double(scene.keyAndMarkerCount())), Text::count(limits::keysAndMarkers)));
    }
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

/// By its extension; or by its contents if it has none, or is a document under another name such as `.bak`.
const Format& usualFormatOf(const Source& source) {
    if (source.bytes.empty())
        throw Error(Text::tr("the file is empty"));
    if (source.bytes.starts_with("version https://git-lfs"))
        throw Error(Text::tr("this is only a Git LFS pointer to the file; fetch the file with git lfs pull"));
    const QString extension = QFileInfo(source.path).suffix();
    if (const Format* format = findReader(extension))
        return *format;
    const std::string_view head = trimmed(std::string_view(source.bytes).substr(0, 256));
    if (head.starts_with('{') && (extension.isEmpty() || head.find("\"batten\"") != std::string_view::npos))
        return *findReader("batten");
    for (const auto& [start, usual] :
         {std::pair{"BATTENTB", "btable"}, {"glTF", "glb"}, {"[gd_", "tscn"}, {"#usda", "usda"}}) {
        if (head.starts_with(start))
            return *findReader(usual);
    }
    // Overpass and the map's own site name their downloads "interpreter", "map" and "export.xml". Browsers add .xml
    // too.
    for (const char* root : {"osm", "gpx", "kml"}) {
        if (head.starts_with('<') && head.find(std::string("<") + root) != std::string_view::npos)
            return *findReader(root);
    }
    if (extension.isEmpty())
        return *findReader("csv");
    if (const std::string advice = adviceForExtension(extension); !advice.empty())
        throw Error(Text::tr("Batten does not read .{0} files. {1}", extension.toStdString(), advice));
    throw Error(
        Text::tr("Batten does not read .{0} files; it reads {1}", extension.toStdString(), readableExtensions()));
}

/// Some formats have a binary form, which their readers take or refuse by its first bytes.
bool isBinary(const Format& format, std::string_view bytes) {
    constexpr std::pair<std::string_view, std::string_view> signatures[] = {
        {"btable", ""},      {"dxf", ""},          {"exr", ""},      {"glb", "glTF"},  {"gltf", "glTF"},
        {"fbx", "Kaydara"},  {"tres", "RSRC"},     {"tres", "RSCC"}, {"tscn", "RSRC"}, {"tscn", "RSCC"},
        {"svg", "\x1F\x8B"}, {"usda", "PXR-USDC"}, {"usda", "PK"}};
    return std::ranges::any_of(signatures, [&](const auto& signature) {
        return signature.first == format.extensions.front() && bytes.starts_with(signature.second);
    });
}

} // namespace

const Format& prepareSource(Source& source, Notes& notes) {
    const Format& usual = usualFormatOf(source);
    if (!isBinary(usual, source.bytes))
        source.bytes = decodeText(std::move(source.bytes), source.options.encoding, notes);
    const std::string extension = QFileInfo(source.path).suffix().toLower().toStdString();
    for (const Format& format : formats()) {
        if (format.recognises && std::ranges::count(format.extensions, extension) > 0 && format.recognises(source))
            return format;
    }
    return usual;
}

Reading readSource(Source& source) {
    Notes lostLetters;
    const Format& format = prepareSource(source, lostLetters);
    try {
        Reading reading = format.read(source);
        reading.notes.insert(reading.notes.begin(), lostLetters.begin(), lostLetters.end());
        if (!source.options.channels.empty() && format.read != readCsv &&
            (reading.isDocument || !reading.scene.settings.geoOrigin))
            reading.notes.push_back(Text::tr("this file has no columns, so none is read as a channel"));
        reading.widthsInUnits |= format.read == readCsv;
        reading.isDocument = reading.isDocument && lostLetters.empty();
        return reading;
    } catch (const Error& error) {
        if (lostLetters.empty())
            throw;
        throw Error(Text::tr("{0}. The cause may be at {1}", error.what(), lostLetters.front()));
    }
}

Loaded applyImportOptions(Reading reading, const QString& path, const ImportOptions& options,
                          const Progress& progress) {
    if (const std::optional<SurveyAdvice> advice = adviseOnSurvey(reading, options))
        reading.notes.push_back(advice->warning);
    const bool isOnEarth = reading.scene.settings.geoOrigin.has_value();
    // Latitude and longitude leave no doubt about which way is up.
    const bool isMap = isOnEarth && !reading.isDocument;
    const UpAxis up = isMap ? reading.up : options.up.value_or(reading.up);
    const double scale = options.scale.value_or(reading.metresPerUnit);
    if (isMap && !options.clean && holdsNoisyTrace(reading.scene))
        reading.notes.push_back(noisyTraceNote());
    Loaded loaded{std::move(reading.scene), std::move(reading.notes)};
    loaded.scene.settings.folder = folderOf(path);
    loaded.isDocument = reading.isDocument && !options.scale && !options.up && !options.close && !options.origin &&
                        !options.autoOrigin && !options.autoTangents && !options.connect && !options.clean &&
                        !options.geoOrigin;
    for (SceneSpline& spline : loaded.scene.splines) {
        report(progress, 0);
        toBattenSpace(spline, up, scale);
        aimTargetsInBattenSpace(spline, up, scale);
        // A document's widths, like its profiles, are metres whatever the scale of its points.
        if (reading.widthsInUnits)
            scaleWidths(spline, scale);
        spline.autoTangents = options.autoTangents.value_or(spline.autoTangents);
        if (options.close)
            editPoints(spline, closeLoop);
    }
    for (const Attitudes& attitudes : reading.attitudes) {
        report(progress, 0);
        // One that is out of range cannot be measured, and is refused below.
        if (SceneSpline& spline = loaded.scene.splines[attitudes.spline]; !firstPointOutOfRange(spline))
            rollToAttitudes(spline, attitudes, up);
    }
    applyGeoOrigin(loaded.scene, options, up != reading.up || scale != reading.metresPerUnit, loaded.notes);
    recentre(loaded.scene, options, loaded.notes);
    if (!isOnEarth)
        loaded.scene.settings.geoOrigin = options.geoOrigin;
    if (loaded.scene.assignIds() > 0)
        loaded.notes.push_back(Text::tr("some splines shared an id, so the later ones were given new ids"));
    checkLimits(loaded.scene);
    // A file may ask for a switch and leave its handles to Batten.
    holdJunctions(loaded.scene, [] {});
    if (options.clean)
        cleanTraces(loaded.scene, *options.clean, loaded.notes, progress);
    if (options.connect) {
        const Connected made = connectSplines(loaded.scene, {.reach = *options.connect, .way = wayOfPlanned});
        std::ranges::copy(made.notes, std::back_inserter(loaded.notes));
    }
    return loaded;
}

Loaded load(const QString& path, const ImportOptions& options, const Progress& progress) {
    return withFile(path, [&] { return loadBytes(path, readFile(path), options, progress); });
}

Loaded loadBytes(const QString& path, std::string bytes, const ImportOptions& options, const Progress& progress) {
    return withFile(path, [&] {
        Source source{path, std::move(bytes), options, [&](double read) { report(progress, 0.9 * read); }};
        return applyImportOptions(readSource(source), path, options, partOf(progress, 9, 10));
    });
}

} // namespace batten::io
