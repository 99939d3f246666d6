#pragma once

#include "model/motion/timing.h"

#include <functional>

namespace batten {

/// Lays down a timing's keys from the start on, stretch by stretch, as closely as the speed's changes need.
class Course {
public:
    /// The rider at some value of a stretch's own parameter.
    struct Node {
        double parameter = 0;
        double distance = 0;
        double speed = 0; ///< Zero or less if the rider does not get there.
        double acceleration = 0;
        double time = 0; ///< Filled in by the course.
    };
    using Step = std::function<Node(const Node& from, double parameter)>;

    explicit Course(double startSpeed) : keys_{{0, 0, startSpeed}} {}

    const Timing::Key& last() const { return keys_.back(); }
    bool stalled() const { return stalled_; }
    std::vector<Timing::Key> takeKeys() { return std::move(keys_); }

    /// For a stretch along which `step` is smooth. `start` is where the last one ended, perhaps at another speed.
    void follow(Node start, double end, const Step& step, bool coasting);
    /// With even acceleration.
    void goTo(double distance, double speed);

private:
    /// False if the rider stalls. Either way `from` becomes the last node that it reached.
    bool refine(Node& from, const Node& to, const Step& step, int depth);

    std::vector<Timing::Key> keys_;
    std::size_t budget_ = 200'000; ///< Keys, past which an absurd motion is followed only roughly.
    bool coasting_ = false;
    bool stalled_ = false;
};

} // namespace batten
