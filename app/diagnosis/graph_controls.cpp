// The graph's choice of rows, and the controls beside them.

#include "app/diagnosis/graph_view.h"
#include "app/ride/ride.h"
#include "app/widgets/icons.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QScrollBar>
#include <QToolButton>

namespace batten::app {

void GraphView::addForcesSwitch() {
    forces_ = new QToolButton(this);
    forces_->setObjectName("graph.forces");
    forces_->setText(tr("Speed and forces"));
    forces_->setToolTip(tr("Plot the speed and the three forces of the spline's motion, instead of its shape"));
    forces_->setProperty("role", "switch");
    forces_->setStyleSheet("padding: 0;");
    forces_->setCheckable(true);
    connect(forces_, &QToolButton::clicked, this, &GraphView::follow);
}

void GraphView::addRowControls() {
    rowChoice_ = new QWidget(this);
    rowButtons_ = new QButtonGroup(this);
    auto* row = new QHBoxLayout(rowChoice_);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const bool channels : {true, false}) {
        auto* button = new QToolButton;
        button->setObjectName(channels ? "graph.channels" : "graph.shape");
        button->setText(channels ? tr("Channels") : tr("Shape"));
        button->setProperty("role", "tab");
        button->setCheckable(true);
        button->setChecked(channels);
        rowButtons_->addButton(button, channels ? 1 : 0);
        row->addWidget(button);
    }
    channelScroll_ = new QScrollBar(Qt::Vertical, this);
    enlarge_ = new QToolButton(this);
    enlarge_->setObjectName("graph.enlarge");
    enlarge_->setIcon(icon("enlarge"));
    enlarge_->setIconSize({12, 12});
    enlarge_->setStyleSheet("padding: 0;");
    enlarge_->setCheckable(true);
    enlarge_->setAutoRaise(true);
    enlarge_->setToolTip(tr("Show only height and slope, with room to drag points"));
    enlarge_->setAccessibleName(enlarge_->toolTip());
    connect(enlarge_, &QToolButton::clicked, this, [this] { rowButtons_->button(0)->click(); });
    connect(&editing_, &PlaceEditing::graphWanted, rowButtons_->button(1), &QAbstractButton::click);
    connect(rowButtons_, &QButtonGroup::idClicked, this, &GraphView::follow);
    connect(channelScroll_, &QScrollBar::valueChanged, this, &GraphView::redraw);
}

GraphRows GraphView::rowsFor(bool channels) const {
    const int gauges = ride_.isFlat() ? 1 : enlarge_->isChecked() ? 2 : GraphRows::allGauges;
    const bool forces = gauges == GraphRows::allGauges && forces_->isChecked();
    const SceneSpline* spline = curve() ? workbench_.document().activeSpline() : nullptr;
    if (!spline || spline->channels.empty())
        return {.markers = spline && !spline->markers.empty(), .gauges = gauges, .forces = forces};
    const std::size_t count = spline->channels.size();
    const auto room = std::size_t(GraphPlot(size(), font(), 0, 1, {.markers = true}).roomInRows());
    if (gauges != 2 && room >= std::size_t(gauges) + count + (gauges > 1 ? count : 0))
        return {.markers = true, .channels = count, .gauges = gauges, .forces = forces};
    if (!channels)
        return {.markers = true, .gauges = gauges, .forces = forces};
    const std::size_t shown = std::min(count, room);
    return {true, std::min(std::size_t(channelScroll_->value()), count - shown), shown, room > count ? 1 : 0};
}

void GraphView::placeRowControls() {
    const SceneSpline* spline = workbench_.document().activeSpline();
    const bool coasts = spline && spline->motion && spline->motion->kind == MotionKind::Gravity;
    if (std::exchange(followedGravity_, coasts) != coasts)
        forces_->setChecked(coasts);
    const std::optional<std::size_t> chosen = curve() ? editing_.shown().channel : std::nullopt;
    const GraphRows withChannels = rowsFor(true);
    const std::size_t count = chosen ? workbench_.document().activeSpline()->channels.size() : 0;
    channelScroll_->setRange(0, int(count - withChannels.channels));
    channelScroll_->setPageStep(int(withChannels.channels));
    if (std::exchange(followedChannel_, chosen) != chosen && chosen && !withChannels.shows(*chosen))
        channelScroll_->setValue(int(*chosen));

    const GraphPlot shown = plot();
    const QRect area = shown.area().toRect();
    const int top = int(shown.markerArea().bottom());
    rowChoice_->setVisible(chosen && rowsFor(false).channels == 0);
    rowChoice_->setGeometry(4, 0, rowChoice_->sizeHint().width(), top);
    channelScroll_->setVisible(shown.rows().channels > 0 && shown.rows().channels < count);
    channelScroll_->setGeometry(area.left() - 18, top + 2, 12, area.bottom() - top - 2);
    enlarge_->setVisible(curve() && shown.showsHeights());
    if (shown.showsHeights())
        enlarge_->setGeometry(area.left() - 26, std::max(0, int(shown.heightArea().center().y()) - 18), 18, 18);
    forces_->setVisible(curve() && shown.rows().gauges == GraphRows::allGauges);
    forces_->setGeometry(shown.corner());
}

} // namespace batten::app
