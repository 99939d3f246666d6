#include "app/import/class_chooser.h"

#include <QHeaderView>
#include <QSignalBlocker>
#include <QTimer>

#include <algorithm>
#include <map>

namespace batten::app {

ClassChooser::ClassChooser(std::function<void(std::string)> chosen) {
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    // Ticking a group changes each of its rows in turn.
    auto* settled = new QTimer(this);
    settled->setSingleShot(true);
    connect(this, &QTreeWidget::itemChanged, settled, [settled] { settled->start(0); });
    connect(settled, &QTimer::timeout, this, [this, chosen = std::move(chosen)] {
        const std::string list = ticked();
        chosen(list.empty() ? std::string(io::osm::noClasses) : list == usual_ ? std::string() : list);
    });
    connect(this, &QTreeWidget::itemExpanded, this, [this] { fitHeight(); });
    connect(this, &QTreeWidget::itemCollapsed, this, [this] { fitHeight(); });
}

void ClassChooser::showClasses(const std::vector<io::osm::ClassCount>& counts, const std::string& choice) {
    if (topLevelItemCount() > 0)
        return;
    const QSignalBlocker quiet(this);
    const io::osm::ClassChoice taken(choice);
    const std::array titles{tr("Roads"), tr("Paths"), tr("Railways")};
    const auto showCount = [this](QTreeWidgetItem* item, std::size_t ways) {
        item->setText(1, locale().toString(qulonglong(ways)));
        item->setSizeHint(0, {0, fontMetrics().height() + 6});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    };
    std::map<io::osm::Family, std::pair<QTreeWidgetItem*, std::size_t>> groups;
    for (const auto& [wayClass, ways] : counts) {
        auto& [group, total] = groups[wayClass.family];
        if (!group) {
            group = new QTreeWidgetItem(this, {titles.at(std::size_t(wayClass.family))});
            group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
        }
        auto* item = new QTreeWidgetItem(group, {QString::fromStdString(wayClass.name)});
        item->setCheckState(0, taken.takes(wayClass) ? Qt::Checked : Qt::Unchecked);
        showCount(item, ways);
        showCount(group, total += ways);
        usual_ += wayClass.isUsual ? (usual_.empty() ? "" : ",") + wayClass.name : "";
    }
    fitHeight();
}

std::string ClassChooser::ticked() const {
    QStringList names;
    for (int group = 0; group < topLevelItemCount(); ++group) {
        for (int row = 0; row < topLevelItem(group)->childCount(); ++row) {
            if (const QTreeWidgetItem* item = topLevelItem(group)->child(row); item->checkState(0) == Qt::Checked)
                names << item->text(0);
        }
    }
    return names.join(',').toStdString();
}

void ClassChooser::fitHeight() {
    constexpr int mostRows = 10;
    int rows = topLevelItemCount();
    for (int group = 0; group < topLevelItemCount(); ++group)
        rows += topLevelItem(group)->isExpanded() ? topLevelItem(group)->childCount() : 0;
    setFixedHeight(std::min(rows, mostRows) * std::max(sizeHintForRow(0), 0) + 2 * frameWidth() + 2);
}

} // namespace batten::app
