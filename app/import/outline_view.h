#pragma once

#include "app/import/import_trial.h"

#include <QCoreApplication>
#include <QWidget>

namespace batten::app {

/// A trial's curves along one axis, fitted to the widget over a grid that gives their size. The wheel zooms in.
class OutlineView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(OutlineView)

public:
    enum class From { Above, Front };

    explicit OutlineView(From from);

    void showTrial(std::shared_ptr<const ImportTrial> trial);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    From from_;
    std::shared_ptr<const ImportTrial> trial_;
    double magnified_ = 1;
    Vec2 shift_{0}; ///< Pixels.
};

/// Such as "240.2 m" or "12 mm".
QString describeLength(double metres);

} // namespace batten::app
