#include "app/diagnosis/problem_list.h"

#include "app/widgets/icons.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace batten::app {
namespace {

constexpr int placeRole = Qt::UserRole;
constexpr int causeRole = Qt::UserRole + 1;

class ProblemRows : public QStyledItemDelegate {
public:
    explicit ProblemRows(QListWidget* list) : QStyledItemDelegate(list), list_(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect room = QRect(0, 0, list_.viewport()->width(), 0) - margins;
        const QRect cause = option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data(causeRole).toString());
        return QSize(0, option.fontMetrics.height() + cause.height() + margins.top() + margins.bottom());
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight().color().darker(135));
        const QRect room = option.rect - margins;
        const int line = option.fontMetrics.height();
        icon_.paint(painter, QRect(option.rect.left() + 8, room.top(), 16, line));

        QFont bold = option.font;
        bold.setBold(true);
        QRect title;
        painter->setFont(bold);
        painter->setPen(option.palette.text().color());
        painter->drawText(room, Qt::TextSingleLine, index.data().toString(), &title);
        painter->setFont(option.font);
        painter->drawText(room.adjusted(0, line, 0, 0), Qt::TextWordWrap, index.data(causeRole).toString());
        const QRect rest = room.adjusted(title.width() + 10, 0, 0, 0);
        painter->setPen(selected ? option.palette.text().color() : option.palette.placeholderText().color());
        painter->drawText(
            rest, Qt::TextSingleLine,
            option.fontMetrics.elidedText(index.data(placeRole).toString(), Qt::ElideMiddle, rest.width()));
        painter->restore();
    }

private:
    static constexpr QMargins margins{32, 4, 8, 4};

    const QListWidget& list_;
    QIcon icon_ = icon("problem");
};

} // namespace

ProblemList::ProblemList() {
    setObjectName("problems.list");
    setAccessibleName(tr("Problems"));
    setFrameShape(NoFrame);
    setItemDelegate(new ProblemRows(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
}

void ProblemList::showProblems(const std::vector<Problem>& problems, const Document& document) {
    int row = std::clamp(currentRow(), 0, std::max(0, int(problems.size()) - 1));
    if (const Problem* was = current()) {
        const auto same = std::ranges::find_if(problems, [&](const Problem& problem) {
            return problem.spline == was->spline && problem.kind == was->kind && problem.from <= was->to &&
                   problem.to >= was->from && problem.file == was->file;
        });
        row = same == problems.end() ? row : int(same - problems.begin());
    }
    const QSignalBlocker blocker(this);
    const int scrolled = verticalScrollBar()->value();
    problems_ = problems;
    clear();
    for (const Problem& problem : problems) {
        auto* item = new QListWidgetItem(QString::fromStdString(problemTitle(problem.kind)), this);
        QStringList place;
        if (const SceneSpline* spline = document.find(problem.spline))
            place << QString::fromStdString(spline->name);
        if (problem.kind != ProblemKind::MissingFile && problem.kind != ProblemKind::ZeroLength &&
            problem.kind != ProblemKind::TooLarge)
            place << QString::fromStdString(problemPlace(problem));
        const QString cause = QString::fromStdString(problem.message);
        item->setData(placeRole, place.join(", "));
        item->setData(causeRole, cause);
        item->setData(Qt::AccessibleTextRole, item->text() + ". " + place.join(", ") + ". " + cause);
    }
    setCurrentRow(row);
    verticalScrollBar()->setValue(scrolled);
}

void ProblemList::setEmptyText(const QString& text) {
    emptyText_ = text;
    viewport()->update();
}

const Problem* ProblemList::current() const {
    return currentRow() < 0 ? nullptr : &problems_[std::size_t(currentRow())];
}

void ProblemList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

} // namespace batten::app
