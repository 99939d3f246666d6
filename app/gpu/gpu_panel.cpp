#include "app/gpu/gpu_panel.h"

#include "app/gpu/preview_form.h"
#include "app/gpu/upload_form.h"
#include "app/ride/ride.h"
#include "app/workbench/workbench.h"

#include <QAction>
#include <QDockWidget>
#include <QMenu>
#include <QVBoxLayout>

namespace batten::app {

void installGpu(Ride& ride) {
    Workbench& workbench = ride.workbench();
    auto* preview = new LivePreview(ride);
    auto* uploads = new UploadForm(workbench, *preview);
    auto* view = new PreviewForm(*preview);
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(uploads);
    column->addWidget(view);
    column->addStretch(1);
    QDockWidget* dock = workbench.addPanel("gpu", UploadForm::tr("GPU"), scrolling(panel), Qt::RightDockWidgetArea);

    const auto inFront = std::make_shared<bool>(false);
    const auto showState = [=, &workbench] {
        const auto builds = [](const SceneSpline& spline) { return spline.visible && !spline.parts.empty(); };
        const bool veil = *inFront && std::ranges::any_of(workbench.document().scene().splines, builds);
        if (veil != preview->state().veil)
            preview->change([veil](TablePreview& state) { state.veil = veil; });
        if (*inFront) {
            uploads->showState();
            view->showState(workbench.document());
        }
    };
    QObject::connect(&workbench, &Workbench::refreshed, preview, showState);
    QObject::connect(preview, &LivePreview::changed, preview, showState);
    // A panel behind another's tab is still open, so the preview can be watched while editing in the inspector.
    // Queued, since the panel is also hidden while the window is being destroyed.
    QObject::connect(
        dock, &QDockWidget::visibilityChanged, preview,
        [=](bool visible) {
            *inFront = visible;
            preview->setOpen(!dock->isHidden());
            view->setInFront(visible);
            showState();
        },
        Qt::QueuedConnection);

    const auto anyUploaded = [&workbench] {
        return std::ranges::any_of(workbench.document().scene().splines,
                                   [](const Spline& spline) { return spline.sendToGpu && spline.enabled; });
    };
    QMenu* menu = workbench.menus().addSubmenu(Menu::Tools, 80, UploadForm::tr("&GPU Preview"));
    const auto addCommand = [&](const Command& command, const std::function<void()>& run) {
        const auto showAndRun = [dock, run] {
            showPanel(*dock);
            run();
        };
        menu->addAction(workbench.addCommand(command, showAndRun, anyUploaded));
    };
    addCommand({.name = "gpu.fitTable",
                .text = UploadForm::tr("&Fit Table to Tolerance"),
                .tip = UploadForm::tr("Give the active spline the fewest entries that stay within the tolerance.")},
               [uploads] { uploads->fit(false); });
    addCommand({.name = "gpu.fitTables",
                .text = UploadForm::tr("Fit &All Tables to Tolerance"),
                .tip = UploadForm::tr("Give every uploaded spline the fewest entries that stay within the tolerance.")},
               [uploads] { uploads->fit(true); });
    addCommand({.name = "gpu.toggleProbe",
                .text = UploadForm::tr("Show or Hide the &Probe"),
                .tip = UploadForm::tr("A point to drag, whose nearest point on the splines is found by a shader.")},
               [preview] {
                   preview->setOpen(true);
                   preview->setProbeShown(!preview->state().probe);
               });
}

} // namespace batten::app
