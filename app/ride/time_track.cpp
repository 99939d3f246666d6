#include "app/ride/time_track.h"

#include "app/ride/ride.h"
#include "app/ride/rider_marks.h"
#include "app/ride/target_tool.h"
#include "app/workbench/workbench.h"
#include "model/document/place_edits.h"
#include "viewport/tools/palette.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace batten::app {
namespace {

constexpr double flagReach = 5;
constexpr std::size_t mostFlagsOfASpline = 400;
constexpr std::size_t mostFlags = 2000;

/// The view's inks need its dark ground, so the track has that in every theme.
QColor trackColour(const Ink& ink, float alpha = 1) {
    return QColor::fromRgbF(ink.r, ink.g, ink.b, ink.a * alpha);
}

} // namespace

TimeTrack::TimeTrack(Ride& ride) : ride_(ride) {
    setObjectName("timeline.track");
    setAccessibleName(tr("Timeline"));
    setStatusTip(tr("Drag: move every rider in time   ·   Space: play or pause"));
    setFocusPolicy(Qt::TabFocus);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
    setMinimumSize(32, 2 * fontMetrics().height() + 7);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&ride, &Ride::changed, this, &TimeTrack::follow);
    connect(&ride.workbench(), &Workbench::refreshed, this, [this] { picture_ = QPixmap(); });
}

void TimeTrack::follow() {
    if (!ride_.isInUse()) {
        timing_.reset();
        return;
    }
    if (timing_ != ride_.timing() || duration_ != ride_.duration())
        picture_ = QPixmap();
    timing_ = ride_.timing();
    duration_ = ride_.duration();
    update();
}

QRectF TimeTrack::area() const {
    return QRectF(rect()).adjusted(6, 0, -6, 0);
}

double TimeTrack::xOf(double time) const {
    return area().left() + (duration_ > 0 ? time / duration_ : 0) * area().width();
}

double TimeTrack::timeAt(double x) const {
    return std::clamp((x - area().left()) / area().width(), 0.0, 1.0) * duration_;
}

const TimeTrack::Flag* TimeTrack::flagNear(double x) const {
    const auto gapOf = [&](const Flag& flag) { return std::abs(xOf(flag.time) - x); };
    const auto flag = std::ranges::min_element(flags_, {}, gapOf);
    return flag != flags_.end() && gapOf(*flag) <= flagReach ? &*flag : nullptr;
}

void TimeTrack::findFlags() {
    flags_.clear();
    const Document& document = ride_.document();
    for (const SceneSpline& spline : document.scene().splines) {
        const bool isActive = spline.id == document.selection().active;
        if (spline.markers.empty() || ride_.isOnTrip() ||
            !(isActive || (hasRider(spline) && flags_.size() < mostFlags)))
            continue;
        const std::shared_ptr<const Timing> timing = ride_.timingOf(spline.id);
        Ruler ruler(document.curve(spline.id));
        for (std::size_t i = 0; i < spline.markers.size(); i += 1 + spline.markers.size() / mostFlagsOfASpline) {
            const double distance = ruler.distanceAt(spline.markers[i].at);
            const double time = timing->atDistance(distance).time;
            if (distance <= timing->stall().value_or(infinity) && time <= duration_)
                flags_.push_back({time, QString::fromStdString(spline.markers[i].name).simplified(), isActive});
        }
    }
    std::ranges::sort(flags_, {}, &Flag::time);
}

