#include "app/render/picture.h"

#include "app/render/scenery.h"
#include "gpu/gl.h"
#include "gpu/headless_context.h"
#include "gpu/offscreen_target.h"
#include "model/build/framing.h"
#include "viewport/render/renderer.h"
#include "viewport/tables/table_preview.h"
#include "viewport/tools/axis_widget.h"
#include "viewport/tools/framing.h"
#include "viewport/tools/shot_view.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace batten {
namespace {

constexpr std::size_t mostNamedSplines = 200;

struct PictureText {
    Q_DECLARE_TR_FUNCTIONS(PictureText)
};

View viewFrom(cli::RenderRequest::From from) {
    return std::array{View::Perspective, View::Top, View::Front, View::Side}.at(static_cast<std::size_t>(from));
}

std::shared_ptr<const gpu::Upload> uploadOf(const Document& document, const gpu::DriverLimits& limits,
                                            io::Notes& notes) {
    std::vector<gpu::UploadSource> sources;
    for (const Spline& spline : document.scene().splines) {
        if (spline.visible)
            sources.push_back({spline.id, document.revision(spline.id), spline});
    }
    auto upload = std::make_shared<gpu::Upload>(gpu::prepareUpload(sources, {}, limits));
    for (const gpu::RefusedSpline& refused : upload->refused)
        notes.push_back(refused.reason);
    return upload;
}

/// The file's name in a corner, and each spline's name and length at its start, or under that if it is alone.
void labelPicture(const Document& document, const QString& path, Overlay& overlay) {
    overlay.label({Vec2(12, 10), QFileInfo(path).fileName(), palette::text, Vec2(0)});
    const Camera& camera = overlay.camera();
    const bool alone = std::ranges::count(document.scene().splines, true, &Spline::visible) == 1;
    std::size_t named = 0;
    for (const Spline& spline : document.scene().splines) {
        const Curve& curve = document.curve(spline.id);
        const auto pixel = spline.visible && !curve.empty() ? camera.project(curve.positionAtKey(0)) : std::nullopt;
        if (!pixel || ++named > mostNamedSplines)
            continue;
        const QString text = PictureText::tr("%1, %2 m")
                                 .arg(QString::fromStdString(spline.name), QString::number(curve.length(), 'f', 2));
        if (alone) {
            overlay.label({Vec2(12, 28), text, palette::selected, Vec2(0)});
            continue;
        }
        // It runs towards the middle, so that the picture's edge does not cut it off.
        const bool onRight = pixel->x > camera.size().x / 2;
        overlay.label(
            {*pixel + Vec2(onRight ? -4 : 4, 8), text, palette::selected, Vec2(onRight ? 1 : 0, 0), true, true});
    }
}

/// Closer than `Camera::frame` gets, which has only a box to go by.
void frameClosely(Camera& camera, const Document& document, const Stage& stage) {
    std::vector<Vec3> points = outlineOfStage(stage);
    for (const Spline& spline : document.scene().splines) {
        if (const Curve& curve = document.curve(spline.id); spline.visible && !curve.empty()) {
            for (std::size_t step = 0; step <= 8 * curve.segmentCount(); ++step)
                points.push_back(curve.positionAtKey(double(step) / 8));
        }
    }
    const Vec2 slopes = camera.size() * (0.42 * camera.metresPerPixel(camera.target()) / camera.distance());
    const Framing framing = framingOf(points, camera.forward(), camera.up(), slopes);
    camera.lookFrom(framing.eye, camera.forward(), camera.up(), framing.distance);
}

/// A huge picture hides its steps, and more than one sample would take another copy of it.
int mostSamplesFor(const glm::ivec2& size) {
    const int side = std::max(size.x, size.y);
    return side <= 2048 ? 16 : side <= 4096 ? 4 : 1;
}

} // namespace

struct Studio::Equipment {
    Equipment(Scene scene, const cli::RenderRequest& wanted, const glm::ivec2& pixels, io::Notes& remarks)
        : request(wanted), notes(remarks), size(pixels), target(size), document(std::move(scene)),
          renderer(Effort::atOnce(std::min(request.samples, mostSamplesFor(size)))),
          options{.shading = request.lit         ? Shading::Daylight
                             : request.wireframe ? Shading::Wireframe
                                                 : Shading::Solid,
                  .overlays = request.curves,
                  .grid = request.grid,
                  .indices = request.labels,
                  .names = false,
                  .stage = stageOf(document.scene(), request, time, notes)} {
        camera.resize(Vec2(size) / pixelRatio);
        if (request.tables) {
            renderer.addPass(makeTablePass(preview));
            preview.upload = uploadOf(document, preview.limits, notes);
        }
    }

    QImage expose(const std::function<void(Overlay&)>& annotate = {}) {
        renderer.draw(document, camera, options, pixelRatio, annotate);
        if (!preview.failure.empty())
            throw Error(preview.failure);
        const std::vector<std::uint8_t> pixels = target.read();
        return QImage(pixels.data(), size.x, size.y, QImage::Format_RGBX8888)
            .mirrored()
            .convertToFormat(QImage::Format_RGB888);
    }

    const cli::RenderRequest& request;
    io::Notes& notes;
    glm::ivec2 size;
    /// Lines and text grow with a large picture, as they do on a dense screen.
    double pixelRatio = std::max(1.0, std::min(size.x / 1280.0, size.y / 720.0));
    double time = 0;
    gpu::HeadlessContext context{gpu::HeadlessContext::Need::Drawing};
    gpu::OffscreenTarget target;
    Document document;
    TablePreview preview{.markers = false};
    Renderer renderer;
    ViewOptions options;
    Camera camera;
};

Studio::Studio(Scene scene, const cli::RenderRequest& request, const glm::ivec2& size, io::Notes& notes)
    : equipment_(std::make_unique<Equipment>(std::move(scene), request, size, notes)) {}

Studio::~Studio() = default;

QImage Studio::overview(double time) {
    const cli::RenderRequest& request = equipment_->request;
    const Document& document = equipment_->document;
    Camera& camera = equipment_->camera;
    equipment_->time = time;
    Stage stage = gatherStage(equipment_->options.stage, [](const Box&) { return infinity; });
    Box contents = visibleBounds(document);
    // The land round a road is not worth a smaller road.
    if (!contents.empty())
        std::erase_if(stage, [](const StagedMesh& mesh) { return mesh.role != StagedMesh::Role::Parts; });
    contents.add(boundsOf(stage));
    if (contents.empty())
        equipment_->notes.push_back(Text::tr("no visible spline has a point, so there is nothing in the picture"));
    equipment_->preview.veil = !stage.empty();

    camera.setView(viewFrom(request.from));
    camera.frame(contents);
    if (!camera.orthographic() && !contents.empty() && largestComponent(contents.size()) > 1e-3)
        frameClosely(camera, document, stage);
    return equipment_->expose([&](Overlay& overlay) {
        if (request.curves && request.grid)
            AxisWidget(camera, document.scene().settings.flat).draw(overlay, std::nullopt);
        if (request.curves && request.labels)
            labelPicture(document, request.input, overlay);
    });
}

QImage Studio::frame(const Shot& shot, double time) {
    equipment_->time = time;
    lookThrough(equipment_->camera, shot.at(time), equipment_->camera.size().y);
    return equipment_->expose();
}

} // namespace batten
