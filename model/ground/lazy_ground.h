#pragma once

#include "model/ground/ground.h"

#include <atomic>
#include <functional>
#include <mutex>

namespace batten {

/// A ground that is made when it is first wanted, on whichever thread. If that throws, the next to ask tries again.
class LazyGround {
public:
    explicit LazyGround(std::function<Ground()> make) : make_(std::move(make)) {}

    bool isMade() const { return made_; }
    const Ground& get() {
        if (!made_) {
            const std::scoped_lock lock(mutex_);
            if (!made_)
                ground_ = make_();
            made_ = true;
        }
        return ground_;
    }

private:
    std::function<Ground()> make_;
    std::mutex mutex_;
    std::atomic<bool> made_ = false;
    Ground ground_;
};

} // namespace batten
