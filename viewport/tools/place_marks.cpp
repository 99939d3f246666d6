#include "viewport/tools/place_marks.h"

#include "model/document/channel_reader.h"
#include "viewport/tools/screen_curve.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace batten {
namespace {

constexpr std::size_t mostPinLabels = 80;
constexpr std::size_t mostNamedKeys = 12;
constexpr std::size_t longestPinName = 40;

/// From blue at 0 to red at 1. Each is light enough to stand out from the background.
Ink rampInk(double share) {
    constexpr std::array stops{inkOf(0x4f6bff), inkOf(0x2fc4d6), inkOf(0x6fdc5a), inkOf(0xffe14a), inkOf(0xff5a3c)};
    const double at = std::clamp(share, 0.0, 1.0) * double(stops.size() - 1);
    const std::size_t low = std::min(std::size_t(at), stops.size() - 2);
    return glm::mix(stops[low], stops[low + 1], float(at - double(low)));
}

QString shortName(const std::string& name) {
    const QString text = QString::fromStdString(name);
    return std::size_t(text.size()) > longestPinName ? text.left(longestPinName) + u'…' : text;
}

void drawLegend(const QString& title, const Spread& values, int row, Overlay& overlay) {
    constexpr int steps = 36;
    constexpr double width = 144;
    const Vec2 right = overlay.camera().size() - Vec2(20, 32 + 56 * row);
    const Vec2 left = right - Vec2(width, 0);
    const bool varies = values.high > values.low;
    overlay.line(left, right, palette::outline, 10);
    for (int step = 0; step < steps; ++step) {
        const double share = double(step) / steps;
        overlay.line(glm::mix(left, right, share), glm::mix(left, right, share + 1.0 / steps),
                     rampInk(varies ? share : 0.5), 8);
    }
    overlay.label({right + Vec2(4, -7), title, palette::text, {1, 1}});
    overlay.label({left + Vec2(-4, 7), channelValueText(values.low), palette::text, {0, 0}});
    overlay.label({right + Vec2(4, 7), channelValueText(values.high), palette::text, {1, 0}});
}

void drawColours(const Curve& curve, const Channel& channel, Overlay& overlay) {
    Ruler ruler(curve);
    ChannelReader reader(channel, ruler);
    const auto valueBetween = [&](double from, double to) {
        // A key on the stroke spares measuring, which matters where every stroke has one.
        const auto keys = keysBetween(channel, from, to);
        return keys.empty() ? reader.valueAt((from + to) / 2) : keys.back().value;
    };
    drawColoured(curve, shortName(channel.name), valuesOf(channel.keys), valueBetween, 0, overlay);
}

void drawPin(const Pin& pin, const Ink& ink, Overlay& overlay) {
    const Vec2 root = pin.ref.isRange() ? glm::mix(pin.foot, pin.head, -0.5) : pin.foot;
    overlay.line(root, pin.head, faded(palette::outline, 0.5F), 3.5);
    overlay.line(root, pin.head, ink, pin.ref.isRange() ? 2 : 1.5);
    if (pin.ref.kind == PlaceRef::Kind::Marker)
        overlay.arrow(pin.head, pin.foot - pin.head, 13, ink);
    else
        overlay.marker(pin.head, pin.ref.isRange() ? Overlay::Kind::Square : Overlay::Kind::Diamond, 4.5, ink);
}

void labelPin(const Pin& pin, const QString& text, const Ink& ink, Overlay& overlay) {
    const Vec2 side = glm::normalize(pin.head - pin.foot);
    overlay.label({pin.head + side * 9.0, text, ink, 0.5 - glm::clamp(side * 0.8, -0.5, 0.5), true, true});
}

QString namedValueText(const Channel& channel, double value) {
    if (channel.name == widthLeftChannel)
        return QCoreApplication::translate("PlaceTool", "Left edge %1 m").arg(channelValueText(value));
    if (channel.name == widthRightChannel)
        return QCoreApplication::translate("PlaceTool", "Right edge %1 m").arg(channelValueText(value));
    return shortName(channel.name) + ' ' + channelValueText(value);
}

/// Empty for the end of a range. Among many keys, each has room only for its value.
QString pinText(const Document& document, const Pin& pin, bool manyKeys = false) {
    const SceneSpline& spline = document.spline(pin.spline);
    if (pin.ref.kind == PlaceRef::Kind::Key) {
        const Channel& channel = spline.channels[pin.ref.owner];
        const double value = channel.keys[pin.ref.index].value;
        return manyKeys ? channelValueText(value) : namedValueText(channel, value);
    }
    return pin.ref.isRange() ? QString() : shortName(spline.markers[pin.ref.index].name);
}

/// With its distance. A whole range has a pin at each end.
std::vector<Pin> labelSelectedPins(const Document& document, Overlay& overlay) {
    const Selection& selection = document.selection();
    std::vector<Pin> pins;
    if (!selection.place || !document.activeSpline()->visible)
        return pins;
    std::vector refs{*selection.place};
    if (refs[0].kind == PlaceRef::Kind::Range) {
        refs[0].kind = PlaceRef::Kind::RangeStart;
        refs.push_back(placeBeside(*document.activeSpline(), refs[0], true));
    }
    Ruler ruler(document.curve(selection.active));
    for (const PlaceRef& ref : refs) {
        if (const auto pin = pinOf(document, overlay.camera(), selection.active, ref)) {
            const QString text = pinText(document, *pin);
            const QString distance = QCoreApplication::translate("PlaceTool", "%1 m")
                                         .arg(ruler.distanceAt(placeOf(*document.activeSpline(), ref)), 0, 'f', 1);
            labelPin(*pin, text.isEmpty() ? distance : text + " · " + distance, palette::selected, overlay);
            pins.push_back(*pin);
        }
    }
    return pins;
}

void drawPins(const Document& document, const ShownPlaces& shown, Overlay& overlay) {
    const std::vector<Pin> selected = labelSelectedPins(document, overlay);
    const std::vector<Pin> pins = visiblePins(document, overlay.camera(), shown);
    // Keys may be many, and must not cost a few markers their names.
    const auto isKey = [](const Pin& pin) { return pin.ref.kind == PlaceRef::Kind::Key; };
    const auto keyCount = std::size_t(std::ranges::count_if(pins, isKey));
    for (std::size_t i = 0; i < pins.size(); ++i) {
        const Pin& pin = pins[i];
        if (pin.spline == document.selection().active && pin.ref == document.selection().place)
            continue;
        Ink ink = pin.ref.isRange() ? palette::range : isKey(pin) ? palette::channel : palette::marker;
        if (pin.spline != document.selection().active)
            ink = glm::mix(ink, palette::background, 0.4F);
        drawPin(pin, ink, overlay);
        if (!pin.ref.isRange() && i % (1 + (isKey(pin) ? keyCount : pins.size() - keyCount) / mostPinLabels) == 0)
            labelPin(pin, pinText(document, pin, keyCount > mostNamedKeys), ink, overlay);
    }
    for (const Pin& pin : selected)
        drawPin(pin, palette::selected, overlay);
}

} // namespace

