#include "app/help/manual.h"

#include "app/help/manual_page.h"
#include "app/workbench/workbench.h"

#include <QDesktopServices>
#include <QDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPointer>
#include <QRegularExpression>
#include <QTreeWidget>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace batten::app {
namespace {

constexpr int contentsWidth = 270; ///< Pixels.
constexpr int pageRole = Qt::UserRole;

QUrl pageOfRow(const QTreeWidgetItem& row) {
    return row.data(0, pageRole).toUrl();
}

class Manual : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Manual)

public:
    explicit Manual(QWidget* parent)
        : QDialog(parent), search_(new QLineEdit), contents_(new QTreeWidget), page_(new ManualPage) {
        setObjectName("manual");
        setWindowTitle(tr("Batten Manual"));
        search_->setObjectName("manual.search");
        search_->setPlaceholderText(tr("Search the manual"));
        search_->setAccessibleName(search_->placeholderText());
        search_->setClearButtonEnabled(true);
        contents_->setObjectName("manual.contents");
        contents_->setAccessibleName(tr("Pages"));
        contents_->setHeaderHidden(true);
        contents_->setRootIsDecorated(false);
        contents_->setItemsExpandable(false);
        contents_->setIndentation(12);
        page_->setObjectName("manual.page");
        page_->setAccessibleName(windowTitle());
        for (QWidget* side : std::array<QWidget*, 2>{search_, contents_})
            side->setFixedWidth(contentsWidth);
        auto* grid = new QGridLayout(this);
        grid->addWidget(search_, 0, 0);
        grid->addWidget(contents_, 1, 0);
        grid->addWidget(page_, 0, 1, 2, 1);
        resize(1200, 800);

        connect(contents_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
            if (row && !pageOfRow(*row).isEmpty()) {
                page_->showPage(pageOfRow(*row));
                findNext();
            }
        });
        connect(search_, &QLineEdit::textChanged, this, &Manual::filter);
        connect(search_, &QLineEdit::returnPressed, this, &Manual::findNext);
        connect(page_, &QTextBrowser::anchorClicked, this, &Manual::follow);
        listPages();
    }

private:
    /// The contents page, and then the pages that it links to, grouped by its ## headings.
    void listPages() {
        const QUrl front("qrc:/manual/README.md");
        const QRegularExpression entry(R"(^# (?<title>.+)|^## (?<group>.+)|\[(?<name>[^\]]+)\]\((?<link>[^)]+\.md)\))",
                                       QRegularExpression::MultilineOption);
        QFont bold = contents_->font();
        bold.setBold(true);
        QTreeWidgetItem* group = contents_->invisibleRootItem();
        for (const auto& match : entry.globalMatch(manualText(front))) {
            if (match.hasCaptured(u"group")) {
                group = new QTreeWidgetItem(contents_, {match.captured("group")});
                group->setFlags(Qt::ItemIsEnabled);
                group->setFont(0, bold);
                group->setExpanded(true);
            } else {
                rows_.push_back(new QTreeWidgetItem(group, {match.captured("title") + match.captured("name")}));
                rows_.back()->setData(0, pageRole, front.resolved(QUrl(match.captured("link"))));
            }
        }
        for (QTreeWidgetItemIterator row(contents_); *row; ++row)
            (*row)->setSizeHint(0, {0, fontMetrics().height() + ((*row)->parent() ? 6 : 14)});
        contents_->setCurrentItem(rows_.front());
    }

    void filter(const QString& text) {
        std::vector<QTreeWidgetItem*> found;
        for (QTreeWidgetItem* row : rows_) {
            if (row->parent())
                row->parent()->setHidden(true);
            row->setHidden(!manualText(pageOfRow(*row)).simplified().contains(text, Qt::CaseInsensitive));
            if (!row->isHidden())
                found.push_back(row);
        }
        for (QTreeWidgetItem* row : found) {
            if (row->parent())
                row->parent()->setHidden(false);
        }
        delete std::exchange(nothingFound_, nullptr);
        if (found.empty()) {
            nothingFound_ = new QTreeWidgetItem(contents_, {tr("No page has this")});
            nothingFound_->setFlags(Qt::NoItemFlags);
        }
        if (!found.empty() && std::ranges::count(found, contents_->currentItem()) == 0)
            contents_->setCurrentItem(found.front());
        page_->moveCursor(QTextCursor::Start);
        findNext();
    }

    void findNext() {
        if (search_->text().isEmpty() || page_->find(search_->text()))
            return;
        page_->moveCursor(QTextCursor::Start);
        page_->find(search_->text());
    }

    void follow(const QUrl& link) {
        if (!link.isRelative()) {
            QDesktopServices::openUrl(link);
            return;
        }
        const QUrl target = page_->document()->baseUrl().resolved(link);
        search_->clear();
        for (QTreeWidgetItem* row : rows_) {
            if (pageOfRow(*row).path() == target.path())
                contents_->setCurrentItem(row);
        }
        page_->showHeading(target.fragment());
    }

    QLineEdit* search_;
    QTreeWidget* contents_;
    ManualPage* page_;
    QTreeWidgetItem* nothingFound_ = nullptr;
    std::vector<QTreeWidgetItem*> rows_; ///< Those of `contents_` that are pages.
};

} // namespace

void installManual(Workbench& workbench) {
    const auto show = [&workbench, manual = QPointer<QDialog>()]() mutable {
        if (!manual)
            manual = new Manual(&workbench);
        manual->show();
        manual->raise();
        manual->activateWindow();
    };
    workbench.menus().add(
        Menu::Help, 5,
        workbench.addCommand(onlyLooking({"help.manual", Manual::tr("&Manual"), {}, {Qt::Key_F1}}), show));
}

} // namespace batten::app
