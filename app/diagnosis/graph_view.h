#pragma once

#include "app/diagnosis/graph_heights.h"
#include "app/diagnosis/graph_places.h"
#include "app/workbench/background_job.h"
#include "app/workbench/workbench.h"

#include <QPixmap>

class QButtonGroup;
class QScrollBar;
class QToolButton;

namespace batten::app {

class Ride;

/// The active spline's markers, channels and gauges along distance. It does no work unless it is in front.
class GraphView : public QWidget {
    Q_OBJECT

public:
    GraphView(Workbench& workbench, Ride& ride, PlaceEditing& editing, const Ground& ground);

    void setInFront(bool inFront);
    bool isInFront() const { return inFront_; }

    /// The active spline's, if the graph is in front and the curve has a length.
    const Curve* curve() const;
    /// The metres on show, which needs a curve.
    Spread stretch() const;
    bool isZoomed() const { return zoom_.has_value(); }
    const Survey& survey() const { return survey_; }
    GraphPlot plot() const;
    double xOf(double distance) const { return plot().xOf(distance); }
    double yOf(double height) const { return plot().yOfHeight(height, heights_.scale()); }
    void redraw();

    /// The distance that is pointed at, here or in the viewport.
    const std::optional<double>& marked() const { return marked_; }
    void mark(std::optional<double> distance);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// All that a survey depends on.
    struct Request {
        std::uint64_t revision = 0;
        double from = 0;
        double to = 0;
        std::size_t columns = 0;

        bool operator==(const Request&) const = default;
    };

    struct Drag {
        double x = 0;
        Spread stretch;
        bool pans = false;
    };

    void addForcesSwitch();
    void addRowControls();
    /// The rows that show the channels, or those that show the curve's shape. With enough room, one set has both.
    GraphRows rowsFor(bool channels) const;
    void placeRowControls();
    void showHintFor(const QPointF& cursor);
    bool editsSelectedPlace(const QKeyEvent& event);
    bool isEditing() const { return places_.isDragging() || heights_.isDragging(); }
    void cancelEdit();
    void follow();
    void followRide();
    void resurvey();
    void copyRider();
    BackgroundJob::Work nextSurvey();
    void showStretch(double from, double length);
    void zoomAbout(double distance, double factor);
    std::optional<double> distanceUnder(double x) const;
    void selectNear(double distance, bool adds);

    Workbench& workbench_;
    Ride& ride_;
    PlaceEditing& editing_;
    GraphPlaces places_;
    GraphHeights heights_;
    QToolButton* enlarge_ = nullptr;
    QWidget* rowChoice_ = nullptr;
    QButtonGroup* rowButtons_ = nullptr;
    QScrollBar* channelScroll_ = nullptr;
    std::optional<std::size_t> followedChannel_;
    QToolButton* forces_ = nullptr;
    bool followedGravity_ = false;
    bool inFront_ = false;
    SplineId spline_ = 0;
    std::optional<PointRef> followedPoint_;
    std::optional<Spread> zoom_;
    std::optional<double> marked_;
    std::optional<double> rider_;
    std::optional<Drag> drag_;

    Request wanted_;
    Survey survey_;
    std::optional<GraphPlot> drawn_; ///< With `picture_`, all that pointing does not change.
    QPixmap picture_;

    bool awaitsWorker_ = false;
    std::shared_ptr<const Rider> copy_; ///< Of the active spline, as it was last surveyed.
    std::uint64_t copiedRevision_ = 0;
    BackgroundJob job_{[this] { return nextSurvey(); }};
};

} // namespace batten::app