void drawPlaces(const Document& document, const ShownPlaces& shown, Overlay& overlay) {
    if (const SceneSpline* spline = document.activeSpline(); spline && spline->visible) {
        const Curve& curve = document.curve(spline->id);
        const Coverage coverage = shown.ranges ? coverageOwnedBy(*spline, *shown.ranges).value() : Coverage();
        const double width = shown.colours ? 10 : 5;
        Ruler ruler(curve);
        if (coverage != Coverage())
            drawRanges(curve, placesCovered(coverage, ruler), palette::range, width, overlay);
        if (const auto targets = rangesOwnedBy(*spline, PlaceRef::targets); !targets.empty())
            drawRanges(curve, targets, palette::range, width, overlay);
        if (const auto& place = document.selection().place; place && place->kind == PlaceRef::Kind::Range)
            drawRanges(curve, {rangesOwnedBy(*spline, place->owner).at(place->index)}, palette::selected, width,
                       overlay);
        if (shown.channel && shown.colours)
            drawColours(curve, spline->channels[*shown.channel], overlay);
    }
    drawPins(document, shown, overlay);
}

void drawColoured(const Curve& curve, const QString& title, const Spread& values,
                  const std::function<double(double, double)>& valueBetween, int row, Overlay& overlay) {
    traceEvenly(curve, overlay.camera(), overlay.camera().region().grown(4), 4, [&](const Stroke& stroke) {
        const double value = valueBetween(stroke.fromKey, stroke.toKey);
        const double share = values.high > values.low ? (value - values.low) / (values.high - values.low) : 0.5;
        overlay.line(stroke.from, stroke.to, rampInk(share), 4.5);
    });
    drawLegend(title, values, row, overlay);
}

void drawRanges(const Curve& curve, const std::vector<PlaceRange>& ranges, const Ink& ink, double width,
                Overlay& overlay) {
    const auto end = double(curve.segmentCount());
    std::vector<PlaceRange> pieces = coalesced(ranges, curve.closed() ? end : 0);
    if (!pieces.empty() && pieces.back().to < pieces.back().from)
        pieces.insert(pieces.begin(), {0, std::exchange(pieces.back().to, end)});
    traceCurve(curve, overlay.camera(), overlay.camera().region(), [&](const Stroke& stroke) {
        for (auto piece = std::ranges::upper_bound(pieces, stroke.fromKey, {}, &PlaceRange::to);
             piece != pieces.end() && piece->from < stroke.toKey; ++piece) {
            if (piece->from <= stroke.fromKey && piece->to >= stroke.toKey)
                overlay.line(stroke.from, stroke.to, ink, width);
            else
                overlay.line(curve.positionAtKey(std::max(stroke.fromKey, piece->from)),
                             curve.positionAtKey(std::min(stroke.toKey, piece->to)), ink, width);
        }
    });
}

QString channelValueText(double value) {
    return std::abs(value) < 1000 ? QString::number(withoutMinusZero(value), 'g', 4) : QString::number(value, 'f', 0);
}

QString channelValuesText(const Spread& values) {
    const QString low = channelValueText(values.low);
    return values.low == values.high
               ? low
               : QCoreApplication::translate("PlaceTool", "%1 to %2").arg(low, channelValueText(values.high));
}

} // namespace batten
