#include "app/start/start_page.h"

#include "app/files/document_files.h"
#include "app/files/file_dialogs.h"
#include "app/files/file_menu.h"
#include "app/start/start_tiles.h"
#include "app/widgets/bound_form.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QIcon>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>

namespace batten::app {
namespace {

constexpr int cardGap = 14;
constexpr int mostCardsInARow = 5;
constexpr int narrowestCard = 170;
constexpr int widestCard = 320;
/// Round the cards: the margins and a scroll bar across, and the margins and headings down.
constexpr QSize galleryTrim(56, 104);

QLabel* startLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

QLabel* startNote(const QString& text) {
    QLabel* label = startLabel(text, "quiet");
    label->setWordWrap(true);
    return label;
}

std::optional<QPoint> directionOfKey(int key) {
    const QHash<int, QPoint> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    return directions.contains(key) ? std::optional(directions[key]) : std::nullopt;
}

} // namespace

StartPage::StartPage(Workbench& workbench, DocumentFiles& files, std::function<void()> leave)
    : QFrame(&workbench), workbench_(workbench), files_(files), leave_(std::move(leave)) {
    setObjectName("start");
    setAttribute(Qt::WA_NoMousePropagation);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    QWidget* gallery = scrolling(makeGallery());
    sidebar_ = scrolling(makeSidebar());
    row->addWidget(sidebar_);
    row->addWidget(gallery, 1);
    // The cards follow the page's width, so they must not hold it open.
    gallery->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setFocusProxy(shelves_.front().cards.front());
}

QWidget* StartPage::makeGallery() {
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    QToolButton* close = smallButton("close", tr("Close the start page (Esc)"));
    close->setObjectName("start.close");
    addShelf(*column, tr("Start something new"), close);
    addCard(new StartCard("start.empty", tr("Empty document"), tr("Draw your own curve"), {}), [this] {
        const Tab& tab = workbench_.tabs().current();
        if (DocumentFiles::isBlank(tab) && !tab.document->scene().settings.flat)
            leave_();
        else
            files_.addEmpty();
    });
    addSamples("start.template.", templateSamples());
    column->addSpacing(10);
    addShelf(*column, tr("Examples"));
    addSamples("start.example.", exampleSamples());
    adopt(close, leave_);

    auto* gallery = new QWidget;
    auto* centred = new QGridLayout(gallery);
    centred->setContentsMargins(12, 12, 12, 12);
    centred->setSpacing(0);
    centred->addLayout(column, 1, 1);
    for (const int edge : {0, 2}) {
        centred->setColumnStretch(edge, 1);
        centred->setRowStretch(edge, 1 + edge);
    }
    return gallery;
}

void StartPage::addShelf(QBoxLayout& column, const QString& title, QWidget* corner) {
    auto* top = new QHBoxLayout;
    top->addWidget(startLabel(title, "title"), 1);
    if (corner)
        top->addWidget(corner);
    column.addLayout(top);
    auto* grid = new QGridLayout;
    grid->setSpacing(cardGap);
    grid->setAlignment(Qt::AlignLeft);
    column.addLayout(grid);
    shelves_.push_back({grid});
}

void StartPage::addCard(StartCard* card, const std::function<void()>& run) {
    Shelf& shelf = shelves_.back();
    shelf.grid->addWidget(card, int(shelf.cards.size()), 0);
    shelf.cards.push_back(card);
    adopt(card, run);
}

void StartPage::addSamples(const QString& prefix, const std::vector<Sample>& samples) {
    for (const Sample& sample : samples) {
        addCard(new StartCard(prefix + sample.name(), sample.title, sample.summary, sample.picture()),
                [this, sample] { files_.openSample(sample); });
    }
}

QWidget* StartPage::makeSidebar() {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/batten.png").pixmap({44, 44}, workbench_.devicePixelRatioF()));
    auto* brand = new QGridLayout;
    brand->setHorizontalSpacing(10);
    brand->setVerticalSpacing(0);
    brand->addWidget(logo, 0, 0, 2, 1);
    brand->addWidget(startLabel("Batten", "brand"), 0, 1);
    brand->addWidget(startLabel(QCoreApplication::applicationVersion(), "version"), 1, 1);
    brand->setColumnStretch(1, 1);

    auto* open = new QPushButton(tr("Open…"));
    open->setObjectName("start.open");
    open->setAutoDefault(true); // So that Enter presses it.
    adopt(open, [this] { files_.open(askWhatToOpen(&workbench_, tr("Open"))); });

    auto* sidebar = new QFrame;
    sidebar->setObjectName("startSidebar");
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(18, 22, 18, 14);
    column->setSpacing(2);
    column->addLayout(brand);
    column->addSpacing(16);
    column->addWidget(open);
    column->addSpacing(4);
    column->addWidget(startNote(tr("Or drop a file here.")));
    column->addSpacing(14);
    addRecentFiles(*column);
    column->addStretch();
    column->addWidget(startNote(tr("F1 opens the manual.")));
    return sidebar;
}

void StartPage::addRecentFiles(QBoxLayout& column) {
    constexpr qsizetype mostListed = 8;
    column.addWidget(startLabel(tr("Recent files"), "heading"));
    column.addSpacing(4);
    const QStringList paths = recentFiles().mid(0, mostListed);
    for (int number = 0; const QString& path : paths) {
        auto* tile = new RecentTile(QString("start.recent%1").arg(++number), path);
        adopt(tile, [this, path] {
            files_.open({path});
            // If it was the current tab already, nothing has changed.
            if (workbench_.tabs().current().source == path)
                leave_();
        });
        column.addWidget(tile);
    }
    if (paths.isEmpty())
        column.addWidget(startNote(tr("No files yet")));
}

void StartPage::adopt(QAbstractButton* button, const std::function<void()>& run) {
    connect(button, &QAbstractButton::clicked, this, run);
    button->installEventFilter(this);
    buttons_.push_back(button);
}

void StartPage::resizeEvent(QResizeEvent* /*event*/) {
    sidebar_->setFixedWidth(std::clamp(width() / 5, 200, 300));
    const QSize room = size() - galleryTrim - QSize(sidebar_->width(), 0);
    const int columns = std::clamp((room.width() + cardGap) / (narrowestCard + cardGap), 1, mostCardsInARow);
    int rows = 0;
    for (const Shelf& shelf : shelves_)
        rows += (int(shelf.cards.size()) + columns - 1) / columns;
    const auto fitsDown = [&](int width) {
        return rows * (shelves_.front().cards.front()->heightForWidth(width) + cardGap) - cardGap <= room.height();
    };
    // They shrink if that saves scrolling.
    int cardWidth = std::min((room.width() + cardGap) / columns - cardGap, widestCard);
    while (fitsDown(narrowestCard) && !fitsDown(cardWidth))
        --cardWidth;
    for (const Shelf& shelf : shelves_) {
        for (int index = 0; StartCard * card : shelf.cards) {
            card->setWidth(cardWidth);
            shelf.grid->removeWidget(card);
            shelf.grid->addWidget(card, index / columns, index % columns);
            ++index;
        }
    }
}

bool StartPage::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QFrame::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        leave_();
    return true;
}

