#include "app/cli/input.h"

#include "app/cli/console.h"
#include "io/decoding.h"
#include "io/document/names.h"
#include "io/import/cleaning.h"
#include "io/text.h"

namespace batten::cli {
namespace {

void takeMapOptions(const Arguments& arguments, io::ImportOptions& options) {
    if (arguments.has("geo-origin")) {
        const std::vector<double> degrees = arguments.numbers("geo-origin");
        if (degrees.size() != 2 || !(std::abs(degrees[0]) <= 90) || !(std::abs(degrees[1]) <= 180))
            arguments.failExpecting("geo-origin",
                                    Text::tr("a latitude and a longitude in degrees, such as 50.437,5.971"));
        options.geoOrigin = GeoOrigin{degrees[0], degrees[1]};
    }
    options.classes = arguments.text("classes").toStdString();
    if (arguments.has("classes") && options.classes.empty())
        arguments.failExpecting("classes", Text::tr("kinds of way, such as primary,residential,rail"));
    if (arguments.has("clean")) {
        const std::string given = arguments.text("clean").toLower().toStdString();
        options.clean = given == "auto" ? io::autoCleaning : io::parseNumber(given).value_or(0);
        if (given != "auto" && !(*options.clean >= 1e-6 && *options.clean <= 1e6))
            arguments.failExpecting("clean", Text::tr("a distance above 0, or the word auto"));
    }
}

} // namespace

void declareImportOptions(Arguments& arguments) {
    arguments.addOption({"columns"}, "A,B[,C]",
                        Text::tr("The CSV columns that hold x, y and z, by name or by number from 1."));
    arguments.addOption(
        {"split-by"}, "COLUMN|blank",
        Text::tr(
            "Make a spline of a point list for each value in this column, or for each block between blank lines."));
    arguments.addOption(
        {"channels"}, "COLUMN[:NAME],...",
        Text::tr("Read these columns of a point list as channels. The name roll sets the points' roll."));
    arguments.addOption({"auto-tangents"}, "uniform|bounded|fair", Text::tr("The rule that shapes Auto points."));
    arguments.addOption({"encoding"}, "NAME",
                        Text::tr("The encoding of text files that are not UTF-8, such as windows-1252 or shift_jis."));
    arguments.addOption({"import-scale"}, "FACTOR",
                        Text::tr("Metres in one of the file's units, such as 0.01 for centimetres."));
    arguments.addOption({"import-up"}, "y|z", Text::tr("The axis that is up in the file."));
    arguments.addFlag({"close"}, Text::tr("Close each spline into a loop."));
    arguments.addFlag({"keep-cameras"},
                      Text::tr("Keep an animated camera's timing, aim and field of view, on a curve with few points."));
    arguments.addOption({"connect"}, "METRES",
                        Text::tr("Make junctions where curves cross, or where an end comes this near another curve."));
    arguments.addOption({"origin"}, "X,Y,Z|auto",
                        Text::tr("Recentre on this place, in Batten's axes, or on the middle of the curves."));
    arguments.addOption({"geo-origin"}, "LAT,LON",
                        Text::tr("The place on Earth at the origin, in degrees. A map's default is its own middle."));
    arguments.addOption({"classes"}, "NAME,...", Text::tr("The kinds of way to take from an OpenStreetMap file."));
    arguments.addOption({"clean"}, "METRES|auto",
                        Text::tr("Make a noisy trace a fair curve of few points, within about this distance of it."));
}

io::ImportOptions importOptions(const Arguments& arguments) {
    io::ImportOptions options{.scale = arguments.positive("import-scale"),
                              .columns = arguments.text("columns").toStdString(),
                              .splitBy = arguments.text("split-by").toStdString(),
                              .encoding = arguments.text("encoding").toStdString(),
                              .close = arguments.has("close"),
                              .autoOrigin = arguments.text("origin").toLower() == "auto",
                              .channels = arguments.text("channels").toStdString(),
                              .connect = arguments.positive("connect"),
                              .keepCameras = arguments.has("keep-cameras")};
    if (const qsizetype commas = arguments.text("columns").count(',');
        arguments.has("columns") && (commas < 1 || commas > 2))
        arguments.failExpecting("columns", Text::tr("two or three columns, such as 1,2,3 or x,y"));
    if (arguments.has("split-by") && options.splitBy.empty())
        arguments.failExpecting("split-by", Text::tr("a column's name or number, or the word blank"));
    if (arguments.has("encoding") && !io::isKnownEncoding(options.encoding))
        arguments.failExpecting("encoding", Text::tr("the name of an encoding, such as windows-1252 or shift_jis"));
    if (arguments.has("channels") && options.channels.empty())
        arguments.failExpecting("channels",
                                Text::tr("columns, each with a name if you like, such as 4:widthLeft,speed"));
    if (arguments.has("auto-tangents")) {
        const auto* rule =
            std::ranges::find(io::autoTangentsNames, arguments.text("auto-tangents").toLower().toStdString());
        if (rule == io::autoTangentsNames.end())
            arguments.failExpecting("auto-tangents", Text::tr("uniform, bounded or fair"));
        options.autoTangents = AutoTangents(rule - io::autoTangentsNames.begin());
    }
    if (arguments.has("import-up")) {
        const QString axis = arguments.text("import-up").toLower();
        if (axis != "y" && axis != "z")
            arguments.failExpecting("import-up", Text::tr("y or z"));
        options.up = axis == "y" ? io::UpAxis::Y : io::UpAxis::Z;
    }
    if (arguments.has("origin") && !options.autoOrigin)
        options.origin = arguments.positions("origin").back();
    takeMapOptions(arguments, options);
    return options;
}

void Input::declare(Arguments& arguments) {
    arguments.addOption({"spline"}, "NAME", Text::tr("Use only the spline with this name."));
    declareImportOptions(arguments);
}

Input::Input(const Arguments& arguments) : options_(importOptions(arguments)) {
    if (arguments.has("spline"))
        splineName_ = arguments.text("spline").toStdString();
}

io::Loaded Input::load(const QString& path) const {
    io::Loaded loaded = loadWhole(path);
    narrow(loaded.scene, path);
    return loaded;
}

io::Loaded Input::loadBeside(const QString& path, const Scene& other) const {
    io::Loaded loaded = load(path);
    if (loaded.isDocument || options_.geoOrigin || !loaded.scene.settings.geoOrigin || !other.settings.geoOrigin)
        return loaded;
    Input linedUp = *this;
    linedUp.options_.geoOrigin = other.settings.geoOrigin;
    return linedUp.load(path);
}

bool Input::narrow(Scene& scene, const QString& path) const {
    if (!splineName_)
        return false;
    std::vector<SceneSpline>& splines = scene.splines;
    std::string names;
    for (std::size_t i = 0; i < std::min<std::size_t>(splines.size(), 20); ++i)
        names += (i == 0 ? "" : ", ") + io::excerpt(splines[i].name);
    const std::size_t leftOut = scene.narrowTo([&](const SceneSpline& spline) { return spline.name == *splineName_; });
    if (splines.empty()) {
        throw io::FileError(path, names.empty() ? Text::tr("the file has no splines")
                                                : Text::tr("no spline is named {0}; the file has {1}",
                                                           io::excerpt(*splineName_), names));
    }
    return leftOut > 0;
}

Scene Input::loadForOne(const QString& path) const {
    io::Loaded loaded = load(path);
    printNotes(path, loaded.notes);
    if (loaded.scene.splines.empty())
        throw io::FileError(path, Text::tr("the file has no splines"));
    const SceneSpline& spline = loaded.scene.splines.front();
    if (spline.points.empty())
        throw io::FileError(
            path, Text::tr("spline {0} has no points, so there is nothing to sample", io::excerpt(spline.name)));
    return std::move(loaded.scene);
}

} // namespace batten::cli
