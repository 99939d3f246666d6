#pragma once

#include "app/diagnosis/graph_plot.h"
#include "model/document/document.h"

namespace batten::app {

/// Heights in a channel's row. There is room above and below the values, to drag a key into.
class ValueScale {
public:
    ValueScale(const Spread& values, const QRectF& row);

    /// The values to scale a row for while they change: as they were, until they would leave the row.
    static Spread grownFrom(const Spread& before, const Spread& now);

    double yOf(double value) const;
    /// With no more digits than a pixel can tell.
    double roundValueAt(double y) const;

private:
    Spread shown_;
    QRectF row_;
};

/// Draws the graph's rows for the markers and channels of the active spline, whose curve has a length.
class PlaceRows {
    Q_DECLARE_TR_FUNCTIONS(PlaceRows)

public:
    PlaceRows(const GraphPlot& plot, const Document& document);

    void drawMarkers(QPainter& painter) const;
    void drawChannel(QPainter& painter, std::size_t index, const Spread& values, bool chosen) const;
    /// Beside each row, the channel's name and its value at a distance, or without one its extremes.
    void drawReadings(QPainter& painter, std::optional<double> distance, std::optional<std::size_t> chosen) const;

private:
    /// Tints where the camera looks at something, which is where to slow down or to zoom.
    void drawTargets(QPainter& painter, const QRectF& row) const;

    const GraphPlot& plot_;
    const SceneSpline& spline_;
    const Curve& curve_;
    std::optional<PlaceRef> selected_;
};

} // namespace batten::app
