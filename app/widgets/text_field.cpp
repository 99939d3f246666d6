#include "app/widgets/text_field.h"

#include <QKeyEvent>

namespace batten::app {

bool TextField::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || !isModified())
        return QLineEdit::event(event);
    if (event->type() == QEvent::KeyPress) {
        while (isUndoAvailable())
            undo();
        setModified(false);
    }
    event->accept();
    return true;
}

} // namespace batten::app
