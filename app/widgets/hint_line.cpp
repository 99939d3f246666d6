#include "app/widgets/hint_line.h"

#include <utility>

namespace batten::app {

HintLine::HintLine() {
    setObjectName("hint");
    setTextFormat(Qt::PlainText);
    setIndent(6);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void HintLine::setHint(const QString& hint) {
    if (std::exchange(hint_, hint) != hint)
        showFitted();
}

void HintLine::setMessage(const QString& message) {
    message_ = message;
    showFitted();
}

void HintLine::showFitted() {
    const QString& hint = message_.isEmpty() ? hint_ : message_;
    const int room = width() - 2 * indent();
    QString shown = hint;
    while (shown.contains(u'·') && fontMetrics().horizontalAdvance(shown) > room)
        shown = shown.left(shown.lastIndexOf(u'·')).trimmed();
    setText(fontMetrics().elidedText(shown, Qt::ElideRight, room));
    setToolTip(text() == hint ? QString() : hint);
}

void HintLine::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    showFitted();
}

} // namespace batten::app
