#include "app/workbench/tabs.h"

#include "app/widgets/texts.h"

#include <QDir>

#include <algorithm>

namespace batten::app {

bool Tab::isModified() const {
    return !document->undoStack().isClean();
}

Tabs::Tabs(QWidget* parent) : QTabBar(parent) {
    setTabsClosable(true);
    setMovable(true);
    setExpanding(false);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Open documents"));
    connect(this, &QTabBar::currentChanged, this, &Tabs::follow);
    connect(this, &QTabBar::tabMoved, this, [this](int from, int to) {
        std::unique_ptr<Tab> moved = std::move(tabs_[std::size_t(from)]);
        tabs_.erase(tabs_.begin() + from);
        tabs_.insert(tabs_.begin() + to, std::move(moved));
    });
}

int Tabs::indexOf(const Document& document) const {
    const auto found = std::ranges::find_if(tabs_, [&](const auto& tab) { return tab->document.get() == &document; });
    return found == tabs_.end() ? -1 : int(found - tabs_.begin());
}

Tab& Tabs::add(Tab tab) {
    Tab& added = *tabs_.emplace_back(std::make_unique<Tab>(std::move(tab)));
    connect(&added.document->undoStack(), &UndoStack::cleanChanged, this, &Tabs::relabel);
    setCurrentIndex(addTab({}));
    relabel();
    return added;
}

void Tabs::remove(int index) {
    const std::unique_ptr<Tab> removed = std::move(tabs_[std::size_t(index)]);
    tabs_.erase(tabs_.begin() + index);
    removeTab(index);
    follow();
    Q_EMIT closing(*removed->document);
}

std::vector<Tab> Tabs::handOver() {
    // As at any change of tab, the features let go of the document, and its tab is given the camera.
    add({std::make_unique<Document>()});
    std::vector<Tab> taken;
    while (count() > 1) {
        taken.push_back(std::move(*tabs_.front()));
        taken.back().document->undoStack().disconnect(this);
        tabs_.erase(tabs_.begin());
        removeTab(0);
    }
    return taken;
}

void Tabs::follow() {
    if (currentIndex() < 0 || &at(currentIndex()) == current_)
        return;
    Q_EMIT switched(std::exchange(current_, &at(currentIndex())));
    Q_EMIT relabelled();
}

void Tabs::relabel() {
    for (int index = 0; index < count(); ++index) {
        const Tab& tab = at(index);
        QString label = fontMetrics().elidedText(tab.title, Qt::ElideMiddle, 220);
        setTabText(index, menuText(label) + (tab.isModified() ? "*" : ""));
        const QString file = QDir::toNativeSeparators(tab.source);
        setTabToolTip(index, file.isEmpty() ? QString() : "<nobr>" + file.toHtmlEscaped() + "</nobr>");
    }
    Q_EMIT relabelled();
}

} // namespace batten::app
