#include "app/diagnosis/graph_places.h"

#include "app/diagnosis/place_rows.h"
#include "model/document/channel_reader.h"
#include "model/document/shot_edits.h"

#include <algorithm>
#include <numeric>

namespace batten::app {
namespace {

constexpr double graphKeyReach = 7;
constexpr double graphDragPixels = 3;

} // namespace

void GraphPlaces::draw(QPainter& painter, const GraphPlot& plot) const {
    const PlaceRows rows(plot, editing_.document());
    for (std::size_t channel = plot.rows().firstChannel; plot.rows().shows(channel); ++channel) {
        Spread values = valuesOf(editing_.document().activeSpline()->channels[channel].keys);
        if (drag_ && drag_->held.channel == channel)
            values = ValueScale::grownFrom(drag_->values, values);
        rows.drawChannel(painter, channel, values, channel == editing_.shown().channel);
    }
    if (plot.rows().markers)
        rows.drawMarkers(painter);
}

GraphPlaces::Hit GraphPlaces::hitAt(const GraphPlot& plot, const QPointF& at) const {
    const Document& document = editing_.document();
    const SceneSpline& spline = *document.activeSpline();
    Ruler ruler(document.curve(spline.id));
    const auto keyAt = [&](double x) {
        return ruler.keyAt(std::clamp(plot.distanceAt(x), 0.0, ruler.curve().length()));
    };
    const double first = keyAt(at.x() - graphKeyReach);
    const double last = keyAt(at.x() + graphKeyReach);
    Hit hit{.channel = plot.channelAt(at.y())};
    if (at.x() < plot.area().left() - graphKeyReach)
        return hit;
    double least = infinity;
    const auto offer = [&](const PlaceRef& ref, double place, double rise) {
        // Near enough to choose among those within reach, and far cheaper than measuring each.
        const double aside =
            last > first ? (place - std::midpoint(first, last)) / (last - first) * 2 * graphKeyReach : 0;
        const double gap = std::hypot(aside, rise) - (ref == document.selection().place ? 1 : 0);
        if (std::abs(rise) <= graphKeyReach && gap < least) {
            least = gap;
            hit.place = ref;
        }
    };
    if (plot.rows().markers && at.y() < plot.markerArea().bottom()) {
        for (std::size_t index = 0; index < spline.markers.size(); ++index) {
            if (const double place = spline.markers[index].at; place >= first && place <= last)
                offer({PlaceRef::Kind::Marker, 0, index}, place, 0);
        }
    } else if (hit.channel) {
        const Channel& channel = spline.channels[*hit.channel];
        const ValueScale scale(valuesOf(channel.keys), plot.channelArea(*hit.channel));
        for (const ChannelKey& key : keysBetween(channel, first, last))
            offer({PlaceRef::Kind::Key, *hit.channel, std::size_t(&key - channel.keys.data())}, key.place,
                  scale.yOf(key.value) - at.y());
        const ChannelKey under{keyAt(at.x()), ChannelReader(channel, ruler).valueAt(keyAt(at.x()))};
        if (!hit.place && std::abs(scale.yOf(under.value) - at.y()) <= 4)
            hit.onLine = under;
    }
    return hit;
}

QString GraphPlaces::hint(const GraphPlot& plot, const QPointF& at) const {
    const Hit hit = drag_ ? drag_->held : hitAt(plot, at);
    if (drag_ && hit.channel)
        return tr("Shift: change only the distance or only the value   ·   Esc: cancel");
    if (hit.place)
        return tr("Drag: move it   ·   Double-click: edit it   ·   Click, then Delete: remove it");
    if (hit.channel)
        return tr("Click the line, or double-click: add a key   ·   Wheel: zoom   ·   Drag: pan");
    return plot.rows().markers && at.y() < plot.markerArea().bottom() ? tr("Double-click: add a marker") : QString();
}

void GraphPlaces::begin(const Hit& hit, const QPointF& at) {
    Document& document = editing_.document();
    drag_.emplace(document, hit.place ? PlaceStep::nameOfMoving(*hit.place) : PlaceEditing::tr("Add Key"));
    drag_->held = hit;
    drag_->from = at;
    if (hit.channel)
        drag_->values = valuesOf(document.activeSpline()->channels[*hit.channel].keys);
}

bool GraphPlaces::press(const GraphPlot& plot, const QPointF& at) {
    const Hit hit = hitAt(plot, at);
    if (!hit.place && !hit.onLine)
        return false;
    if (hit.place)
        editing_.document().select(Selection::ofPlace(editing_.document().selection().active, *hit.place));
    begin(hit, at);
    dragBy(plot, {});
    return true;
}

bool GraphPlaces::click(const GraphPlot& plot, const QPointF& at) {
    const std::optional<std::size_t> channel = plot.channelAt(at.y());
    if (channel)
        editing_.chooseChannel(*channel);
    return channel || (plot.rows().markers && at.y() < plot.markerArea().bottom());
}

bool GraphPlaces::doubleClick(const GraphPlot& plot, const QPointF& at) {
    cancel();
    if (!click(plot, at) || at.x() < plot.area().left() - graphKeyReach)
        return false;
    Document& document = editing_.document();
    const Hit hit = hitAt(plot, at);
    const Curve& curve = document.curve(document.selection().active);
    const double place = Ruler(curve).keyAt(std::clamp(plot.distanceAt(at.x()), 0.0, curve.length()));
    if (hit.place) {
        document.select(Selection::ofPlace(document.selection().active, *hit.place));
        Q_EMIT editing_.typingWanted();
    } else if (hit.channel) {
        const ValueScale scale(valuesOf(document.activeSpline()->channels[*hit.channel].keys),
                               plot.channelArea(*hit.channel));
        editing_.addKey(place, scale.roundValueAt(at.y()));
    } else {
        editing_.addMarker(place);
    }
    return true;
}

double GraphPlaces::move(const GraphPlot& plot, const QPointF& at, bool straight) {
    // A drag along one axis leaves the other exactly as it was.
    const QPointF pixels = at - drag_->from;
    drag_->slides = drag_->slides || std::abs(pixels.x()) >= graphDragPixels;
    drag_->lifts = drag_->lifts || std::abs(pixels.y()) >= graphDragPixels;
    const bool sideways = std::abs(pixels.x()) > std::abs(pixels.y());
    return dragBy(plot, {drag_->slides && (!straight || sideways) ? pixels.x() : 0,
                         drag_->lifts && (!straight || !sideways) ? pixels.y() : 0});
}

double GraphPlaces::dragBy(const GraphPlot& plot, const QPointF& pixels) {
    const Hit& held = drag_->held;
    double reached = 0;
    drag_->step.apply([&](SplineContents& contents, Ruler& ruler) {
        const PlaceRef ref = held.place ? *held.place : addKey(contents, *held.channel, *held.onLine);
        if (held.channel && pixels.y() != 0) {
            const ValueScale scale(drag_->values, plot.channelArea(*held.channel));
            double& value = contents.channels[ref.owner].keys[ref.index].value;
            value = soundKeyValue(contents, ref.owner, scale.roundValueAt(scale.yOf(value) + pixels.y()));
        }
        const double was = ruler.distanceAt(placeOf(contents, ref));
        reached = std::clamp(was + plot.distanceAt(pixels.x()) - plot.distanceAt(0), 0.0, ruler.curve().length());
        return pixels.x() == 0 ? ref : movePlaceTo(contents, ref, reached, ruler);
    });
    return reached;
}

void GraphPlaces::finish() {
    if (drag_)
        drag_->step.commit();
    drag_.reset();
}

void GraphPlaces::nudge(const GraphPlot& plot, const QPointF& pixels) {
    const PlaceRef ref = *editing_.document().selection().place;
    const bool hasRow = ref.kind == PlaceRef::Kind::Key && plot.rows().shows(ref.owner);
    begin({.place = ref, .channel = hasRow ? std::optional(ref.owner) : std::nullopt}, {});
    dragBy(plot, pixels);
    finish();
}

} // namespace batten::app
