#pragma once

#include "model/shaping/gauges.h"
#include "model/shaping/survey.h"

#include <QColor>
#include <QCoreApplication>
#include <QFont>
#include <QRectF>

class QPainter;
class QPolygonF;

namespace batten::app {

inline constexpr QColor graphGround(0x1b, 0x1e, 0x24);
inline constexpr QColor graphQuiet(0x97, 0xa1, 0xb2);
/// The rows are dark in both themes, but the words beside them stand on the panel, which may be light.
QColor inkOnPanel(const QColor& ink);
inline constexpr QColor graphSelected(0xff, 0xb0, 0x3b);

/// What the graph has rows for, from the top.
struct GraphRows {
    static constexpr int allGauges = 5; ///< For the shape, two forces share the last.

    bool markers = false;
    std::size_t firstChannel = 0;
    std::size_t channels = 0;
    int gauges = allGauges; ///< Or 2 for height and slope, 1 for the radius alone, or 0.
    bool forces = false;    ///< All the gauges are height, speed and the three forces.

    bool shows(std::size_t channel) const { return channel >= firstChannel && channel < firstChannel + channels; }
};

void drawJaggedLine(QPainter& painter, const QPolygonF& line, const QColor& colour);

/// Draws the graph's rows and ruler for one stretch of a curve, at one size.
class GraphPlot {
    Q_DECLARE_TR_FUNCTIONS(GraphPlot)

public:
    GraphPlot(const QSize& size, const QFont& font, double from, double to, const GraphRows& rows);

    static QSize leastSize(const QFont& font);
    /// Where the lines go.
    const QRectF& area() const { return area_; }
    const GraphRows& rows() const { return rows_; }
    /// How many rows of the least height fit under that of the markers.
    int roomInRows() const;
    QRectF markerArea() const;
    QRectF channelArea(std::size_t channel) const;
    std::optional<std::size_t> channelAt(double y) const;
    bool showsHeights() const { return rows_.gauges > 1; }
    QRectF heightArea() const { return rowArea(0); }
    /// `scale` has the heights at the bottom and the top of the row.
    double yOfHeight(double height, const Spread& scale) const;
    const QFont& smallFont() const { return small_; }
    /// Left of the ruler.
    QRect corner() const;
    double xOf(double distance) const { return area_.left() + (distance - from_) / (to_ - from_) * area_.width(); }
    double distanceAt(double x) const { return from_ + (x - area_.left()) / area_.width() * (to_ - from_); }

    /// A row's background, with the ruler's lines.
    void drawGround(QPainter& painter, const QRectF& row) const;
    /// The survey may be of another stretch, while a better one is on its way.
    void drawRows(QPainter& painter, const Survey& survey, const Spread& heightScale, const ForceLimits& limits);
    /// With marks for the curve's points, and lines for the sorted ones that are selected.
    void drawRuler(QPainter& painter, const Curve& curve, std::span<const std::size_t> selected) const;
    /// Beside each row, the values at a place; or without one, the extremes of what `drawRows` drew.
    void drawReadings(QPainter& painter, const std::optional<Gauges>& gauges) const;
    /// Those extremes in words, a line for each.
    QString summary() const;
    void drawCursor(QPainter& painter, double distance, const QColor& colour, bool labelled) const;

private:
    /// Where the channels end and the gauges begin.
    double gaugesTop() const;
    Gauge gaugeIn(int row) const;
    /// The side force is drawn in it too.
    bool isShared(int row) const { return !rows_.forces && gaugeIn(row) == Gauge::SeatForce; }
    QRectF rowArea(int row) const;

    QSize size_;
    QFont font_;
    QFont small_;
    QRectF area_;
    double from_;
    double to_;
    GraphRows rows_;
    Survey::Column extremes_;
};

} // namespace batten::app
