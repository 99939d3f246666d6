#include "app/widgets/texts.h"

#include <QRegularExpression>
#include <QWidget>

namespace batten::app {

QString menuText(QString words) {
    return words.replace('&', "&&");
}

QString plainText(QString menuText) {
    static const QRegularExpression mark(R"(\(&\w\)|&(.))");
    return menuText.replace(mark, "\\1");
}

int lettersWide(const QWidget& widget, int letters) {
    const QFontMetrics metrics = widget.fontMetrics();
    return letters * std::min(metrics.averageCharWidth(), metrics.horizontalAdvance('x'));
}

QString asSentence(const std::string& message) {
    QString text = QString::fromStdString(message);
    text = text.left(1).toUpper() + text.mid(1);
    const auto isHanOrKana = [](QChar c) {
        return c.script() == QChar::Script_Han || c.script() == QChar::Script_Hiragana ||
               c.script() == QChar::Script_Katakana;
    };
    if (text.isEmpty() || QStringView(u".。").contains(text.back()))
        return text;
    return text + (isHanOrKana(text.back()) ? u'。' : u'.');
}

} // namespace batten::app
