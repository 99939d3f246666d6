#pragma once

#include "model/base/progress.h"

namespace batten {

/// What a thread hands on to those that help it.
struct ThreadSettings {
    std::size_t cores = 0;        ///< How many its work may use, or 0 for all.
    bool lengthsInPixels = false; ///< In translated texts.
};
ThreadSettings& threadSettings();

/// Runs `task` for each index below `count`, on as many cores as this thread may use. What comes of it is what a plain
/// loop would give: of the exceptions, that of the lowest index is thrown, once all the tasks before it have ended.
///
/// `progress` is called on this thread alone. So is `inOrder`, for one finished index after another, and it may throw.
void forEachInParallel(std::size_t count, const Progress& progress,
                       const std::function<void(std::size_t, const Progress&)>& task,
                       const std::function<void(std::size_t)>& inOrder = {});

/// For a progress that tasks may reach by some other way than their own. In a task it only offers a chance to cancel.
Progress onAnyThread(Progress progress);

} // namespace batten
