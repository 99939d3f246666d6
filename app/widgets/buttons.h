#pragma once

#include <QList>

class QAction;
class QToolButton;
class QWidget;

namespace batten::app {

/// It shows the action's short text, and is named after it, with ".button".
QToolButton* buttonFor(QAction* action);
/// They share the width, and wrap where it is too little.
QWidget* rowOfButtons(const QList<QToolButton*>& buttons);

} // namespace batten::app
