#pragma once

#include "app/gpu/uploader.h"
#include "viewport/tables/probe_tool.h"
#include "viewport/tables/table_preview.h"

#include <functional>

namespace batten::app {

class Ride;
class Workbench;

/// Puts the GPU preview in the workbench's viewport, and keeps it up with the current document.
class LivePreview : public QObject {
    Q_OBJECT

public:
    /// It belongs to the viewport, and so outlasts the pass and the gestures that use it.
    explicit LivePreview(const Ride& ride);

    const TablePreview& state() const { return state_; }
    void change(const std::function<void(TablePreview&)>& change);
    bool isBaking() const { return uploader_.isBusy(); }

    /// While closed it costs nothing.
    void setOpen(bool open);
    /// Markers keep the view repainting, so they run only while someone is looking.
    void setMarkersRunning(bool running);
    void setProbeShown(bool shown);

Q_SIGNALS:
    /// Once after any number of changes to the state, when control returns to the event loop.
    void changed();

private:
    Vec3 firstProbePlace() const;
    void followDocument();
    void followScene();
    void repaint();

    Workbench& workbench_;
    TablePreview state_;
    Uploader uploader_{state_.limits};
    ProbeTool probeTool_{state_.probe, [this] { notice_.start(); }};
    bool open_ = false;
    QTimer notice_;
    QTimer nextFrame_;
    QElapsedTimer sinceFrame_;
};

} // namespace batten::app
