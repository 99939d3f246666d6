#pragma once

#include "viewport/render/pass.h"
#include "viewport/tools/panes.h"
#include "viewport/tools/tool.h"

#include <QOpenGLWidget>
#include <QPointer>

#include <functional>

namespace batten {

class CameraDrag;
class FramePacer;
class Renderer;

/// The 3D view of one document at a time, in one or more panes. It passes input to tools and drawing to a `Renderer`,
/// and repaints only when something has changed.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Called with the GL context current, and again if Qt replaces the context.
    using PassFactory = std::function<std::unique_ptr<Pass>()>;
    using RayCaster = std::function<std::optional<Vec3>(const Ray&)>;

    /// Call before there is an application object.
    static void requestFormat();
    /// True if the display offers OpenGL 3.3.
    static bool isSupported();

    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    /// Cancels any gesture. There must be a document before the viewport is shown.
    void setDocument(Document* document);

    const Panes& panes() const { return panes_; }
    /// The one that the cursor is in, or was last in. It stays the same during a drag.
    std::size_t activePane() const { return active_; }
    const Camera& camera() const { return camera_; }
    /// These take effect at once. The viewport keeps its own size.
    void setPanes(const Panes& panes);
    void setCamera(const Camera& camera);
    /// Into one, two or four panes.
    void split(std::size_t count);

    /// These change the cameras at once, while what is drawn eases after them. Framing acts on every pane.
    void setView(View view);
    void frame(const Box& box);
    /// The visible curves, or if there are none their surroundings.
    void frameAll();
    /// With nothing selected, everything.
    void frameSelection();
    /// The cameras as they are on screen now.
    Panes drawnPanes() const;
    /// Ends any easing.
    void settle();
    /// For each step of something that moves by itself: frames are drawn the quick way until the steps stop.
    void showMotion();
    /// While the ride looks through it, the first pane has only what this draws for overlays. An empty one ends that.
    void setRidden(std::function<void(Overlay&)> draw) { ridden_ = std::move(draw); }

    /// Call `update` after changing these.
    ViewOptions& options() { return options_; }
    ToolSettings& toolSettings() { return settings_; }
    ToolContext toolContext() { return contextFor(camera()); }

    void addPass(PassFactory factory);
    /// Destroys the passes, for an owner that is about to destroy what they refer to.
    void releaseRenderer();
    /// Tools are not owned. Added ones see a press before the main one.
    void addTool(Tool* tool) { tools_.insert(tools_.begin(), tool); }
    void setMainTool(Tool* tool);
    const Tool* mainTool() const { return tools_.back(); }
    void setRayCaster(RayCaster caster) { castRay_ = std::move(caster); }
    void setReferenceBounds(std::vector<Box> bounds) { referenceBounds_ = std::move(bounds); }

    /// The cursor in the active pane's pixels, while it is over the viewport.
    const std::optional<Pointer>& pointer() const { return pointer_; }
    /// True if the cursor is on the axis widget, where a press only turns the view.
    bool isOverAxes();
    /// The point of a mesh or of the ground that the active pane last showed at a pixel.
    std::optional<Vec3> surfaceUnder(const Vec2& pixel);
    bool inGesture() const { return gesture_ != nullptr; }
    /// For a gesture that a key began: it follows the cursor until a click or Enter.
    void startGesture(std::unique_ptr<Gesture> gesture);
    void cancelGesture();

Q_SIGNALS:
    void hintChanged(const QString& hint);
    void cameraChanged();
    void activePaneChanged();
    void menuRequested(const QPoint& globalPosition);
    void failed(const QString& reason);

protected:
    void initializeGL() override;
    void paintGL() override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    ToolContext contextFor(const Camera& camera) {
        return {*document_, camera, settings_, castRay_, &referenceBounds_};
    }
    void place(const Panes& panes);
    void easeTo(const Panes& panes);
    void frameEach(const std::function<void(Camera&)>& fit);
    void finishGesture();
    void refresh();

    bool showsOverlays(std::size_t pane) const;
    void drawTools(std::size_t pane, Overlay& overlay);

    void track(const QPointF& position, Qt::KeyboardModifiers modifiers);
    void trackModifiers(const QKeyEvent& event);
    /// What the cursor is over, or near, for the camera to hold on to.
    std::optional<Vec3> aimOfCursor();
    void startNavigating(const QMouseEvent& event);
    void stopNavigating();
    void navigateTo(const Camera& camera);
    void zoomAtCursor(double factor);

    QPointer<Document> document_;
    QMetaObject::Connection repaintOnChange_;
    Panes panes_;
    std::size_t active_ = 0;
    Camera camera_; ///< A copy of the active pane's, for gestures to refer to.
    std::function<void(Overlay&)> ridden_;
    ViewOptions options_;
    ToolSettings settings_;
    RayCaster castRay_;
    std::vector<Box> referenceBounds_;

    std::vector<PassFactory> passFactories_;
    std::size_t passesMade_ = 0;
    std::unique_ptr<Renderer> renderer_;
    std::unique_ptr<FramePacer> pacer_;

    std::vector<Tool*> tools_{nullptr}; ///< The main one is last.
    std::unique_ptr<Gesture> gesture_;
    std::optional<Pointer> pointer_;
    std::unique_ptr<CameraDrag> navigation_;
    Panes beforeNavigating_;
    std::vector<int> flownKeys_; ///< Those that are still down, even if the flight has ended.
};

} // namespace batten
