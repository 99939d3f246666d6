#include "model/base/parallel.h"

#include "model/base/thread_progress.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace batten {
namespace {

thread_local bool isHelperThread = false;

/// Helpers take the tasks in order. The thread that owns it takes none, so it is always free to notice a cancel.
class Crew {
public:
    Crew(std::size_t count, const std::function<void(std::size_t, const Progress&)>& task)
        : task_(task), outcomes_(count), end_(count) {}
    ~Crew() {
        end_ = 0;
        for (std::thread& helper : helpers_)
            helper.join();
    }
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;

    /// False if the system has no thread to spare.
    bool start(std::size_t helpers) {
        helpers_.reserve(helpers);
        try {
            while (helpers_.size() < helpers)
                helpers_.emplace_back(&Crew::help, this, threadSettings());
        } catch (const std::system_error&) {
            return !helpers_.empty();
        }
        return true;
    }

    void supervise(const Progress& progress, const std::function<void(std::size_t)>& inOrder) {
        using namespace std::chrono_literals;
        for (std::size_t next = 0; next < outcomes_.size();) {
            chanceToCancel();
            report(progress, (double(next) + outcomes_[next].fraction) / double(outcomes_.size()));
            {
                std::unique_lock lock(mutex_);
                ended_.wait_for(lock, 10ms, [this] { return idle_ == helpers_.size(); });
            }
            for (; next < outcomes_.size() && outcomes_[next].finished; ++next) {
                if (outcomes_[next].failure)
                    std::rethrow_exception(outcomes_[next].failure);
                if (inOrder)
                    inOrder(next);
            }
        }
    }

private:
    struct Outcome {
        std::atomic<float> fraction = 0;
        std::atomic<bool> finished = false;
        std::exception_ptr failure;
    };

    void help(const ThreadSettings& settings) {
        threadSettings() = settings;
        isHelperThread = true;
        std::size_t index = 0;
        const Progress own = [this, &index](double fraction) {
            if (index >= end_.load(std::memory_order_relaxed))
                throw Cancelled();
            if (fraction > 0)
                outcomes_[index].fraction.store(float(fraction), std::memory_order_relaxed);
        };
        const ThreadProgress ofThread(own);
        for (index = taken_++; index < end_; index = taken_++) {
            try {
                task_(index, own);
            } catch (...) {
                outcomes_[index].failure = std::current_exception();
                for (std::size_t end = end_; index < end && !end_.compare_exchange_weak(end, index);) {
                }
            }
            outcomes_[index].finished = true;
        }
        const std::scoped_lock lock(mutex_);
        ++idle_;
        ended_.notify_one();
    }

    const std::function<void(std::size_t, const Progress&)>& task_;
    std::vector<Outcome> outcomes_;
    std::atomic<std::size_t> taken_ = 0;
    std::atomic<std::size_t> end_; ///< Tasks from this one on are not wanted.
    std::mutex mutex_;
    std::condition_variable ended_;
    std::size_t idle_ = 0;
    std::vector<std::thread> helpers_;
};

} // namespace

ThreadSettings& threadSettings() {
    thread_local ThreadSettings settings;
    return settings;
}

void forEachInParallel(std::size_t count, const Progress& progress,
                       const std::function<void(std::size_t, const Progress&)>& task,
                       const std::function<void(std::size_t)>& inOrder) {
    static const std::size_t allCores = std::thread::hardware_concurrency();
    if (const std::size_t helpers = std::min(count, threadSettings().cores > 0 ? threadSettings().cores : allCores);
        helpers > 1) {
        if (Crew crew(count, task); crew.start(helpers)) {
            crew.supervise(progress, inOrder);
            return;
        }
    }
    for (std::size_t index = 0; index < count; ++index) {
        const Progress share = partOf(progress, index, count);
        report(share, 0);
        task(index, share);
        if (inOrder)
            inOrder(index);
    }
}

Progress onAnyThread(Progress progress) {
    return [progress = std::move(progress)](double fraction) {
        if (isHelperThread)
            chanceToCancel();
        else
            report(progress, fraction);
    };
}

} // namespace batten
