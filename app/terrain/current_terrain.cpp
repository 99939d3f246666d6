#include "app/terrain/current_terrain.h"

namespace batten::app {

CurrentTerrain::CurrentTerrain(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {
    connect(&workbench, &Workbench::documentSwitched, this, &CurrentTerrain::followDocument);
    connect(&workbench, &Workbench::refreshed, this, [this] { live().refresh(); });
    followDocument();
}

CurrentTerrain& CurrentTerrain::of(Workbench& workbench) {
    auto* existing = workbench.findChild<CurrentTerrain*>(QString(), Qt::FindDirectChildrenOnly);
    return existing ? *existing : *new CurrentTerrain(workbench);
}

bool CurrentTerrain::isVisible() const {
    const std::optional<Terrain>& terrain = workbench_.document().scene().settings.terrain;
    return terrain && terrain->visible;
}

void CurrentTerrain::followDocument() {
    disconnect(listening_);
    if (const QPointer<LiveTerrain> former = std::exchange(heard_, &live()); former && former != heard_)
        former->rest();
    listening_ = connect(&live(), &LiveTerrain::ready, this, &CurrentTerrain::followResult);
    followResult();
}

void CurrentTerrain::followResult() {
    const LiveTerrain::Result& result = live().result();
    const QStringList known = std::exchange(shownFaults_, result.faults);
    for (const QString& fault : result.faults) {
        if (!known.contains(fault))
            workbench_.showErrorWhile(fault, [this, fault] { return shownFaults_.contains(fault); });
    }
    const std::shared_ptr<const HeightField> now = isVisible() ? result.carving.source : nullptr;
    if (now && ground_ ? now->grid() != ground_->grid() || now->tiles() != ground_->tiles() : now != ground_) {
        ground_ = now;
        Q_EMIT groundChanged();
    }
    Q_EMIT changed();
}

} // namespace batten::app
