#pragma once

#include <QPixmap>
#include <QWidget>

#include <memory>
#include <optional>

namespace batten {
class Timing;
}

namespace batten::app {

class Ride;

/// The ride's seconds as a ruler to scrub along, over the follower's speed, with the markers and a camera's targets.
class TimeTrack : public QWidget {
    Q_OBJECT

public:
    explicit TimeTrack(Ride& ride);

    double xOf(double time) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Flag {
        double time = 0;
        QString name;
        bool isActive = false;
    };

    QRectF area() const;
    double timeAt(double x) const;
    const Flag* flagNear(double x) const;
    void scrubTo(double x);
    void follow();
    void findFlags();
    void drawSpeed(QPainter& painter) const;
    void drawRuler(QPainter& painter) const;
    void drawTargets(QPainter& painter) const;
    void drawFlags(QPainter& painter) const;

    Ride& ride_;
    std::shared_ptr<const Timing> timing_;
    double duration_ = 0;
    std::vector<Flag> flags_; ///< In order.
    QPixmap picture_;         ///< All but the playhead. Null when it is out of date.
    std::optional<double> timeAtPress_;
};

} // namespace batten::app
