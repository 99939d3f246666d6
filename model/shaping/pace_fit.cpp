#include "model/shaping/pace_fit.h"

#include <algorithm>

namespace batten {
namespace {

/// A stretch over which speed changes in proportion to distance.
struct SpeedRamp {
    double metres = 0;
    double from = 0; ///< Speeds.
    double to = 0;

    bool isLevel() const { return std::abs(to - from) < 1e-9 * from; }
    double seconds() const { return isLevel() ? metres / from : metres * std::log(to / from) / (to - from); }
    double metresAfter(double time) const {
        const double rate = (to - from) / metres;
        return isLevel() ? from * time : from * std::expm1(rate * time) / rate;
    }
};

/// Each span has the samples' speeds at its ends, and in its middle the speed that makes its time exact. So errors
/// never add up, and a span can be split by itself.
class PaceFitter {
public:
    PaceFitter(std::span<const double> times, std::span<const double> distances, double tolerance)
        : times_(times), distances_(distances), tolerance_(tolerance) {}

    std::vector<MeasuredChannel::Key> fit() {
        keys_.push_back({distances_.front(), speedAt(0)});
        const std::size_t end = times_.size() - 1;
        for (std::size_t first = 0; first < end;) {
            std::size_t good = first + 1;
            std::size_t bad = end + 1;
            while (good + 1 < bad) {
                const std::size_t last = bad > end ? std::min(end, 2 * good - first) : (good + bad) / 2;
                (fits(first, last) ? good : bad) = last;
            }
            keys_.push_back({(distances_[first] + distances_[good]) / 2, ramps(first, good)[0].to});
            keys_.push_back({distances_[good], speedAt(good)});
            first = good;
        }
        return std::move(keys_);
    }

private:
    /// The harmonic mean of its two sides, which beside a pause is nearly the pause's.
    double speedAt(std::size_t i) const {
        const auto slowness = [&](std::size_t step) {
            return (times_[step + 1] - times_[step]) / (distances_[step + 1] - distances_[step]);
        };
        return 2 / (slowness(i > 0 ? i - 1 : 0) + slowness(std::min(i, times_.size() - 2)));
    }

    std::array<SpeedRamp, 2> ramps(std::size_t first, std::size_t last) const {
        const double half = (distances_[last] - distances_[first]) / 2;
        const double seconds = times_[last] - times_[first];
        std::array<SpeedRamp, 2> both{{{half, speedAt(first), 0}, {half, 0, speedAt(last)}}};
        double low = 1e-3 * half / seconds;
        double high = 1e3 * half / seconds;
        for (int round = 0; round < 44; ++round) {
            both[0].to = both[1].from = std::sqrt(low * high);
            (both[0].seconds() + both[1].seconds() > seconds ? low : high) = both[0].to;
        }
        return both;
    }

    bool fits(std::size_t first, std::size_t last) const {
        const auto [early, late] = ramps(first, last);
        const double halfway = early.seconds();
        if (std::abs(halfway + late.seconds() - (times_[last] - times_[first])) > 1e-6)
            return false;
        for (std::size_t i = first + 1; i < last; ++i) {
            const double time = times_[i] - times_[first];
            const double metres =
                time < halfway ? early.metresAfter(time) : early.metres + late.metresAfter(time - halfway);
            if (std::abs(distances_[first] + metres - distances_[i]) > tolerance_)
                return false;
        }
        return true;
    }

    std::span<const double> times_;
    std::span<const double> distances_;
    double tolerance_;
    std::vector<MeasuredChannel::Key> keys_;
};

} // namespace

std::vector<MeasuredChannel::Key> fitPace(std::span<const double> times, std::span<const double> distances,
                                          double tolerance) {
    for (std::size_t i = 0; i < times.size(); ++i) {
        const double share = (times[i] - times.front()) / (times.back() - times.front());
        if (std::abs(std::lerp(distances.front(), distances.back(), share) - distances[i]) > tolerance)
            return PaceFitter(times, distances, tolerance).fit();
    }
    return {};
}

} // namespace batten
