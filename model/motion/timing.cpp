#include "model/motion/timing.h"

#include "model/motion/coast.h"
#include "model/scene/measured_channel.h"

#include <algorithm>

namespace batten {
namespace {

using TimingKey = Timing::Key;

/// Where `rising` reaches `value`, between two arguments. It returns its value and its slope.
template <typename Rising>
double solveRising(const Rising& rising, double value, double low, double high) {
    const double enough = 1e-13 * (high - low);
    double at = (low + high) / 2;
    for (int round = 0; round < 80; ++round) {
        const auto [found, slope] = rising(at);
        (found < value ? low : high) = at;
        const double newton = at - (found - value) / slope;
        const double next = newton >= low && newton <= high ? newton : (low + high) / 2;
        if (std::abs(next - at) <= enough)
            return next;
        at = next;
    }
    return at;
}

/// At the speeds of the channel, or else at `speed`.
Course keepPace(const Channel* channel, double speed, const Curve& curve) {
    if (!channel) {
        Course course(speed);
        course.goTo(curve.length(), speed);
        return course;
    }
    Ruler ruler(curve);
    const MeasuredChannel speeds = MeasuredChannel::of(*channel, ruler);
    Course course(speeds.valueAt(0));
    double from = 0;
    for (std::size_t i = 0; i <= speeds.keys.size(); ++i) {
        const double to = i < speeds.keys.size() ? speeds.keys[i].distance : curve.length();
        if (to <= from)
            continue;
        // At a key the channel has the value of the stretch after it.
        const auto speedAt = [&](double at) { return speeds.valueAt(std::min(at, std::nextafter(to, from))); };
        const auto step = [&](const Course::Node&, double at) {
            const double before = std::max(at - 1e-6 * (to - from), from);
            const double after = std::min(at + 1e-6 * (to - from), to);
            const double slope = after > before ? (speedAt(after) - speedAt(before)) / (after - before) : 0;
            return Course::Node{at, at, speedAt(at), speedAt(at) * slope};
        };
        course.follow(step({}, from), to, step, false);
        from = to;
    }
    return course;
}

/// Plays a timing in a set number of seconds, on a clock that gathers speed and loses it along a smoothstep.
class EasedClock {
public:
    EasedClock(const Motion& motion, double played) : duration_(motion.duration), played_(played) {
        const double shrink = std::min(1.0, duration_ / (motion.easeIn + motion.easeOut));
        in_ = motion.easeIn * shrink;
        out_ = motion.easeOut * shrink;
        rate_ = played / (duration_ - (in_ + out_) / 2);
    }

    std::vector<TimingKey> play(const std::vector<TimingKey>& paced) {
        double start = 0;
        for (std::size_t i = 1; i < paced.size(); ++i) {
            from_ = paced[i - 1];
            to_ = paced[i];
            const double end = to_.time < played_ ? solveRising(*this, to_.time, start, duration_) : duration_;
            if (to_.time <= from_.time || end <= start)
                continue;
            if (const TimingKey key = keyAt(start); keys_.empty())
                keys_.push_back(key);
            else if (std::abs(key.speed - keys_.back().speed) > 1e-7 * key.speed)
                keys_.push_back({start, keys_.back().distance, key.speed});
            for (const double time : {std::min(in_, end), std::min(duration_ - out_, end), end}) {
                if (time > keys_.back().time)
                    refineTo(keyAt(time), 0);
            }
            start = end;
        }
        return keys_.empty() ? std::vector<TimingKey>{{}, {duration_}} : std::move(keys_);
    }

    /// What the clock shows, and how fast it runs.
    std::pair<double, double> operator()(double time) const {
        const auto gained = [&](double x, double ease) { return rate_ * ease * x * x * x * (1 - x / 2); };
        if (time < in_)
            return {gained(time / in_, in_), rate_ * glm::smoothstep(0.0, in_, time)};
        if (const double left = duration_ - time; left < out_)
            return {played_ - gained(left / out_, out_), rate_ * glm::smoothstep(0.0, out_, left)};
        return {rate_ * (time - in_ / 2), rate_};
    }

private:
    TimingKey keyAt(double time) const {
        const auto [shown, rate] = (*this)(time);
        const Moment moment = momentBetween(from_, to_, std::clamp(shown, from_.time, to_.time));
        return {time, moment.distance, moment.speed * rate};
    }

    void refineTo(const TimingKey& end, int depth) {
        const TimingKey start = keys_.back();
        const TimingKey middle = keyAt((start.time + end.time) / 2);
        if (depth < 10 && middle.time > start.time && middle.time < end.time) {
            const Moment shown = momentBetween(start, end, middle.time);
            // Acceleration is out by about 32 times the distance's error, over the time squared.
            const double allowed = std::min(2e-6, 1e-4 * glm::pow(end.time - start.time, 2)) + 1e-11 * end.distance;
            if (std::abs(shown.distance - middle.distance) > allowed || std::abs(shown.speed - middle.speed) > 1e-4) {
                refineTo(middle, depth + 1);
                refineTo(end, depth + 1);
                return;
            }
        }
        keys_.push_back(end);
    }

