#include "app/diagnosis/graph_view.h"

#include "app/diagnosis/place_rows.h"
#include "app/diagnosis/stretch_marks.h"
#include "app/ride/ride.h"
#include "viewport/viewport.h"

#include <QButtonGroup>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace batten::app {
namespace {

/// So many take a few milliseconds. More go to another thread.
constexpr std::size_t mostSegmentsAtOnce = 2000;

bool isGraphKey(const QKeyEvent& event) {
    constexpr std::array keys{Qt::Key_Left,  Qt::Key_Right, Qt::Key_Up,   Qt::Key_Down,   Qt::Key_Plus,
                              Qt::Key_Equal, Qt::Key_Minus, Qt::Key_Home, Qt::Key_Return, Qt::Key_Enter};
    return std::ranges::count(keys, event.key()) > 0 && !event.modifiers().testFlag(Qt::ControlModifier);
}

QString gaugesHint() {
    return GraphView::tr(
        "Click: select the nearest point   ·   Double-click: frame the place   ·   Wheel: zoom   ·   Drag: pan");
}

} // namespace

GraphView::GraphView(Workbench& workbench, Ride& ride, PlaceEditing& editing, const Ground& ground)
    : workbench_(workbench), ride_(ride), editing_(editing), places_(editing), heights_(workbench, ground) {
    setObjectName("graph.view");
    setAccessibleName(tr("Graph along the spline"));
    setStatusTip(gaugesHint());
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(GraphPlot::leastSize(font()));
    addForcesSwitch();
    addRowControls();
    editing.pointedAt = [this] {
        const bool points = curve() && marked_ && (underMouse() || hasFocus());
        return points ? std::optional(Ruler(*curve()).keyAt(*marked_)) : std::nullopt;
    };
    connect(&workbench, &Workbench::documentSwitched, this, [this] {
        job_.abandon();
        spline_ = 0;
        cancelEdit();
    });
    connect(&workbench, &Workbench::changed, this, &GraphView::redraw);
    connect(&editing, &PlaceEditing::refreshed, this, &GraphView::follow);
    connect(&ride, &Ride::changed, this, &GraphView::followRide);
}

void GraphView::setInFront(bool inFront) {
    inFront_ = inFront;
    follow();
    followRide();
    workbench_.viewport().update();
}

const Curve* GraphView::curve() const {
    return inFront_ && ride_.curve().length() > 0 ? &ride_.curve() : nullptr;
}

Spread GraphView::stretch() const {
    const double length = curve()->length();
    if (!zoom_ || zoom_->high - zoom_->low >= length)
        return {0, length};
    const double overshoot = std::max(0.0, zoom_->high - length);
    return {zoom_->low - overshoot, zoom_->high - overshoot};
}

GraphPlot GraphView::plot() const {
    const Spread shown = curve() ? stretch() : Spread{0, 1};
    return {size(), font(), shown.low, shown.high, rowsFor(rowButtons_->checkedId() == 1)};
}

void GraphView::mark(std::optional<double> distance) {
    if (std::exchange(marked_, distance) == distance)
        return;
    update();
    workbench_.viewport().update();
}

void GraphView::cancelEdit() {
    places_.cancel();
    heights_.cancel();
    redraw();
}

void GraphView::follow() {
    const SplineId active = curve() ? workbench_.document().selection().active : 0;
    if (std::exchange(spline_, active) != active || active == 0) {
        zoom_ = std::nullopt;
        marked_ = std::nullopt;
        wanted_ = {};
        survey_ = {};
        copy_.reset();
        awaitsWorker_ = false;
    }
    placeRowControls();
    if (active != 0) {
        // A point that is picked elsewhere is brought into view.
        const std::vector<PointRef>& points = workbench_.document().selection().points;
        const auto point = points.size() == 1 && points[0].spline == active ? std::optional(points[0]) : std::nullopt;
        if (std::exchange(followedPoint_, point) != point && point && !underMouse()) {
            const double at = curve()->path().starts[point->index];
            if (const Spread shown = stretch(); at < shown.low || at > shown.high)
                showStretch(at - (shown.high - shown.low) / 2, shown.high - shown.low);
        }
        resurvey();
    }
    redraw();
}

void GraphView::followRide() {
    if (!curve())
        return;
    const auto rider = ride_.distance();
    if (std::exchange(rider_, rider) != rider)
        update();
}

