#pragma once

#include "model/base/error.h"
#include "model/base/progress.h"

#include <QElapsedTimer>
#include <QTimer>

#include <future>

namespace batten::app {

/// Keeps something derived up to date without making the user wait. One job runs at a time, and however many
/// requests come meanwhile, one more follows it. As a member it goes last, so that it ends before what it reads.
class BackgroundJob : public QObject {
public:
    /// Shows a result, on the main thread.
    using Delivery = std::function<void()>;
    /// Runs on another thread, on copies only. If it throws, nothing is delivered.
    using Work = std::function<Delivery(const Progress&)>;

    /// `prepare` runs on the main thread just before each job, to take the copies. It may return no work.
    explicit BackgroundJob(std::function<Work()> prepare);
    /// Interrupts the job and waits for it.
    ~BackgroundJob() override;

    void request();
    /// Once this long has passed without another such call.
    void requestAfter(std::chrono::milliseconds pause) { pause_.start(pause); }
    bool busy() const { return running_.valid(); }

    /// The job's progress throws `Cancelled` from now on, and what it still returns is delivered.
    void interrupt() { interrupted_ = true; }
    /// The same, but a quick job is left to finish, so that results follow a drag.
    void interruptIfSlow();
    /// Its progress and `chanceToCancel` throw from now on, nothing is delivered, and waiting requests are dropped.
    void abandon();

protected:
    void customEvent(QEvent* event) override;

private:
    std::function<Work()> prepare_;
    std::future<Delivery> running_;
    QElapsedTimer started_;
    QTimer pause_;
    bool requested_ = false;
    std::atomic<bool> abandoned_ = false;
    std::atomic<bool> interrupted_ = false;
};

} // namespace batten::app
