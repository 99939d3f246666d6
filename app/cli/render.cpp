#include "app/cli/render.h"

#include "app/cli/input.h"
#include "io/companions.h"
#include "model/curve/size_limits.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace batten::cli {
namespace {

constexpr int smallestPictureSide = 16;
constexpr int largestPictureSide = 8192;

glm::ivec2 pictureSize(const Arguments& arguments) {
    const auto match = QRegularExpression("^(\\d{1,5})[xX,](\\d{1,5})$").match(arguments.text("size"));
    const glm::ivec2 size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.x, size.y) < smallestPictureSide || std::max(size.x, size.y) > largestPictureSide) {
        arguments.failExpecting("size", Text::tr("a width and a height from {0} to {1}, such as 1920x1080",
                                                 smallestPictureSide, largestPictureSide));
    }
    return size;
}

void declareRender(Arguments& arguments) {
    arguments.addOption({"o", "output"}, "OUT.png", Text::tr("The picture to write. With --fps, a folder or a video."));
    arguments.addOption({"size"}, "WxH", Text::tr("Its size in pixels; 1280x720 unless given."));
    arguments.addOption({"view"}, "NAME", Text::tr("Where to look from: perspective, top, front or side."));
    arguments.addOption({"camera"}, "SPLINE", Text::tr("Look through this spline's camera, in daylight."));
    arguments.addOption({"time"}, "SECONDS", Text::tr("Where the riders are; 0 unless given."));
    arguments.addOption({"fps"}, "N", Text::tr("Draw the camera's whole shot, at so many frames a second."));
    arguments.addFlag({"progress"}, Text::tr("Print a line such as 7/288 as each frame is drawn."));
    arguments.addOption({"samples"}, "N", Text::tr("From 1, the quickest, to 16, the smoothest and the default."));
    arguments.addFlag({"lit"}, Text::tr("Draw in daylight, with sun, sky, shadows and the references."));
    arguments.addFlag({"wireframe"}, Text::tr("Draw the triangles of meshes."));
    arguments.addFlag({"no-curves"}, Text::tr("Leave out the curves and every other overlay."));
    arguments.addFlag({"no-grid"}, Text::tr("Leave out the grid and the axes."));
    arguments.addFlag({"no-labels"}, Text::tr("Leave out names, lengths and the numbers of points."));
    arguments.addFlag({"no-meshes"}, Text::tr("Leave out extrusions and placed copies."));
    arguments.addFlag({"tables"}, Text::tr("Show the baked tables' entries and frames, coloured by their error."));
    Input::declare(arguments);
}

void readShotOptions(const Arguments& arguments, RenderRequest& request) {
    arguments.oneOf({"camera", "view"});
    arguments.oneOf({"time", "fps"});
    arguments.oneOf({"json", "progress"});
    if (arguments.has("camera")) {
        request.camera = arguments.text("camera").toStdString();
        request.lit = !request.wireframe;
        request.curves = false;
    }
    if (arguments.has("time")) {
        const std::vector<double> times = arguments.numbers("time");
        if (times.size() != 1 || times.front() < 0)
            arguments.failExpecting("time", Text::tr("one time in seconds, from 0 on"));
        request.time = times.front();
    }
    request.framesASecond = arguments.positive("fps");
    request.samples = arguments.integer("samples", 1, request.samples).value_or(request.samples);
    const bool namesPicture = QFileInfo(request.output).suffix().toLower() == "png";
    if (request.framesASecond && !request.camera)
        throw UsageError(Text::tr("--fps needs --camera, with the name of a spline"));
    if (request.framesASecond && namesPicture)
        arguments.failExpecting("output", Text::tr("a folder, or a video such as shot.mp4"));
    if (!request.framesASecond && !namesPicture)
        arguments.failExpecting("output", Text::tr("a name that ends in .png"));
    if (namesVideo(request.output) && videoEncoder().isEmpty()) {
        throw io::FileError(request.output, Text::tr("a video needs ffmpeg, which is not installed. Name a folder "
                                                     "instead, for the frames as pictures"));
    }
}

Status startRenderer(const Arguments& arguments) {
    RenderRequest::of(arguments);
    io::becomeCompanion("batten-render", QStringList{"render"} + arguments.words());
}

} // namespace

RenderRequest RenderRequest::of(const Arguments& arguments) {
    RenderRequest request{.input = arguments.file(),
                          .output = arguments.text("output"),
                          .lit = arguments.has("lit"),
                          .wireframe = arguments.has("wireframe"),
                          .curves = !arguments.has("no-curves"),
                          .grid = !arguments.has("no-grid"),
                          .labels = !arguments.has("no-labels"),
                          .meshes = !arguments.has("no-meshes"),
                          .tables = arguments.has("tables")};
    if (request.output.isEmpty())
        throw UsageError(Text::tr("say where to write, with -o"));
    if (request.lit && request.wireframe)
        throw UsageError(Text::tr("choose either --lit or --wireframe"));
    readShotOptions(arguments, request);
    if (arguments.has("size"))
        request.size = pictureSize(arguments);
    if (arguments.has("view")) {
        const qsizetype index =
            QStringList{"perspective", "top", "front", "side"}.indexOf(arguments.text("view").toLower());
        if (index < 0)
            arguments.failExpecting("view", Text::tr("perspective, top, front or side"));
        request.from = static_cast<From>(index);
    }
    return request;
}

std::size_t frameCountOf(double duration, double framesASecond) {
    const double count = std::max(1.0, std::ceil(duration * framesASecond - 1e-6));
    if (count > double(limits::frames)) {
        throw Error(Text::tr("{0:.6g} s at {1:.6g} frames a second is over the limit of {2} frames", duration,
                             framesASecond, Text::count(limits::frames)));
    }
    return std::size_t(count);
}

QString frameFileName(std::size_t index) {
    return QString("frame_%1.png").arg(index, 5, 10, QChar('0'));
}

glm::ivec2 frameSizeFor(double aspect, int shorterSide) {
    Vec2 size = Vec2(aspect, 1) * (shorterSide / std::min(aspect, 1.0));
    size *= std::min(1.0, largestPictureSide / std::max(size.x, size.y));
    return glm::max(glm::ivec2(glm::round(size / 2.0)) * 2, smallestPictureSide);
}

bool namesVideo(const QString& path) {
    return QStringList{"mp4", "mov", "mkv", "webm"}.contains(QFileInfo(path).suffix().toLower());
}

QString videoEncoder() {
    return QStandardPaths::findExecutable("ffmpeg");
}

Verb renderVerb() {
    return {"render", "FILE -o OUT.png", Text::tr("Draw a picture of a file, or the frames of a camera's shot"),
            declareRender, startRenderer};
}

} // namespace batten::cli
