#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/render/film.h"
#include "app/render/picture.h"
#include "io/assets/asset_paths.h"
#include "io/file_names.h"
#include "io/json/json_writer.h"
#include "io/text.h"
#include "platform/process.h"
#include "translations/language.h"

#include <QGuiApplication>

namespace batten::cli {
namespace {

Shot shotNamed(const std::string& name, const Scene& scene) {
    const auto spline = std::ranges::find(scene.splines, name, &Spline::name);
    if (spline != scene.splines.end() && spline->points.empty())
        throw Error(Text::tr("spline {0} has no points, so there is nothing to look from", io::excerpt(name)));
    if (spline != scene.splines.end())
        return {*spline, scene};
    std::string cameras;
    for (const SceneSpline& each : scene.splines) {
        if (each.camera && cameras.size() < 200)
            cameras += (cameras.empty() ? "" : ", ") + io::excerpt(each.name);
    }
    throw Error(cameras.empty() ? Text::tr("no spline is named {0}, and none is a camera", io::excerpt(name))
                                : Text::tr("no spline is named {0}; the cameras are {1}", io::excerpt(name), cameras));
}

/// Returns how many frames it wrote.
std::size_t render(const Arguments& arguments, const RenderRequest& request, io::Loaded& loaded, const Input& input) {
    const io::OutputFiles::Guard guard = io::assetGuard(loaded.scene);
    guard(request.output);
    const auto shot = request.camera ? std::optional(shotNamed(*request.camera, loaded.scene)) : std::nullopt;
    const std::size_t count = request.framesASecond ? frameCountOf(shot.value().duration(), *request.framesASecond) : 1;
    if (shot && request.time > shot->duration() + 1e-6 && !shot->rider().timing().loops())
        loaded.notes.push_back(Text::tr("the shot ends at {0:.6g} s, so this is its last view", shot->duration()));
    input.narrow(loaded.scene, request.input);
    // A spline that is asked for by name is drawn even if it is hidden in the editor.
    for (Spline& spline : loaded.scene.splines)
        spline.visible = spline.visible || arguments.has("spline");

    const glm::ivec2 size = request.size.value_or(frameSizeFor(shot ? shot->aspect() : 16.0 / 9, 720));
    Studio studio(std::move(loaded.scene), request, size, loaded.notes);
    if (!request.framesASecond) {
        writePng(shot ? studio.frame(*shot, request.time) : studio.overview(request.time), request.output);
        return count;
    }
    ProgressBar bar(arguments.has("progress") ? 0 : count);
    io::Sink out = standardOutput();
    const auto draw = [&](std::size_t index) {
        QImage frame = studio.frame(*shot, double(index) / *request.framesASecond);
        bar.show(index + 1);
        if (arguments.has("progress")) {
            out.write(fmt::format("{}/{}\n", index + 1, count));
            out.flush();
        }
        return frame;
    };
    writeFilm(request, count, draw, guard, loaded.notes);
    return count;
}

Status runRender(const Arguments& arguments) {
    const RenderRequest request = RenderRequest::of(arguments);
    const Input input(arguments);
    io::Loaded loaded = input.loadWhole(request.input);
    const std::size_t frames = io::withFile(request.input, [&] { return render(arguments, request, loaded, input); });
    printNotes(request.input, loaded.notes);
    if (arguments.has("json")) {
        io::Sink out = standardOutput();
        io::JsonWriter json(out);
        json.beginArray().beginObject().field("file", request.input.toStdString());
        json.field("output", request.output.toStdString());
        if (request.framesASecond)
            json.field("frames", frames);
        json.field("warnings", loaded.notes).end().end();
        out.flush();
    }
    return Status::Done;
}

/// Qt remarks on a missing XDG_RUNTIME_DIR, and on a locale that is not UTF-8, as on most build servers. Neither
/// matters here.
void printQtMessage(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
    if (!message.startsWith("QStandardPaths") && !message.startsWith("Detected locale"))
        printError(message.toStdString());
}

} // namespace
} // namespace batten::cli

int main(int argc, char** argv) {
    // Qt only paints the labels. Its own choice of platform would need a display.
    qputenv("QT_QPA_PLATFORM", batten::platform::windowlessQtPlatform());
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("DISPLAY");
    // Qt would take words such as -style or -reverse for itself.
    const QStringList words = batten::io::commandLineWords(argc, argv);
    argc = 1;
    qInstallMessageHandler(batten::cli::printQtMessage);
    const QGuiApplication application(argc, argv);
    batten::cli::setUpProcess();
    batten::followParentLanguage();
    batten::cli::Verb verb = batten::cli::renderVerb();
    verb.run = batten::cli::runRender;
    return batten::cli::run(words, {verb});
}
