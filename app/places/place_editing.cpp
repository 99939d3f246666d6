#include "app/places/place_editing.h"

#include "model/document/channel_reader.h"
#include "model/document/place_step.h"
#include "model/document/shot_edits.h"
#include "viewport/tools/place_marks.h"
#include "viewport/tools/select_tool.h"
#include "viewport/viewport.h"

#include <QAction>
#include <QKeyEvent>

namespace batten::app {
namespace {

class PlacesPass : public Pass {
public:
    explicit PlacesPass(const PlaceEditing& editing) : editing_(editing) {}

    void annotate(const DrawContext& context, Overlay& overlay) override {
        if (context.options.overlays)
            drawPlaces(context.document, editing_.shown(), overlay);
    }

private:
    const PlaceEditing& editing_;
};

} // namespace

PlaceEditing::PlaceEditing(Workbench& workbench, QAction& selectTool)
    : QObject(&workbench), workbench_(workbench), selectTool_(selectTool),
      tool_([this] { return isSelecting() ? std::optional(shown()) : std::nullopt; }) {
    Viewport& viewport = workbench.viewport();
    viewport.addTool(&tool_);
    viewport.addPass([this] { return std::make_unique<PlacesPass>(*this); });
    viewport.installEventFilter(this);

    connect(&workbench, &Workbench::changed, this, [this](const Change& change) {
        if (change.kind == Change::Kind::Selection)
            chosen_.channel = shown().channel;
    });
    connect(&workbench, &Workbench::refreshed, this, &PlaceEditing::refreshed);
    connect(&workbench, &Workbench::documentSwitched, this, [this] { setBrush(RangeBrush::None); });
    connect(&workbench, &Workbench::commandStarting, this, [this](Command::Effect effect) {
        if (effect == Command::Effect::BacksOut)
            setBrush(RangeBrush::None);
    });
    connect(&viewport, &Viewport::hintChanged, this, [this] {
        if (!isSelecting())
            setBrush(RangeBrush::None);
    });
    connect(&viewport, &Viewport::menuRequested, this, [this, &viewport] {
        if (const auto place = tool_.pick(viewport.toolContext(), viewport.pointer().value_or(Pointer())))
            document().select(*place);
    });
}

bool PlaceEditing::isSelecting() const {
    return dynamic_cast<const SelectTool*>(workbench_.viewport().mainTool()) != nullptr;
}

ShownPlaces PlaceEditing::shown() const {
    ShownPlaces shown = chosen_;
    const SceneSpline* spline = document().activeSpline();
    if (showsEarthworks_ && spline && spline->earthworks)
        shown.ranges = PlaceRef::earthworks;
    if (const std::optional<PlaceRef>& place = document().selection().place;
        place && (place->isOfPart() || place->owner == PlaceRef::earthworks))
        shown.ranges = place->owner;
    else if (place && place->kind == PlaceRef::Kind::Key)
        shown.channel = place->owner;
    if (!spline || (shown.ranges && !coverageOwnedBy(*spline, *shown.ranges)))
        shown.ranges.reset();
    if (spline && !spline->channels.empty())
        shown.channel = std::min(shown.channel.value_or(0), spline->channels.size() - 1);
    else
        shown.channel.reset();
    return shown;
}

void PlaceEditing::announce() {
    workbench_.viewport().update();
    Q_EMIT refreshed();
}

void PlaceEditing::dropSelectedPlaceIf(const std::function<bool(const PlaceRef&)>& condition) const {
    if (const Selection& selection = document().selection(); selection.place && condition(*selection.place))
        document().select(Selection::none(selection.active));
}

void PlaceEditing::showPins(bool on) {
    chosen_.pins = on;
    announce();
}

void PlaceEditing::showColours(bool on) {
    chosen_.colours = on;
    announce();
}

void PlaceEditing::chooseChannel(std::size_t index) {
    dropSelectedPlaceIf([&](const PlaceRef& ref) { return ref.kind == PlaceRef::Kind::Key && ref.owner != index; });
    chosen_.channel = index;
    announce();
}

void PlaceEditing::choosePart(std::optional<std::size_t> part) {
    if (std::exchange(chosen_.ranges, part) == part)
        return;
    if (part) {
        dropSelectedPlaceIf([&](const PlaceRef& ref) {
            return (ref.isOfPart() || ref.owner == PlaceRef::earthworks) && ref.owner != part;
        });
    } else if (tool_.brush != RangeBrush::Stamp) {
        tool_.brush = RangeBrush::None;
    }
    announce();
}

void PlaceEditing::showEarthworkRanges(bool on) {
    if (std::exchange(showsEarthworks_, on) == on)
        return;
    // A brush must not pass from one owner to another.
    if (tool_.brush != RangeBrush::Stamp)
        setBrush(RangeBrush::None);
    announce();
}

void PlaceEditing::setBrush(RangeBrush brush) {
    if (brush != RangeBrush::None && !isSelecting())
        selectTool_.trigger();
    if (std::exchange(tool_.brush, brush) == brush)
        return;
    workbench_.viewport().cancelGesture(); // That also brings the hint up to date.
    announce();
}

void PlaceEditing::takeStamp(RangeStamp stamp) {
    tool_.stamp = std::move(stamp);
    setBrush(RangeBrush::Stamp);
}

void PlaceEditing::addMarker(double place) {
    PlaceStep::once(document(), tr("Add Marker"), [&](SplineContents& contents, Ruler&) {
        return batten::addMarker(contents, place, tr("Marker").toStdString());
    });
}

void PlaceEditing::addChannel(const std::string& name, const ChannelKey& key) {
    PlaceStep::once(document(), tr("Add Channel"), [&](SplineContents& contents, Ruler&) {
        // It would set the speed of nothing.
        if (name == speedChannel && !contents.motion)
            contents.motion.emplace();
        return batten::addChannel(contents, name, key);
    });
}

void PlaceEditing::addKey(double place, std::optional<double> value) {
    const std::optional<std::size_t> channel = shown().channel;
    if (!channel) {
        addChannel(std::string(newChannelName), {place, value.value_or(0)});
        return;
    }
    PlaceStep::once(document(), tr("Add Key"), [&](SplineContents& contents, Ruler& ruler) {
        const double own = ChannelReader(contents.channels[*channel], ruler).valueAt(place);
        return batten::addKey(contents, *channel, {place, soundKeyValue(contents, *channel, value.value_or(own))});
    });
}

void PlaceEditing::refuse(const QString& reason) const {
    workbench_.showErrorWhile(reason,
                              [this, revision = document().revision()] { return document().revision() == revision; });
}

bool PlaceEditing::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonDblClick && event->type() != QEvent::KeyPress)
        return false;
    Viewport& viewport = workbench_.viewport();
    const Selection& selection = document().selection();
    if (!selection.place || selection.place->isRange() || viewport.inGesture())
        return false;
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool asks = event->type() == QEvent::KeyPress
                          ? key == Qt::Key_Return || key == Qt::Key_Enter
                          : tool_.pick(viewport.toolContext(), viewport.pointer().value_or(Pointer())) == selection;
    if (asks)
        Q_EMIT typingWanted();
    return asks;
}

} // namespace batten::app
