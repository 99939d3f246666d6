#include "app/workbench/panel_pace.h"

#include "app/workbench/workbench.h"
#include "viewport/viewport.h"

#include <QTimer>

#include <chrono>
#include <utility>

namespace batten::app {

void refreshAtReadingPace(Workbench& workbench, QObject& panel, std::function<void()> show) {
    constexpr std::chrono::milliseconds beat(100);
    const Viewport* viewport = &workbench.viewport();
    auto* owed = new QTimer(&panel);
    owed->setSingleShot(true);
    owed->setInterval(beat);
    const auto showNow = [owed, show = std::move(show)] {
        owed->stop();
        show();
    };
    QObject::connect(owed, &QTimer::timeout, &panel, showNow);
    QObject::connect(&workbench, &Workbench::refreshed, &panel, [=, last = std::int64_t{0}]() mutable {
        // By the clock, so that all panels change in the same frame.
        const std::int64_t now = std::chrono::steady_clock::now().time_since_epoch() / beat;
        if (!viewport->inGesture() || std::exchange(last, now) != now)
            showNow();
        else
            owed->start();
    });
    QObject::connect(viewport, &Viewport::hintChanged, &panel, [=] {
        if (owed->isActive() && !viewport->inGesture())
            showNow();
    });
}

} // namespace batten::app
