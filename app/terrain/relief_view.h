#pragma once

#include "model/terrain/height_field.h"

#include <QImage>
#include <QWidget>

namespace batten::app {

/// A terrain from above, as on a map: tinted by height, lit from the top left, and grey where it is steep.
class ReliefView : public QWidget {
public:
    ReliefView();

    /// `steepening` multiplies the slopes that the field has.
    void showField(const HeightField& field, double steepening);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage picture_;
};

} // namespace batten::app
