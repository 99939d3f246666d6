#pragma once

#include <QObject>
#include <QPointer>

class QWidget;

namespace batten::app {

/// Shares keys out between the window's commands and the control that has the focus.
class FocusKeys : public QObject {
public:
    FocusKeys(QWidget& window, QWidget& viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& window_;
    QWidget& viewport_;
    QPointer<QObject> tabbedTo_;
};

} // namespace batten::app
