#include "viewport/preview/lit_view.h"

#include "viewport/preview/lit_entities.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QOpenGLContext>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>

namespace batten {
namespace {

/// Qt3D compiles shaders and loads textures in one frame, and uses them in a later one.
constexpr int framesToSettle = 3;
/// After a frame the view rests for as long as that took, up to this, so that a slow one leaves time for editing.
constexpr qint64 longestRestMilliseconds = 150;

QSurfaceFormat litFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setSamples(4);
    format.setSwapInterval(0); // The main viewport already waits for the display once a frame.
    return format;
}

/// A dart one metre long that points along +Z.
StagedMesh makeFollowerArrow() {
    const std::array<glm::vec3, 4> corners{{{0, 0.1, 0.6}, {0.35, 0, -0.4}, {-0.35, 0, -0.4}, {0, 0.4, -0.4}}};
    Submesh submesh{.material = {.color = {1, 0.35, 0.02, 1}, .emission = {0.3, 0.1, 0}}};
    for (const auto& face : {std::array{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}}) {
        const glm::vec3 normal = glm::cross(corners[face[1]] - corners[face[0]], corners[face[2]] - corners[face[0]]);
        for (const int corner : face) {
            submesh.mesh.indices.push_back(submesh.mesh.vertices.size());
            submesh.mesh.vertices.push_back({corners[corner], glm::normalize(normal)});
        }
    }
    return {.full = Drawable::of(std::make_shared<Model>(Model{{submesh}}))};
}

} // namespace

struct LitView::Engine {
    explicit Engine(QWindow& window) : pipeline(*root, window), entities(*root, pipeline) {
        // Qt3D's default renderer draws textures black, and it makes its context from the default format.
        qputenv("QT3D_RENDERER", "opengl");
        const QSurfaceFormat usual = QSurfaceFormat::defaultFormat();
        QSurfaceFormat::setDefaultFormat(window.requestedFormat());
        aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
        aspects.registerAspect(new Qt3DCore::QCoreAspect);
        aspects.registerAspect(new Qt3DRender::QRenderAspect);
        aspects.setRootEntity(Qt3DCore::QEntityPtr(root));
        QSurfaceFormat::setDefaultFormat(usual);
    }

    Qt3DCore::QEntity* root = new Qt3DCore::QEntity; ///< Owned by `aspects`, which it must not outlive.
    LitPipeline pipeline;
    LitEntities entities;
    Qt3DCore::QAspectEngine aspects;
};

LitView::LitView(const std::optional<LitCamera>& camera)
    : followerArrow_(makeFollowerArrow()), camera_(camera.value_or(LitCamera())), framing_(!camera) {
    setSurfaceType(QSurface::OpenGLSurface);
    setFormat(litFormat());
    setFlag(Qt::WindowDoesNotAcceptFocus); // Shortcuts stay with the main window.
    frameTimer_.setSingleShot(true);
    connect(&frameTimer_, &QTimer::timeout, this, &LitView::drawFrame);
}

LitView::~LitView() = default;

bool LitView::isSupported() {
    QOpenGLContext context;
    context.setFormat(litFormat());
    return context.create() && !context.isOpenGLES() && context.format().version() >= std::pair(3, 3);
}

void LitView::setStage(Stage stage) {
    if (std::ranges::equal(stage, stage_, hasSameShape))
        return;
    stage_ = std::move(stage);
    outline_.clear();
    bounds_ = boundsOf(stage_);
    requestFrames(framesToSettle);
}

void LitView::setFollower(const std::optional<Pose>& pose, bool lookFromIt, std::optional<double> lens) {
    const std::optional<Pose> shown = lookFromIt ? std::nullopt : pose;
    const std::optional<Pose> ridden = lookFromIt ? pose : std::nullopt;
    if (shown == follower_ && ridden == camera_.ride && lens == camera_.lens)
        return;
    requestFrames(shown.has_value() == follower_.has_value() ? 1 : framesToSettle);
    follower_ = shown;
    camera_.ride = ridden;
    camera_.lens = lens;
}

void LitView::frameAll() {
    framing_ = true;
    requestFrames(1);
}

QImage LitView::capture() {
    while (framesWanted_ > 0 && isExposed())
        drawFrame();
    if (!engine_ || !isExposed())
        return {};
    const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(engine_->pipeline.capture().requestCapture());
    for (int i = 0; i < 2 * framesToSettle && !reply->isComplete(); ++i)
        drawFrame();
    return reply->image();
}

void LitView::requestFrames(int count) {
    framesWanted_ = std::max(framesWanted_, count);
    if (!frameTimer_.isActive())
        frameTimer_.start(int(std::max<qint64>(rest_.remainingTime(), 0)));
}

void LitView::drawFrame() {
    if (!isExposed() || size().isEmpty()) {
        framesWanted_ = 0;
        return;
    }
    if (!engine_)
        engine_ = std::make_unique<Engine>(*this);
    const double aspect = double(width()) / height();
    if (framing_ && outline_.empty())
        outline_ = outlineOfStage(stage_);
    if (framing_)
        camera_.frame(outline_, aspect);

    // A round origin changes seldom, and keeps the ground's grid on the world's.
    const Vec3 origin = glm::round(camera_.pose().position / 1000.0) * 1000.0;
    Stage drawn = stage_;
    if (follower_) {
        const double reach = glm::distance(follower_->position, camera_.pose().position);
        followerArrow_.transform =
            Copy{follower_->position, glm::quat_cast(Mat3(-follower_->right(), follower_->up, follower_->forward)),
                 Vec3(reach / 22)}
                .matrix();
        drawn.push_back(followerArrow_);
    }
    QElapsedTimer drawing;
    drawing.start();
    engine_->entities.show(drawn, origin);
    engine_->pipeline.look(camera_, origin, aspect, bounds_);
    engine_->aspects.processFrame();
    ++framesDrawn_;
    framesWanted_ = std::max(0, framesWanted_ - 1);
    rest_.setRemainingTime(std::min(drawing.elapsed(), longestRestMilliseconds));
    if (framesWanted_ > 0)
        requestFrames(framesWanted_);
}

bool LitView::event(QEvent* event) {
    if (event->type() == QEvent::UngrabMouse && atPress_ && !camera_.ride) {
        std::tie(camera_, framing_) = *std::exchange(atPress_, std::nullopt);
        requestFrames(1);
    }
    return QWindow::event(event);
}

void LitView::exposeEvent(QExposeEvent*) {
    requestFrames(framesToSettle);
}

void LitView::resizeEvent(QResizeEvent*) {
    requestFrames(framesToSettle);
}

void LitView::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    atPress_ = {camera_, framing_};
}

void LitView::mouseDoubleClickEvent(QMouseEvent*) {
    frameAll();
}

void LitView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(pointer_, event->position());
    if (event->buttons() == Qt::NoButton || camera_.ride || !atPress_)
        return;
    const Vec2 pixels(moved.x(), moved.y());
    if (event->buttons().testFlag(Qt::MiddleButton) || event->modifiers().testFlag(Qt::ShiftModifier))
        camera_.pan(pixels / double(std::min(width(), height())));
    else
        camera_.orbit(pixels * 0.4);
    framing_ = false;
    requestFrames(1);
}

void LitView::wheelEvent(QWheelEvent* event) {
    if (camera_.ride)
        return;
    camera_.zoom(std::pow(1.2, -event->angleDelta().y() / 120.0));
    framing_ = false;
    requestFrames(1);
}

} // namespace batten
