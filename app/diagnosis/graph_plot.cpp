#include "app/diagnosis/graph_plot.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

#include <algorithm>
#include <cmath>

namespace batten::app {
namespace {

constexpr double straightRadius = 1e5; ///< Metres.
constexpr QColor graphRule(0x33, 0x39, 0x45);
constexpr std::array gaugeColours{QColor(0x9c, 0xcf, 0x3c), QColor(0x5f, 0xd6, 0xd6), QColor(0x7a, 0xb4, 0xff),
                                  QColor(0xd7, 0x8c, 0xff), QColor(0x5f, 0xd6, 0xd6), QColor(0xff, 0xd2, 0x7a),
                                  QColor(0xff, 0x80, 0x70), QColor(0x7a, 0xb4, 0xff)};
constexpr QColor graphLimit(0xf0, 0x55, 0x5f);

QString nameOf(Gauge gauge) {
    const std::array names{GraphPlot::tr("Height"),  GraphPlot::tr("Slope"),   GraphPlot::tr("Radius"),
                           GraphPlot::tr("Bank"),    GraphPlot::tr("Speed"),   GraphPlot::tr("G, seat"),
                           GraphPlot::tr("G, side"), GraphPlot::tr("G, ahead")};
    return names.at(std::size_t(gauge));
}

int forceNameWidth(const QFontMetrics& metrics) {
    return metrics.size(0, nameOf(Gauge::SeatForce) + '\n' + nameOf(Gauge::SideForce)).width() + 8;
}

int gutterWidth(const QFont& font) {
    const QFontMetrics metrics(font);
    const QString range = GraphPlot::tr("%1 to %2");
    return 14 + std::max(metrics.horizontalAdvance(range.arg("-000.0°", "-000.0°")),
                         forceNameWidth(metrics) +
                             metrics.horizontalAdvance(range.arg("-0.00", GraphPlot::tr("%1 g").arg("-0.00"))));
}

int leastRowHeight(const QFont& font) {
    return 2 * QFontMetrics(font).height() + 4;
}

int rulerHeight(const QFont& font) {
    return QFontMetrics(font).height() + 11;
}

QString decimalText(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    return QString::number(withoutMinusZero(std::round(value * scale) / scale), 'f', decimals);
}

/// With decimals only while the number is short.
QString shortText(double value) {
    return decimalText(value, std::abs(value) < 9.995 ? 2 : std::abs(value) < 999.5 ? 1 : 0);
}

QString readingOf(Gauge gauge, double value) {
    if (gauge == Gauge::Radius && (value == 0 || value > straightRadius))
        return value == 0 ? GraphPlot::tr("corner") : GraphPlot::tr("straight");
    if (gauge == Gauge::Slope || gauge == Gauge::Bank)
        return decimalText(value, 1) + "°";
    if (gauge == Gauge::Speed)
        return GraphPlot::tr("%1 m/s").arg(shortText(value));
    return (gauge < Gauge::Bank ? GraphPlot::tr("%1 m") : GraphPlot::tr("%1 g")).arg(shortText(value));
}

QString extremesOf(Gauge gauge, const Spread& spread) {
    if (spread.empty())
        return {};

    QString high = readingOf(gauge, spread.high);
    if (readingOf(gauge, spread.low) == high)
        return high;
    if (gauge == Gauge::Radius)
        return spread.low == 0 ? GraphPlot::tr("has corners")
                               : GraphPlot::tr("least %1").arg(readingOf(gauge, spread.low));
    return GraphPlot::tr("%1 to %2")
        .arg(gauge == Gauge::Height || gauge > Gauge::Bank ? shortText(spread.low) : readingOf(gauge, spread.low),
             high);
}

/// The values at the bottom and the top of a row.
struct RowScale {
    Spread shown;
    double base = 0; ///< The area under a line reaches to here.
    bool logarithmic = false;