void GraphView::resurvey() {
    if (!curve())
        return;
    const Document& document = workbench_.document();
    const Spread shown = stretch();
    const Request request{document.revision(document.selection().active), shown.low, shown.high,
                          std::size_t(std::max(1.0, plot().area().width() * devicePixelRatioF()))};
    const Request last = std::exchange(wanted_, request);
    if (last == request)
        return;
    awaitsWorker_ = curve()->segmentCount() > mostSegmentsAtOnce;
    if (!awaitsWorker_) {
        copyRider();
        survey_ = surveyCurve(*copy_, request.from, request.to, request.columns);
    } else if (last.revision != request.revision) {
        job_.requestAfter(std::chrono::milliseconds(120)); // Copying the curve would slow a drag down.
    } else {
        job_.request();
    }
    redraw();
}

void GraphView::copyRider() {
    if (std::exchange(copiedRevision_, wanted_.revision) != wanted_.revision || !copy_)
        copy_ = std::make_shared<const Rider>(*workbench_.document().activeSpline(), *curve());
}

BackgroundJob::Work GraphView::nextSurvey() {
    const Document& document = workbench_.document();
    if (!awaitsWorker_ || !curve() || document.revision(document.selection().active) != wanted_.revision)
        return {};
    copyRider();
    return [this, copy = copy_, request = wanted_](const Progress& progress) {
        Survey survey = surveyCurve(*copy, request.from, request.to, request.columns, progress);
        return [this, request, survey = std::move(survey)] {
            if (!awaitsWorker_ || request.revision != wanted_.revision)
                return;
            awaitsWorker_ = request != wanted_;
            survey_ = survey;
            redraw();
        };
    };
}

void GraphView::redraw() {
    drawn_.reset();
    if (inFront_)
        update();
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Curve* shown = curve();
    if (!shown) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Draw or select a spline to see its height, slope, radius, bank and g-force."));
        return;
    }
    if (!drawn_) {
        const Selection& selection = workbench_.document().selection();
        picture_ = QPixmap(size() * devicePixelRatioF());
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(palette().window().color());
        QPainter onPicture(&picture_);
        drawn_ = plot();
        heights_.measure(*drawn_, survey_);
        drawn_->drawRows(onPicture, survey_, heights_.scale(), copy_ ? copy_->motion().limits : ForceLimits());
        places_.draw(onPicture, *drawn_);
        setAccessibleDescription(drawn_->summary());
        drawn_->drawRuler(onPicture, *shown, selection.indicesIn(selection.active));
        heights_.draw(onPicture, *drawn_);
    }
    painter.drawPixmap(0, 0, picture_);
    if (rider_)
        drawn_->drawCursor(painter, *rider_, QColor(0xff6a3d), false);
    if (marked_)
        drawn_->drawCursor(painter, *marked_, QColor(0xffe9a8), true);
    const std::optional<double> read = marked_ || !ride_.isPlaying() ? marked_ : rider_;
    drawn_->drawReadings(painter, read && copy_ ? std::optional(gaugesAt(*copy_, copy_->curve().frameAtDistance(*read)))
                                                : std::nullopt);
    PlaceRows(*drawn_, workbench_.document()).drawReadings(painter, read, editing_.shown().channel);
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    placeRowControls();
    resurvey();
    redraw();
}

bool GraphView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && hasFocus() && isGraphKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && isEditing()) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::UngrabMouse || event->type() == QEvent::FocusOut)
        cancelEdit();
    if (event->type() == QEvent::UngrabMouse && drag_ && curve()) {
        const Spread before = std::exchange(drag_, std::nullopt)->stretch;
        showStretch(before.low, before.high - before.low);
    }
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        mark(std::nullopt);
    return QWidget::event(event);
}

void GraphView::showStretch(double from, double length) {
    const double whole = curve()->length();
    from = std::clamp(from, 0.0, std::max(0.0, whole - length));
    zoom_ = length < whole ? std::optional(Spread{from, from + length}) : std::nullopt;
    resurvey();
    workbench_.viewport().update();
}

void GraphView::zoomAbout(double distance, double factor) {
    const Spread shown = stretch();
    const double length = shown.high - shown.low;
    const double shortest = curve()->length() / double(100 * curve()->segmentCount());
    const double wanted = std::max(length * factor, shortest);
    showStretch(distance - (distance - shown.low) * wanted / length, wanted);
}

std::optional<double> GraphView::distanceUnder(double x) const {
    if (!curve() || x < plot().area().left() - 4)
        return std::nullopt;
    return std::clamp(plot().distanceAt(x), stretch().low, stretch().high);
}

void GraphView::selectNear(double distance, bool adds) {
    Document& document = workbench_.document();
    const Path& path = curve()->path();
    const std::size_t segment = path.segmentAt(distance);
    const bool atStart = distance - path.starts[segment] < path.lengths[segment] / 2;
    const PointRef point{document.selection().active, atStart ? segment : document.activeSpline()->next(segment)};
    followedPoint_ = point;
    document.select(adds ? document.selection().toggled(point) : Selection::ofPoint(point));
}

