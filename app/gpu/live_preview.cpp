#include "app/gpu/live_preview.h"

#include "app/ride/ride.h"
#include "app/workbench/workbench.h"
#include "viewport/viewport.h"

namespace batten::app {

LivePreview::LivePreview(const Ride& ride) : QObject(&ride.workbench().viewport()), workbench_(ride.workbench()) {
    Viewport& viewport = workbench_.viewport();
    state_.timingOf = [&ride](SplineId id) { return ride.document().find(id) ? ride.timingOf(id) : nullptr; };
    state_.markers = false;
    state_.cursor = [&viewport] {
        return viewport.pointer() && !viewport.inGesture() ? std::optional(viewport.pointer()->pixel) : std::nullopt;
    };
    state_.answered = [this] { notice_.start(); };
    state_.awaitsGpu = [this] { nextFrame_.start(); };
    viewport.addPass([this] { return makeTablePass(state_); });
    viewport.addTool(&probeTool_);

    notice_.setSingleShot(true);
    connect(&notice_, &QTimer::timeout, this, &LivePreview::changed);
    // The next frame is timed from the end of the last, so that slow drawing leaves time for input.
    nextFrame_.setSingleShot(true);
    nextFrame_.setInterval(16);
    connect(&viewport, &Viewport::frameSwapped, this, [this] {
        if (state_.markers && state_.upload && !nextFrame_.isActive())
            nextFrame_.start();
    });
    sinceFrame_.start();
    connect(&nextFrame_, &QTimer::timeout, this, [this] {
        state_.seconds += std::min(double(sinceFrame_.restart()) / 1000, 0.25);
        workbench_.viewport().update();
    });

    connect(&uploader_, &Uploader::changed, this, [this] {
        state_.upload = uploader_.upload();
        if (!state_.upload) {
            state_.probed.reset();
            state_.underCursor.reset();
        }
        repaint();
    });
    connect(&workbench_, &Workbench::documentSwitched, this, &LivePreview::followDocument);
    connect(&workbench_, &Workbench::refreshed, this, &LivePreview::followScene);
}

void LivePreview::change(const std::function<void(TablePreview&)>& change) {
    change(state_);
    repaint();
}

void LivePreview::setOpen(bool open) {
    if (std::exchange(open_, open) != open)
        followDocument();
}

void LivePreview::setMarkersRunning(bool running) {
    if (std::exchange(state_.markers, running) != running)
        repaint();
}

void LivePreview::setProbeShown(bool shown) {
    state_.probe = shown ? std::optional(firstProbePlace()) : std::nullopt;
    state_.probed.reset();
    repaint();
}

/// A little to one side of the curve, where that is in view.
Vec3 LivePreview::firstProbePlace() const {
    const Camera& camera = workbench_.viewport().camera();
    const auto hit = state_.upload ? exactNearest(*state_.upload, camera.target()) : std::nullopt;
    if (const auto pixel = hit ? camera.project(hit->position) : std::nullopt) {
        const Vec2 beside = *pixel + Vec2(40, -80);
        if (camera.region().grown(-40).contains(beside))
            return camera.unproject(beside, hit->position);
    }
    return camera.target();
}

void LivePreview::followDocument() {
    // A place in one document means nothing in another.
    state_.probe.reset();
    uploader_.setDocument(open_ ? &workbench_.document() : nullptr);
}

void LivePreview::followScene() {
    const Scene& scene = workbench_.document().scene();
    state_.flat = scene.settings.flat;
    const auto canBeProbed = [](const Spline& spline) {
        return spline.sendToGpu && spline.enabled && !spline.points.empty();
    };
    if (state_.probe && std::ranges::none_of(scene.splines, canBeProbed))
        setProbeShown(false);
}

void LivePreview::repaint() {
    workbench_.viewport().update();
    notice_.start();
}

} // namespace batten::app
