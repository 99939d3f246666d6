#pragma once

#include "viewport/preview/lit_camera.h"
#include "viewport/stage/stage.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QWindow>

namespace batten {

/// A stage in daylight, drawn by Qt3D. Qt3D's own clock is never started: a frame is drawn only when
/// something has changed, so an idle view takes no CPU.
class LitView : public QWindow {
    Q_OBJECT

public:
    /// Without a camera, it frames the scene.
    explicit LitView(const std::optional<LitCamera>& camera = {});
    ~LitView() override;

    /// Qt3D aborts the program without OpenGL 3.3, so ask before making a view.
    static bool isSupported();

    void setStage(Stage stage);
    /// The follower is drawn as an arrow, or with `lookFromIt` is the camera.
    void setFollower(const std::optional<Pose>& pose, bool lookFromIt, std::optional<double> lens = {});

    const LitCamera& camera() const { return camera_; }
    /// The camera, if the user has moved it.
    std::optional<LitCamera> chosenCamera() const { return framing_ ? std::nullopt : std::optional(camera_); }
    /// Shows the whole scene, and goes on doing so as it changes until the user moves the camera.
    void frameAll();

    /// Draws now and returns the picture, which is null if the window is not exposed.
    QImage capture();
    std::size_t framesDrawn() const { return framesDrawn_; }

protected:
    bool event(QEvent* event) override;
    void exposeEvent(QExposeEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Engine;

    void requestFrames(int count);
    void drawFrame();

    std::unique_ptr<Engine> engine_; ///< Started by the first frame.
    Stage stage_;
    Box bounds_;
    std::vector<Vec3> outline_;
    std::optional<Pose> follower_;
    StagedMesh followerArrow_;
    LitCamera camera_;
    bool framing_ = true;
    QPointF pointer_;
    std::optional<std::pair<LitCamera, bool>> atPress_; ///< The camera and `framing_`, unless the drag was cancelled.
    QTimer frameTimer_;
    QDeadlineTimer rest_;
    int framesWanted_ = 0;
    std::size_t framesDrawn_ = 0;
};

} // namespace batten
