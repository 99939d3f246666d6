#include "app/workbench/background_job.h"

#include "model/base/thread_progress.h"
#include "translations/length_unit.h"

#include <QCoreApplication>
#include <QEvent>
#include <QScopeGuard>

namespace batten::app {

BackgroundJob::BackgroundJob(std::function<Work()> prepare) : prepare_(std::move(prepare)) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &BackgroundJob::request);
}

BackgroundJob::~BackgroundJob() {
    abandon();
    if (busy())
        running_.wait();
}

void BackgroundJob::request() {
    requested_ = busy();
    Work work = busy() ? Work() : prepare_();
    if (!work)
        return;
    abandoned_ = false;
    interrupted_ = false;
    started_.start();
    // The result goes by the future, and the event is made here, since the thread sanitizer cannot see Qt's locks.
    auto done = std::make_unique<QEvent>(QEvent::User);
    running_ = std::async(
        std::launch::async,
        [this, unit = lengthUnitInUse(), work = std::move(work), done = std::move(done)]() mutable -> Delivery {
            useLengthUnit(unit);
            const auto wake = qScopeGuard([&] { QCoreApplication::postEvent(this, done.release()); });
            // An interrupted job stops where it chooses, since what it returns is delivered.
            const Progress unlessAbandoned = [this](double) {
                if (abandoned_)
                    throw Cancelled();
            };
            const ThreadProgress ofThread(unlessAbandoned);
            try {
                return work([this](double) {
                    if (interrupted_)
                        throw Cancelled();
                });
            } catch (const std::exception&) {
                return {}; // Cancelled, or out of memory: what is on show stays.
            }
        });
}

void BackgroundJob::interruptIfSlow() {
    constexpr qint64 patienceMilliseconds = 400;
    if (busy() && started_.hasExpired(patienceMilliseconds))
        interrupt();
}

void BackgroundJob::abandon() {
    pause_.stop();
    requested_ = false;
    abandoned_ = true;
    interrupt();
}

void BackgroundJob::customEvent(QEvent* /*event*/) {
    if (const Delivery delivery = running_.get(); delivery && !abandoned_)
        delivery();
    if (requested_)
        request();
}

} // namespace batten::app
