#include "app/diagnosis/place_rows.h"

#include "model/document/channel_reader.h"
#include "model/document/place_edits.h"
#include "viewport/tools/place_marks.h"

#include <QPainter>

#include <algorithm>

namespace batten::app {
namespace {

constexpr double valueHeadroom = 0.25; ///< Of the spread of the values, on each side.
constexpr double rowInset = 5;

QColor colourOfInk(const Ink& ink) {
    return QColor::fromRgbF(ink.r, ink.g, ink.b, ink.a);
}

QColor channelColour(bool chosen) {
    return colourOfInk(chosen ? palette::channel : glm::mix(palette::channel, palette::curve, 0.7F));
}

Spread withHeadroom(const Spread& values) {
    const double room =
        values.high > values.low ? (values.high - values.low) * valueHeadroom : std::max(std::abs(values.low), 1.0);
    return {values.low - room, values.high + room};
}

void drawKeyDot(QPainter& painter, const QPointF& at, double radius, const QColor& colour) {
    painter.setPen(graphGround);
    painter.setBrush(colour);
    painter.drawConvexPolygon(QPolygonF(
        {at - QPointF(radius, 0), at - QPointF(0, radius), at + QPointF(radius, 0), at + QPointF(0, radius)}));
}

} // namespace

ValueScale::ValueScale(const Spread& values, const QRectF& row)
    : shown_(withHeadroom(values)), row_(row.adjusted(0, rowInset, 0, -rowInset)) {}

Spread ValueScale::grownFrom(const Spread& before, const Spread& now) {
    Spread room = withHeadroom(before);
    room.add(now);
    const double margin = (room.high - room.low) * valueHeadroom / (1 + 2 * valueHeadroom);
    return {room.low + margin, room.high - margin};
}

double ValueScale::yOf(double value) const {
    return row_.bottom() - (value - shown_.low) / (shown_.high - shown_.low) * row_.height();
}

double ValueScale::roundValueAt(double y) const {
    const double perPixel = (shown_.high - shown_.low) / row_.height();
    const double value = shown_.low + (row_.bottom() - y) * perPixel;
    const double digits = std::ceil(-std::log10(2 * perPixel));
    const double power = std::pow(10, std::abs(digits));
    return withoutMinusZero(digits > 0 ? std::round(value * power) / power : std::round(value / power) * power);
}

PlaceRows::PlaceRows(const GraphPlot& plot, const Document& document)
    : plot_(plot), spline_(*document.activeSpline()), curve_(document.curve(spline_.id)),
      selected_(document.selection().place) {}

void PlaceRows::drawMarkers(QPainter& painter) const {
    const QRectF row = plot_.markerArea();
    plot_.drawGround(painter, row);
    painter.setFont(plot_.smallFont());
    Ruler ruler(curve_);
    const auto keyAt = [&](double x) { return ruler.keyAt(std::clamp(plot_.distanceAt(x), 0.0, curve_.length())); };
    const auto xOf = [&](std::size_t index) {
        return std::round(plot_.xOf(ruler.distanceAt(spline_.markers[index].at)));
    };
    const auto drawFlag = [&](double x, const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.setRenderHint(QPainter::Antialiasing);
        const double middle = row.center().y();
        painter.drawConvexPolygon(QPolygonF({{x - 4.5, middle - 5}, {x + 5.5, middle - 5}, {x + 0.5, middle + 7}}));
        painter.setRenderHint(QPainter::Antialiasing, false);
    };

    // Of markers that crowd a few pixels, the first stands for all.
    const std::vector<std::size_t> order = markersInOrder(spline_);
    const auto placeOfIndex = [&](std::size_t index) { return spline_.markers[index].at; };
    const auto end = std::ranges::upper_bound(order, keyAt(row.right()), {}, placeOfIndex);
    std::vector<std::pair<std::size_t, double>> flags;
    for (auto next = std::ranges::lower_bound(order.begin(), end, keyAt(row.left()), {}, placeOfIndex); next != end;) {
        flags.emplace_back(*next, xOf(*next));
        next = std::ranges::lower_bound(next + 1, end, keyAt(flags.back().second + 6), {}, placeOfIndex);
    }
    const bool isSelected = selected_ && selected_->kind == PlaceRef::Kind::Marker;
    for (std::size_t i = 0; i < flags.size(); ++i) {
        const auto [index, x] = flags[i];
        const QColor colour = isSelected && selected_->index == index ? graphSelected : colourOfInk(palette::marker);
        const double room = (i + 1 < flags.size() ? flags[i + 1].second : row.right() + 8) - x - 16;
        drawFlag(x, colour);
        if (room < 16)
            continue;
        painter.fillRect(QRectF(x, row.bottom(), 1, plot_.area().bottom() - row.bottom()),
                         QColor(colour.red(), colour.green(), colour.blue(), 70));
        painter.setPen(colour);
        const QString name = QString::fromStdString(spline_.markers[index].name);
        painter.drawText(QRectF(x + 9, row.top(), room, row.height()), Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(name, Qt::ElideRight, int(room)));
    }
    if (const double x = isSelected ? xOf(selected_->index) : -1; x >= row.left() - 1 && x <= row.right() + 1)
        drawFlag(x, graphSelected);
}

void PlaceRows::drawTargets(QPainter& painter, const QRectF& row) const {
    Ruler ruler(curve_);
    for (const CameraTarget& target : spline_.camera.value().targets) {
        const auto [from, to] = distancesOf(target.range, ruler);
        for (const double lap : {0.0, curve_.length()}) {
            const QRectF band(QPointF(plot_.xOf(from - lap), row.top()), QPointF(plot_.xOf(to - lap), row.bottom()));
            painter.fillRect(band & row, colourOfInk(faded(palette::lens, 0.16F)));
        }
    }
}

void PlaceRows::drawChannel(QPainter& painter, std::size_t index, const Spread& values, bool chosen) const {
    const Channel& channel = spline_.channels[index];
    const QRectF row = plot_.channelArea(index);
    const ValueScale scale(values, row);
    Ruler ruler(curve_);
    ChannelReader reader(channel, ruler);
    const auto keyAt = [&](double x) { return ruler.keyAt(std::clamp(plot_.distanceAt(x), 0.0, curve_.length())); };
    plot_.drawGround(painter, row);
    if (spline_.camera && (channel.name == speedChannel || channel.name == fovChannel))
        drawTargets(painter, row);

    // A pixel that holds keys spans all their values, so no peak is lost however many there are.
    const QColor colour = channelColour(chosen);
    QPolygonF line;
    double from = keyAt(row.left());
    for (int column = 0; column < int(row.width()); ++column) {
        const double x = row.left() + column;
        const double to = keyAt(x + 1);
        const auto keys = keysBetween(channel, std::exchange(from, to), to);
        const double last = keys.empty() ? reader.valueAt(to) : keys.back().value;
        if (keys.size() > 1)
            line << QPointF(x + 0.5, scale.yOf(valuesOf(keys).low)) << QPointF(x + 0.5, scale.yOf(valuesOf(keys).high));
        line << QPointF(x + 0.5, scale.yOf(last));
        painter.fillRect(QRectF(QPointF(x, line.back().y()), QPointF(x + 1, row.bottom())),
                         QColor(colour.red(), colour.green(), colour.blue(), 30));
    }
    drawJaggedLine(painter, line, colour);

    painter.setRenderHint(QPainter::Antialiasing);
    const auto dotOf = [&](const ChannelKey& key) {
        return QPointF(plot_.xOf(ruler.distanceAt(key.place)), scale.yOf(key.value));
    };
    if (const auto keys = keysBetween(channel, keyAt(row.left()), keyAt(row.right()));
        double(keys.size()) < row.width() / 8) {
        for (const ChannelKey& key : keys)
            drawKeyDot(painter, dotOf(key), 5.5, colour);
    }
    if (selected_ && selected_->kind == PlaceRef::Kind::Key && selected_->owner == index) {
        const ChannelKey& key = channel.keys[selected_->index];
        if (const QPointF dot = dotOf(key); dot.x() >= row.left() - 1 && dot.x() <= row.right() + 1) {
            drawKeyDot(painter, dot, 6.5, graphSelected);
            painter.setFont(plot_.smallFont());
            painter.setPen(graphSelected);
            const QString text = channelValueText(key.value);
            const double wide = painter.fontMetrics().horizontalAdvance(text);
            painter.drawText(QPointF(dot.x() + 8 + wide < row.right() ? dot.x() + 8 : dot.x() - 8 - wide,
                                     std::max(dot.y() - 5, row.top() + painter.fontMetrics().ascent())),
                             text);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void PlaceRows::drawReadings(QPainter& painter, std::optional<double> distance,
                             std::optional<std::size_t> chosen) const {
    Ruler ruler(curve_);
    const int room = int(plot_.area().left()) - 16;
    for (std::size_t index = plot_.rows().firstChannel; plot_.rows().shows(index); ++index) {
        const Channel& channel = spline_.channels[index];
        Spread values;
        if (distance)
            values.add(ChannelReader(channel, ruler).valueAt(ruler.keyAt(*distance)));
        else
            values = valuesOf(channel.keys);
        const QFontMetrics metrics = painter.fontMetrics();
        const QPointF lower(8, plot_.channelArea(index).center().y() + metrics.ascent());
        painter.setPen(inkOnPanel(graphQuiet));
        painter.drawText(lower - QPointF(0, metrics.height()),
                         metrics.elidedText(QString::fromStdString(channel.name), Qt::ElideMiddle, room));
        painter.setPen(inkOnPanel(channelColour(index == chosen)));
        painter.drawText(lower, metrics.elidedText(channelValuesText(values), Qt::ElideRight, room));
    }
}

} // namespace batten::app