bool StartPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto direction =
        event->type() == QEvent::KeyPress ? directionOfKey(static_cast<QKeyEvent*>(event)->key()) : std::nullopt;
    if (direction)
        goToward(*direction);
    return direction.has_value();
}

bool StartPage::focusNextPrevChild(bool next) {
    const auto at = std::size_t(std::ranges::find(buttons_, focusWidget()) - buttons_.begin());
    goTo(*buttons_[(at + (next ? 1 : buttons_.size() - 1)) % buttons_.size()]);
    return true;
}

void StartPage::goTo(QWidget& button) {
    button.setFocus(Qt::TabFocusReason);
    for (QScrollArea* area : findChildren<QScrollArea*>())
        area->ensureWidgetVisible(&button);
}

void StartPage::goToward(const QPoint& direction) {
    const auto centreOf = [this](const QWidget* widget) { return widget->mapTo(this, widget->rect().center()); };
    const QWidget* from = focusWidget();
    QWidget* nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (QAbstractButton* button : buttons_) {
        const QPoint offset = centreOf(button) - centreOf(from);
        const int ahead = QPoint::dotProduct(offset, direction);
        const int aside = offset.manhattanLength() - std::abs(ahead);
        const int edge = std::abs(QPoint::dotProduct({from->width(), from->height()}, direction)) / 2;
        if (const int cost = ahead + 3 * aside; ahead > edge && cost < least) {
            least = cost;
            nearest = button;
        }
    }
    if (nearest)
        goTo(*nearest);
}

} // namespace batten::app
