#pragma once

#include "app/terrain/live_terrain.h"
#include "app/workbench/workbench.h"

namespace batten::app {

/// Keeps the terrain of whichever document is current up to date, and shows its faults, each once.
class CurrentTerrain : public QObject {
    Q_OBJECT

public:
    /// The one that belongs to a window, made on first use.
    static CurrentTerrain& of(Workbench& workbench);

    LiveTerrain& live() const { return LiveTerrain::of(workbench_.document()); }
    bool isVisible() const;
    /// Before any earthworks, so that a road does not chase its own. Null if there is none on show.
    const std::shared_ptr<const HeightField>& ground() const { return ground_; }

Q_SIGNALS:
    /// There is a new result, or another document.
    void changed();
    /// `ground` is another. It comes before `changed`.
    void groundChanged();

private:
    explicit CurrentTerrain(Workbench& workbench);

    void followDocument();
    void followResult();

    Workbench& workbench_;
    QPointer<LiveTerrain> heard_;
    QMetaObject::Connection listening_;
    std::shared_ptr<const HeightField> ground_;
    QStringList shownFaults_;
};

} // namespace batten::app
