#pragma once

#include <QString>

class QWidget;

namespace batten::app {

/// A user's words, for a menu, a tab or a button, where & would mark an access key.
QString menuText(QString words);
/// Without the mark of the access key, which Chinese and Japanese put in brackets after the name.
QString plainText(QString menuText);

/// Pixels for so many Latin letters. Qt's average is twice as wide in a Chinese or Japanese font.
int lettersWide(const QWidget& widget, int letters);

/// Errors and notes are worded to follow a file's name. This lets one stand alone.
QString asSentence(const std::string& message);

} // namespace batten::app