void GraphView::showHintFor(const QPointF& cursor) {
    QString hint = curve() ? heights_.hint(plot(), cursor) : QString();
    setCursor(hint.isEmpty() ? Qt::ArrowCursor : Qt::SizeVerCursor);
    if (curve() && hint.isEmpty())
        hint = places_.hint(plot(), cursor);
    QStatusTipEvent tip(hint.isEmpty() ? gaugesHint() : hint);
    QCoreApplication::sendEvent(this, &tip);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    workbench_.finishTyping();
    if (!curve() || isEditing())
        return;
    const bool adds = event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->button() == Qt::LeftButton &&
        (heights_.press(plot(), event->position(), adds) || places_.press(plot(), event->position())))
        setFocus(); // So that Delete reaches the key, and no command runs during the drag.
    else if (distanceUnder(event->position().x()))
        drag_ = {event->position().x(), stretch()};
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    showHintFor(event->position());
    if (heights_.isDragging() && curve()) {
        mark(heights_.move(plot(), event->position(), event->modifiers().testFlag(Qt::ControlModifier)));
        return;
    }
    if (places_.isDragging() && curve()) {
        mark(places_.move(plot(), event->position(), event->modifiers().testFlag(Qt::ShiftModifier)));
        return;
    }
    if (drag_ && curve() && (drag_->pans || std::abs(x - drag_->x) > 3)) {
        drag_->pans = true;
        const double length = drag_->stretch.high - drag_->stretch.low;
        showStretch(drag_->stretch.low - (x - drag_->x) / plot().area().width() * length, length);
    }
    mark(distanceUnder(x));
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    const std::optional<double> distance = distanceUnder(event->position().x());
    if (event->button() != Qt::LeftButton || !curve())
        return;
    if (isEditing()) {
        places_.finish();
        heights_.finish();
        showHintFor(event->position());
        redraw();
    } else if (distance ? drag && !drag->pans : !drag) {
        if (!places_.click(plot(), event->position()) && distance)
            selectNear(*distance, event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    drag_.reset();
    if (curve() && event->button() == Qt::LeftButton && places_.doubleClick(plot(), event->position()))
        return;
    if (const std::optional<double> distance = distanceUnder(event->position().x()))
        workbench_.viewport().frame(boundsAroundStretch(*curve(), *distance, *distance));
}

void GraphView::wheelEvent(QWheelEvent* event) {
    const std::optional<double> distance = distanceUnder(event->position().x());
    if (!distance && channelScroll_->isVisible())
        channelScroll_->setValue(channelScroll_->value() - event->angleDelta().y() / 120);
    if (!distance || isEditing())
        return;
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    const Spread shown = stretch();
    if (std::abs(notches.x()) > std::abs(notches.y()))
        showStretch(shown.low - notches.x() * (shown.high - shown.low) / 10, shown.high - shown.low);
    else
        zoomAbout(*distance, std::pow(0.75, notches.y()));
    mark(distanceUnder(event->position().x()));
}

bool GraphView::editsSelectedPlace(const QKeyEvent& event) {
    const std::optional<PlaceRef>& place = workbench_.document().selection().place;
    const int key = event.key();
    const QPointF direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                            (key == Qt::Key_Down) - (key == Qt::Key_Up));
    const bool isSelected = place && !place->isRange();
    if (isSelected && !direction.isNull())
        places_.nudge(plot(), direction * (event.modifiers().testFlag(Qt::ShiftModifier) ? 20 : 2));
    else if (isSelected && (key == Qt::Key_Return || key == Qt::Key_Enter))
        Q_EMIT editing_.typingWanted();
    else if (const std::optional<std::size_t> channel = editing_.shown().channel; channel && direction.y() != 0)
        editing_.chooseChannel(direction.y() > 0 ? *channel + 1 : std::max<std::size_t>(*channel, 1) - 1);
    else
        return direction.y() != 0;
    return true;
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (!curve() || !hasFocus() || !isGraphKey(*event)) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (isEditing() || editsSelectedPlace(*event))
        return;
    const Spread shown = stretch();
    const double length = shown.high - shown.low;
    double at = marked_.value_or(shown.low);
    if (const int key = event->key(); key == Qt::Key_Left || key == Qt::Key_Right) {
        at = std::clamp(at + length * (key == Qt::Key_Left ? -0.01 : 0.01), 0.0, curve()->length());
        showStretch(std::clamp(shown.low, at - length, at), length);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        selectNear(at, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_Home) {
        showStretch(0, curve()->length());
    } else {
        zoomAbout(at, key == Qt::Key_Minus ? 2 : 0.5);
    }
    mark(at);
}

} // namespace batten::app
