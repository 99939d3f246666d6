#include "app/places/cell_list.h"

#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace batten::app {

class CellList::Cells : public QAbstractTableModel {
public:
    Cells(QObject* parent, QStringList headers, Cell cell)
        : QAbstractTableModel(parent), headers_(std::move(headers)), cell_(std::move(cell)) {}

    int rowCount(const QModelIndex& /*parent*/) const override { return rows_; }
    int columnCount(const QModelIndex& /*parent*/) const override { return int(headers_.size()); }
    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? cell_(std::size_t(index.row()), index.column()) : QVariant();
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? headers_.value(section) : QVariant();
    }

    void setRowCount(int rows) {
        if (rows == rows_)
            return;
        beginResetModel();
        rows_ = rows;
        endResetModel();
    }

private:
    QStringList headers_;
    Cell cell_;
    int rows_ = 0;
};

CellList::CellList(const QString& name, const QString& title, const QStringList& headers, Cell cell)
    : cells_(new Cells(this, headers, std::move(cell))) {
    setObjectName(name);
    setAccessibleName(title);
    setModel(cells_);
    setSelectionMode(SingleSelection);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(this, &RowList::rowsChosen, this, [this] {
        if (const std::vector<std::size_t> rows = selectedRows(); !rows.empty())
            chosen(rows.front());
    });
    connect(this, &QAbstractItemView::doubleClicked, this, [this] { opened(); });
    hide();
}

void CellList::showRows(std::size_t count, std::optional<std::size_t> chosenRow) {
    constexpr std::size_t mostRowsInSight = 8;
    cells_->setRowCount(int(count));
    setVisible(count > 0);
    setFixedHeight(horizontalHeader()->sizeHint().height() +
                   int(std::min(count, mostRowsInSight)) * verticalHeader()->defaultSectionSize());
    showSelected(chosenRow ? std::vector{*chosenRow} : std::vector<std::size_t>());
    viewport()->update();
}

bool CellList::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return RowList::event(event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool opens = key == Qt::Key_F2 || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!opens && !(removed && (key == Qt::Key_Delete || key == Qt::Key_Backspace)))
        return RowList::event(event);
    if (event->type() == QEvent::KeyPress)
        (opens ? opened : removed)();
    event->accept();
    return true;
}

} // namespace batten::app
