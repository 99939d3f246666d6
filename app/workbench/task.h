#pragma once

#include "model/curve/error.h"

#include <QObject>

#include <future>

class QWidget;

namespace batten::app {

/// Runs `work` on another thread and waits, throwing whatever it throws. If it takes long, a modal dialog shows its
/// progress and offers to cancel, which makes the next report throw `Cancelled`.
void runWithProgress(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

/// Keeps something derived up to date without making the user wait. One job runs at a time, and however many
/// requests come meanwhile, one more follows it.
class BackgroundJob : public QObject {
public:
    /// Shows a result, on the main thread.
    using Delivery = std::function<void()>;
    /// Runs on another thread, on copies only. If it throws, nothing is delivered.
    using Work = std::function<Delivery(const Progress&)>;

    /// `prepare` runs on the main thread just before each job, to take the copies. It may return no work.
    explicit BackgroundJob(std::function<Work()> prepare) : prepare_(std::move(prepare)) {}
    /// Cancels the job and waits for it.
    ~BackgroundJob() override;

    void request();
    bool busy() const { return running_.valid(); }

private:
    std::function<Work()> prepare_;
    std::future<void> running_;
    bool requested_ = false;
    std::atomic<bool> abandoned_ = false;
};

} // namespace batten::app
