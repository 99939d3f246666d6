#pragma once

#include "app/widgets/bound_form.h"

#include <QFrame>

class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace batten::app {

/// An operation's settings, floating over the viewport so that the view can still be moved. It can be dragged aside.
/// Where the viewport is too small for it, it stands over the panel instead.
class OperationCard : public QFrame {
    Q_OBJECT

public:
    explicit OperationCard(QWidget& over);

    /// Takes the form, and starts typing in its first field.
    void open(const QString& title, BoundForm* form);
    /// Also destroys the form.
    void dismiss();
    /// `notes` explain the result, or why there is none.
    void showResult(const QString& summary, const QString& notes, bool usable);
    void showWorking();

Q_SIGNALS:
    void accepted();
    void rejected();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    bool takesKey(QObject* receiver, QKeyEvent& event);
    void place();

    QWidget& over_;
    QVBoxLayout* column_;
    QVBoxLayout* rows_; ///< What scrolls, in a window that is too low.
    QScrollArea* area_;
    QLabel* title_;
    QLabel* summary_;
    QLabel* notes_;
    QPushButton* apply_;
    QPushButton* cancel_;
    BoundForm* form_ = nullptr;
    QPoint corner_{6, 6}; ///< Where it was last dragged to.
    std::optional<QPoint> grip_;
    QPoint cornerAtPress_;
};

} // namespace batten::app
