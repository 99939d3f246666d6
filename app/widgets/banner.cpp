#include "app/widgets/banner.h"

#include "app/widgets/icons.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

#include <algorithm>

namespace batten::app {

Banner::Banner(QWidget* over) : QFrame(over), label_(new QLabel) {
    setObjectName("banner");
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setAutoRaise(true);
    close->setToolTip(tr("Close this message"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, this, [this] {
        messages_.clear();
        showMessages();
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 5, 5);
    row->addWidget(label_, 1);
    row->addWidget(close, 0, Qt::AlignTop);

    expiry_.setSingleShot(true);
    together_.setSingleShot(true);
    connect(&review_, &QTimer::timeout, this, &Banner::review);
    connect(&expiry_, &QTimer::timeout, this, &Banner::dismiss);
    setAttribute(Qt::WA_NoMousePropagation);
    over->installEventFilter(this);
    hide();
}

void Banner::floatOver(QWidget& widget) {
    parentWidget()->removeEventFilter(this);
    setParent(&widget);
    widget.installEventFilter(this);
    showMessages();
}

void Banner::post(const QString& text, Kind kind, std::function<bool()> stillTrue) {
    if (!together_.isActive())
        dismiss();
    together_.start(1000);
    if (std::ranges::count(messages_, text, &Message::text) == 0)
        messages_.insert(kind == Kind::Note ? messages_.size() : 0, {text, kind, std::move(stillTrue)});
    showMessages();
}

void Banner::review() {
    if (messages_.removeIf([](const Message& message) { return message.stillTrue && !message.stillTrue(); }) > 0)
        showMessages();
}

void Banner::withdraw(const QString& text) {
    if (messages_.removeIf([&](const Message& message) { return message.text == text; }) > 0)
        showMessages();
}

void Banner::dismiss() {
    messages_.removeIf([](const Message& message) { return message.kind != Kind::Lasting; });
    showMessages();
}

QString Banner::text() const {
    QStringList texts;
    for (const Message& message : messages_)
        texts << message.text;
    return texts.join('\n');
}

void Banner::showMessages() {
    constexpr qsizetype mostLines = 10;
    expiry_.stop();
    review_.stop();
    if (messages_.isEmpty())
        return hide();
    const QStringList lines = text().split('\n');
    label_->setText(
        lines.mid(0, mostLines).join('\n') +
        (lines.size() > mostLines ? '\n' + tr("… and %n more", nullptr, int(lines.size() - mostLines)) : ""));

    const auto has = [this](Kind kind) { return std::ranges::count(messages_, kind, &Message::kind) > 0; };
    setProperty("error", has(Kind::Error) || has(Kind::Lasting));
    style()->polish(this);
    if (has(Kind::Note) && !has(Kind::Error))
        expiry_.start(int(std::min<qsizetype>(4000 + 60 * text().size(), 30'000)));
    review_.start(250);
    place();
    show();
}

bool Banner::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && !messages_.isEmpty())
        place();
    return QFrame::eventFilter(watched, event);
}

void Banner::place() {
    const int wanted = label_->fontMetrics().size(0, label_->text()).width() + 64;
    // The view's name and its axes are in the top corners, and are only covered in a narrow view.
    const int between = std::max(parentWidget()->width() - 2 * 100, 400);
    const int shown = std::min({wanted, between, parentWidget()->width() - 24, 760});
    setGeometry((parentWidget()->width() - shown) / 2, 10, shown, layout()->totalHeightForWidth(shown));
}

} // namespace batten::app
