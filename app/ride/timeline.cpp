#include "app/ride/timeline.h"

#include "app/ride/ride.h"
#include "app/ride/time_track.h"
#include "app/widgets/number_field.h"
#include "app/widgets/texts.h"
#include "app/workbench/workbench.h"

#include <QBoxLayout>
#include <QToolButton>

namespace batten::app {

void installTimeline(Ride& ride, const RideActions& actions) {
    auto* strip = new QWidget;
    strip->setObjectName("timeline");
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(2);
    const auto addButton = [row](QAction* action) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName("timeline." + action->objectName());
        button->setAutoRaise(true);
        button->setIconSize({18, 18});
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    };
    addButton(actions.rewind);
    addButton(actions.play);

    auto* time = (new NumberField)->setRange(0, 1e12)->setDecimals(2)->setStep(0.02)->setUnit(Ride::tr(" s"));
    time->setObjectName("timeline.time");
    time->setAccessibleName(Ride::tr("Time"));
    time->setFixedWidth(lettersWide(*time, 11));
    time->bind([&ride] { return ride.time(); }, [&ride](double seconds) { ride.setTime(seconds); });
    row->addWidget(time);
    row->addSpacing(2);
    row->addWidget(new TimeTrack(ride), 1);
    row->addSpacing(2);
    for (QAction* action : {actions.loop, actions.speedCurve, actions.look})
        addButton(action);

    ride.workbench().addUnderViewport(strip);
    strip->hide();
    QObject::connect(&ride, &Ride::changed, strip, [&ride, strip, time] {
        const bool wanted = ride.isInUse() && ride.duration() > 0;
        strip->setVisible(wanted);
        if (wanted)
            time->showValue(ride.time());
    });
}

} // namespace batten::app
