#include "model/shaping/laps.h"

#include "model/shaping/trace_smoothing.h"

#include <algorithm>

namespace batten {
namespace {

class LapFinder {
public:
    LapFinder(std::span<const Vec3> path, double reach, double heightReach)
        : path_(path), along_(distancesAlong(path)), reach_(reach), heightReach_(heightReach) {}

    std::optional<Laps> from(std::size_t first) const {
        const std::optional<std::size_t> last = returnTo(first);
        if (!last)
            return std::nullopt;
        const std::size_t cells = *last - first;
        const double length = along_[*last] - along_[first];
        // The sum of each cell's offsets, and their number. The first lap's own is zero.
        std::vector<Vec4> offsets(cells, Vec4(0, 0, 0, 1));
        double followed = 0;
        std::size_t cell = 0;
        for (std::size_t i = *last + 1; i < path_.size(); ++i) {
            const std::size_t was = cell;
            cell = nearestCell(i, first, cells, cell);
            if (!runAlike(i, first + cell, length))
                continue;
            followed += along_[i] - along_[i - 1];
            const Vec3 ahead = directionAt(first + cell);
            const Vec3 offset = path_[i] - path_[first + cell];
            // Each lap counts once in each cell, however its samples fall.
            const std::size_t passed = (cell + cells - was) % cells;
            for (std::size_t back = 0; passed <= lookAhead && back < passed; ++back)
                offsets[(cell + cells - back) % cells] += Vec4(offset - ahead * glm::dot(offset, ahead), 1);
        }
        Laps laps{first, {}, 1 + followed / length, along_.back() - length - followed};
        if (laps.strayed > followed / 2 + 2 * reach_)
            return std::nullopt;
        for (std::size_t i = 0; i <= cells; ++i)
            laps.mean.push_back(path_[first + i % cells] + Vec3(offsets[i % cells]) / offsets[i % cells].w);
        return laps;
    }

private:
    static constexpr std::size_t lookAhead = 8;

    double planGap(std::size_t a, std::size_t b) const { return glm::length((path_[a] - path_[b]) * Vec3(1, 0, 1)); }

    Vec3 directionAt(std::size_t i) const {
        return unitOr((path_[std::min(i + 1, path_.size() - 1)] - path_[i == 0 ? 0 : i - 1]) * Vec3(1, 0, 1), Vec3(0));
    }

    /// An altimeter drifts from lap to lap, but by less than a ramp climbs.
    bool runAlike(std::size_t a, std::size_t b, double lap) const {
        return planGap(a, b) < reach_ && std::abs(path_[a].y - path_[b].y) < std::max(heightReach_, lap / 100) &&
               glm::dot(directionAt(a), directionAt(b)) > 0.7;
    }

    /// The nearest sample of the next pass.
    std::optional<std::size_t> returnTo(std::size_t first) const {
        bool left = false;
        for (std::size_t i = first + 1; i < path_.size(); ++i) {
            left = left || planGap(i, first) > 4 * reach_;
            if (left && i > first + lookAhead && runAlike(i, first, along_[i] - along_[first]) &&
                (i + 1 == path_.size() || planGap(i + 1, first) > planGap(i, first)))
                return i;
        }
        return std::nullopt;
    }

    /// Only near the last one, so that a crossing or the way back cannot be taken for it.
    std::size_t nearestCell(std::size_t sample, std::size_t first, std::size_t cells, std::size_t last) const {
        std::size_t best = last;
        for (std::size_t step = 0; step <= lookAhead + 1; ++step) {
            const std::size_t cell = (last + cells + step - 1) % cells;
            best = planGap(sample, first + cell) < planGap(sample, first + best) ? cell : best;
        }
        return best;
    }

    std::span<const Vec3> path_;
    std::vector<double> along_;
    double reach_;
    double heightReach_;
};

} // namespace

std::optional<Laps> findLaps(std::span<const Vec3> path, double reach, double heightReach) {
    const LapFinder finder(path, reach, heightReach);
    // A recording may start on the way to the circuit.
    for (const double share : {0.0, 0.002, 0.005, 0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.2, 0.25, 0.3}) {
        if (std::optional<Laps> laps = finder.from(std::size_t(share * double(path.size()))))
            return laps;
    }
    return std::nullopt;
}

} // namespace batten