    double duration_;
    double played_;
    double in_ = 0;
    double out_ = 0;
    double rate_ = 1;
    TimingKey from_; ///< With the next, the stretch being played.
    TimingKey to_;
    std::vector<TimingKey> keys_;
};

Moment momentOf(const TimingKey& key) {
    return {key.time, key.distance, key.speed};
}

} // namespace

Moment momentBetween(const Timing::Key& from, const Timing::Key& to, double time) {
    const double seconds = to.time - from.time;
    const double u = (time - from.time) / seconds;
    const double mean = (to.distance - from.distance) / seconds;
    // How much each end's speed differs from the mean, which over a short span is mostly rounding.
    const double noise = 1e-14 * (to.distance + to.time * mean) / seconds;
    const bool isSteady = from.speed == to.speed && std::abs(from.speed - mean) <= noise;
    const double leave = isSteady ? 0 : from.speed - mean;
    const double arrive = isSteady ? 0 : to.speed - mean;
    const double distance =
        std::lerp(from.distance, to.distance, u) + seconds * u * (1 - u) * (leave * (1 - u) - arrive * u);
    const double speed = std::lerp(from.speed, to.speed, u) - 3 * u * (1 - u) * (leave + arrive);
    return {time, std::clamp(distance, from.distance, std::max(from.distance, to.distance)), std::max(speed, 0.0),
            (to.speed - from.speed + (6 * u - 3) * (leave + arrive)) / seconds, to.coasting};
}

Timing::Timing(const SplineContents& contents, const Curve& curve) {
    const Motion usual;
    const Motion& motion = contents.motion ? *contents.motion : usual;
    const bool isTimed = motion.kind == MotionKind::Duration;
    if (curve.length() > 0) {
        const Channel* channel = contents.motion ? contents.findChannel(speedChannel) : nullptr;
        Course course = motion.kind == MotionKind::Gravity ? coast(motion, curve)
                                                           : keepPace(channel, isTimed ? 1 : motion.speed, curve);
        keys_ = course.takeKeys();
        keys_.back().distance = course.stalled() ? std::min(keys_.back().distance, curve.length()) : curve.length();
        stall_ = course.stalled() ? std::optional(keys_.back().distance) : std::nullopt;
    }
    if (isTimed && motion.duration > 0)
        keys_ = EasedClock(motion, duration()).play(keys_);
    loops_ = curve.closed() && !stall_ && duration() > 0;
}

Moment Timing::atTime(double time) const {
    time = loops_ && time > duration() ? wrapped(time, duration()) : time > 0 ? std::min(time, duration()) : 0;
    const auto next = std::min(std::ranges::upper_bound(keys_, time, {}, &Key::time), keys_.end() - 1);
    const bool isSpan = next != keys_.begin() && (next - 1)->time < next->time;
    return isSpan && !(stall_ && time == duration()) ? momentBetween(*(next - 1), *next, time) : momentOf(*next);
}

Moment Timing::atDistance(double distance) const {
    if (!(distance > 0))
        return atTime(0);
    const auto next = std::ranges::upper_bound(keys_, distance, {}, &Key::distance);
    if (next == keys_.end())
        return atTime(duration());
    const Key& from = *(next - 1);
    if (next->time <= from.time)
        return momentOf(*next);
    const auto travel = [&](double time) {
        const Moment moment = momentBetween(from, *next, time);
        return std::pair(moment.distance, moment.speed);
    };
    Moment moment = momentBetween(
        from, *next, distance == from.distance ? from.time : solveRising(travel, distance, from.time, next->time));
    moment.distance = distance;
    return moment;
}

std::vector<Timing::Key> Timing::fewKeys(double metres, double metresASecond) const {
    const auto spans = [&](std::size_t first, std::size_t last) {
        for (std::size_t i = first; i < last; ++i) {
            if (keys_[i + 1].time <= keys_[i].time)
                return false;
            for (const double share : {0.0, 0.25, 0.5, 0.75}) {
                const double time = std::lerp(keys_[i].time, keys_[i + 1].time, share);
                const Moment truth = momentBetween(keys_[i], keys_[i + 1], time);
                const Moment shown = momentBetween(keys_[first], keys_[last], time);
                // The margin is for what lies between the times tried.
                if (std::abs(shown.distance - truth.distance) > 0.9 * metres ||
                    std::abs(shown.speed - truth.speed) > 0.9 * metresASecond)
                    return false;
            }
        }
        return true;
    };
    std::vector<Key> few{keys_.front()};
    for (std::size_t first = 0; first + 1 < keys_.size();) {
        const auto reaches = [&](std::size_t count) {
            return first + count < keys_.size() && spans(first, first + count);
        };
        std::size_t count = 1;
        while (reaches(2 * count))
            count *= 2;
        for (std::size_t more = count / 2; more > 0; more /= 2)
            count += reaches(count + more) ? more : 0;
        few.push_back(keys_[first += count]);
    }
    return few;
}

} // namespace batten