    double yOf(double value, const QRectF& row) const {
        value = std::clamp(value, shown.low, shown.high);
        const double share = logarithmic ? std::log(value / shown.low) / std::log(shown.high / shown.low)
                                         : (value - shown.low) / (shown.high - shown.low);
        return yAt(share, row);
    }
    static double yAt(double share, const QRectF& row) { return row.bottom() - 3 - share * (row.height() - 6); }
};

/// Never so fine that rounding errors would fill the row.
RowScale rowScaleOf(Gauge gauge, Spread spread, double leastBend) {
    if (gauge == Gauge::Radius) {
        const double low = std::min(leastBend, straightRadius / 100);
        const double high = std::clamp(spread.high, 4 * low, 100 * low);
        return {{spread.high < high ? low / 2 : low, high}, high, true};
    }
    spread.add(0.0);
    const double lacking = (gauge == Gauge::Slope || gauge == Gauge::Bank ? 2 : 0.2) - (spread.high - spread.low);
    if (lacking > 0)
        spread = {spread.low - lacking / 2, spread.high + lacking / 2};
    return {spread, 0};
}

std::vector<double> limitsOf(Gauge gauge, const ForceLimits& limits) {
    std::vector<double> values;
    for (const auto& [own, limit, sign] : {std::tuple{Gauge::SeatForce, limits.up, 1},
                                           {Gauge::SeatForce, limits.down, 1},
                                           {Gauge::SideForce, limits.side, 1},
                                           {Gauge::SideForce, limits.side, -1},
                                           {Gauge::ForwardForce, limits.ahead, 1},
                                           {Gauge::ForwardForce, limits.ahead, -1}}) {
        if (own == gauge && limit)
            values.push_back(*limit * sign);
    }
    return values;
}

double rulerStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

void drawGauge(QPainter& painter, const Survey& survey, Gauge gauge, const RowScale& scale, const QRectF& row,
               double left, double width) {
    const QColor colour = gaugeColours[std::size_t(gauge)];
    QColor wash = colour;
    wash.setAlpha(34);
    const double base = scale.yOf(scale.base, row);
    QPolygonF line;
    for (std::size_t column = 0; column < survey.columns.size(); ++column) {
        const Spread& spread = survey.at(column, gauge);
        const double x = left + double(column) * width;
        if (spread.empty() || x + width < row.left() - 1 || x > row.right() + 1)
            continue;
        const double top = scale.yOf(spread.high, row);
        const double bottom = scale.yOf(spread.low, row);
        if (gauge != Gauge::SeatForce && gauge != Gauge::Height)
            painter.fillRect(QRectF(QPointF(x, std::min(top, base)), QPointF(x + width, std::max(bottom, base))), wash);
        const bool fromTop = !line.isEmpty() && line.back().y() < (top + bottom) / 2;
        line << QPointF(x + width / 2, fromTop ? top : bottom);
        if (bottom - top > 0.5)
            line << QPointF(x + width / 2, fromTop ? bottom : top);
    }
    drawJaggedLine(painter, line, colour);
}

} // namespace

QColor inkOnPanel(const QColor& ink) {
    return QGuiApplication::palette().window().color().lightness() > 128 ? ink.darker(190) : ink;
}

void drawJaggedLine(QPainter& painter, const QPolygonF& line, const QColor& colour) {
    // Two hairlines, since a wider pen takes seconds over a jagged line.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 0));
    painter.drawPolyline(line.translated(0, -0.25));
    painter.drawPolyline(line.translated(0, 0.25));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

GraphPlot::GraphPlot(const QSize& size, const QFont& font, double from, double to, const GraphRows& rows)
    : size_(size), font_(font), small_(font), from_(from), to_(to), rows_(rows) {
    small_.setPointSizeF(font.pointSizeF() * 0.85);
    area_ = QRectF(QPointF(gutterWidth(font), 0), QPointF(size.width() - 8, size.height() - rulerHeight(font)));
}

QSize GraphPlot::leastSize(const QFont& font) {
    return {gutterWidth(font) + 120, GraphRows::allGauges * leastRowHeight(font) + rulerHeight(font)};
}

QRect GraphPlot::corner() const {
    return {8, int(area_.bottom()) + 2, int(area_.left()) - 16, rulerHeight(font_) - 4};
}

int GraphPlot::roomInRows() const {
    return std::max(1, int(area_.height() - markerArea().height()) / leastRowHeight(font_));
}

QRectF GraphPlot::markerArea() const {
    return {area_.left(), 0, area_.width(), rows_.markers ? QFontMetrics(font_).height() + 5.0 : 0};
}

double GraphPlot::gaugesTop() const {
    const double top = rows_.markers ? markerArea().bottom() + 2 : 0;
    // Channels are edited here, so they get the spare height.
    return rows_.channels == 0 ? top : area_.bottom() - rows_.gauges * leastRowHeight(font_);
}

QRectF GraphPlot::channelArea(std::size_t channel) const {
    const auto topOf = [&](std::size_t row) {
        return std::round(std::lerp(markerArea().bottom() + 2, gaugesTop(), double(row) / double(rows_.channels)));
    };
    const std::size_t row = channel - rows_.firstChannel;
    return {area_.left(), topOf(row), area_.width(), topOf(row + 1) - topOf(row) - 2};
}

std::optional<std::size_t> GraphPlot::channelAt(double y) const {
    for (std::size_t channel = rows_.firstChannel; rows_.shows(channel); ++channel) {
        if (y >= channelArea(channel).top() && y < channelArea(channel).bottom() + 2)
            return channel;
    }
    return std::nullopt;
}

Gauge GraphPlot::gaugeIn(int row) const {
    constexpr std::array shape{Gauge::Height, Gauge::Slope, Gauge::Radius, Gauge::Bank, Gauge::SeatForce};
    constexpr std::array forces{Gauge::Height, Gauge::Speed, Gauge::SeatForce, Gauge::SideForce, Gauge::ForwardForce};
    return rows_.gauges == 1 ? Gauge::Radius : (rows_.forces ? forces : shape).at(std::size_t(row));
}

QRectF GraphPlot::rowArea(int row) const {
    // Heights are edited here, so the first row gets most of the spare room.
    const double room = area_.bottom() - gaugesTop();
    const double other =
        std::min(room / rows_.gauges, std::max<double>(leastRowHeight(font_), room / (rows_.gauges + 2)));
    const auto topOf = [&](int index) {
        return std::round(index == 0 ? gaugesTop() : area_.bottom() - (rows_.gauges - index) * other);
    };
    return {area_.left(), topOf(row), area_.width(), topOf(row + 1) - topOf(row) - 2};
}

double GraphPlot::yOfHeight(double height, const Spread& scale) const {
    return RowScale::yAt((height - scale.low) / (scale.high - scale.low), heightArea());
}

void GraphPlot::drawGround(QPainter& painter, const QRectF& row) const {
    const double step = rulerStep((to_ - from_) * 80 / area_.width());
    painter.fillRect(row, graphGround);
    for (double count = std::ceil(from_ / step); count * step <= to_; ++count)
        painter.fillRect(QRectF(std::round(xOf(count * step)), row.top(), 1, row.height()), graphRule.darker(125));
}

void GraphPlot::drawRows(QPainter& painter, const Survey& survey, const Spread& heightScale,
                         const ForceLimits& limits) {
    extremes_ = survey.extremes();
    double leastBend = infinity;
    for (const Survey::Column& column : survey.columns) {
        if (const double radius = column[Gauge::Radius].low; radius > 0)
            leastBend = std::min(leastBend, radius);
    }
    const double left = xOf(survey.from);
    const double width = (xOf(survey.to) - left) / double(std::max<std::size_t>(survey.columns.size(), 1));
    for (int row = 0; row < rows_.gauges; ++row) {
        const Gauge gauge = gaugeIn(row);
        const QRectF area = rowArea(row);
        Spread spread = extremes_[gauge];
        if (isShared(row))
            spread.add(extremes_[Gauge::SideForce]);
        const std::vector<double> bounds = limitsOf(gauge, rows_.forces ? limits : ForceLimits());
        for (const double bound : bounds)
            spread.add(bound);
        const RowScale scale = gauge == Gauge::Height ? RowScale{heightScale} : rowScaleOf(gauge, spread, leastBend);

        painter.setClipRect(area);
        drawGround(painter, area);
        if (gauge != Gauge::Height && gauge != Gauge::Radius)
            painter.fillRect(QRectF(area.left(), std::floor(scale.yOf(0, area)), area.width(), 1),
                             graphRule.lighter(125));
        painter.setPen(QPen(graphLimit.darker(140), 1, Qt::DashLine));
        for (const double bound : bounds)
            painter.drawLine(QLineF(area.left(), scale.yOf(bound, area), area.right(), scale.yOf(bound, area)));
        drawGauge(painter, survey, gauge, scale, area, left, width);
        if (isShared(row))
            drawGauge(painter, survey, Gauge::SideForce, scale, area, left, width);
    }
    painter.setClipping(false);
}

void GraphPlot::drawRuler(QPainter& painter, const Curve& curve, std::span<const std::size_t> selected) const {
    const Path& path = curve.path();
    const std::size_t first = path.segmentAt(from_);
    const std::size_t last = path.segmentAt(to_) + 1;
    const auto isShown = [&](std::size_t point) { return path.starts[point] >= from_ && path.starts[point] <= to_; };
    const auto markOf = [&](std::size_t point) {
        return std::min(std::round(xOf(path.starts[point])), area_.right() - 1);
    };
    for (std::size_t point = first; point <= last && double(last - first) < area_.width() / 5; ++point) {
        if (isShown(point))
            painter.fillRect(QRectF(markOf(point) - 1, area_.bottom(), 3, 3), graphQuiet);
    }
    double drawn = -1;
    QColor faint = graphSelected;
    faint.setAlpha(selected.size() > 20 ? 0 : 130);
    for (const std::size_t point : selected) {
        if (isShown(point) && std::exchange(drawn, markOf(point)) != markOf(point)) {
            painter.fillRect(QRectF(drawn, 0, 1, area_.height()), faint);
            painter.fillRect(QRectF(drawn - 2, area_.bottom() - 1, 5, 5), graphSelected);
        }
    }

    const double step = rulerStep((to_ - from_) * 80 / area_.width());
    const int decimals = std::max(0, int(-std::floor(std::log10(step))));
    painter.setFont(small_);
    painter.setPen(inkOnPanel(graphQuiet));
    for (double count = std::ceil(from_ / step); count * step <= to_; ++count) {
        const QString text = tr("%1 m").arg(decimalText(count * step, decimals));
        const double wide = painter.fontMetrics().horizontalAdvance(text) + 2;
        const double x =
            std::clamp(xOf(count * step) - wide / 2, area_.left(), std::max(area_.left(), size_.width() - wide));
        painter.drawText(QRectF(x, area_.bottom() + 3, wide, rulerHeight(font_) - 3), Qt::AlignCenter, text);
    }
}

void GraphPlot::drawReadings(QPainter& painter, const std::optional<Gauges>& gauges) const {
    painter.setFont(font_);
    const int line = painter.fontMetrics().height();
    const auto draw = [&](Gauge gauge, const QPointF& name, const QPointF& value) {
        const QPointF baseline(8, painter.fontMetrics().ascent());
        painter.setPen(inkOnPanel(graphQuiet));
        painter.drawText(baseline + name, nameOf(gauge));
        painter.setPen(inkOnPanel(gaugeColours[std::size_t(gauge)]));
        painter.drawText(baseline + value,
                         gauges ? readingOf(gauge, (*gauges)[gauge]) : extremesOf(gauge, extremes_[gauge]));
    };
    for (int row = 0; row < rows_.gauges; ++row) {
        const QPointF lower(0, rowArea(row).center().y());
        const QPointF upper = lower - QPointF(0, line);
        if (isShared(row)) {
            const QPointF beside(forceNameWidth(painter.fontMetrics()), 0);
            draw(Gauge::SeatForce, upper, upper + beside);
            draw(Gauge::SideForce, lower, lower + beside);
        } else {
            draw(gaugeIn(row), upper, lower);
        }
    }
}

QString GraphPlot::summary() const {
    QStringList lines;
    for (std::size_t index = 0; index < extremes_.size(); ++index) {
        if (const auto gauge = Gauge(index); rows_.gauges > 1 || gauge == Gauge::Radius)
            lines << tr("%1: %2").arg(nameOf(gauge), extremesOf(gauge, extremes_[gauge]));
    }
    return lines.join('\n');
}

void GraphPlot::drawCursor(QPainter& painter, double distance, const QColor& colour, bool labelled) const {
    if (distance < from_ || distance > to_)
        return;
    const double x = std::round(xOf(distance));
    painter.fillRect(QRectF(x, 0, 1, area_.height() + 5), colour);
    if (!labelled)
        return;
    painter.setFont(small_);
    const QString text = tr("%1 m").arg(decimalText(distance, to_ - from_ < 100 ? 2 : 1));
    const double wide = painter.fontMetrics().horizontalAdvance(text) + 12;
    const QRectF tag(std::max(area_.left(), std::min(x - wide / 2, size_.width() - wide)), area_.bottom() + 5, wide,
                     rulerHeight(font_) - 8);
    painter.fillRect(tag, colour);
    painter.setPen(graphGround);
    painter.drawText(tag, Qt::AlignCenter, text);
}

} // namespace batten::app
