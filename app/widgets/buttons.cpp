#include "app/widgets/buttons.h"

#include "app/widgets/wrapping_row.h"

#include <QAction>
#include <QToolButton>

namespace batten::app {

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + ".button");
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QWidget* rowOfButtons(const QList<QToolButton*>& buttons) {
    auto* holder = new QWidget;
    auto* row = new WrappingRow;
    holder->setLayout(row);
    row->setContentsMargins(0, 2, 0, 2);
    row->setSpacing(4);
    for (QToolButton* button : buttons) {
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    return holder;
}

} // namespace batten::app
