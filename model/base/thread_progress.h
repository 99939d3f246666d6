#pragma once

#include "model/base/progress.h"

#include <utility>

namespace batten {

/// Makes a progress that of this thread while it lives. Loops that lie too deep to be handed one, such as those that
/// sample a curve or parse a row, can then be cancelled through it.
class ThreadProgress {
public:
    /// `progress` must outlive it.
    explicit ThreadProgress(const Progress& progress) : outer_(std::exchange(innermost, &progress)) {}
    explicit ThreadProgress(Progress&&) = delete;
    ~ThreadProgress() { innermost = outer_; }
    ThreadProgress(const ThreadProgress&) = delete;
    ThreadProgress& operator=(const ThreadProgress&) = delete;

    /// Does nothing on a thread that has none, such as the window's.
    static void report(double fraction) {
        if (innermost)
            batten::report(*innermost, fraction);
    }

private:
    static inline thread_local const Progress* innermost = nullptr;
    const Progress* outer_;
};

/// Throws `Cancelled` if the thread's work has been cancelled. It costs a few nanoseconds.
inline void chanceToCancel() {
    ThreadProgress::report(0);
}

/// For work that takes a progress, where the caller has none to give but the thread's.
inline Progress cancellable() {
    return [](double) { chanceToCancel(); };
}

} // namespace batten
