#pragma once

#include <QLineEdit>

namespace batten::app {

/// A line of text in a panel. Esc takes back what was typed, as it does in a number field.
class TextField : public QLineEdit {
protected:
    bool event(QEvent* event) override;
};

} // namespace batten::app
