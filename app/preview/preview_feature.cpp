#include "app/preview/preview_feature.h"

#include "app/build/live_build.h"
#include "app/ride/ride.h"
#include "app/workbench/after_drag.h"
#include "app/workbench/workbench.h"
#include "viewport/preview/lit_view.h"
#include "viewport/viewport.h"

#include <QDockWidget>
#include <QLabel>
#include <QStackedWidget>

namespace batten::app {
namespace {

// Qt3D copies and draws every mesh whole, on the main thread.
constexpr std::size_t mostLitInADrag = 200'000;
constexpr std::size_t mostLitTriangles = 5'000'000;

std::size_t trianglesOf(const Stage& stage) {
    std::size_t triangles = 0;
    for (const StagedMesh& mesh : stage)
        triangles += mesh.full.built->triangleCount();
    return triangles;
}

class PreviewPanel : public QStackedWidget {
    Q_DECLARE_TR_FUNCTIONS(PreviewPanel)

public:
    PreviewPanel(Workbench& workbench, Ride& ride) : workbench_(workbench), ride_(ride), note_(new QLabel) {
        note_->setAlignment(Qt::AlignCenter);
        note_->setWordWrap(true);
        note_->setProperty("role", "quiet");
        addWidget(note_);
        setMinimumSize(240, 160);

        connect(&workbench, &Workbench::refreshed, this, &PreviewPanel::refresh);
        connect(&workbench, &Workbench::documentSwitched, this, [this] {
            if (view_)
                view_->frameAll();
        });
        connect(&ride, &Ride::changed, this, [this, shown = 0.0]() mutable {
            const auto carries = [](const SceneSpline& spline) { return spline.motion && spline.motion->train; };
            if (view_ && std::exchange(shown, ride_.time()) != ride_.time() &&
                std::ranges::any_of(workbench_.document().scene().splines, carries))
                refresh();
            else
                showFollower();
        });
    }

    void setOnShow(bool onShow) {
        onShow_ = onShow;
        // Moving a dock hides it for an instant, which should not cost the view.
        QMetaObject::invokeMethod(this, &PreviewPanel::refresh, Qt::QueuedConnection);
    }

private:
    void refresh() {
        disconnect(rebuilt_);
        if (!onShow_) {
            if (view_)
                camera_ = view_->chosenCamera();
            delete std::exchange(holder_, nullptr);
            view_ = nullptr;
            return;
        }
        LiveBuild& build = LiveBuild::of(workbench_.document());
        rebuilt_ = connect(&build, &LiveBuild::ready, this, &PreviewPanel::refresh, Qt::QueuedConnection);
        build.refresh();
        // The preview's camera is its own, so the terrain is equally fine all over.
        const ViewOptions& options = workbench_.viewport().options();
        const double pixel = options.surroundings.empty() ? 1 : largestComponent(options.surroundings.size()) / 2000;
        const Stage stage = gatherStage(options.stage, [&](const batten::Box&) { return pixel; });
        if (stage.empty()) {
            showNote(build.isBusy() ? tr("Building…")
                                    : tr("Nothing is built yet. Choose a preset in the Build panel."));
        } else if (!view_ && !LitView::isSupported()) {
            showNote(tr("The lit preview needs OpenGL 3.3, which this display lacks."));
        } else if (trianglesOf(stage) > mostLitTriangles) {
            showNote(tr("The lit preview shows up to %L1 triangles. Hide some splines, or space rings by tolerance.")
                         .arg(mostLitTriangles));
        } else if (trianglesOf(stage) <= mostLitInADrag || !afterDrag_.postpones(workbench_.document())) {
            if (!view_)
                makeView();
            view_->setStage(stage);
            setCurrentWidget(holder_);
            showFollower();
        }
    }

    void makeView() {
        view_ = new LitView(camera_);
        holder_ = createWindowContainer(view_);
        holder_->setAccessibleName(tr("Lit preview"));
        addWidget(holder_);
    }

    void showNote(const QString& text) {
        note_->setText(text);
        setCurrentWidget(note_);
        if (view_)
            view_->setStage({});
    }

    void showFollower() {
        if (!view_)
            return;
        const std::optional<Pose> eye = ride_.eyeIn(RideCamera::Preview);
        const Shot* shot = eye ? ride_.shot() : nullptr;
        view_->setFollower(eye ? eye : ride_.pose(), eye.has_value(),
                           shot ? std::optional(shot->at(ride_.time()).fov) : std::nullopt);
    }

    Workbench& workbench_;
    Ride& ride_;
    QLabel* note_;
    QWidget* holder_ = nullptr; ///< Owns the view.
    LitView* view_ = nullptr;
    std::optional<LitCamera> camera_;
    QMetaObject::Connection rebuilt_;
    AfterDrag afterDrag_{[this] { refresh(); }};
    bool onShow_ = false;
};

} // namespace

void installPreview(Workbench& workbench, Ride& ride) {
    auto* panel = new PreviewPanel(workbench, ride);
    QDockWidget* dock =
        workbench.addPanel("preview", PreviewPanel::tr("Lit Preview"), panel, Qt::BottomDockWidgetArea, false);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &PreviewPanel::setOnShow);

    QAction* toggle = &workbench.toggleOf(*dock);
    toggle->setShortcut(Qt::Key_F5);
    toggle->setStatusTip(
        PreviewPanel::tr("See the result in daylight. Drag to orbit, Shift-drag to pan, double-click to frame."));
    workbench.addAction(toggle);
    QObject::connect(toggle, &QAction::triggered, dock, [&workbench, dock](bool shown) {
        if (const int roomy = workbench.height() * 2 / 5; shown && !dock->isFloating() && dock->height() < roomy)
            workbench.resizeDocks({dock}, {roomy}, Qt::Vertical);
    });
    QObject::connect(&ride, &Ride::changed, dock, [&ride, dock, toggle, before = RideCamera::Off]() mutable {
        if (std::exchange(before, ride.camera) == ride.camera || ride.camera != RideCamera::Preview)
            return;
        if (!toggle->isChecked())
            toggle->trigger();
        dock->raise();
    });
}

} // namespace batten::app