void TimeTrack::drawSpeed(QPainter& painter) const {
    const double end = timing_->loops() ? area().right() : xOf(timing_->duration());
    QPolygonF outline;
    double fastest = 1e-9;
    for (int column = 0; column <= int(end - area().left()); ++column) {
        const double x = area().left() + column;
        outline << QPointF(x, timing_->atTime(timeAt(x)).speed);
        fastest = std::max(fastest, outline.back().y());
    }
    for (QPointF& point : outline)
        point.setY(height() * (1 - 0.8 * point.y() / fastest));
    outline << QPointF(end, height()) << QPointF(area().left(), height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(trackColour(palette::channel, 0.18F));
    painter.drawPolygon(outline);
}

void TimeTrack::drawRuler(QPainter& painter) const {
    const double perPixel = duration_ / area().width();
    const double step = roundSeconds(7 * perPixel);
    double labelled = roundSeconds(44 * perPixel);
    while (std::fmod(labelled, step) != 0)
        labelled = roundSeconds(labelled + 1);
    painter.setPen(trackColour(palette::grid));
    for (int index = 0; index * step < duration_ + 1e-6; ++index) {
        const double time = index * step;
        const double x = std::floor(xOf(time));
        const bool isLabelled = std::fmod(time, labelled) == 0;
        const int rise = isLabelled ? 11 : 3;
        painter.fillRect(QRectF(x, height() - rise, 1, rise), painter.pen().color());
        if (const QString text = Ride::tr("%1 s").arg(time);
            isLabelled && x + 5 + fontMetrics().horizontalAdvance(text) < width())
            painter.drawText(QPointF(x + 4, height() - 6), text);
    }
}

void TimeTrack::drawTargets(QPainter& painter) const {
    if (!ride_.shot())
        return;
    const std::vector<CameraTarget>& targets = ride_.document().activeSpline()->camera.value().targets;
    Ruler ruler(ride_.curve());
    const auto xAt = [&](double key) { return xOf(timing_->atDistance(ruler.distanceAt(key)).time); };
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const bool isSelected = index == selectedTarget(ride_.document());
        const auto bar = [&](double from, double to) {
            painter.fillRect(QRectF(from - 1.5, 0, to - from + 3, 4),
                             trackColour(isSelected ? palette::selected : palette::lens));
        };
        const PlaceRange& range = targets[index].range;
        bar(xAt(range.from), range.to < range.from ? area().right() : xAt(range.to));
        if (range.to < range.from)
            bar(area().left(), xAt(range.to));
    }
}

void TimeTrack::drawFlags(QPainter& painter) const {
    for (std::size_t i = 0; i < flags_.size(); ++i) {
        const double x = xOf(flags_[i].time);
        const QColor colour = trackColour(palette::marker, flags_[i].isActive ? 1 : 0.55F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawConvexPolygon(QPolygonF({{x - 4.5, 5}, {x + 4.5, 5}, {x, 15}}));
        const double room = (i + 1 < flags_.size() ? xOf(flags_[i + 1].time) - 4 : width()) - x - 9;
        painter.setPen(colour);
        if (room >= 20)
            painter.drawText(QPointF(x + 7, fontMetrics().ascent() + 3),
                             fontMetrics().elidedText(flags_[i].name, Qt::ElideRight, int(room)));
    }
}

void TimeTrack::paintEvent(QPaintEvent* /*event*/) {
    if (!timing_)
        return;
    if (picture_.size() != size() * devicePixelRatioF()) {
        picture_ = QPixmap(size() * devicePixelRatioF());
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(trackColour(inkOf(0x1d2026)));
        QPainter onPicture(&picture_);
        onPicture.setFont(font());
        onPicture.setRenderHint(QPainter::Antialiasing);
        findFlags();
        drawSpeed(onPicture);
        drawRuler(onPicture);
        drawTargets(onPicture);
        drawFlags(onPicture);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    painter.fillRect(QRectF(std::round(xOf(ride_.time())) - 1, 0, hasFocus() ? 3 : 2, height()),
                     trackColour(palette::rider));
}

bool TimeTrack::event(QEvent* event) {
    if (event->type() == QEvent::UngrabMouse && timeAtPress_)
        ride_.setTime(*std::exchange(timeAtPress_, std::nullopt));
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Flag* flag = flagNear(help->pos().x());
        QToolTip::showText(help->globalPos(), flag ? "<p>" + flag->name.toHtmlEscaped() : QString(), this);
        return true;
    }
    return QWidget::event(event);
}

void TimeTrack::scrubTo(double x) {
    // Among many flags, snapping to them would leave no time in between.
    const Flag* flag = double(flags_.size()) < width() / (4 * flagReach) ? flagNear(x) : nullptr;
    ride_.setTime(flag ? flag->time : timeAt(x));
}

void TimeTrack::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    ride_.workbench().finishTyping();
    timeAtPress_ = ride_.time();
    scrubTo(event->position().x());
    ride_.setPlaying(false);
}

void TimeTrack::mouseMoveEvent(QMouseEvent* event) {
    if (timeAtPress_)
        scrubTo(event->position().x());
}

void TimeTrack::mouseReleaseEvent(QMouseEvent* /*event*/) {
    timeAtPress_.reset();
}

void TimeTrack::keyPressEvent(QKeyEvent* event) {
    const int way = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    if (way == 0)
        QWidget::keyPressEvent(event);
    else
        ride_.setTime(ride_.time() + way * (event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 0.1));
}

} // namespace batten::app
